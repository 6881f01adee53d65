"""Free text: typed scores, logs and notebook output, with any reports and tables in them."""

import re

from runtale.reports.readers.choice import choose, heading_split, own_words
from runtale.reports.readers.class_report import read_printed_report
from runtale.reports.readers.lines import COUNTER, Entries, read_line
from runtale.reports.readers.matrix import outcome_of
from runtale.reports.readers.printed import (
    Block,
    read_aligned_table,
    read_array,
    read_drawn_table,
    read_labelled_matrix,
)
from runtale.reports.readers.reading import Reading
from runtale.reports.readers.scores import read_entries

_BLOCK_READERS = (
    read_printed_report,
    read_array,
    read_drawn_table,
    read_labelled_matrix,
    read_aligned_table,
)
_POSITIVE = re.compile(r"\W{0,40}positive\W? (?:class|label) *[:=] *(.+)", re.IGNORECASE)
_KNITR_PREFIX = re.compile(r"^(?:##|#>) ?", re.MULTILINE)
_LATEX_MARKUP = re.compile(
    r"\\(?:hline|(?:top|mid|bottom)rule)\s*|\\(?:textbf|mathbf)|[{}$]|\\(?=%)"
)
_LONGEST_LINE = 5_000


def read_free_text(text: str) -> Reading | None:
    lines = _plain_lines(text)
    readings: list[Reading] = []
    outcomes: Entries = []
    heading, split, positive = "", None, None
    index = 0
    while index < len(lines):
        line = lines[index].strip()
        found: list[Reading] = []
        name = heading
        if line and (block := _read_block(lines, index)):
            found, index = [block[0]], block[1] - 1
        elif named := _POSITIVE.fullmatch(line):
            positive = named[1].strip()
        elif line and len(line) <= _LONGEST_LINE:
            prefix, entries = read_line(line)
            outcomes += [entry for entry in entries if outcome_of(entry[0])]
            found = read_entries(entry for entry in entries if not outcome_of(entry[0]))
            is_heading = not found and (not entries or COUNTER.match(line))
            if title := (line if is_heading else prefix).strip("#=*-:_[] \t"):
                split = heading_split(title) or (None if own_words(title) else split)
                name = _name(title) if own_words(title) else name
                heading = name if is_heading else heading
        for reading in found:
            reading.split = reading.split or split
            reading.name = name
        readings += found
        index += 1
    chosen = choose(_under_headings([*readings, *read_entries(outcomes, heading)]))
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
    return _KNITR_PREFIX.sub("", text).split("\n")


def _read_block(lines: list[str], index: int) -> Block | None:
    return next(filter(None, (read(lines, index) for read in _BLOCK_READERS)), None)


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
    name, seen = "", []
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
