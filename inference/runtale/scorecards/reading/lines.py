"""The named numbers in one line of text: typed, logged, or in a sentence."""

import re
from collections.abc import Iterator, Sequence
from statistics import fmean

from runtale.metrics import find_metric, identify, split_of
from runtale.scorecards.reading.class_rows import field_of
from runtale.scorecards.reading.numbers import NUMBER, PERCENT_SIGN, WRAPPER
from runtale.scorecards.reading.scores import Entries, outcome_of

COUNTER = re.compile(r"\b(epoch|fold|step)\W{0,4}(\d+)", re.IGNORECASE)
_VALUE = (
    rf"(?:\d{{1,12}} ?/ ?\d{{1,12}}|{NUMBER}(?: ?{PERCENT_SIGN})?)"
    rf"(?: ?(?:±|\+/-) ?{NUMBER} ?%?)?"
)
_ASSIGNED = re.compile(
    rf"(?:[:=：]|->|→|≈)[\s*_`'\"~]{{0,40}}{WRAPPER}?({_VALUE}|nan\b)(?![\w:]|\.\d)", re.IGNORECASE
)
_LOOSE = re.compile(rf"(?<![\w.,@-])({_VALUE})(?![\w-]|\.\d)")
_ARRAY = re.compile(r"([^:=]{1,80})[:=]? *(?:array\()?\[([\d., ]+)\]\)?")
_LINKS = re.compile(
    r"(?:\s(?:of|is|was|are|at|about|around|reached|[-–—]))*[\s*_`]*$", re.IGNORECASE
)
_SEPARATOR = re.compile(r"[,;|\t{](?![^()]{0,40}\))| - ")
_CORRECT = re.compile(r"(?<!in)correctly classified|classified correctly", re.IGNORECASE)


def lines_from(lines: Sequence[str], start: int) -> Iterator[str]:
    """Without a copy, which at every line of a long text would take for ever."""
    return (lines[index] for index in range(start, len(lines)))


def read_line(line: str) -> tuple[str, Entries]:
    """What a line says before its scores, such as a model's name, and its named numbers."""
    line = re.sub(" {2,}", " ", line)
    if (array := _ARRAY.fullmatch(line)) and identify(array[1]):
        return "", _array_entries(array[1], array[2])
    entries: Entries = []
    prefix, split, position = "", None, 0
    for match in _ASSIGNED.finditer(line):
        *lead, label = _SEPARATOR.split(line[position : match.start()])
        head, _, tail = label.rpartition(":")
        if head and identify(tail):
            lead, label = [*lead, head], tail
        if not position and re.match(r"\W*[^\W\d]", " ".join(lead)):
            prefix = " ".join(lead)
        label = label.strip(" '\"*-•")
        # In "val loss: 0.2, acc: 0.9", the split carries on along the line.
        own = split_of(" ".join([*lead, label]) if position else label)
        split = own or split
        entries.append((f"{split} {label}" if split and not split_of(label) else label, match[1]))
        position = match.end()
    if not any(find_metric(label) or outcome_of(label) for label, _ in entries):
        head, _, tail = line.partition(":")
        if not _prose_entries(head) and (after_head := _prose_entries(tail)):
            return head, after_head
        return "", _prose_entries(line) or entries
    counter = COUNTER.search(line)
    return counter[0] if counter else prefix, entries


def _array_entries(name: str, array: str) -> Entries:
    """A printed array holds a score for each class, or for each fold."""
    cells = re.findall(r"\d+\.?\d*", array)
    if field_of(name) and split_of(name) != "cross-validation" and "fold" not in name.casefold():
        return [(f"{name} class {index}", cell) for index, cell in enumerate(cells)]
    digits = max((len(cell.partition(".")[2]) for cell in cells), default=0)
    return [(name, f"{fmean(map(float, cells)):.{digits}f}")] if cells else []


def _prose_entries(line: str) -> Entries:
    """Scores with no sign after their names: "accuracy 0.93", "a recall of 82%", "93% accuracy"."""
    numbers = list(_LOOSE.finditer(line))
    edges = [0, *(edge for number in numbers for edge in number.span()), len(line)]
    gaps = [line[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    if not all(gap.strip(" \t,;&|") for gap in gaps[1:-1]) or "respectively" in line:
        return []  # a run of numbers, whose names are elsewhere
    before = [_name_ending(gap) for gap in gaps[:-1]]
    after = [_name_starting(gap) for gap in gaps[1:]]
    usual, other = (before, after) if before.count("") <= after.count("") else (after, before)
    entries: Entries = []
    for number, label, spare in zip(numbers, usual, other, strict=True):
        label = label or (spare if spare not in usual else "")
        if not label and len(numbers) == 1 and "%" in number[1] and _CORRECT.search(line):
            label = "accuracy"
        is_score = re.search(r"[.,%/]|percent", number[1]) or len(line.split()) <= 3 * len(numbers)
        if label and (is_score or outcome_of(label)):
            entries.append((label, number[1]))
    return entries


def _name_ending(gap: str) -> str:
    last = _LINKS.sub("", " ".join(gap[-100:].split())).split()[-6:]
    for start in range(len(last)):
        name = " ".join(last[start:])
        if identify(name) or outcome_of(name):
            # The word before may make it another quantity, as in "top-3 accuracy".
            wider = " ".join(last[max(start - 1, 0) :])
            if "baseline" in wider.casefold():
                return wider
            is_own = start == 0 or last[start - 1][-1] in ",;.:" or find_metric(wider)
            return name if is_own else ""
    return ""


def _name_starting(gap: str) -> str:
    first = re.split(r"[,;.]|\band\b", gap[:100])[0].split()[:5]
    options = (" ".join(first[:end]) for end in range(len(first), 0, -1))
    return next((name for name in options if identify(name)), "")
