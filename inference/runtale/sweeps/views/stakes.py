"""What each hyperparameter is worth near the best configuration."""

from dataclasses import dataclass

import numpy as np

from runtale.sweeps.model.axes import Axis, describe
from runtale.sweeps.model.design import Design, within
from runtale.sweeps.model.surrogate import Surrogate
from runtale.sweeps.planning.bounds import Edge
from runtale.sweeps.results import CurvePoint
from runtale.sweeps.views.best import Ranking, repeat_noise

# Calibration of the interval, since real objectives are rougher than any kernel. See the docs.
LOWER, UPPER, WIDENING, CLIFF = 0.75, 1.1, 2.0, 0.5
CLEAR = 0.01  # of the draws that may disagree, few since the best of many contrasts is picked
ROUNDING = 1e-6  # of gains
EDGE = 0.2  # of a range: the part over which the score must still be rising
SURE = 0.85  # of the draws


@dataclass(frozen=True)
class Profile:
    """One axis moved through the best configuration. Scores are gains."""

    places: np.ndarray  # numbers in rising order, then levels
    settings: list[float | str | None]
    draws: np.ndarray  # (places, draws)
    own: float  # the place of the best configuration
    measured: np.ndarray | None  # where every place was run
    noise: float  # of a measured gain
    hidden: float  # what a cliff could cost, where no good run was
    uneven: float  # the largest span on any one data set

    @property
    def gains(self) -> np.ndarray:
        return np.median(self.draws, axis=1) if self.measured is None else self.measured

    def stake(self, misfit: float) -> tuple[float, float, float]:
        """With the bounds of a 90% interval. `misfit` is the held-out error over the spread."""
        mean, spans = self.draws.mean(axis=1), np.ptp(self.draws, axis=0)
        # Even an idle setting's draws have a span, but no contrast that they agree on.
        clear, likely = np.quantile(self.draws[mean.argmax()] - self.draws, [CLEAR, 0.05], axis=1)
        stake, low = float(np.median(spans)), LOWER * float(likely[clear > 0].max(initial=0))
        doubt = float(np.quantile(spans, 0.95)) - stake
        high = UPPER * stake + WIDENING * doubt + misfit * self.hidden
        if self.measured is not None:
            stake = float(np.ptp(self.measured))
            chance = self.noise * (2.2 + np.log(len(self.places)))
            low, ceiling = stake - chance, stake + 2.3 * self.noise
            # A span that chance could open is judged by all the runs, not by these few.
            low, high = (0, min(ceiling, high)) if stake <= 1.3 * chance else (low, ceiling)
        stake = min(stake, high)
        return stake, min(low, stake) if low > 0 else 0.0, high

    def rising_edge(self, least: float) -> Edge | None:
        """The end near which the best configuration lies, if the score still rises by `least`."""
        count = sum(place <= 1 for place in self.places)
        end = 0 if self.own < 0.5 else count - 1
        if count < 2 or abs(self.own - self.places[end]) > 1 / 3:
            return None
        inner = end + max(1, round(EDGE * (count - 1))) * (-1 if end else 1)
        if self.measured is not None:
            rise = self.measured[end] - self.measured[inner]
            rises = self.own == self.places[end] and rise > max(least, 2 * self.noise)
        else:
            rise, peak = self.draws[end] - self.draws[inner], self.gains[:count].argmax()
            rises = peak == end and np.median(rise) > least and (rise > 0).mean() >= SURE
        return None if not rises else "highest" if end else "lowest"

    def curve(self, design: Design) -> tuple[CurvePoint, ...]:
        gains, (low, high) = self.gains, np.quantile(self.draws, [0.05, 0.95], axis=1)
        low, high = gains + WIDENING * (low - gains), gains + WIDENING * (high - gains)
        if self.measured is not None:
            low, high = gains - 1.645 * self.noise, gains + 1.645 * self.noise
        bounds = np.sort(design.in_units(np.clip([low, high], *design.limits)), axis=0)
        nearest = abs(self.places - self.own).argmin()
        rows = zip(self.settings, self.places, design.in_units(gains), *bounds, strict=True)
        return tuple(
            CurvePoint(
                describe(setting if place > 1 else float(f"{setting:.4g}")),
                float(setting or 0) if place <= 1 else None,
                score=float(middle),
                low=float(below),
                high=float(above),
                is_best=bool(index == nearest),
            )
            for index, (setting, place, middle, below, above) in enumerate(rows)
        )


def anchor(design: Design, ranking: Ranking) -> tuple[np.ndarray, np.ndarray]:
    """Cells and places of the best run. What it switches off is as in the best run that has it."""
    best = ranking.runs[0]
    order = np.concatenate([[best], np.lexsort([design.replicates, -design.gains])])
    active = design.cells[order] < [axis.active_cells for axis in design.space.axes]
    runs, axes = order[active.argmax(axis=0)], np.arange(active.shape[1])
    return design.cells[runs, axes], design.places[runs, axes]


def lines_through_best(surrogate: Surrogate, ranking: Ranking) -> dict[int, Profile]:
    """By axis, for those in use at the best configuration."""
    design, space, best = surrogate.design, surrogate.design.space, ranking.runs[0]
    cells, places = anchor(design, ranking)
    stops, points = {}, []
    for index, axis in enumerate(space.axes):
        if design.cells[best, index] < axis.active_cells and index not in design.contexts:
            stops[index] = _, own_cells, own_places = _stops(axis)
            moved = np.tile(places, (len(own_places), 1))
            moved[:, index] = own_places
            switched = space.switch_off([*cells[:index], own_cells, *cells[index + 1 :]])
            for other, own in enumerate(np.broadcast_arrays(*switched)):
                is_off = own == space.axes[other].active_cells
                moved[is_off, other] = space.axes[other].cell_places[-1]
            points.append(moved)
    if not points:
        return {}
    ends = np.cumsum([len(moved) for moved in points])
    each = np.array([surrogate.draws(own) for own in design.in_each_context(np.vstack(points))])
    drawn = np.split(each.mean(axis=0), ends[:-1])
    spans = [np.ptp(own, axis=1).max() for own in np.split(each.mean(axis=2), ends[:-1], axis=1)]
    noise = _noise(surrogate, ranking)
    seen = design.observed
    known = {tuple(place): row for row, place in enumerate(seen.places.tolist())}
    lines: dict[int, Profile] = {}
    largest = max(np.median(np.ptp(draws, axis=0)) for draws in drawn)
    for (index, (settings, _, own)), moved, draws in zip(stops.items(), points, drawn, strict=True):
        copies = [surrogate.complete(copy).tolist() for copy in design.in_each_context(moved)]
        rows = np.array([[known.get(tuple(place), -1) for place in copy] for copy in copies])
        measured = seen.scores[rows].mean(axis=0) if rows.min() >= 0 else None
        error = max(noise / np.sqrt(seen.repeats[rows].sum(axis=0).min()), ROUNDING)
        hidden = (
            CLIFF
            * _unexplored(design, ranking, index)
            * max(largest - np.median(np.ptp(draws, axis=0)), 0)
        )
        lines[index] = Profile(
            own,
            settings,
            draws,
            float(places[index]),
            measured,
            error,
            hidden,
            float(spans[len(lines)]),
        )
    return lines


def _unexplored(design: Design, ranking: Ranking, index: int) -> float:
    """The largest fraction of an axis in which the better half of the configurations has none."""
    axis, good = design.space.axes[index], ranking.runs[: len(ranking.runs) // 2 + 1]
    if not axis.edges and not axis.filled:
        return float(
            np.isin(np.arange(axis.active_cells), design.cells[good, index], invert=True).mean()
        )
    places, step = design.places[good, index], 1 / len(axis.points)
    return max(float(np.diff(np.sort([0, *places[places <= 1], 1])).max()) - step, 0)


def _stops(axis: Axis) -> tuple[list[float | str | None], np.ndarray, np.ndarray]:
    """The settings along an axis, with their cells and places."""
    numbers = np.array(axis.edges[::2] or axis.points)
    numbers = np.unique(numbers.round()) if axis.whole else numbers
    settings = [*numbers.tolist(), *axis.levels]
    cells = axis.encode(settings)
    return settings, cells, axis.places(settings, cells)


def _noise(surrogate: Surrogate, ranking: Ranking) -> float:
    """Between repeats, or else the surrogate's, but never more than one axis's steps allow."""
    design, leaders = surrogate.design, ranking.runs[: max(len(ranking.runs) // 2, 10)]
    if (noise := repeat_noise(design, leaders)) is not None:
        return noise
    bounds, seen = [surrogate.noise], design.observed
    best = design.replicates[ranking.runs[: max(len(ranking.runs) // 10, 30)]]
    if not any(axis.edges for axis in design.space.axes):
        for index in range(len(design.space.axes)):
            others = np.delete(seen.places, index, axis=1)
            lines = np.unique(others, axis=0, return_inverse=True)[1].ravel()
            near = np.isin(lines, lines[best])  # runs that may collapse are far noisier
            if (freedom := near.sum() - len(np.unique(lines[near]))) >= 4:
                bounds.append(
                    np.sqrt((within(lines[near], seen.scores[near]) ** 2).sum() / freedom)
                )
    return float(min(bounds))
