"""How far a range may be widened before its values stop making sense."""

import re
from typing import Literal

import numpy as np

from runtale.sweeps.columns.names import key_of
from runtale.sweeps.model.axes import Axis

Edge = Literal["lowest", "highest"]

REACH = 0.3  # of the range, on its scale
_FRACTION = re.compile(
    r"drop|momentum|beta_?\d|ratio|frac|sample|prob|smoothing|discount|rho|max_features|keep"
)
_AT_LEAST_TWO = re.compile(r"min_samples_split|num_leaves|max_leaf_nodes|clusters|n_splits|bins?$")
_COUNT_OR_FRACTION = re.compile(r"max_features|(min|max)_samples|n_components|(min|max)_df")


def is_count_or_fraction(name: str) -> bool:
    """As in scikit-learn, where 2 and 0.5 make sense but 1.4 does not."""
    return bool(_COUNT_OR_FRACTION.search(name))


def can_widen(axis: Axis, edge: Edge) -> bool:
    return widened(axis, edge) is not None


def widened(axis: Axis, edge: Edge) -> float | None:
    """The new end: the next of a set of values, or further along a range."""
    marks = np.array(axis.edges or axis.points)
    low, high = float(marks[0]), float(marks[-1])
    inwards = marks if edge == "lowest" else marks[::-1]
    is_range = bool(axis.edges) or (axis.filled and len(marks) > 5)
    end, (inner, reach) = inwards[0], (inwards[-1], REACH) if is_range else (inwards[1], 1)
    # Two values say nothing of a scale, but 0.01 and 0.1 do not go on to 0.19.
    is_leap = len(marks) == 2 and high >= 2 * low and high - low != 1
    if low > 0 and (axis.scale == "log" or is_leap):
        new = end * np.clip((end / inner) ** reach, 0.1, 10)
    else:
        new = max(end + reach * (end - inner), _floor(axis, low, high))
    new = _rounded(min(new, _ceiling(axis, low, high)), end, axis.whole)
    if axis.filled:
        step = np.diff(marks).min()
        new = float(f"{end + step * np.trunc(round((new - end) / step, 6)):.12g}")
    if axis.whole:  # -1 often stands for "no limit"
        new = max(new, min(2 if _AT_LEAST_TWO.search(axis.name) else 1, low))
    elif is_count_or_fraction(axis.name) and high > 1:
        return None
    return new if new < low or new > high else None


def _floor(axis: Axis, low: float, high: float) -> float:
    if low < 0:
        return -np.inf
    # A range that began at 0 shows in a table as one that begins near it.
    return low if axis.edges and not axis.whole and low < 0.1 * high else low / 2


def _ceiling(axis: Axis, low: float, high: float) -> float:
    """A fraction goes halfway to 1."""
    is_fraction = axis.scale == "linear" or _FRACTION.search(key_of(axis.name))
    if low < 0 or high > 1 or not is_fraction:
        return np.inf
    return high if axis.edges and high > 0.95 else (high + 1) / 2


def _rounded(new: float, end: float, whole: bool) -> float:
    """To the fewest digits that keep most of the step."""
    if whole:
        return float(round(new))
    shorter = (float(f"{new:.{digits}g}") for digits in range(2, 15))
    return next((s for s in shorter if abs(s - new) < abs(new - end) / 4), float(new))
