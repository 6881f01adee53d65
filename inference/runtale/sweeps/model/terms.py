"""The fitted model as tables: y = intercept + single terms + pair terms."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from runtale.sweeps.model.axes import Axis

Term = tuple[int, ...]  # the indices of one axis or of two, in rising order


@dataclass(frozen=True)
class Model:
    intercept: float
    tables: dict[Term, np.ndarray]  # one dimension for each axis of the term

    def contribution(self, term: Term, cells: np.ndarray) -> np.ndarray:
        return self.tables[term][tuple(cells[..., axis] for axis in term)]

    def predict(self, cells: np.ndarray) -> np.ndarray:
        return self.intercept + np.sum([self.contribution(t, cells) for t in self.tables], axis=0)


def purify(model: Model, axes: Sequence[Axis], cells: np.ndarray) -> Model:
    """Gives each effect to the simplest term that can hold it. Predictions do not change.

    Rows and columns of a pair average to zero, weighted by how often `cells` has each value. Joint
    counts would leave a sparsely tried table with no unique answer.
    """
    tables = {term: table.copy() for term, table in model.tables.items()}
    counts = [np.bincount(c, minlength=a.size) + 1e-9 for a, c in zip(axes, cells.T, strict=True)]
    for child in reversed(range(len(axes))):
        for term in [term for term in tables if child in term]:
            _credit_parent(tables, term, child, axes, counts[child])
    for pair in [term for term in tables if len(term) == 2]:
        for side in (0, 1):
            kept, averaged = pair[side], pair[1 - side]
            weights = counts[averaged]
            if axes[kept].parent == averaged:
                weights = weights * np.isin(np.arange(len(weights)), axes[kept].active_in)
            single = np.average(tables[pair], axis=1 - side, weights=weights)
            tables[pair] -= np.expand_dims(single, 1 - side)
            tables[kept,] += single
    intercept = model.intercept
    for index, weights in enumerate(counts):
        mean = float(np.average(tables[index,], weights=weights))
        tables[index,] -= mean
        intercept += mean
    return Model(intercept, tables)


def _credit_parent(
    tables: dict[Term, np.ndarray], term: Term, child: int, axes: Sequence[Axis], counts: np.ndarray
) -> None:
    """The step between a child's being active and inactive is its parent's doing."""
    parent = axes[child].parent
    if parent is None:
        return
    table = np.moveaxis(tables[term], term.index(child), 0)
    on, off = np.average(table[:-1], axis=0, weights=counts[:-1]), table[-1].copy()
    table[:-1] -= on
    table[-1] = 0
    step = np.array([on if c in axes[child].active_in else off for c in range(axes[parent].size)])
    other = next((axis for axis in term if axis != child), None)
    if other is None or other == parent:
        tables[parent,] += step if other is None else np.diagonal(step)
    else:
        pair = (min(parent, other), max(parent, other))
        tables[pair] = tables.get(pair, 0) + (step if parent < other else step.T)
