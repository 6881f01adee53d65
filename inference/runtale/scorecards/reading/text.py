"""Free text: typed scores, logs and notebook output, with any reports and tables in them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

from runtale.metrics import AVERAGES
from runtale.redaction import Masks
from runtale.scorecards.formats import first_claim
from runtale.scorecards.formats.class_report import restore_layout
from runtale.scorecards.reading.choice import choose, heading_split, own_words
from runtale.scorecards.reading.class_rows import field_of, summary_of
from runtale.scorecards.reading.evaluation import NAMED_SCORES, Claim, Evaluation
from runtale.scorecards.reading.lines import COUNTER, read_line
from runtale.scorecards.reading.nested import NestedReader
from runtale.scorecards.reading.scores import Entries, outcome_of, read_entries
from runtale.scorecards.reading.structured import parse_structure
from runtale.scorecards.reading.tables import read_aligned_table, read_drawn_table

# Anything longer has to be a table or JSON, which are read far more quickly.
MAX_CHARACTERS, MAX_LINES = 5_000_000, 50_000
_POSITIVE = re.compile(r"\W{0,40}positive\W? (?:class|label) *[:=] *(.+)", re.IGNORECASE)
_CLASS_HEADING = re.compile(r"(?:class|label):? +[^\s:]{1,40}", re.IGNORECASE)
_KNITR_PREFIX = re.compile(r"^(?:##|#>) ?", re.MULTILINE)
_LATEX_MARKUP = re.compile(
    r"\\(?:hline|(?:top|mid|bottom)rule)\s*|\\(?:textbf|mathbf)|[{}$]|\\(?=%)"
)
_LONGEST_LINE = 5_000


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
            return _Context(_name(title), heading_split(title))
        return _Context(self.name, heading_split(title) or self.split)

    def label(self, name: str) -> str:
        return f"{name} {self.qualifier}" if self.qualifier and field_of(name) else name


def is_long(text: str) -> bool:
    return len(text) > MAX_CHARACTERS or text.count("\n") > MAX_LINES


def read_free_text(text: str) -> Evaluation | None:
    if is_long(text):
        return None
    if "\\n" in text and "\n" not in text.strip():  # a report shown by its repr
        text = text.strip().strip("'\"").replace("\\n", "\n")
    text = Masks().hide(text)  # before a line is cut into names
    if whole := first_claim("read_text", text):
        return whole
    lines = _plain_lines(text.replace("\xa0", " "))
    parts: list[Evaluation] = []
    outcomes: Entries = []
    context, positive, index = _Context(), None, 0
    while index < len(lines):
        line, here, found = lines[index].strip(), context, []
        if line and (block := _read_block(lines, index)):
            found, index = [block[0]], block[1] - 1
        elif named := _POSITIVE.fullmatch(line):
            positive = named[1].strip()
        elif not line:
            context = replace(context, qualifier="")
        elif len(line) <= _LONGEST_LINE and any(map(str.isalpha, line)):
            prefix, entries = read_line(line)
            here = context.under(prefix)
            outcomes += [entry for entry in entries if outcome_of(entry[0])]
            found = read_entries((here.label(n), v) for n, v in entries if not outcome_of(n))
            if not found and (not entries or COUNTER.match(line) or _CLASS_HEADING.fullmatch(line)):
                context = context.under(line)
        parts += [replace(part, name=here.name, split=part.split or here.split) for part in found]
        index += 1
    chosen = choose(_under_headings([*parts, *read_entries(outcomes, context.name)]))
    if chosen and "No Information Rate" in text:
        chosen = replace(chosen, format="the output of caret's confusionMatrix")
    return chosen and replace(chosen, positive=positive or chosen.positive)


def _plain_lines(text: str) -> list[str]:
    """Without knitr's comment marks, and with a LaTeX table's rows as Markdown."""
    if "\\\\" in text and " & " in text:
        text = _LATEX_MARKUP.sub("", text).replace(" & ", " | ").replace("\\\\", "|")
        text = re.sub(r"(?m)^(?=.*\|)", "| ", text)
    return restore_layout(_KNITR_PREFIX.sub("", text)).split("\n")


def _read_block(lines: list[str], start: int) -> Claim | None:
    readers = _read_dict, partial(first_claim, "read_lines"), read_drawn_table, read_aligned_table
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
    evaluation = NestedReader(lambda _: None).read(data)
    return (evaluation, start + len(body)) if evaluation else None


def _name(title: str) -> str:
    if counter := COUNTER.search(title):
        return f"{counter[1].lower()} {counter[2]}"
    title = re.sub(
        r"(?i)^(?:model|classifier|(?:\w+ )?(?:results?|report) for)\b *:? +(?=..)", "", title
    )
    return title[:80]


def _under_headings(parts: list[Evaluation]) -> Iterator[Evaluation]:
    """A heading starts a new evaluation only if what follows repeats a score, or a table."""
    seen: list[Evaluation] = []
    for _, group in groupby(parts, key=lambda part: part.name):
        section = list(group)
        if any(_repeats(new, old) for new in section[:50] for old in seen[-50:]):
            seen = []
        seen += section
        yield from (replace(part, name=seen[0].name) for part in section)


def _repeats(new: Evaluation, old: Evaluation) -> bool:
    if (new.split, new.subject) != (old.split, old.subject):
        return False
    both_typed = new.format == old.format == NAMED_SCORES
    return new.conflicts_with(old) or (both_typed and bool(new.scores.keys() & old.scores.keys()))
