"""A tuning problem whose every answer can be computed: shares, stakes and the optimum."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from scipy import optimize, stats

from runtale.metrics import Direction

Columns = Mapping[str, np.ndarray]


@dataclass(frozen=True)
class Range:
    low: float = 0.0
    high: float = 1.0
    log: bool = False
    whole: bool = False

    def at(self, unit: np.ndarray) -> np.ndarray:
        low, high = self.low - self.whole / 2, self.high + self.whole / 2
        values = low * (high / low) ** unit if self.log else low + (high - low) * unit
        values = values.clip(self.low, self.high)
        return values.round().astype(int) if self.whole else values


@dataclass(frozen=True)
class Choice:
    levels: tuple[Any, ...]

    def at(self, unit: np.ndarray) -> np.ndarray:
        count = len(self.levels)
        return np.array(self.levels)[np.minimum(unit * count, count - 1).astype(int)]


@dataclass(frozen=True, eq=False)
class Problem:
    """An input that the formula never reads is dead."""

    space: dict[str, Range | Choice]
    formula: Callable[[Columns], np.ndarray]
    direction: Direction = "minimize"
    noise_of_spread: float = 0.2  # the noise, as a fraction of the formula's standard deviation
    noise_of_reach: float = 0.0

    @property
    def sign(self) -> int:
        return 1 if self.direction == "maximize" else -1

    def settings(self, unit: np.ndarray) -> dict[str, np.ndarray]:
        """Maps points of the unit cube, (inputs, runs), to the search space."""
        return {name: self.space[name].at(row) for name, row in zip(self.space, unit, strict=True)}

    def scores(self, runs: pd.DataFrame) -> np.ndarray:
        """Without noise."""
        return self.formula({name: runs[name].to_numpy() for name in self.space})

    @cached_property
    def shares(self) -> pd.Series:
        """Total Sobol indices of the noiseless formula, normalised to sum to 1."""
        total = stats.sobol_indices(
            func=self._at, n=2**15, dists=[stats.uniform()] * len(self.space), rng=0
        ).total_order
        return pd.Series(total / total.sum(), index=list(self.space))

    def stakes(self, configuration: Mapping[str, Any]) -> pd.Series:
        """How far the score moves over each input's range, with the others held."""
        line = np.linspace(0, 1, 101)
        held = {name: np.full(len(line), configuration[name]) for name in self.space}
        moved = {name: held | {name: domain.at(line)} for name, domain in self.space.items()}
        return pd.Series({name: np.ptp(self.formula(runs)) for name, runs in moved.items()})

    @cached_property
    def optimum(self) -> float:
        found = optimize.differential_evolution(
            lambda unit: -self.sign * self._at(unit.reshape(len(self.space), -1)),
            [(0, 1)] * len(self.space),
            popsize=40,
            maxiter=120,
            tol=0,
            polish=False,
            vectorized=True,
            updating="deferred",
            rng=0,
        )
        return self.sign * max(-float(found.fun), float((self.sign * self._everywhere).max()))

    @cached_property
    def reach(self) -> float:
        """From a typical random run to the optimum."""
        return abs(self.optimum - float(np.median(self._everywhere)))

    @cached_property
    def noise(self) -> float:
        if self.noise_of_reach:
            return self.noise_of_reach * self.reach
        return self.noise_of_spread * float(self._everywhere.std())

    def regret(self, runs: pd.DataFrame) -> float:
        """How far the truly best of these runs falls short, as a fraction of the reach."""
        return float((self.sign * (self.optimum - self.scores(runs))).min() / self.reach)

    @property
    def unreached(self) -> float:
        """The regret of 8,192 evenly spread runs: large where the optimum is a narrow peak."""
        return float((self.sign * (self.optimum - self._everywhere)).min() / self.reach)

    @cached_property
    def _everywhere(self) -> np.ndarray:
        return self._at(stats.qmc.Sobol(len(self.space), rng=0).random(2**13).T)

    def _at(self, unit: np.ndarray) -> np.ndarray:
        return self.formula(self.settings(unit))
