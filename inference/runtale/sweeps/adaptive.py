"""Tells a sampler that follows its own results, such as TPE, from a random or grid search."""

import numpy as np
from scipy import stats

from runtale.sweeps.axes import OPENING
from runtale.sweeps.validation import Design

STAGES = 8


def sampled_adaptively(design: Design, sign: int) -> bool:
    """Whether runs resemble the better of their predecessors more than the worse ones.

    Under random search they cannot, whatever the objective. The runs must be in starting order.
    """
    sizes = [axis.size for axis in design.space.axes]
    grid = design.configurations >= 0.8 * np.prod(sizes, dtype=float)
    if grid or len(design.target) < 25:
        return False
    leanings: list[float] = []
    for stage in np.array_split(np.arange(OPENING, len(design.target)), STAGES):
        merit = stats.rankdata(sign * design.target[: stage[0]])
        merit -= merit.mean()
        leaning = np.zeros(len(stage))
        for axis, cells in zip(design.space.axes, design.cells.T, strict=True):
            coarse = np.where(cells < len(axis.points), cells // 4, cells) if axis.edges else cells
            leaning += np.bincount(coarse[: stage[0]], merit, axis.size)[coarse[stage]]
        leanings += (leaning / (np.sqrt(np.mean(leaning**2)) or 1)).tolist()
    return bool(np.sum(leanings) / np.sqrt(len(leanings)) > 3)
