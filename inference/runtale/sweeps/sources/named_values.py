"""A script's own log, with "name: value" or "name=value" for each setting and score of each run."""

import re
from collections import Counter
from functools import lru_cache
from typing import Any

from runtale.errors import InputError
from runtale.sweeps.columns.names import Name
from runtale.sweeps.sources.console import Console, console_text
from runtale.sweeps.sources.source import Log
from runtale.tables import read_table
from runtale.wording import counted, named

_NAME = r"[^\W\d][\w./@-]{0,40}+(?: [\w./@%()-]{1,30}+){0,5}"
_VALUE = r"\[[^]\n]{0,80}\]|\([^)\n]{0,80}\)|\d++,\d++|[^\s,;|=:]{1,80}+"
_PAIR = re.compile(rf"\s*+({_NAME}) *+[:=] *+((?>{_VALUE}))(?![:=])\s*+(?:[,;|]|->|- )?")
_LEAD = re.compile(r"(?i)\s*(?:trial|run|config|experiment) ?#?\d+(?:/\d+)?[:.|-]?")
_SIGN = r"\A(?:[^\n]*+\n){0,50}?[^\n,\"{]{0,200}\w ?[:=] *-?[\d.]"
_LEAST_RUNS = 4
_MOST_LINES = 100_000

Lines = dict[int, dict[str, str]]  # the names and values on each line, by its number


class NamedValues(Console):
    name = "a script's log"

    def open(self, given: Any, study: str | None) -> Log | None:
        lines = console_text(given, _SIGN).split("\n", _MOST_LINES)
        if len(lines) > _MOST_LINES:
            return None
        read = {index: pairs for index, line in enumerate(lines) if (pairs := _pairs(line))}
        others = [i for i, line in enumerate(lines) if i not in read and _has_number(line)]
        scored = [pairs for pairs in read.values() if any(map(_is_score, pairs))]
        if len(scored) < _LEAST_RUNS or len(others) > len(read) / 2:
            return None
        runs, used = _on_one_line(read) or _on_several_lines(read)
        left = [lines[index].strip() for index in sorted({*read, *others} - used)]
        warning = f"{counted(len(left), 'line')} of the log belonged to no run: {named(left, 2)}."
        return Log(read_table(runs), warnings=(warning,) * bool(left))


def _has_number(line: str) -> bool:
    return re.search(r"\d", line) is not None and not _LEAD.fullmatch(line.strip("=-* "))


@lru_cache(maxsize=1024)
def _is_score(name: str) -> bool:
    return Name(name).is_metric


def _pairs(line: str) -> dict[str, str]:
    """Nothing, unless the whole line is names and values."""
    line = line.rstrip()
    lead = _LEAD.match(line)
    pairs, position = {}, lead.end() if lead else 0
    while match := _PAIR.match(line, position):
        pairs[match[1]], position = match[2], match.end()
    return pairs if position == len(line) else {}


def _on_one_line(lines: Lines) -> tuple[list[dict[str, str]], set[int]] | None:
    whole = {i: pairs for i, pairs in lines.items() if len(set(map(_is_score, pairs))) == 2}
    counts = Counter(tuple(pairs) for index, pairs in lines.items() if index not in whole)
    # Other lines that keep coming back belong to the runs too.
    if len(whole) < _LEAST_RUNS or max(counts.values(), default=0) > 1:
        return None
    return list(whole.values()), set(whole)


def _on_several_lines(lines: Lines) -> tuple[list[dict[str, str]], set[int]]:
    """Only where every run has the same lines in the same order is it sure which go together."""
    counts = Counter(map(tuple, lines.values()))
    regular = [index for index, pairs in lines.items() if counts[tuple(pairs)] > 1]
    period = sum(count > 1 for count in counts.values()) or 1
    blocks = [
        [lines[index] for index in regular[start : start + period]]
        for start in range(0, len(regular), period)
    ]
    runs = [{name: pairs[name] for pairs in block for name in pairs} for block in blocks]
    is_even = len({tuple(map(tuple, block)) for block in blocks}) == 1
    # A log that opens with a score may have lost that run's settings, and be out of step.
    if not is_even or len(runs[0]) != sum(map(len, blocks[0])) or all(map(_is_score, blocks[0][0])):
        raise InputError(
            "The runs of this log do not all have the same lines, with their settings first, so "
            "it is not sure which score is whose. Give a line or a row for each run."
        )
    return runs, set(regular)
