"""The named numbers in one line of text: typed, logged, or in a sentence."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

from runtale.metrics import find_metric, identify, split_of
from runtale.scorecards.reading.class_rows import field_of
from runtale.scorecards.reading.numbers import MISTYPED, NUMBER, PERCENT_SIGN, WRAPPER
from runtale.scorecards.reading.scores import Entries, outcome_of
from runtale.scorecards.reading.shorthand import expanded
from runtale.scorecards.reading.unread_lines import TAKEN

COUNTER = re.compile(r"\b(epoch|fold|step)\W{0,4}(\d+)", re.IGNORECASE)
_VALUE = (
    rf"(?:{MISTYPED}|\d{{1,12}} ?/ ?\d{{1,12}}|{NUMBER}(?: ?{PERCENT_SIGN})?)"
    rf"(?: ?(?:±|\+/-) ?{NUMBER} ?%?)?"
)
_ASSIGNED = re.compile(
    rf"(?:[:=：]|->|→|≈)[\s*_`'\"~]{{0,40}}{WRAPPER}?({_VALUE}|nan\b)(?![\w:]|\.\d)", re.IGNORECASE
)
_LOOSE = re.compile(rf"(?<![\w.,@-])({_VALUE})(?![\w-]|\.\d)")
# What follows a score and only restates it: its interval, its spread, or its percentage.
_RESTATED = re.compile(
    r"[*_`]*,? ?[(\[](?:[-+±/\d.,;:=%– ]|CI|to|SD|SE|std|sd|DeLong){1,50}[)\]]", re.IGNORECASE
)
_ARRAY = re.compile(r"([^:=]{1,80})[:=]? *(?:array\()?\[([\d., ]+)\]\)?")
_LINKS = re.compile(
    r"(?:\s(?:of|is|was|are|at|about|around|reached|de|del|di|es|est|von|ist|[-–—]))*[\s*_`]*$",
    re.I,
)
_SEPARATOR = re.compile(r"[,;|\t{](?![^()]{0,40}\))| - ")
_CORRECT = re.compile(r"(?<!in)correctly classified|classified correctly", re.IGNORECASE)
# In "recall at 1% FPR: 0.6" neither number is the model's own recall, or its own FPR.
_OPERATING_POINT = re.compile(rf"(?i)(?:\bat|@) ?{NUMBER} ?%? ([a-z]+)")

Placed = list[tuple[str, re.Match[str]]]  # names, each with the match of its number


@dataclass(frozen=True)
class Line:
    prefix: str  # what it says before its scores, such as a model's name
    entries: Entries
    rest: str  # with TAKEN for each entry's number


def lines_from(lines: Sequence[str], start: int) -> Iterator[str]:
    """Without a copy, which at every line of a long text would take for ever."""
    return (lines[index] for index in range(start, len(lines)))


def read_line(line: str) -> Line:
    line = expanded(re.sub(" {2,}", " ", line))
    if (array := _ARRAY.fullmatch(line)) and identify(array[1]):
        return Line("", _array_entries(array[1], array[2]), TAKEN)
    prefix, placed = _assigned(line)
    if any(find_metric(label) or outcome_of(label) for label, _ in placed):
        counter = COUNTER.search(line)
        return _line(counter[0] if counter else prefix, placed, line)
    head, _, _ = line.partition(":")
    if not _in_prose(line, 0, len(head)) and (after_head := _in_prose(line, len(head) + 1)):
        return _line(head, after_head, line)
    return _line("", _in_prose(line) or placed, line)


def _line(prefix: str, placed: Placed, line: str) -> Line:
    rest, position = [], 0
    for _, number in placed:
        restated = _RESTATED.match(line, number.end())
        rest.append(line[position : number.start(1)])
        position = (restated or number).end()
    entries: Entries = [(label, number[1]) for label, number in placed]
    return Line(prefix, entries, TAKEN.join([*rest, line[position:]]))


def _assigned(line: str) -> tuple[str, Placed]:
    """Numbers after a colon or a sign, and any scores without one that stand among them."""
    placed: Placed = []
    prefix, split, position = "", None, 0

    def add(label: str, number: re.Match[str], said: str) -> None:
        # In "val loss: 0.2, acc: 0.9", the split carries on along the line.
        nonlocal split
        split = split_of(said) or (None if "{" in line else split)
        placed.append((f"{split} {label}" if split and not split_of(label) else label, number))

    for match in _ASSIGNED.finditer(line):
        for label, number in _in_prose(line, position, match.start(), among_others=True):
            if any(map(str.isalpha, line[number.end() : match.start()])):
                add(label, number, label)
                position = number.end()
        *lead, label = _SEPARATOR.split(line[position : match.start()])
        head, _, tail = label.rpartition(":")
        if head and identify(tail):
            lead, label = [*lead, head], tail
        if not position and re.match(r"\W*[^\W\d]", " ".join(lead)):
            prefix = " ".join(lead)
        label = label.strip(" '\"*-•")
        add(label, match, " ".join([*lead, label]) if position else label)
        position = (_RESTATED.match(line, match.end()) or match).end()
    for label, number in _in_prose(line, position, among_others=True) if placed else ():
        add(label, number, label)
    return prefix, placed


def _array_entries(name: str, array: str) -> Entries:
    """A printed array holds a score for each class, or for each fold."""
    cells = re.findall(r"\d+\.?\d*", array)
    if field_of(name) and split_of(name) != "cross-validation" and "fold" not in name.casefold():
        return [(f"{name} class {index}", cell) for index, cell in enumerate(cells)]
    digits = max((len(cell.partition(".")[2]) for cell in cells), default=0)
    return [(name, f"{fmean(map(float, cells)):.{digits}f}")] if cells else []


def _in_prose(
    line: str, start: int = 0, end: int | None = None, among_others: bool = False
) -> Placed:
    """Scores with no sign after their names: "accuracy 0.93", "a recall of 82%", "93% accuracy"."""
    end = len(line) if end is None else end
    if any(map(identify, _OPERATING_POINT.findall(line, start, end))):
        return []
    numbers: list[re.Match[str]] = []
    edges = [start]
    for number in _LOOSE.finditer(line, start, end):
        if number.start() >= edges[-1]:
            numbers.append(number)
            edges += [number.start(), (_RESTATED.match(line, number.end(), end) or number).end()]
    gaps = [line[a:b] for a, b in zip(edges[::2], [*edges[1::2], end], strict=True)]
    if not numbers or not all(gap.strip(" \t,;&|") for gap in gaps[1:-1]) or "respectively" in line:
        return []  # a run of numbers, whose names are elsewhere
    before = [_name_ending(gap) for gap in gaps[:-1]]
    after = [_name_starting(gap) * (not among_others or end == len(line)) for gap in gaps[1:]]
    usual, other = (before, after) if before.count("") <= after.count("") else (after, before)
    is_terse = len(line[start:end].split()) <= 3 * len(numbers) + line.count("|")
    placed: Placed = []
    split = None
    for number, label, spare, gap in zip(numbers, usual, other, gaps, strict=False):
        split = split_of(gap) or split  # "Val loss 0.4 | acc 0.8"
        label = label or (spare if spare not in usual else "")
        if not label and len(numbers) == 1 and "%" in number[1] and _CORRECT.search(line):
            label = "accuracy"
        is_whole = not re.search(r"[.,%/]|percent", number[1])
        # "Stop once accuracy > 0.9" states no score, and "epoch 1 accuracy: 0.9" none of 1.
        doubtful = is_whole or number[1][0] in "<>≤≥"
        fits = not doubtful or (is_terse and label in before)
        if label and (fits or outcome_of(label)):
            is_carried = split and is_terse and not split_of(label)
            placed.append((f"{split} {label}" if is_carried else label, number))
    return placed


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
