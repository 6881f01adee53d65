"""Each hyperparameter's total-effect variance under a uniform draw from the search space."""

import numpy as np
from scipy.stats import qmc

from runtale.sweeps.model import Model
from runtale.sweeps.space import Space

DRAWS = 512


def total_shares(model: Model, space: Space, measure: list[np.ndarray]) -> np.ndarray:
    """Normalised total Sobol indices (Homma and Saltelli, 1996); equal for a flat model.

    Each axis in turn takes every one of its values, while the others keep a drawn value. A child
    is drawn too, but only counts where its parent switches it on.
    """
    unit = qmc.Sobol(len(measure), seed=0).random(DRAWS)
    drawn = [np.searchsorted(np.cumsum(w), u) for w, u in zip(measure, unit.T, strict=True)]
    totals = np.zeros(len(measure))
    for index, weights in enumerate(measure):
        every_value = np.arange(len(weights))[:, None]
        cells = space.switch_off([*drawn[:index], every_value, *drawn[index + 1 :]])
        moved = _family(space, index)
        scores = np.zeros((len(weights), DRAWS))
        for term, table in model.tables.items():
            if moved.intersection(term):
                scores += table[tuple(cells[axis] for axis in term)]
        totals[index] = (weights @ (scores - weights @ scores) ** 2).mean()
    return totals / totals.sum() if totals.any() else np.full(len(totals), 1 / len(totals))


def _family(space: Space, index: int) -> set[int]:
    family = {index}
    for other, axis in enumerate(space.axes):
        if axis.parent in family:
            family.add(other)
    return family
