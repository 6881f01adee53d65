"""Free text: typed scores, logs and notebook output, with any reports and tables in them."""

import re
from dataclasses import dataclass, replace

from runtale.reports.metrics import AVERAGES
from runtale.reports.readers.choice import choose, heading_split, own_words
from runtale.reports.readers.class_report import (
    field_of,
    read_printed_report,
    restore_layout,
    summary_of,
)
from runtale.reports.readers.lines import COUNTER, Entries, read_line
from runtale.reports.readers.mapping import MappingReader
from runtale.reports.readers.matrix import outcome_of
from runtale.reports.readers.printed import (
    Block,
    read_aligned_table,
    read_array,
    read_bare_matrix,
    read_drawn_table,
    read_labelled_matrix,
)
from runtale.reports.readers.reading import Reading
from runtale.reports.readers.scores import read_entries
from runtale.reports.readers.structured import parse_structure

_BLOCK_READERS = (
    read_printed_report,
    read_array,
    read_bare_matrix,
    read_drawn_table,
    read_labelled_matrix,
    read_aligned_table,
)
_POSITIVE = re.compile(r"\W{0,40}positive\W? (?:class|label) *[:=] *(.+)", re.IGNORECASE)
_CLASS_HEADING = re.compile(r"(?:class|label):? +[^\s:]{1,40}", re.IGNORECASE)
_KNITR_PREFIX = re.compile(r"^(?:##|#>) ?", re.MULTILINE)
_LATEX_MARKUP = re.compile(
    r"\\(?:hline|(?:top|mid|bottom)rule)\s*|\\(?:textbf|mathbf)|[{}$]|\\(?=%)"
)
_LONGEST_LINE = 5_000


@dataclass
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


def read_free_text(text: str) -> Reading | None:
    lines = _plain_lines(text)
    readings: list[Reading] = []
    outcomes: Entries = []
    context, positive = _Context(), None
    index = 0
    while index < len(lines):
        line = lines[index].strip()
        found: list[Reading] = []
        here = context
        if line and (block := _read_block(lines, index)):
            found, index = [block[0]], block[1] - 1
        elif named := _POSITIVE.fullmatch(line):
            positive = named[1].strip()
        elif not line:
            context.qualifier = ""
        elif len(line) <= _LONGEST_LINE and any(map(str.isalpha, line)):
            prefix, entries = read_line(line)
            here = context.under(prefix)
            outcomes += [entry for entry in entries if outcome_of(entry[0])]
            found = read_entries((here.label(n), v) for n, v in entries if not outcome_of(n))
            if not found and (not entries or COUNTER.match(line) or _CLASS_HEADING.fullmatch(line)):
                context = context.under(line)
        for reading in found:
            reading.name, reading.split = here.name, reading.split or here.split
        readings += found
        index += 1
    chosen = choose(_under_headings([*readings, *read_entries(outcomes, context.name)]))
    if chosen and positive:
        chosen.positive = positive
    if chosen and "No Information Rate" in text:
        chosen.format = "caret_text"
    return chosen


def _plain_lines(text: str) -> list[str]:
    """Without knitr's comment marks, and with a LaTeX table's rows as Markdown."""
    if "\\\\" in text and " & " in text:
        text = _LATEX_MARKUP.sub("", text).replace(" & ", " | ").replace("\\\\", "|")
        text = re.sub(r"(?m)^(?=.*\|)", "| ", text)
    return restore_layout(_KNITR_PREFIX.sub("", text)).split("\n")


def _read_block(lines: list[str], index: int) -> Block | None:
    blocks = (read(lines, index) for read in (_read_dict, *_BLOCK_READERS))
    return next(filter(None, blocks), None)


def _read_dict(lines: list[str], start: int) -> Block | None:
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
    reading = MappingReader(lambda _: None).read(data)
    return (reading, start + len(body)) if reading else None


def _name(title: str) -> str:
    if counter := COUNTER.search(title):
        return f"{counter[1].lower()} {counter[2]}"
    title = re.sub(
        r"(?i)^(?:model|classifier|(?:\w+ )?(?:results?|report) for)\b *:? +(?=..)", "", title
    )
    return title[:80]


def _under_headings(readings: list[Reading]) -> list[Reading]:
    """A heading starts a new evaluation only if what follows repeats a score, or a table."""
    sections: list[list[Reading]] = []
    for reading in readings:
        if sections and sections[-1][0].name == reading.name:
            sections[-1].append(reading)
        else:
            sections.append([reading])
    name = ""
    seen: list[Reading] = []
    for section in sections:
        rivals = any(_repeats(new, old) for new in section[:50] for old in seen[-50:])
        if rivals or not seen:
            name, seen = section[0].name, []
        seen += section
        for reading in section:
            reading.name = name
    return readings


def _repeats(new: Reading, old: Reading) -> bool:
    if (new.split, new.subject) != (old.split, old.subject):
        return False
    both_typed = new.format == old.format == "scores"
    return new.conflicts_with(old) or (both_typed and bool(new.scores.keys() & old.scores.keys()))
