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
from runtale.sweeps.planning.bounds import can_widen
from runtale.sweeps.results import Advice, Fit, Hyperparameter, Risk
from runtale.sweeps.views.best import Ranking, repeat_noise
from runtale.sweeps.views.importance import MINOR_SHARE
from runtale.sweeps.views.stakes import Profile, lines_through_best

# Fractions of what tuning gained.
LEAVE, TUNE, RISE = 0.2, 0.05, 0.02


@dataclass(frozen=True)
class Adviser:
    records: Records
    surrogate: Surrogate
    ranking: Ranking
    fit: Fit
    risks: Sequence[Risk]
    one_at_a_time: bool
    unadvised: Sequence[str]  # columns that are nobody's choice, or may not be

    @cached_property
    def lines(self) -> dict[int, Profile]:
        return lines_through_best(self.surrogate, self.ranking)

    @cached_property
    def gained(self) -> float:
        return tuning_gain(self.surrogate.design, self.ranking)

    def advised(self, item: Hyperparameter) -> Hyperparameter:
        design = self.surrogate.design
        index = design.space.index(item.column)
        if self.one_at_a_time:
            item = replace(
                item, share_low=0.0, share_high=1.0
            )  # it may act with another, which was never tried
        if (line := self.lines.get(index)) is None:
            return replace(item, at_stake=0.0, at_stake_low=0.0, at_stake_high=0.0)
        stake, low, high = line.stake(
            misfit=float(np.sqrt(np.clip(1 - (self.fit.cv_r2 or 0), 0, 1)))
        )
        if not (is_credible := self._is_credible(line)) and line.measured is None:
            low, high = 0, max(high, 1)
        if item.inseparable_from or item.confounded_with:
            low = 0
        if self.one_at_a_time and line.measured is None:
            high = max(high, 1)
        if is_risky := any(item.name in risk.names for risk in self.risks):
            item = replace(item, verdict="risky") if item.verdict == "noise" else item
            high = high if line.measured is not None else max(high, 1)
        high = max(stake, min(high, design.limits[1] - design.limits[0]))
        is_free = item.column not in self.unadvised and not item.confounded_with
        axis = design.space.axes[index]
        edge = line.rising_edge(RISE * self.gained)
        may_widen = is_free and not item.inseparable_from and edge and can_widen(axis, edge)
        advice = self._advice(item, low, high, is_risky) if is_free and is_credible else "unknown"
        if advice == "tune" and item.verdict == "noise":
            item = replace(item, verdict="important" if item.share >= MINOR_SHARE else "minor")
        return replace(
            item,
            advice=advice,
            at_stake=design.span * stake,
            at_stake_low=design.span * low,
            at_stake_high=design.span * high,
            curve=line.curve(design) if axis.column == item.column else (),
            from_runs=line.measured is not None,
            best_at_edge=edge if may_widen and (is_credible or line.measured is not None) else None,
        )

    def _is_credible(self, line: Profile) -> bool:
        """A small grid speaks for itself, if there is a way to tell its steps from noise."""
        if self.fit.reliable or line.measured is None:
            return self.fit.reliable
        has_repeats = repeat_noise(self.surrogate.design, self.ranking.runs) is not None
        return has_repeats or (self.fit.cv_r2 or 0) >= GOOD_R2

    def _advice(self, item: Hyperparameter, low: float, high: float, is_risky: bool) -> Advice:
        if high <= LEAVE * self.gained:
            return "unknown" if is_risky or self.one_at_a_time or item.inseparable_from else "leave"
        return "tune" if low > TUNE * self.gained else "unknown"


def tuning_gain(design: Design, ranking: Ranking) -> float:
    """From a typical healthy configuration to the best, so that no collapse makes stakes small."""
    means = ranking.means
    threshold = collapse_threshold(design.in_units(means), design.sign)
    if threshold is not None:
        means = means[design.sign * (design.in_units(means) - threshold) >= 0]
    return float(means[0] - min(np.median(means), means.mean()))
