"""Total Sobol indices (Homma and Saltelli, 1996) and average effects, of each drawn function."""

from dataclasses import dataclass

import numpy as np
from scipy.stats import qmc

from runtale.sweeps.model.axes import Axis
from runtale.sweeps.model.design import Design
from runtale.sweeps.model.paths import Paths
from runtale.sweeps.model.surrogate import Surrogate

POINTS = 2048  # over all the kernels
MOST_POINTS = 512  # for one
STRIDE = 2  # cells of a range that share one evaluation
# The posterior is too sure, since real objectives are rougher than any kernel. See the docs.
WIDENING, BLIND_SPOT = 1.7, 0.03


@dataclass(frozen=True)
class Sensitivity:
    shares: np.ndarray  # (functions, axes)
    effects: list[np.ndarray]  # for each axis: (cells, functions), as gains, around 0

    @property
    def share(self) -> np.ndarray:
        return self.shares.mean(axis=0)

    def intervals(self) -> tuple[np.ndarray, np.ndarray]:
        """90% bounds, widened on square roots, where the error depends less on the share."""
        root = np.sqrt(self.share)
        low, high = np.sqrt(np.quantile(self.shares, [0.05, 0.95], axis=0))
        below, above = (np.maximum(gap, 0) * WIDENING for gap in (root - low, high - root))
        blind = BLIND_SPOT * np.minimum(1, 4 * root)
        low, high = root - np.hypot(below, blind), root + np.hypot(above, blind)
        return low.clip(0, 1) ** 2, high.clip(0, 1) ** 2


def drawn_cells(design: Design, count: int, seed: int = 0) -> list[np.ndarray]:
    """Spread evenly over the space. A child is drawn too, to count where it is switched on."""
    unit = qmc.Sobol(len(design.measure), seed=seed).random(count)
    ends = (np.cumsum(weights) for weights in design.measure)
    return [np.searchsorted(end / end[-1], u) for end, u in zip(ends, unit.T, strict=True)]


def sensitivity(surrogate: Surrogate, points: int = POINTS) -> Sensitivity:
    """Each axis in turn takes every one of its values, while the others keep a drawn value."""
    design, axes = surrogate.design, surrogate.design.space.axes
    count = min(points // len(surrogate.paths), MOST_POINTS)
    drawn = np.array(drawn_cells(design, count * len(surrogate.paths)))
    owners = [_owners(axis) for axis in axes]
    weights = [np.bincount(o, w[: len(o)]) for o, w in zip(owners, design.measure, strict=True)]
    totals, curves = [], []
    for paths, cells in zip(surrogate.paths, np.split(drawn, len(surrogate.paths), 1), strict=True):
        lines = _lines(surrogate, paths, list(cells), owners)
        centred = [v - (w @ v)[:, None] for w, v in zip(weights, lines, strict=True)]
        totals.append([(w @ v**2).mean(axis=0) for w, v in zip(weights, centred, strict=True)])
        curves.append([values.mean(axis=0) for values in centred])
    total = np.hstack(totals).T + 1e-30
    effects = [np.hstack([own[i] for own in curves])[owner] for i, owner in enumerate(owners)]
    return Sensitivity(total / total.sum(axis=1, keepdims=True), effects)


def _owners(axis: Axis) -> np.ndarray:
    """For each active cell, its place in the line that is evaluated."""
    numeric = np.arange(len(axis.points)) // (STRIDE if axis.edges else 1)
    return np.append(numeric, numeric.max(initial=-1) + 1 + np.arange(len(axis.levels)))


def _lines(
    surrogate: Surrogate, paths: Paths, cells: list[np.ndarray], owners: list[np.ndarray]
) -> list[np.ndarray]:
    """For each axis: (points, line, functions). Without the mean, if there are draws."""
    space = surrogate.design.space
    lines = [
        np.bincount(owner, axis.cell_places[: len(owner)]) / np.bincount(owner)
        for axis, owner in zip(space.axes, owners, strict=True)
    ]
    found = paths.along(surrogate.complete(space.cell_places(cells)), lines)
    for index, (axis, own) in enumerate(zip(space.axes, space.switch_off(cells), strict=True)):
        if space.has_children(index):
            every = np.arange(axis.active_cells)[:, None]
            places = space.cell_places([*cells[:index], every, *cells[index + 1 :]])
            values = paths.at(surrogate.complete(places.reshape(-1, len(cells))))
            found[index] = values.reshape(*places.shape[:2], -1).swapaxes(0, 1)
        found[index][own == axis.active_cells] = 0
    return [values[..., 1:] if values.shape[-1] > 1 else values for values in found]
