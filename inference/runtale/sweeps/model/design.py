"""The runs as the models see them."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from runtale.sweeps.model.kernel import Observed
from runtale.sweeps.model.space import Space

FOLDS = 5
MOST_CONTEXTS = 8


@dataclass(frozen=True)
class Design:
    """Whatever is fitted sees the runs in an order of their own, and scores from 0 to 1.

    So the order of the rows, and the objective's sign and units, cannot change an answer.
    """

    space: Space
    cells: np.ndarray  # (runs, axes)
    places: np.ndarray  # (runs, axes)
    target: np.ndarray
    sign: int
    held: np.ndarray  # (runs, columns): the places of a budget or a commit
    reference: np.ndarray  # where those are held when runs are compared
    contexts: tuple[int, ...] = ()  # the axes that nobody chooses, such as the data set
    offsets: np.ndarray | float = 0.0  # what each run owes to a fold or seed that all share
    whole: "Design | None" = None  # that this is a part of, and whose space it is judged on

    @cached_property
    def levelled(self) -> np.ndarray:
        return self.target - self.offsets

    @cached_property
    def span(self) -> float:
        return float(np.ptp(self.levelled))

    @cached_property
    def worst(self) -> float:
        return self.sign * float((self.sign * self.levelled).min())

    @cached_property
    def gains(self) -> np.ndarray:
        return np.round(self.sign * (self.levelled - self.worst) / (self.span or 1), 7)

    def in_units(self, gains: np.ndarray) -> np.ndarray:
        return self.worst + self.sign * self.span * gains

    @cached_property
    def limits(self) -> tuple[float, float]:
        """As gains: an accuracy stays from 0 to 1, and a loss above 0."""
        better = self.sign * self.levelled
        low = 0 if better.min() >= 0 else -np.inf
        high = 0 if better.max() <= 0 else 1 if low == 0 and better.max() <= 1 else np.inf
        first, second = np.round((np.array([low, high]) - better.min()) / (self.span or 1), 7)
        return float(first), float(second)

    @cached_property
    def groups(self) -> np.ndarray:
        """The same number for runs of one configuration, whatever their seed, budget or context."""
        return _numbered(np.delete(self.places, self.contexts, axis=1))

    @cached_property
    def strata(self) -> np.ndarray:
        """The same number for runs that can be compared as they are."""
        return _numbered(np.hstack([self.held, self.places[:, list(self.contexts)]]))

    @cached_property
    def replicates(self) -> np.ndarray:
        """The same number for runs that differ only by chance: their row in `observed`."""
        return _numbered(np.hstack([self.places, self.held]))

    @cached_property
    def at_reference(self) -> np.ndarray:
        return (self.held == self.reference).all(axis=1)

    @property
    def configurations(self) -> int:
        return int(self.groups.max()) + 1

    @cached_property
    def observed(self) -> Observed:
        repeats = np.bincount(self.replicates)
        means = np.round(np.bincount(self.replicates, self.gains) / repeats, 9)
        scatter = np.bincount(self.replicates, (self.gains - means[self.replicates]) ** 2)
        first = np.unique(self.replicates, return_index=True)[1]
        places = np.hstack([self.places, self.held])[first]
        return Observed(places, means, repeats, np.round(scatter, 12))

    @cached_property
    def measure(self) -> list[np.ndarray]:
        return self.space.measure((self.whole or self).cells)

    def in_each_context(self, places: np.ndarray) -> list[np.ndarray]:
        """Copies that lie in each data set, or in a few spread among many."""
        contexts, copies = list(self.contexts), []
        levels = np.unique(self.places[:, contexts], axis=0) if contexts else np.zeros((1, 0))
        for level in levels[:: (len(levels) - 1) // MOST_CONTEXTS + 1]:
            copies.append(places.copy())
            copies[-1][:, contexts] = level
        return copies

    def only(self, rows: np.ndarray) -> "Design":
        parts = {name: getattr(self, name)[rows] for name in ("cells", "places", "target", "held")}
        offsets = (self.target - self.levelled)[rows]
        return replace(self, **parts, offsets=offsets, whole=self.whole or self)

    def shuffled(self, seed: int) -> np.ndarray:
        """A random place for each run's configuration, so that no split parts repeats."""
        return np.random.default_rng(seed).permutation(self.configurations)[self.groups]

    def folds(self) -> np.ndarray:
        return self.shuffled(0) % FOLDS


def _numbered(rows: np.ndarray) -> np.ndarray:
    if not rows.shape[1]:
        return np.zeros(len(rows), np.intp)
    return np.unique(rows, axis=0, return_inverse=True)[1].ravel()


def within(groups: np.ndarray, values: np.ndarray) -> np.ndarray:
    """Each value less the mean of its group."""
    groups = np.unique(groups, return_inverse=True)[1]
    return values - (np.bincount(groups, values) / np.bincount(groups))[groups]
