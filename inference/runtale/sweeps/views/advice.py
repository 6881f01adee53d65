"""Which hyperparameters to tune and which to leave, from their stakes near the best."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from runtale.sweeps.model.design import Design
from runtale.sweeps.model.records import Records
from runtale.sweeps.model.surrogate import Surrogate
from runtale.sweeps.model.target import collapse_threshold
from runtale.sweeps.model.validation import GOOD_R2
from runtale.sweeps.planning.bounds import Edge, can_widen
from runtale.sweeps.planning.safety import Losses
from runtale.sweeps.results import Advice, Fit, Hyperparameter, Level, Risk
from runtale.sweeps.sweep import Sweep
from runtale.sweeps.views.best import Ranking, repeat_noise
from runtale.sweeps.views.importance import MINOR_SHARE
from runtale.sweeps.views.stakes import Profile, lines_through_best

# Fractions of what tuning gained.
LEAVE, TUNE, NOTICED = 0.2, 0.05, 0.02


@dataclass(frozen=True)
class Adviser:
    sweep: Sweep
    records: Records
    surrogate: Surrogate
    ranking: Ranking
    fit: Fit
    risks: Sequence[Risk]
    changes: Sequence[Level]  # from the baseline, if settings were changed one at a time

    @cached_property
    def lines(self) -> dict[int, Profile]:
        return lines_through_best(self.surrogate, self.ranking)

    @cached_property
    def gained(self) -> float:
        return tuning_gain(self.surrogate.design, self.ranking)

    def advised(self, item: Hyperparameter) -> Hyperparameter:
        design = self.surrogate.design
        index = design.space.index(item.column)
        if index in design.contexts:
            return item
        if self.changes:  # it may act with another, which was never tried
            item = replace(item, share_low=0.0, share_high=1.0)
        if (line := self.lines.get(index)) is None:
            return replace(item, at_stake=0.0, at_stake_low=0.0, at_stake_high=0.0)
        stake, low, high = self._stake(item, line)
        advice = self._advice(item, line, low, high)
        if item.verdict == "noise" and advice == "tune":
            item = replace(item, verdict="important" if item.share >= MINOR_SHARE else "minor")
        elif item.verdict == "noise" and self._is_risky(item):
            item = replace(item, verdict="risky")
        return replace(
            item,
            at_stake=design.span * stake,
            at_stake_low=design.span * low,
            at_stake_high=design.span * high,
            advice=advice,
            curve=line.curve(design) if design.space.axes[index].column == item.column else (),
            from_runs=line.measured is not None,
            best_at_edge=self._edge(item, index, line),
        )

    def _stake(self, item: Hyperparameter, line: Profile) -> tuple[float, float, float]:
        misfit = float(np.sqrt(np.clip(1 - (self.fit.cv_r2 or 0), 0, 1)))
        stake, low, high = line.stake(misfit)
        if line.measured is None:
            low *= self.fit.reliable
            if not self.fit.reliable or self.changes or self._is_risky(item):
                high = max(high, 1)
        floor, ceiling = self.surrogate.design.limits
        return stake, 0 if item.confounded_with else low, max(stake, min(high, ceiling - floor))

    def _advice(self, item: Hyperparameter, line: Profile, low: float, high: float) -> Advice:
        if not self._is_free(item) or not self._is_credible(line):
            return "unknown"
        if self.changes:
            own = (abs(c.difference or 0) for c in self.changes if c.name == item.name)
            low = max(low, max(own, default=0) / self.surrogate.design.span - 3.3 * line.noise)
        # What parts the good runs from each other is never small, however bad the bad ones are.
        means = self.ranking.means
        if low > max(NOTICED * self.gained, (means[0] - means[len(means) // 4]) / 4):
            return "tune"
        if max(high, line.uneven) <= LEAVE * self.gained:
            return (
                "unknown"
                if self._is_risky(item) or self.changes or item.inseparable_from
                else "leave"
            )
        return "tune" if low > TUNE * self.gained else "unknown"

    def _edge(self, item: Hyperparameter, index: int, line: Profile) -> Edge | None:
        """Where it may be widened. What that would cost another objective is not known."""
        design = self.surrogate.design
        is_bound = item.inseparable_from or design.space.has_children(index) or self.sweep.rivals
        if is_bound or not self._is_free(item) or (line.measured is None and not self.fit.reliable):
            return None
        edge = line.rising_edge(NOTICED * self.gained)
        if not edge or not can_widen(design.space.axes[index], edge):
            return None
        return None if Losses(self.records, design).lean_towards(index, edge) else edge

    def _is_free(self, item: Hyperparameter) -> bool:
        return item.column not in self.sweep.doubtful and not item.confounded_with

    def _is_risky(self, item: Hyperparameter) -> bool:
        return any(item.name in risk.names for risk in self.risks)

    def _is_credible(self, line: Profile) -> bool:
        """A small design speaks for itself, if there is a way to tell its steps from noise."""
        if self.fit.reliable or (line.measured is None and not self.changes):
            return self.fit.reliable
        has_repeats = repeat_noise(self.surrogate.design, self.ranking.runs) is not None
        return has_repeats or (self.fit.cv_r2 or 0) >= GOOD_R2


def tuning_gain(design: Design, ranking: Ranking) -> float:
    """From a typical healthy configuration to the best, so that no collapse makes stakes small."""
    means = ranking.means
    threshold = collapse_threshold(design.in_units(means), design.sign)
    if threshold is not None:
        means = means[design.sign * (design.in_units(means) - threshold) >= 0]
    return float(means[0] - min(np.median(means), means.mean()))
