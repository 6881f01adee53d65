"""The prior and the evidence of a Gaussian process over the search space.

The covariance is a product over the axes of `1 - w + w * Matérn`, so it holds every order of
interaction, and an axis with a small `w` drops out of all of them (Durrande et al., 2013).
Scores pass through a learnt logit first, since they level off at a ceiling and at chance.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import linalg, special

Normal = tuple[float, float]  # the mean and the spread of a parameter's log


class Prior(NamedTuple):
    amplitude: Normal  # of each axis
    length: Normal
    ceiling: Normal  # its height over the best score


# A sweep seldom shows whether it has levelled off, or is still on a slope.
LEVELLED = Prior(amplitude=(-1.0, 1.5), length=(-0.3, 0.6), ceiling=(-1.0, 1.5))
RISING = Prior(amplitude=(-0.3, 1.3), length=(0.4, 0.6), ceiling=(0.0, 0.3))
VARIANCE, NUGGET, NOISE, FLOOR = (1.0, 1.0), (-4.0, 0.6), (-4.0, 1.2), (-1.0, 1.5)
LEAST_NOISE = 1e-4  # of the scores' range
OFFSET = 1.0  # variance of the unknown mean
_STEP = 1e-5


def matern(gaps: np.ndarray) -> np.ndarray:
    return (1 + gaps) * np.exp(-gaps)


@dataclass(frozen=True)
class Observed:
    """One row for each configuration. Scores run from 0, the worst, to 1."""

    places: np.ndarray  # (configurations, axes)
    scores: np.ndarray  # the mean of its repeats
    repeats: np.ndarray
    scatter: np.ndarray  # the sum of its repeats' squared distances from their mean

    def only(self, rows: np.ndarray) -> "Observed":
        return Observed(*(values[rows] for values in vars(self).values()))


@dataclass(frozen=True)
class Warp:
    """A logit between a floor under the worst score and a ceiling over the best, standardised."""

    floor: float
    ceiling: float
    centre: float = 0.0
    spread: float = 1.0

    @classmethod
    def of(cls, scores: np.ndarray, below: float, above: float) -> "Warp":
        latent = cls(-below, 1 + above).forward(scores)
        return cls(-below, 1 + above, latent.mean(), latent.std() or 1.0)

    def forward(self, scores: np.ndarray) -> np.ndarray:
        logit = np.log((scores - self.floor) / (self.ceiling - scores))
        return (logit - self.centre) / self.spread

    def slope(self, scores: np.ndarray) -> np.ndarray:
        return (1 / (scores - self.floor) + 1 / (self.ceiling - scores)) / self.spread

    def back(self, latent: np.ndarray) -> np.ndarray:
        fraction = special.expit(self.centre + self.spread * latent)
        return self.floor + (self.ceiling - self.floor) * fraction


class Kernel:
    """`logs` holds each axis's amplitude, each axis's length, and the five shared parameters."""

    def __init__(self, logs: np.ndarray) -> None:
        amplitudes, lengths = np.exp(logs[:-5]).reshape(2, -1)
        self.variance, self.nugget, noise, below, above = np.exp(logs[-5:])
        self.noise = noise + LEAST_NOISE
        # Bounds within the noise of the extreme runs would make outliers of them.
        self.margins = below + self.noise, above + self.noise
        self.weights = amplitudes / (amplitudes + self.variance)
        self.rates = np.sqrt(3) / lengths

    def factor(self, axis: int, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        """One axis's part of the covariance between two sets of places."""
        gaps = abs(first[:, None] - second) * first.dtype.type(self.rates[axis])
        return 1 - first.dtype.type(self.weights[axis]) * (1 - matern(np.minimum(gaps, 30)))

    def warped(self, seen: Observed) -> tuple[Warp, np.ndarray, np.ndarray]:
        """The warp, the latent scores, and the variance of each one's error."""
        warp = Warp.of(seen.scores, *self.margins)
        errors = (self.noise * warp.slope(seen.scores)) ** 2 / seen.repeats + self.nugget**2
        return warp, warp.forward(seen.scores), errors + 1e-6


class Posterior:
    """The log density of a kernel's parameters, given the runs."""

    def __init__(self, seen: Observed, prior: Prior) -> None:
        self.seen, axes = seen, seen.places.shape[1]
        priors = [prior.amplitude] * axes + [prior.length] * axes
        priors += [VARIANCE, NUGGET, NOISE, FLOOR, prior.ceiling]
        self.mean, self.spread = np.array(priors).T
        self.lower = np.tril_indices(len(seen.scores), -1)
        self.gaps = abs(seen.places.T[:, self.lower[0]] - seen.places.T[:, self.lower[1]])

    def __call__(self, logs: np.ndarray) -> tuple[float, np.ndarray]:
        """Its value and its gradient."""
        kernel = Kernel(logs)
        latent, errors, rest = self._diagonal(logs)
        covariances, by_amplitude, by_length = self._covariances(kernel)
        root = self._root(kernel, covariances, errors)
        inverse = linalg.lapack.dpotri(root, lower=1)[0]
        solved = linalg.cho_solve((root, True), latent, check_finite=False)
        pull = (solved[self.lower[0]] * solved[self.lower[1]] - inverse[self.lower]) * covariances
        own_pull = (solved**2 - inverse.diagonal()) / 2
        amplitudes = by_amplitude @ pull
        variance = pull.sum() + kernel.variance * own_pull.sum() - amplitudes.sum()
        gradient = np.concatenate([amplitudes, by_length @ pull, [variance], np.zeros(4)])
        # The last four only touch the diagonal and the warp, which are cheap to difference.
        for index in range(-4, 0):
            moved = logs.copy()
            moved[index] += _STEP
            other, other_errors, other_rest = self._diagonal(moved)
            change = own_pull @ (other_errors - errors) - solved @ (other - latent)
            gradient[index] = (change + other_rest - rest) / _STEP
        standard = (logs - self.mean) / self.spread
        value = rest - np.log(root.diagonal()).sum() - (latent @ solved + standard @ standard) / 2
        return float(value), gradient - standard / self.spread

    def _covariances(self, kernel: Kernel) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Of each pair of runs, and the slopes of their logs by each amplitude and length."""
        weights = kernel.weights[:, None]
        gaps = np.minimum(self.gaps * kernel.rates[:, None], 30)
        decay = np.exp(-gaps)
        lost = weights * (1 - (1 + gaps) * decay)
        factors = 1 - lost
        by_length = weights * gaps**2 * decay / factors
        return kernel.variance * factors.prod(axis=0), (weights - 1) * lost / factors, by_length

    def _root(self, kernel: Kernel, covariances: np.ndarray, errors: np.ndarray) -> np.ndarray:
        matrix = np.diag(kernel.variance + errors + OFFSET)
        matrix[self.lower] = covariances + OFFSET
        return linalg.cholesky(matrix, lower=True, check_finite=False)

    def _diagonal(self, logs: np.ndarray) -> tuple[np.ndarray, np.ndarray, float]:
        """Latent scores, their errors, and the log density of the warp and of the repeats."""
        kernel, seen = Kernel(logs), self.seen
        warp, latent, errors = kernel.warped(seen)
        repeats = (seen.repeats - 1).sum() * np.log(kernel.noise)
        repeats += seen.scatter.sum() / (2 * kernel.noise**2)
        return latent, errors, float(np.log(warp.slope(seen.scores)).sum() - repeats)
