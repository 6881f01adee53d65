"""Checks numbers, their pairing with metrics, and comparisons between metrics."""

import re
from collections.abc import Iterator

from runtale.narrator.guards.verifier.parse import Parse
from runtale.narrator.table import Entry

_UP, _DOWN = "higher|greater|better|larger|stronger", "lower|less|worse|smaller|weaker"
_NO_NAME = r"(?:(?!NAME_)[^;:])*?"
_COMPARISON = re.compile(
    rf"NAME_(\w+){_NO_NAME}\b(?:({_UP})|{_DOWN}) than (?:the |its |that of )*NAME_(\w+)"
)
_COMPARATIVE_FIRST = re.compile(
    rf"\b(?:({_UP})|{_DOWN}) NAME_(\w+)(?:{_NO_NAME}than \w* ?NAME_(\w+))?"
)
_EXTREME = re.compile(r"\b(?:(highest|strongest)|lowest|weakest)\b")
_ALIKE = re.compile(r"\b(?:(almost |nearly )?(identical|the same)|similar)\b")
_ALIKE_WITHIN = 0.05


def is_value_of(number: str, entry: Entry) -> bool:
    """Whether a written number is this score, as shown or rightly rounded."""
    digits = number.rstrip(" %")
    if float(digits) == float(entry.shown.removeprefix("about ").rstrip("%")):
        return True
    places = len(digits.partition(".")[2])
    return abs(float(digits) - 100 * entry.value) <= 0.5 * 10**-places + 1e-9


def rightly_stated(parse: Parse) -> set[str]:
    numbers = parse.keys("VALUE")
    return {
        entry.metric
        for metric, index in parse.pairs
        if metric and (entry := parse.table.get(metric)) and is_value_of(numbers[index], entry)
    }


def check(parse: Parse) -> Iterator[tuple[str, str]]:
    table, numbers = parse.table, parse.keys("VALUE")
    for name in dict.fromkeys(parse.keys("NAME")):
        if table.get(name) is None:
            yield "absent_metric", f"the table has no {name}"
    for metric, index in parse.pairs:
        number, entry = numbers[index], table.get(metric or "")
        if entry and is_value_of(number, entry):
            continue
        if not any(is_value_of(number, other) for other in table.entries):
            yield "invented", f"{number} is not in the table"
        elif metric:
            yield "swapped", f"{number} is not the {metric}"
        else:
            yield "unpaired", f"{number} stands beside no metric of its own"
    yield from _check_comparisons(parse)


def _check_comparisons(parse: Parse) -> Iterator[tuple[str, str]]:
    values = {entry.metric: entry.value for entry in parse.table.entries}
    named = [values[name] for name in dict.fromkeys(parse.keys("NAME")) if name in values]
    if not named and re.search(r"(?:identical|similar) scores", parse.masked):
        named = list(values.values())
    if not named:
        return
    claims = _COMPARISON.findall(parse.masked)
    claims += [(name, up, other) for up, name, other in _COMPARATIVE_FIRST.findall(parse.masked)]
    for name, up, other in claims:
        rivals = [v for metric, v in values.items() if metric == other or not other]
        if name in values and not any(values[name] > v if up else values[name] < v for v in rivals):
            yield "comparison", f"the {name} is not {'higher' if up else 'lower'}"
    extreme = _EXTREME.search(parse.masked)
    if extreme and named[0] != (max if extreme[1] else min)(values.values()):
        yield "comparison", f"that score is not the {extreme[0]}"
    if alike := _ALIKE.search(parse.masked):
        within = 0 if alike[2] and not alike[1] else _ALIKE_WITHIN
        if max(named) - min(named) > within:
            yield "comparison", f"those scores are not {alike[0]}"
