"""Tells a regression's predictions from a classifier's."""

from collections.abc import Sequence

import numpy as np

from runtale.scorecards.cases.probabilities import is_continuous, numbers_in
from runtale.tables.table import Cell

_MOST_GRADES = 20  # whole numbers with more values than this may be amounts
_SAMPLE = 5_000


def is_regression(truths: Sequence[Cell], answers: Sequence[Cell]) -> bool:
    """A regression's misses land near the truth, while a class's number says nothing of others."""
    if is_continuous(truths):
        return True
    real, given = (
        numbers_in(column[:: len(truths) // _SAMPLE + 1]) for column in (truths, answers)
    )
    both = np.isfinite(real) & np.isfinite(given)
    real, given = real[both], given[both]
    levels, wrong = np.unique(real), real != given
    if both.mean() < 0.9 or len(levels) < 3:
        return False
    if is_continuous(answers):
        return bool(given.max() > 1 or given.min() < 0)
    if len(levels) <= min(_MOST_GRADES, 0.7 * len(real)) or len(real) < 8 or wrong.mean() < 0.6:
        return False
    is_near = (
        bool(np.ptp(real[wrong]) and np.ptp(given[wrong]))
        and np.corrcoef(real[wrong], given[wrong])[0, 1] > 0.5
    )
    return bool(is_near or (levels[0] > 1 and wrong.mean() > 0.9))
