"""Scores that come with a name each: the keys of a dict, the cells of a row, typed lines."""

from collections.abc import Iterable

from runtale.errors import InputError
from runtale.reports.metrics import MetricName, find_metric, metric_for, without_qualifiers
from runtale.reports.readers.matrix import from_outcomes, outcome_of
from runtale.reports.readers.numbers import Number, read_count, read_number
from runtale.reports.readers.reading import Reading
from runtale.reports.scorecard import Score
from runtale.reports.wording import listed, quoted

_SIZE_WORDS = {"samples", "examples", "instances", "cases", "support", "size", "n"}


def read_entries(entries: Iterable[tuple[str, str]], name: str = "") -> list[Reading]:
    """One reading for each split and subject that the entries' names speak of."""
    readings: dict[tuple[str | None, str], Reading] = {}
    outcomes: dict[str, int] = {}
    sizes: list[int] = []
    unreadable = []
    for label, cell in entries:
        if metric := find_metric(label):
            if number := read_number(cell):
                blank = Reading(name=name, split=metric.split, subject=metric.subject)
                reading = readings.setdefault((metric.split, metric.subject), blank)
                add_score(reading, label, metric, number)
            elif cell and not metric.subject:
                unreadable.append(f"{quoted(label)} is not a number, so it was left out.")
        elif (count := read_count(cell)) is not None:
            if outcome := outcome_of(label):
                outcomes[outcome] = count
            elif set(without_qualifiers(label)) - {"num", "number"} <= _SIZE_WORDS and count:
                sizes.append(count)
    found = [reading for reading in readings.values() if reading]
    for reading in found:
        reading.warnings += unreadable
        reading.cases = next((size for size in sizes if _is_denominator(size, reading)), None)
    if counts := from_outcomes(outcomes):
        counts.name = name
        found.append(counts)
    return found


def _is_denominator(size: int, reading: Reading) -> bool:
    """A count of sentences says nothing about an accuracy over their words."""
    accuracy = reading.scores.get("accuracy")
    if accuracy is None or accuracy.decimals is not None or size < 2:
        return False
    right = accuracy.value * size
    return abs(right - round(right)) < 1e-4


def add_score(reading: Reading, label: str, name: MetricName, number: Number) -> None:
    metric = metric_for(name.key)
    is_share = metric.high == 1
    written = number
    if is_share and ("%" in label or abs(number.value) > 1 + 1e-6):
        number = number.as_percent()
    if not metric.low <= number.fraction <= metric.high + 1e-6:
        if name.subject:
            return  # some other quantity, with a metric's name in its own
        allowed = f"between {metric.low:g} and {metric.high:g}" if metric.high <= 2 else "0 or more"
        raise InputError(
            f"{quoted(label.strip())} is {written.value:g}{'%' * written.percent}, but "
            f"{name.term} is always {allowed}{' (100%)' * is_share}. Check the number."
        )
    score = Score(min(number.fraction, metric.high), name.term, number.decimals)
    if (earlier := reading.scores.get(name.key)) is None:
        reading.scores[name.key] = score
        if is_share and not written.percent and "%" not in label:
            reading.unmarked[name.key] = written.value
    elif abs(earlier.value - score.value) > 0.005:
        reading.warnings.append(
            f"{quoted(label)} names the same score as {earlier.term} with another value, so it "
            "was left out."
        )


def check_scale(reading: Reading) -> None:
    """Says which bare numbers were taken as percentages, and refuses those that are doubtful."""
    written = {key: value for key, value in reading.unmarked.items() if key in reading.scores}
    large = {key: value for key, value in written.items() if abs(value) > 1 + 1e-6}
    if not large:
        return
    key, largest = max(large.items(), key=lambda item: abs(item[1]))
    if abs(largest) < 10:
        raise InputError(
            f"The {reading.scores[key].term} is {largest:g}, but a score cannot be above 1. "
            f'Check the number, or write "{largest:g}%" if it is a percentage.'
        )
    reading.guesses.append("Scores above 1 were read as percentages.")
    small = [
        f"{reading.scores[key].term} {value:g}"
        for key, value in written.items()
        if key not in large and value and key not in ("auc", "pr_auc", "mcc", "kappa")
    ]
    if small:
        reading.warnings.append(
            f"The scores mix percentages with numbers of 1 or less ({listed(small)}), which were "
            'read as fractions of 1. Write "%" after any that is a percentage.'
        )
