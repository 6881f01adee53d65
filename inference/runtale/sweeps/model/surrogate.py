"""Many functions that could each be the truth behind the runs. Their spread is the uncertainty."""

from dataclasses import dataclass

import numpy as np

from runtale.sweeps.model import sampling
from runtale.sweeps.model.design import Design
from runtale.sweeps.model.kernel import LEVELLED, RISING, Observed, Posterior, Prior
from runtale.sweeps.model.paths import Paths

DRAWS = 128
# Configurations. The costs grow with their square, and with the axes.
MOST_FOR_KERNEL, MOST_FOR_PATHS = 200, 1000
KERNEL_WORK = 1.5e6


@dataclass(frozen=True)
class Surrogate:
    """It takes places on the design's axes, and gives gains at the reference budget and commit."""

    design: Design
    kernels: np.ndarray  # (kernels, parameters)
    paths: tuple[Paths, ...]

    @classmethod
    def of(cls, design: Design, kernels: np.ndarray, draws: int = DRAWS) -> "Surrogate":
        seen = _at_most(design.observed, MOST_FOR_PATHS, leaders=True)
        count = draws // len(kernels)
        paths = (Paths(seen, logs, count, design.limits, seed) for seed, logs in enumerate(kernels))
        return cls(design, kernels, tuple(paths))

    @classmethod
    def likeliest(cls, design: Design) -> "Surrogate":
        """Of one kernel: quick, but too sure of itself."""
        return cls.of(design, sampling.mode(_posterior(design, LEVELLED))[None], draws=0)

    def with_doubt(self) -> "Surrogate":
        """Of many kernels: half under each prior."""
        size = len(self.design.observed.scores)
        count, step = (16, 1) if size < 250 else (8, 1 if size < 500 else 2)
        levelled, rising = (_posterior(self.design, prior) for prior in (LEVELLED, RISING))
        chains = (levelled, self.kernels[0]), (rising, sampling.mode(rising))
        kernels = [sampling.draws(density, start, count)[::step] for density, start in chains]
        return self.of(self.design, np.vstack(kernels))

    def hopeful(self) -> "Surrogate":
        """The half that leaves room to improve, which is the one to plan by."""
        return self.of(self.design, self.kernels[len(self.kernels) // 2 :])

    @property
    def noise(self) -> float:
        """The standard deviation of a good run's gain, between repeats."""
        return float(np.median([paths.kernel.noise for paths in self.paths]))

    def mean(self, places: np.ndarray, held: np.ndarray | None = None) -> np.ndarray:
        whole = self.complete(places) if held is None else np.hstack([places, held])
        return np.mean([paths.mean(whole) for paths in self.paths], axis=0)

    def draws(self, places: np.ndarray) -> np.ndarray:
        """(points, axes) -> (points, draws)"""
        return np.hstack([paths.at(self.complete(places))[:, 1:] for paths in self.paths])

    def overall(self, places: np.ndarray) -> np.ndarray:
        """As `draws`, but averaged over the data sets."""
        return np.mean([self.draws(own) for own in self.design.in_each_context(places)], axis=0)

    def complete(self, places: np.ndarray) -> np.ndarray:
        return np.hstack([places, np.tile(self.design.reference, (len(places), 1))])

    def shifts(self) -> np.ndarray:
        """What each run gained from its own budget and commit, over the reference."""
        design, shifts = self.design, np.zeros(len(self.design.target))
        if (other := ~design.at_reference).any():
            places = design.places[other]
            shifts[other] = self.mean(places, design.held[other]) - self.mean(places)
        return shifts


def _posterior(design: Design, prior: Prior) -> Posterior:
    most = int(np.sqrt(KERNEL_WORK / design.observed.places.shape[1]))
    return Posterior(_at_most(design.observed, min(MOST_FOR_KERNEL, most), leaders=False), prior)


def _at_most(seen: Observed, most: int, leaders: bool) -> Observed:
    """A random part, with both extremes. `leaders` keeps the best tenth of it, too."""
    if len(seen.scores) <= most:
        return seen
    ranking = np.argsort(-seen.scores, kind="stable")
    priority = np.random.default_rng(0).random(len(ranking))
    priority[[*ranking[: most // 10 if leaders else 1], ranking[-1]]] = -1
    return seen.only(np.sort(np.argsort(priority, kind="stable")[:most]))
