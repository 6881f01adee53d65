"""Lays each hyperparameter out: in cells for the EBM, and along a line for the surrogate."""

import math
import numbers
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from runtale.sweeps.results import Declared, Scale, Value
from runtale.wording import number

Setting = float | str | None  # None: inactive, or not recorded

MOST_CELLS = 32
LOG_RATIO = 4  # over a narrower range the two scales hardly differ
OPENING = 10  # runs that an adaptive sampler draws at random before it follows its results
APART = 100.0  # between the places of levels, so that none says anything of another
OTHER = "(other)"
NOT_SET = "(not set)"


def as_setting(cell: object) -> Setting:
    if isinstance(cell, str):
        return str(cell)
    if pd.api.types.is_scalar(cell) and pd.isna(cell):
        return None
    if isinstance(cell, numbers.Real) and not isinstance(cell, bool) and math.isfinite(cell):
        # Arithmetic leaves 0.30000000000000004 beside 0.3.
        return float(f"{float(cell):.14g}")
    return str(cell)


def describe(setting: Setting) -> str:
    return NOT_SET if setting is None else written(setting)


def written(value: Value | tuple[float, ...], digits: int = 6) -> str:
    return str(value) if isinstance(value, str | bool | tuple | None) else number(value, digits)


@dataclass(frozen=True)
class Axis:
    """Cells in order: the numbers, then `levels`, then "inactive" if there is a parent."""

    name: str
    column: str
    scale: Scale
    points: tuple[float, ...]  # each number tried, or the middle of each range
    edges: tuple[float, ...]  # of the ranges; empty if each number has a cell of its own
    levels: tuple[Setting, ...]  # text, "not set", and a zero beside a log scale
    parent: int | None = None  # the axis that switches this one on
    active_in: tuple[int, ...] = ()  # the parent's cells that do
    whole: bool = False
    filled: bool = False  # its points are the steps of a range, tried or not

    @property
    def active_cells(self) -> int:
        return len(self.points) + len(self.levels)

    @property
    def size(self) -> int:
        return self.active_cells + (self.parent is not None)

    @property
    def marks(self) -> np.ndarray:
        """The numbers that its places are measured from, on its scale."""
        return self.scaled(np.array(self.edges or self.points))

    @property
    def cell_places(self) -> np.ndarray:
        """Numbers lie from 0 to 1. A chosen set of them lies evenly, however it was spaced."""
        others = APART * np.arange(1, self.size - len(self.points) + 1)
        return np.concatenate([self._place_of(np.array(self.points)), others])

    def places(self, settings: Sequence[Setting], cells: np.ndarray) -> np.ndarray:
        """As `cell_places`, but exact within a range."""
        places = self.cell_places[cells]
        if self.edges or self.filled:
            rows = np.flatnonzero(cells < len(self.points))
            places[rows] = self._place_of(np.array([settings[row] for row in rows.tolist()], float))
        return places

    def scaled(self, values: np.ndarray) -> np.ndarray:
        return np.log(np.maximum(values, 1e-300)) if self.scale == "log" else values

    def _place_of(self, values: np.ndarray) -> np.ndarray:
        if not self.points:
            return np.zeros(0)
        marks = self.marks[[0, -1]] if self.filled else self.marks
        return np.interp(self.scaled(values), marks, np.linspace(0, 1, len(marks)))

    def encode(self, settings: Sequence[Setting]) -> np.ndarray:
        """A number goes to the nearest cell, and text that the axis lacks to -1."""
        known = {level: len(self.points) + i for i, level in enumerate(self.levels)}
        other = known.get(OTHER, -1)
        cells = np.array([known.get(s, other) for s in settings], dtype=np.intp)
        rows = [i for i, s in enumerate(settings) if isinstance(s, float) and s not in known]
        if rows and self.points:
            cuts = self.edges[1:-1] or _middles(np.array(self.points), self.scale)
            cells[rows] = np.searchsorted(cuts, np.array([settings[i] for i in rows]), "right")
        return cells

    def label(self, first: int, last: int | None = None) -> str:
        """Of one cell, or of a stretch of numeric cells."""
        if first >= len(self.points):
            return describe(self.levels[first - len(self.points)])
        last = first if last is None else last
        marks = self.edges or self.points
        marks = tuple(map(round, marks)) if self.whole else marks
        digits = _digits_to_tell_apart(marks, 3 if self.edges else 6)
        low, high = (number(marks[i], digits) for i in (first, last + bool(self.edges)))
        return low if low == high else f"{low} to {high}"


def infer_axis(
    name: str,
    column: str,
    settings: Sequence[Setting],
    declared: Declared | None = None,
    opening: Sequence[Setting] = (),
) -> Axis:
    """`opening` are the settings in starting order, if the sampler was adaptive."""
    values = np.array([s for s in settings if isinstance(s, float)])
    levels: list[Setting] = [*_text_levels(settings), *([None] if None in settings else [])]
    distinct, counts = np.unique(values, return_counts=True)
    if not len(distinct):
        return Axis(name, column, "category", (), (), tuple(levels))
    whole = bool((distinct == distinct.round()).all() and abs(distinct).max() < 1e15)
    ends = _declared_ends(declared, distinct)
    discrete = _is_chosen_set(distinct, counts, declared)
    # Zero often means "off" beside a log scale, as with weight decay.
    if distinct[0] == 0 and not (discrete or ends) and _looks_logarithmic(distinct[1:], 100):
        distinct, levels = distinct[1:], [0.0, *levels]
    low, high = ends or distinct[[0, -1]]
    scale: Scale = "log" if _looks_logarithmic(distinct, LOG_RATIO) else "linear"
    if ends and declared:
        scale = "log" if declared.log and low > 0 else "linear"
    elif opening and not discrete and 0 < LOG_RATIO * low <= high:
        draws = [s for s in opening if isinstance(s, float) and s > 0][:OPENING]
        scale = _likelier_scale(np.array(draws), low, high)
    axis = Axis(name, column, scale, tuple(distinct.tolist()), (), tuple(levels), whole=whole)
    if ends and declared and declared.step:
        count = round((high - low) / declared.step)
        steps = np.unique(np.linspace(0, count, min(count + 1, MOST_CELLS)).round())
        points = tuple(float(f"{point:.12g}") for point in low + declared.step * steps)
        return replace(axis, points=points, filled=True)
    if whole and (ends or not discrete) and len(distinct) > 1:
        step = np.gcd.reduce((distinct - low).astype(int)) if len(distinct) > 3 else 1
        if (high - low) / step < MOST_CELLS:
            return replace(axis, points=tuple(np.arange(low, high + 1, step).tolist()), filled=True)
    if len(distinct) == 1 or (discrete and not (ends and (counts == 1).all())):
        return axis
    edges = (np.geomspace if scale == "log" else np.linspace)(low, high, MOST_CELLS + 1)
    return replace(axis, points=tuple(_middles(edges, scale).tolist()), edges=tuple(edges.tolist()))


def _declared_ends(declared: Declared | None, distinct: np.ndarray) -> tuple[float, float] | None:
    """Runs from before the range was narrowed may lie outside it."""
    if declared is None or declared.low is None or declared.high is None:
        return None
    return float(min(declared.low, distinct[0])), float(max(declared.high, distinct[-1]))


def _is_chosen_set(distinct: np.ndarray, counts: np.ndarray, declared: Declared | None) -> bool:
    """Values that someone listed come up again and again. Those drawn from a range do not."""
    if len(counts) > 2 and counts.max() == 1 and _look_drawn(distinct) and not declared:
        return False
    if len(counts) <= (MOST_CELLS if declared and declared.choices else 8):
        return True
    has_baseline = counts.max() >= counts.sum() / 2
    return len(counts) <= MOST_CELLS and (
        (counts == 1).mean() <= 0.2 or has_baseline or _is_even(distinct)
    )


def _look_drawn(distinct: np.ndarray) -> bool:
    return not _is_even(distinct) and all(float(f"{value:.4g}") != value for value in distinct)


def _is_even(distinct: np.ndarray) -> bool:
    gaps = [np.diff(distinct), *([np.diff(np.log(distinct))] if distinct[0] > 0 else [])]
    return any(np.ptp(own) <= 0.01 * own.max() for own in gaps)


def _text_levels(settings: Sequence[Setting]) -> list[str]:
    counts = Counter(s for s in settings if isinstance(s, str))
    if len(counts) <= MOST_CELLS:
        return sorted(counts)
    commonest = sorted(counts.items(), key=lambda item: (-item[1], item[0]))
    return sorted({text for text, _ in commonest[: MOST_CELLS - 1]} | {OTHER})


def _middles(marks: np.ndarray, scale: Scale) -> np.ndarray:
    if scale == "log":
        return np.sqrt(marks[:-1]) * np.sqrt(marks[1:])
    return marks[:-1] / 2 + marks[1:] / 2


def _likelier_scale(draws: np.ndarray, low: float, high: float) -> Scale:
    """Crowding at one end looks like a change of scale, so only the random draws can tell."""
    log_density = -np.log(draws * np.log(high / low)).mean()
    return "log" if log_density > -np.log(high - low) else "linear"


def _looks_logarithmic(distinct: np.ndarray, least_ratio: float) -> bool:
    """The scale on which the values were drawn, or laid out, leaves the more even gaps."""
    if len(distinct) < 3 or distinct[0] <= 0 or distinct[-1] < least_ratio * distinct[0]:
        return False
    linear, log = (((np.diff(v) / np.ptp(v)) ** 2).sum() for v in (distinct, np.log(distinct)))
    return bool(log < linear)


def _digits_to_tell_apart(values: Sequence[float] | np.ndarray, least: int = 3) -> int:
    distinct = len(set(values))
    return next(
        (d for d in range(least, 17) if len({number(v, d) for v in values}) == distinct), 17
    )
