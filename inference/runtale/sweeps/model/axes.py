"""Cuts each hyperparameter into cells, which are all that the model sees of it."""

import math
import numbers
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from runtale.sweeps.results import Scale
from runtale.wording import number

Setting = float | str | None  # None: inactive, or not recorded

MOST_CELLS = 32
LOG_RATIO = 4  # over a narrower range the two scales hardly differ
OPENING = 10  # runs that an adaptive sampler draws at random before it follows its results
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
    if setting is None:
        return NOT_SET
    return setting if isinstance(setting, str) else number(setting)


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

    @property
    def active_cells(self) -> int:
        return len(self.points) + len(self.levels)

    @property
    def size(self) -> int:
        return self.active_cells + (self.parent is not None)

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
        digits = _digits_to_tell_apart(marks, 3 if self.edges else 6)
        low, high = (number(marks[i], digits) for i in (first, last + bool(self.edges)))
        return low if low == high else f"{low} to {high}"


def infer_axis(name: str, column: str, settings: Sequence[Setting], adaptive: bool = False) -> Axis:
    values = np.array([s for s in settings if isinstance(s, float)])
    levels: list[Setting] = [*_text_levels(settings), *([None] if None in settings else [])]
    distinct = np.unique(values)
    if not len(distinct):
        return Axis(name, column, "category", (), (), tuple(levels))
    discrete = len(distinct) <= min(MOST_CELLS, max(8, len(values) / 2))
    # Zero often means "off" beside a log scale, as with weight decay.
    if distinct[0] == 0 and not discrete and _looks_logarithmic(distinct[1:], 100):
        distinct, levels = distinct[1:], [0.0, *levels]
    scale: Scale = "log" if _looks_logarithmic(distinct, LOG_RATIO) else "linear"
    if discrete:
        return Axis(name, column, scale, tuple(distinct.tolist()), (), tuple(levels))
    if adaptive and 0 < LOG_RATIO * distinct[0] <= distinct[-1]:
        scale = _likelier_scale(values[values > 0][:OPENING], distinct[0], distinct[-1])
    spaced = np.geomspace if scale == "log" else np.linspace
    edges = spaced(distinct[0], distinct[-1], MOST_CELLS + 1)
    points = tuple(_middles(edges, scale).tolist())
    return Axis(name, column, scale, points, tuple(edges.tolist()), tuple(levels))


def _text_levels(settings: Sequence[Setting]) -> list[str]:
    counts = Counter(s for s in settings if isinstance(s, str))
    if len(counts) <= MOST_CELLS:
        return sorted(counts)
    return sorted({text for text, _ in counts.most_common(MOST_CELLS - 1)} | {OTHER})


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
