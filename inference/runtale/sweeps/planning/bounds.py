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


def can_widen(axis: Axis, edge: Edge) -> bool:
    return widened(axis, edge) is not None


def widened(axis: Axis, edge: Edge) -> float | None:
    """The new end: the next of a set of values, or further along a range."""
    marks = np.array(axis.edges or axis.points)
    low, high = marks[[0, -1]]
    end, inner = (marks[0], marks[1]) if edge == "lowest" else (marks[-1], marks[-2])
    is_range = bool(axis.edges) or (axis.filled and len(marks) > 5)
    inner, reach = (low + high - end, REACH) if is_range else (inner, 1.0)
    if is_range:
        inner = high if edge == "lowest" else low
    # Two values say nothing of a scale, but 0.01 and 0.1 do not go on to 0.19.
    is_log = low > 0 and (
        axis.scale == "log" or (len(marks) == 2 and high >= 2 * low > 2 * axis.whole)
    )
    new = end * min(max((end / inner) ** reach, 0.1), 10) if is_log else end + reach * (end - inner)
    if edge == "lowest" and low >= 0 and not is_log:
        # An undeclared range from 0 shows as one from nearly 0.
        is_from_zero = bool(axis.edges) and not axis.whole and low < 0.1 * high
        new = low if is_from_zero else max(new, low / 2)
    is_fraction = axis.scale == "linear" or _FRACTION.search(key_of(axis.name))
    if edge == "highest" and low >= 0 and high <= 1 and is_fraction and not (is_log and high < 0.1):
        new = high if high > (0.97 if axis.edges else 0.9999) else min(new, (high + 1) / 2)
    if axis.whole:
        new = max(round(new), min(1, low)) if low >= 0 else round(new) if edge == "highest" else low
    else:
        new = next(
            n
            for d in range(2, 16)
            if abs((n := float(f"{new:.{d}g}")) - new) <= abs(new - end) / 4 or d == 15
        )
    return float(new) if new < low * (1 - 1e-9) or new > high * (1 + 1e-9) else None
