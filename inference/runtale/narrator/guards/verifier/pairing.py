"""Decides which metric a reader would give each number to, without looking at the values."""

import re
from collections.abc import Iterator
from itertools import pairwise

_ITEM = re.compile(r"NAME_(\w+)|VALUE_(\d+)")
_LIST_GAP = re.compile(
    r"(?: (?:scores?|metrics?|values?))?,? ?(?:(?:and|&)(?: finally,?| also)? )?(?:the |an? |its )?"
    r"(?:(?:very )?(?:low|moderate|high) )?(?:about )?"
)
_NAME_FIRST = re.compile(r"\b(?:of|is|are|was|were|equal|equals|at|scored|reaches)\b|[:=(]")
_VALUE_FIRST = re.compile(r"\b(?:for|as|on|in|across|respect)\b|\(")
_BREAK = re.compile(r"[,;]|\b(?:and|with|while|but|whereas)\b|\([a-f\d]\)")
_DERIVATION = re.compile(
    r"(?:derived|computed|calculated) (?:from|based on) (?:the )?NAME_\w+ and NAME_\w+"
)
_UNPAIRED_NUMBER, _UNPAIRED_NAME = 30.0, 1.5

Pair = tuple[str | None, int]


def pair(masked: str) -> list[Pair]:
    """The cheapest split into lists of names beside equally long lists of numbers."""
    masked = _DERIVATION.sub("", masked)
    items = list(_ITEM.finditer(masked))
    if not any(item[2] for item in items):
        return []
    gaps = [masked[left.end() : right.start()] for left, right in pairwise(items)]
    best: list[tuple[float, list[Pair]]] = [(0.0, [])] * (len(items) + 1)
    for start in reversed(range(len(items))):
        ways = _blocks(items, gaps, start)
        options = [(cost + best[end][0], pairs + best[end][1]) for end, cost, pairs in ways]
        best[start] = min(options, key=lambda option: option[0])
    return best[0][1]


def _blocks(
    items: list[re.Match[str]], gaps: list[str], start: int
) -> Iterator[tuple[int, float, list[Pair]]]:
    """Each way to read the items from `start`: where it ends, its cost and its pairs."""
    name_first = bool(items[start][1])
    if name_first:
        yield start + 1, _UNPAIRED_NAME, []
    else:
        yield start + 1, _UNPAIRED_NUMBER, [(None, int(items[start][2]))]
    middle = _end_of_list(items, gaps, start)
    if middle == len(items) or bool(items[middle][1]) == name_first:
        return
    size, gap = middle - start, gaps[middle - 1]
    cost = _gap_cost(gap, name_first, size)
    room = _end_of_list(items, gaps, middle) - middle
    first = items[start:middle]
    if room >= size:
        second = items[middle : middle + size]
        names, numbers = (first, second) if name_first else (second, first)
        yield middle + size, cost, [(n[1], int(v[2])) for n, v in zip(names, numbers, strict=True)]
    elif name_first and room == 1 and re.search(r"\b(?:are|were|both|all|scores)\b", gap):
        yield middle + 1, cost, [(name[1], int(items[middle][2])) for name in first]


def _end_of_list(items: list[re.Match[str]], gaps: list[str], start: int) -> int:
    end = start + 1
    while (
        end < len(items)
        and bool(items[end][1]) == bool(items[start][1])
        and _LIST_GAP.fullmatch(gaps[end - 1])
    ):
        end += 1
    return end


def _gap_cost(gap: str, name_first: bool, size: int) -> float:
    """Low where the words between a name and a number tie them, high where they part them."""
    gap = re.sub(r",? respectively,?", "", gap)
    words = len(gap.split())
    tied = not words or (_NAME_FIRST if name_first else _VALUE_FIRST).search(gap)
    breaks = len(_BREAK.findall(gap)) + (gap.count(")") > gap.count("("))
    return 0.1 * words + (0 if tied else 1) + (3 if size == 1 else 1) * breaks
