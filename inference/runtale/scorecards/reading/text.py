"""Free text: typed scores, logs and notebook output, with any reports and tables in them."""

import re
from dataclasses import dataclass, replace
from functools import partial
from textwrap import dedent

from runtale.metrics import AVERAGES, find_metric
from runtale.redaction import Masks
from runtale.scorecards.formats import first_claim
from runtale.scorecards.reading.choice import choose, heading_split, own_words
from runtale.scorecards.reading.class_rows import field_of, summary_of
from runtale.scorecards.reading.evaluation import Claim, Evaluation
from runtale.scorecards.reading.lines import COUNTER, read_line
from runtale.scorecards.reading.nested import NestedReader
from runtale.scorecards.reading.scores import Entries, outcome_of, read_entries
from runtale.scorecards.reading.sections import Placed, grouped
from runtale.scorecards.reading.structured import parse_structure
from runtale.scorecards.reading.tables import (
    read_aligned_table,
    read_delimited_table,
    read_drawn_table,
)
from runtale.scorecards.reading.unread_lines import LONGEST_LINE, TAKEN, unread_lines

# Anything longer has to be a table or JSON, which are read far more quickly.
MAX_CHARACTERS, MAX_LINES = 5_000_000, 50_000
_POSITIVE = re.compile(r"\W{0,40}positive\W? (?:class|label) *[:=] *(.+)", re.IGNORECASE)
_CLASS_HEADING = re.compile(r"(?:class|label):? +[^\s:]{1,40}", re.IGNORECASE)
_COMMENT_MARK = re.compile(r"^[ \t]*(?:#>|#+|//|>) ?", re.MULTILINE)
_NTH_FOLD = re.compile(r"(?i)\b(\d+)(?:st|nd|rd|th) fold")
_LATEX_MARKUP = re.compile(
    r"\\(?:hline|(?:top|mid|bottom)rule)\s*|\\(?:textbf|mathbf)|[{}$]|\\(?=%)"
)
_VALUE_BELOW = re.compile(
    r"(?m)^([^\n:=|,\t]{1,60}?[^\s:=|,]) *+:? *+\n\n?"
    r"[ *]*(?:\[1\] )?(\d*[.,]\d+ ?%?|\d+ ?%)[ *]*$(?!\n[ \d.,%]+$)"
)
# What may stand between a name and its value: a formula, or a row of dots.
_BETWEEN = re.compile(
    r"\bPr\([^()]{1,20}\)|[(\[=] ?\(?[TF][PN] ?[+/](?:[-+/() ]|[TF][PN]){3,40}\]?|"
    r"(?<=[^\W\d]) ?(?:\. ?){2,80}\.(?= ?\d)"
)
_CLOCK = re.compile(r"\b\d\d?:\d\d:\d\d(?:[.,]\d+)?")


@dataclass(frozen=True)
class _Context:
    """What the headings so far say about the lines under them."""

    name: str = ""
    split: str | None = None
    qualifier: str = ""  # a class or an average

    def under(self, title: str) -> "_Context":
        title = title.strip("#=*-:_[] \t")
        if not title:
            return self
        if _CLASS_HEADING.fullmatch(title):
            return replace(self, qualifier=title)
        if (average := summary_of(title)) in AVERAGES:
            return replace(self, qualifier=average)
        if own_words(title):
            is_caption = "confusion matrix" in title.casefold()  # of the section that it is in
            return _Context(
                _name(title), heading_split(title) or (self.split if is_caption else None)
            )
        return _Context(self.name, heading_split(title) or self.split)

    def label(self, name: str) -> str:
        return f"{name} {self.qualifier}" if self.qualifier and field_of(name) else name


def is_long(text: str) -> bool:
    return len(text) > MAX_CHARACTERS or text.count("\n") > MAX_LINES


def read_free_text(text: str) -> Evaluation:
    """It may hold nothing but what was not understood."""
    if is_long(text):
        return Evaluation()
    if "\\n" in text and "\n" not in text.strip():  # a report shown by its repr
        text = text.strip().strip("'\"").replace("\\n", "\n")
    text = Masks().hide(text)  # before a line is cut into names
    if whole := first_claim("read_text", text):
        return whole
    text = _plain(text)
    if restated := first_claim("restate_text", text):
        return restated.credited(_read_lines(restated.source.split("\n")))
    return _read_lines(text.split("\n"))


def _read_lines(lines: list[str]) -> Evaluation:
    parts: list[Placed] = []
    outcomes: Entries = []
    rests: list[str] = []
    context, positive, index = _Context(), None, 0
    while index < len(lines):
        line, here, prefix, found = lines[index].strip(), context, "", []
        rest = line
        if line and (block := _read_block(lines, index)):
            found, index, rest = [block[0]], block[1] - 1, TAKEN
        elif named := _POSITIVE.fullmatch(line):
            positive, rest = named[1].strip(), TAKEN
        elif not line:
            context = replace(context, qualifier="")
        elif len(line) <= LONGEST_LINE and any(map(str.isalpha, line)):
            read = read_line(line)
            here, prefix = context.under(read.prefix), read.prefix
            entries = [(here.label(name), value) for name, value in read.entries]
            outcomes += [entry for entry in entries if outcome_of(entry[0])]
            found = read_entries(entry for entry in entries if not outcome_of(entry[0]))
            if len(outcomes) >= 4 and len(outcomes) % 4 == 0:  # a matrix's counts, on any lines
                found, outcomes = found + read_entries(outcomes), []
            # What has no score in it is accounted for whole, under the heading above it.
            is_taken = any(find_metric(name) or outcome_of(name) for name, _ in entries)
            found, rest = (found, read.rest) if is_taken else ([], line)
            if not found and (not entries or COUNTER.match(line) or _CLASS_HEADING.fullmatch(line)):
                context = context.under(line)
        for part in found:
            part = replace(part, name=here.name, split=part.split or here.split)
            parts.append(Placed(part, prefix, context.name))
        rests.append(rest)
        index += 1
    parts += [
        Placed(replace(p, name=context.name), "", context.name) for p in read_entries(outcomes)
    ]
    chosen = choose(grouped(parts)).leaving(unread_lines(rests))
    return replace(chosen, positive=positive or chosen.positive)


def _plain(text: str) -> str:
    """Without comment marks, with a LaTeX table as Markdown, and values by their names."""
    text = _CLOCK.sub("0", _BETWEEN.sub(" ", text.replace("\xa0", " ")))
    if "\\\\" in text and " & " in text:
        text = _LATEX_MARKUP.sub("", text).replace(" & ", " | ").replace("\\\\", "|")
        text = re.sub(r"(?m)^(?=.*\|)", "| ", text)
    return _VALUE_BELOW.sub(
        lambda pair: f"{pair[1]}: {pair[2]}" if find_metric(pair[1]) else pair[0],
        dedent(_COMMENT_MARK.sub("", text)),
    )


def _read_block(lines: list[str], start: int) -> Claim | None:
    tables = read_drawn_table, read_aligned_table, read_delimited_table
    readers = _read_dict, partial(first_claim, "read_lines"), *tables
    return next(filter(None, (read(lines, start) for read in readers)), None)


def _read_dict(lines: list[str], start: int) -> Claim | None:
    """Nested or multi-line JSON amid other text. A flat dict on one line is an ordinary line."""
    _, brace, rest = lines[start].partition("{")
    is_inner = start and lines[start - 1].rstrip().endswith((",", "{", "["))
    if not brace or is_inner or ("}" in rest and "{" not in rest):
        return None
    body: list[str] = []
    depth = 0
    for index in range(start, len(lines)):
        line = lines[index] if body else brace + rest
        if body and not re.match(r"""\s*(?:["'{}\[\]\d-]|$)""", line):
            return None
        body.append(line)
        depth += line.count("{") - line.count("}")
        if depth <= 0:
            break
    data = parse_structure("\n".join(body).rpartition("}")[0] + "}")
    evaluation = NestedReader(lambda _: Evaluation()).read(data)
    return (evaluation, start + len(body)) if evaluation else None


def _name(title: str) -> str:
    if fold := _NTH_FOLD.search(title):
        return f"fold {fold[1]}"
    if counter := COUNTER.search(title):
        return f"{counter[1].lower()} {counter[2]}"
    title = re.sub(
        r"(?i)^(?:model|classifier|(?:\w+ )?(?:results?|report) for)\b *:? +(?=..)", "", title
    )
    return title[:80]
