"""Free text: typed scores, logs and notebook output, with any reports and tables in them."""

import re

from runtale.reports.metrics import find_metric, identify
from runtale.reports.readers.choice import choose, heading_split, own_words
from runtale.reports.readers.class_report import read_printed_report
from runtale.reports.readers.labels import find_label
from runtale.reports.readers.matrix import outcome_of
from runtale.reports.readers.numbers import NUMBER, PERCENT_SIGN, WRAPPER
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
_VALUE = rf"(?:\d{{1,12}} ?/ ?\d{{1,12}}|{NUMBER}(?: ?{PERCENT_SIGN})?)"
_SPREAD = rf"(?: ?(?:±|\+/-) ?{NUMBER} ?%?)?"
_ASSIGNED = re.compile(
    rf"(?:[:=：]|->|→|≈)[\s*_`'\"~]{{0,40}}{WRAPPER}?({_VALUE}{_SPREAD}|nan\b)(?![\w:]|\.\d)", re.I
)
_LOOSE = re.compile(rf"(?<![\w.,@-])({_VALUE}{_SPREAD})(?![\w-]|\.\d)")
_LINKS = re.compile(r"(?:\s+(?:of|is|was|are|at|about|around|reached|[-–—]))*[\s*_`]*$", re.I)
_SEPARATOR = re.compile(r"[,;|\t{]| - ")
_CORRECT = re.compile(r"(?<!in)correctly classified|classified correctly", re.IGNORECASE)
_POSITIVE = re.compile(r"\W*positive\W* (?:class|label) *[:=] *(.+)", re.IGNORECASE)
_COUNTER = re.compile(r"\b(epoch|fold|step)\W{0,4}(\d+)", re.IGNORECASE)
_LONGEST_LINE = 5_000


def read_free_text(text: str) -> Reading | None:
    lines = re.sub(r"(?m)^(?:## ?|#> ?)(?= |Prediction)", "", text).split("\n")
    readings: list[Reading] = []
    outcomes: list[tuple[str, str]] = []
    heading, split, positive = "", None, None
    index = 0
    while index < len(lines):
        line = lines[index].strip()
        found: list[Reading] = []
        if line and (block := _read_block(lines, index)):
            found, index = [block[0]], block[1] - 1
        elif named := _POSITIVE.fullmatch(line):
            positive = named[1].strip()
        elif line and len(line) <= _LONGEST_LINE:
            prefix, entries = _entries(line)
            outcomes += [entry for entry in entries if outcome_of(entry[0])]
            found = read_entries(entry for entry in entries if not outcome_of(entry[0]))
            title = prefix if found else line if not entries or _COUNTER.match(line) else ""
            if title := title.strip("#=*-:_[] \t"):
                split = heading_split(title) or (split if not own_words(title) else None)
                if own_words(title) and (not found or prefix):
                    heading = _name(title)
        for reading in found:
            reading.split = reading.split or split
            reading.name = heading
        readings += found
        index += 1
    chosen = choose(_under_headings([*readings, *read_entries(outcomes, heading)]))
    if chosen and positive:
        chosen.positive = find_label(positive, chosen.classes) or positive
    if chosen and "No Information Rate" in text:
        chosen.format = "caret_text"
    return chosen


def _read_block(lines: list[str], index: int) -> Block | None:
    return next(filter(None, (read(lines, index) for read in _BLOCK_READERS)), None)


def _name(title: str) -> str:
    if counter := _COUNTER.search(title):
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


def _entries(line: str) -> tuple[str, list[tuple[str, str]]]:
    """What a line says before its scores, such as a model's name, and its named numbers."""
    entries = []
    prefix = ""
    position = 0
    for match in _ASSIGNED.finditer(line):
        before = line[position : match.start()]
        *lead, label = _SEPARATOR.split(re.sub(r"\([^()]*\)", _without_commas, before))
        if ":" in label and identify(label.rpartition(":")[2]):
            head, _, label = label.rpartition(":")
            lead.append(head)
        if not position:
            prefix = " ".join(lead)
        entries.append((label.strip(" '\"*-•"), match[1]))
        position = match.end()
    if any(find_metric(label) or outcome_of(label) for label, _ in entries):
        counter = _COUNTER.search(line)
        return counter[0] if counter else prefix if re.search(
            r"^\W*[^\W\d]", prefix
        ) else "", entries
    return "", _prose_entries(line)


def _without_commas(brackets: re.Match[str]) -> str:
    return brackets[0].replace(",", " ")


def _prose_entries(line: str) -> list[tuple[str, str]]:
    """Scores with no sign after their names: "accuracy 0.93", "a recall of 82%", "93% accuracy"."""
    numbers = list(_LOOSE.finditer(line))
    edges = [0, *(edge for number in numbers for edge in number.span()), len(line)]
    gaps = [line[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    before = [_name_ending(gap) for gap in gaps[:-1]]
    after = [_name_starting(gap) for gap in gaps[1:]]
    labels = before if sum(map(bool, before)) >= sum(map(bool, after)) else after
    entries = []
    for number, own, following, label in zip(numbers, before, after, labels, strict=True):
        label = label or (following if following not in labels else "") or ""
        if not label and "%" in number[1] and _CORRECT.search(line) and len(numbers) == 1:
            label = "accuracy"
        label = label or (own if own not in labels else "")
        is_score = re.search(r"[.,%/]|percent", number[1]) or len(line.split()) <= 3 * len(numbers)
        if label and (is_score or outcome_of(label)):
            entries.append((label, number[1]))
    return entries


def _name_ending(gap: str) -> str:
    last = _LINKS.sub("", gap[-100:]).split()[-6:]
    options = (" ".join(last[start:]) for start in range(len(last)))
    return next((name for name in options if identify(name) or outcome_of(name)), "")


def _name_starting(gap: str) -> str:
    first = re.split(r"[,;.]|\band\b", gap[:100])[0].split()[:5]
    options = (" ".join(first[:end]) for end in range(len(first), 0, -1))
    return next((name for name in options if identify(name)), "")
