"""Whole functions drawn from the Gaussian process, given the runs (Wilson et al., 2020).

Each is a weighted sum of products with one factor for each axis: random waves that stand for the
prior, and a kernel at each run that bends them through the scores. So a line along one axis
costs one matrix product.
"""

import numpy as np
from scipy import linalg

from runtale.sweeps.model.kernel import OFFSET, Kernel, Observed

WAVES = 128


class Paths:
    """Several functions of one kernel. The first is the mean, and the rest are draws."""

    def __init__(
        self, seen: Observed, logs: np.ndarray, count: int, limits: tuple[float, float], seed: int
    ) -> None:
        self.limits = limits
        rng, (size, axes) = np.random.default_rng(seed), seen.places.shape
        self.kernel = kernel = Kernel(logs)
        self.runs = seen.places.astype(np.float32)
        frequencies = rng.standard_t(3, (axes, WAVES)) * kernel.rates[:, None] / np.sqrt(3)
        self.frequencies = frequencies.astype(np.float32)
        self.phases = rng.uniform(0, 2 * np.pi, (axes, WAVES)).astype(np.float32)
        self.warp, latent, errors = kernel.warped(seen)
        covariance, waves = np.full((size, size), kernel.variance), np.ones((size, WAVES))
        for axis, places in enumerate(seen.places.T):
            covariance *= kernel.factor(axis, places, places)
            waves *= self._waves(axis, self.runs[:, axis])
        drawn = np.arange(count + 1) > 0
        heights = rng.normal(0, np.sqrt(kernel.variance / WAVES), (WAVES, count + 1)) * drawn
        offsets = rng.normal(0, np.sqrt(OFFSET), count + 1) * drawn
        noise = rng.normal(size=(size, count + 1)) * np.sqrt(errors)[:, None] * drawn
        missed = latent[:, None] - waves @ heights - offsets - noise
        root = linalg.cho_factor(covariance + OFFSET + np.diag(errors), check_finite=False)
        bends = linalg.cho_solve(root, missed, check_finite=False)
        self.offsets = offsets + OFFSET * bends.sum(axis=0)
        self.weights = np.vstack([heights, kernel.variance * bends]).astype(np.float32)

    def mean(self, places: np.ndarray) -> np.ndarray:
        product = np.ones((len(places), len(self.runs)), np.float32)
        for axis, column in enumerate(places.T.astype(np.float32)):
            distinct, rows = np.unique(column, return_inverse=True)
            product *= self.kernel.factor(axis, distinct, self.runs[:, axis])[rows]
        latent = product @ self.weights[WAVES:, 0] + self.offsets[0]
        return self.warp.back(latent).clip(*self.limits)

    def at(self, places: np.ndarray) -> np.ndarray:
        """(points, axes) -> (points, functions)"""
        product = np.ones((len(places), len(self.weights)), np.float32)
        for axis, column in enumerate(places.T):
            product *= self._factor(axis, column)
        return self._scores(product @ self.weights)

    def along(self, places: np.ndarray, lines: list[np.ndarray]) -> list[np.ndarray]:
        """For each axis, with only that one moved over its line: (points, line, functions)."""
        factors = [self._factor(axis, column) for axis, column in enumerate(places.T)]
        after = [np.ones_like(factors[0])]
        for factor in factors[:0:-1]:
            after.append(after[-1] * factor)
        before, found = np.ones_like(factors[0]), []
        for axis, line in enumerate(lines):
            moved = self._factor(axis, line).T[:, :, None] * self.weights[:, None, :]
            latent = (before * after.pop()) @ moved.reshape(len(moved), -1)
            found.append(self._scores(latent.reshape(len(places), *moved.shape[1:])))
            before *= factors[axis]
        return found

    def _scores(self, latent: np.ndarray) -> np.ndarray:
        return self.warp.back(latent + self.offsets).clip(*self.limits)

    def _factor(self, axis: int, places: np.ndarray) -> np.ndarray:
        distinct, rows = np.unique(places.astype(np.float32), return_inverse=True)
        near = self.kernel.factor(axis, distinct, self.runs[:, axis])
        return np.hstack([self._waves(axis, distinct), near])[rows]

    def _waves(self, axis: int, places: np.ndarray) -> np.ndarray:
        weight = float(self.kernel.weights[axis])
        waves = np.cos(places[:, None] * self.frequencies[axis] + self.phases[axis])
        return (1 - weight) ** 0.5 + (2 * weight) ** 0.5 * waves
