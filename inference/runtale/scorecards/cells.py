"""Cases gathered into cells of like ones, so that resampling a million costs no more than a few."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from runtale.scorecards.counts import Confusion

Floats = NDArray[np.float64]
Codes = NDArray[np.signedinteger[Any]]
Flags = NDArray[np.bool_]

_MOST_DRAWS, _FEWEST_DRAWS = 4000, 200
_DRAWN_NUMBERS = 2_000_000  # at a time


@dataclass(frozen=True, eq=False)
class Cells:
    keys: Codes  # (what tells the cells apart, cells), such as the true and the predicted class
    sizes: Floats  # the sum of each cell's weights
    squares: Floats  # and of their squares

    @classmethod
    def of_cases(cls, keys: Sequence[Codes], weights: Floats, squares: Floats) -> "Cells":
        shape = [int(key.max()) + 1 for key in keys]
        flat, cell = np.unique(np.ravel_multi_index(tuple(keys), shape), return_inverse=True)
        sums = (np.bincount(cell, values).astype(float) for values in (weights, squares))
        return cls(np.array(np.unravel_index(flat, shape)), *sums)

    @classmethod
    def of_matrix(cls, confusion: Confusion) -> "Cells":
        matrix = np.array(confusion, float)
        return cls(np.array(matrix.nonzero()), matrix[matrix > 0], matrix[matrix > 0])

    def worth(self, among: Flags) -> float:
        """How many cases of equal weight would tell as much (Kish, 1965)."""
        return float(self.sizes[among].sum() ** 2 / self.squares[among].sum()) if among.any() else 0

    def redrawn(self, most: int = _MOST_DRAWS) -> Iterator[Floats]:
        """Batches of (draws, cells): the sizes in Poisson bootstrap samples."""
        counts, random = self.sizes**2 / self.squares, np.random.default_rng(0)
        for shape in self._batches(most):
            yield random.poisson(counts, shape) * (self.sizes / counts)

    def halved(self, most: int = _MOST_DRAWS) -> Iterator[Floats]:
        """Batches of (draws, cells): the sizes where a coin decides on each case."""
        counts = np.maximum(1, np.rint(self.sizes**2 / self.squares)).astype(np.int64)
        random = np.random.default_rng(1)
        for shape in self._batches(most):
            yield random.binomial(counts, 0.5, shape) * (self.sizes / counts)

    def _batches(self, most: int) -> list[tuple[int, int]]:
        draws = min(most, max(1, _DRAWN_NUMBERS // len(self.sizes)))
        return [(draws, len(self.sizes))] * math.ceil(_FEWEST_DRAWS / draws)


def totals(sizes: Floats, codes: Codes, count: int) -> Floats:
    """(draws, count): each row of `sizes`, summed by code."""
    places = codes + count * np.arange(len(sizes))[:, None]
    sums = np.bincount(places.ravel(), sizes.ravel(), count * len(sizes))
    return sums.reshape(-1, count).astype(float)


def ratio(top: Floats, bottom: Floats) -> Floats:
    """A share of nothing is 0, as in scikit-learn."""
    return np.divide(top, bottom, out=np.zeros(np.broadcast(top, bottom).shape), where=bottom > 0)


def label_scores(
    sizes: Floats, truth: Codes, answer: Codes, classes: int, positive: int | None
) -> dict[str, Floats]:
    """Every score that a confusion matrix gives, for each row of `sizes`."""
    hits = totals(sizes * (truth == answer), truth, classes)
    real, given = totals(sizes, truth, classes), totals(sizes, answer, classes)
    cases, right = real.sum(axis=1), hits.sum(axis=1)
    by_class = {
        "precision": ratio(hits, given),
        "recall": ratio(hits, real),
        "f1": ratio(2 * hits, real + given),
        "f2": ratio(5 * hits, 4 * real + given),
    }
    by_luck = (real * given).sum(axis=1)
    spread = (cases**2 - (real**2).sum(axis=1)) * (cases**2 - (given**2).sum(axis=1))
    scores = {
        "accuracy": ratio(right, cases),
        "error_rate": ratio(cases - right, cases),
        "balanced_accuracy": ratio(by_class["recall"].sum(axis=1), (real > 0).sum(axis=1)),
        "kappa": ratio(right * cases - by_luck, cases**2 - by_luck),
        "mcc": ratio(right * cases - by_luck, np.sqrt(np.maximum(spread, 0))),
    }
    for key, values in by_class.items():
        scores[f"macro_{key}"] = ratio(values.sum(axis=1), (real + given > 0).sum(axis=1))
        scores[f"weighted_{key}"] = ratio((values * real).sum(axis=1), cases)
        scores[f"micro_{key}"] = scores["accuracy"]
    if positive is not None:
        scores |= {key: values[:, positive] for key, values in by_class.items()}
        scores["specificity"] = by_class["recall"][:, 1 - positive]
        scores["npv"] = by_class["precision"][:, 1 - positive]
        scores |= {"fpr": 1 - scores["specificity"], "fnr": 1 - scores["recall"]}
    return scores
