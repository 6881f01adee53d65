"""A smooth, sparse first guess at every term, for the boosting to start from.

Boosted steps spend most of a small sweep on learning that a curve is a curve, and stay flat where
an adaptive sampler left few runs. This is Bayesian linear regression on a few smooth shapes for
each term, whose variances maximise the evidence (MacKay, 1992), so that idle terms drop out.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

import numpy as np
from scipy import linalg

from runtale.sweeps.model.axes import Axis
from runtale.sweeps.model.terms import Model, Term

SINGLE_SHAPES = 10
PAIR_SHAPES = 4  # for each side
LENGTH = 0.4  # over which a curve bends, as a fraction of the range
PAIR_ROUNDS = 3
PAIRS_PER_ROUND = 4
PENALTY = {1: 0.3, 2: 1.5}  # against keeping a term, by its number of axes
ITERATIONS = 12


def fit_smooth(axes: Sequence[Axis], cells: np.ndarray, target: np.ndarray) -> Model:
    """`target` has mean 0 and variance 1."""
    shapes = [_shapes(len(a.points), a.active_cells, a.size) for a in axes]
    regression = _Regression(shapes, cells, target)
    regression.refit([(index,) for index in range(len(axes))])
    for _ in range(PAIR_ROUNDS):
        candidates = regression.promising_pairs()
        if not candidates:
            break
        regression.refit([*((index,) for index in range(len(axes))), *candidates])
    tables: dict[Term, np.ndarray] = {(i,): np.zeros(axis.size) for i, axis in enumerate(axes)}
    for term, weights in regression.weights.items():
        if len(term) == 1:
            tables[term] = shapes[term[0]] @ weights
        else:
            rows, columns = (shapes[index][:, :PAIR_SHAPES] for index in term)
            tables[term] = rows @ weights.reshape(rows.shape[1], -1) @ columns.T
    return Model(regression.intercept, tables)


@cache
def _shapes(ordered: int, active: int, size: int) -> np.ndarray:
    """Principal shapes of a Matérn prior over the cells, scaled by it: (cells, shapes)."""
    covariance = np.eye(active)
    place = (np.arange(ordered) + 0.5) / max(ordered, 1)
    gap = np.sqrt(5) * abs(place[:, None] - place) / LENGTH
    covariance[:ordered, :ordered] = (1 + gap + gap**2 / 3) * np.exp(-gap)
    centring = np.eye(active) - 1 / active
    values, vectors = np.linalg.eigh(centring @ covariance @ centring)
    keep = min(active - 1, SINGLE_SHAPES + active - ordered)
    values, vectors = values[::-1][:keep], vectors[:, ::-1][:, :keep]
    shapes = vectors * np.sqrt(values * active / values.sum()) if keep else np.zeros((active, 1))
    return np.pad(shapes, ((0, size - active), (0, 0)))


class _Regression:
    def __init__(self, shapes: list[np.ndarray], cells: np.ndarray, target: np.ndarray) -> None:
        self.columns = [shape[column] for shape, column in zip(shapes, cells.T, strict=True)]
        self.target = self.residual = target
        self.variances: dict[Term, float] = {}
        self.weights: dict[Term, np.ndarray] = {}
        self.noise = 0.5
        self.intercept = 0.0

    def features(self, term: Term) -> np.ndarray:
        if len(term) == 1:
            return self.columns[term[0]]
        first, second = (self.columns[index][:, :PAIR_SHAPES] for index in term)
        return (first[:, :, None] * second[:, None, :]).reshape(len(first), -1)

    def promising_pairs(self) -> list[Term]:
        """Those that the residual leans towards most, by a score test."""
        leading = [column[:, :PAIR_SHAPES] for column in self.columns]
        owner = np.repeat(np.arange(len(leading)), [block.shape[1] for block in leading])
        member = np.eye(len(leading))[owner]
        stacked = np.hstack(leading)
        lean = member.T @ (stacked.T @ (stacked * self.residual[:, None])) ** 2 @ member
        spread = (stacked**2).T @ stacked**2 * self.residual.var()
        score = (lean - member.T @ spread @ member) / np.sqrt(
            2 * member.T @ spread**2 @ member + 1e-12
        )
        new: list[Term] = [
            p for p in combinations(range(len(leading)), 2) if p not in self.variances
        ]
        pairs = [pair for pair in new if score[pair] > 1]
        return sorted(pairs, key=lambda pair: -score[pair])[:PAIRS_PER_ROUND]

    def refit(self, candidates: list[Term]) -> None:
        start = dict.fromkeys(candidates, 0.1 * self.noise) | self.variances
        terms, variances = list(start), np.array(list(start.values()))
        blocks = [self.features(term) for term in terms]
        owner = np.repeat(np.arange(len(terms)), [block.shape[1] for block in blocks])
        design = np.hstack(blocks)
        means = design.mean(axis=0)
        design -= means
        gram, moment = design.T @ design, design.T @ self.target
        penalty = np.array([PENALTY[len(term)] for term in terms])
        for _ in range(ITERATIONS):
            weights, determined = _posterior(gram, moment, variances[owner] / self.noise)
            self.residual = self.target - design @ weights
            freedom = max(len(design) - 1 - determined.sum(), 1)
            self.noise = max(float(self.residual @ self.residual / freedom), 1e-4)
            variances = np.bincount(owner, weights**2) / (np.bincount(owner, determined) + penalty)
            variances[variances < 1e-2 * self.noise / len(design)] = 0
        self.variances = {t: v for t, v in zip(terms, variances, strict=True) if v}
        weights[variances[owner] == 0] = 0
        self.weights = {t: weights[owner == i] for i, t in enumerate(terms) if variances[i]}
        self.intercept = -float(means @ weights)


def _posterior(
    gram: np.ndarray, moment: np.ndarray, prior: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Mean weights, and how far the data determine each. `prior` is relative to the noise."""
    weights, determined = np.zeros((2, len(prior)))
    live = np.flatnonzero(prior)
    if len(live):
        scale = np.sqrt(prior[live])
        precision = gram[np.ix_(live, live)] * np.outer(scale, scale) + np.eye(len(live))
        root = linalg.lapack.dtrtri(np.linalg.cholesky(precision), lower=1)[0]
        weights[live] = scale * (root.T @ (root @ (scale * moment[live])))
        determined[live] = 1 - (root**2).sum(axis=0)
    return weights, determined
