"""Finds the row of means in a table of folds that was saved without its row labels."""

from collections.abc import Sequence

import numpy as np

from runtale.scorecards.reading.class_rows import Row
from runtale.scorecards.reading.numbers import read_number

_FINEST_DIGITS = 6  # single precision is no more exact
_TELLING_RANGE = 50  # in units of the last digit; narrower columns match their mean by chance
_SPREAD_SLACK = 1.5  # in the same units; the folds were rounded, and so was their spread
_LARGEST_SCORE = 100  # a column with more is a count or a time, which may be summed


def summarised_rows(rows: Sequence[Row], splits: Sequence[str]) -> dict[int, list[int]]:
    """Each split's row of means, if it has one, and the other rows that it stands for."""
    by_split: dict[str, list[int]] = {}
    for index, (_, cells) in enumerate(rows):
        if any(map(read_number, cells.values())):
            by_split.setdefault(splits[index] if splits else "", []).append(index)
    found = {}
    for indices in by_split.values():
        if (mean := _mean_row([rows[index] for index in indices])) is not None:
            found[indices[mean]] = indices[:mean] + indices[mean + 1 :]
    return found


def _mean_row(rows: Sequence[Row]) -> int | None:
    """The last row if it averages the others, or the one before it if the last is their spread."""
    if len(rows) < 4 or not _is_unlabelled(rows, -1):
        return None
    values, units = _full_columns(rows)
    if len(units) and _is_unlabelled(rows, -2) and _ends_in_mean(values[:-1], units):
        spreads = (values[:-2].std(axis=0, ddof=ddof) for ddof in (0, 1))
        if any(np.all(abs(values[-1] - spread) <= _SPREAD_SLACK * units) for spread in spreads):
            return len(rows) - 2
    telling_columns = np.sum(np.ptp(values, axis=0) >= _TELLING_RANGE * units)
    return len(rows) - 1 if telling_columns >= 2 and _ends_in_mean(values, units) else None


def _is_unlabelled(rows: Sequence[Row], index: int) -> bool:
    """A number, or a label that the folds have too, says nothing about what a row is."""
    label, _ = rows[index]
    return label == rows[0][0] or not any(map(str.isalpha, label))


def _full_columns(rows: Sequence[Row]) -> tuple[np.ndarray, np.ndarray]:
    """The columns that hold only numbers, and the size of each one's last digit."""
    columns, units = [], []
    for name in rows[0][1]:
        numbers = list(filter(None, (read_number(cells.get(name, "")) for _, cells in rows)))
        if len(numbers) == len(rows) and all(abs(n.value) <= _LARGEST_SCORE for n in numbers):
            digits = max(_FINEST_DIGITS if n.digits is None else n.digits for n in numbers)
            columns.append([number.value for number in numbers])
            units.append(10.0 ** -min(digits, _FINEST_DIGITS))
    return np.reshape(columns, (-1, len(rows))).T, np.array(units)


def _ends_in_mean(values: np.ndarray, units: np.ndarray) -> bool:
    return bool(np.all(abs(values[-1] - values[:-1].mean(axis=0)) <= units))
