"""The values that the next sweep may give one hyperparameter, as a list to index."""

from dataclasses import dataclass

import numpy as np

from runtale.sweeps.model.axes import OTHER, Axis, Setting
from runtale.sweeps.planning.bounds import Edge, is_count_or_fraction, widened

STEPS = 400  # into which a range is cut


@dataclass(frozen=True)
class Domain:
    axis: Axis
    settings: list[Setting]  # numbers in rising order, then levels
    places: np.ndarray
    cells: np.ndarray
    weights: np.ndarray  # in an even draw
    numbers: int  # how many of the settings are
    best: int  # the best run's
    is_range: bool
    is_refined: bool
    edge: Edge | None  # where it was widened

    def nearest(self, places: np.ndarray) -> np.ndarray:
        return abs(places[:, None] - self.places).argmin(axis=1)

    def drawn(self, rng: np.random.Generator, count: int, allowed: np.ndarray) -> np.ndarray:
        weights = self.weights * allowed
        return rng.choice(len(weights), count, p=weights / weights.sum())

    def listable(self, mask: np.ndarray) -> np.ndarray:
        """A range beside levels can only be given as choices, so it keeps a few of its values."""
        inside = np.flatnonzero(mask[: self.numbers])
        if not self.is_range or not mask[self.numbers :].any():
            return mask
        dropped = np.setdiff1d(inside, [*inside[:: len(inside) // 8 + 1], self.best])
        return mask & ~np.isin(np.arange(len(mask)), dropped)

    def nudged(self, rng: np.random.Generator, indices: np.ndarray, scale: float) -> np.ndarray:
        steps = np.round(rng.normal(0, max(scale * self.numbers, 0.6), len(indices))).astype(int)
        return np.where(
            indices < self.numbers, (indices + steps).clip(0, self.numbers - 1), indices
        )


def domain_of(axis: Axis, best: Setting, edge: Edge | None, refine: bool) -> Domain:
    """`refine` adds the values between those of a grid."""
    marks = np.array(axis.edges or axis.points)
    is_range = bool(axis.edges) or (
        axis.filled and axis.whole and len(marks) > 1 and bool((np.diff(marks) == 1).all())
    )
    numbers = marks
    if edge and (end := widened(axis, edge)) is not None:
        numbers = np.union1d(marks, [end])
    if axis.filled and not is_range and len(marks) > 1:
        step = np.diff(marks).min()
        beyond = (
            np.arange(numbers[0], marks[0] - step / 2, step),
            np.arange(numbers[-1], marks[-1] + step / 2, -step),
        )
        numbers = np.union1d(marks, np.concatenate(beyond).round(12))
    if is_range:
        spaced = np.geomspace if axis.scale == "log" else np.linspace
        numbers = _short(spaced(numbers[0], numbers[-1], STEPS + 1), axis.whole)
    refine &= len(marks) > 2 and not (is_range or axis.whole or is_count_or_fraction(axis.name))
    if refine:
        first, second = numbers[:-1], numbers[1:]
        middles = np.sqrt(first * second) if axis.scale == "log" else (first + second) / 2
        numbers = _short(np.union1d(numbers, middles), whole=False, exact=numbers)
    if isinstance(best, float) and best not in axis.levels:
        numbers = np.union1d(numbers, [best])
    # An empty cell may only mean that the value was not logged.
    settings = [*numbers.tolist(), *(v for v in axis.levels if v not in (OTHER, None) or v == best)]
    cells = axis.encode(settings)
    places = np.append(_places(axis, numbers), axis.cell_places[cells[len(numbers) :]])
    weights = np.ones(len(settings))
    if is_range and len(numbers) > 1:
        widths = np.gradient(places[: len(numbers)])
        weights[: len(numbers)] = 4 * np.maximum(widths, 1e-9) / widths.sum()
    index = settings.index(best) if best in settings else 0
    return Domain(
        axis, settings, places, cells, weights, len(numbers), index, is_range, refine, edge
    )


def _places(axis: Axis, numbers: np.ndarray) -> np.ndarray:
    """Beyond the ends, they go on as at the last step."""
    if len(axis.points) < 2:
        return np.zeros(len(numbers))
    marks, scaled = axis.marks[[0, -1]] if axis.filled else axis.marks, axis.scaled(numbers)
    step = 1 / (len(marks) - 1)
    below = np.minimum(scaled - marks[0], 0) / (marks[1] - marks[0])
    above = np.maximum(scaled - marks[-1], 0) / (marks[-1] - marks[-2])
    return np.interp(scaled, marks, np.linspace(0, 1, len(marks))) + step * (below + above)


def _short(numbers: np.ndarray, whole: bool, exact: np.ndarray | None = None) -> np.ndarray:
    """With few digits, but for the ends and the `exact` ones."""
    if whole:
        return np.unique(numbers.round())
    gaps = np.minimum(np.diff(numbers, prepend=-np.inf), np.diff(numbers, append=np.inf))
    digits = (-np.floor(np.log10(gaps / (1 if exact is None else 4)))).astype(int)
    short = np.array([round(n, d) for n, d in zip(numbers.tolist(), digits.tolist(), strict=True)])
    kept = np.isin(numbers, numbers[[0, -1]] if exact is None else exact)
    return np.unique(np.where(kept, numbers, short))
