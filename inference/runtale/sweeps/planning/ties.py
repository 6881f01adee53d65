"""Settings whose possible values depend on another's, such as frozen layers on the depth."""

from dataclasses import dataclass
from itertools import permutations

import numpy as np
from scipy import stats

from runtale.sweeps.model.design import Design
from runtale.sweeps.model.records import Records
from runtale.sweeps.views.confounding import association

MOST_LEVELS = 32
STRONG, CHANCE = 0.6, 1e-4  # Cramér's V, and its p-value
MOST_AXES = 40


@dataclass(frozen=True)
class Tie:
    leader: int
    follower: int
    seen: dict[float, np.ndarray]  # the follower's places, by the leader's

    def holds(self, places: np.ndarray) -> np.ndarray:
        """Whether the follower is at a level, or within the numbers, seen with that leader."""
        holds, own = np.zeros(len(places), bool), places[:, self.follower]
        for level, seen in self.seen.items():
            numbers = seen[seen <= 1]
            within = (own >= numbers.min(initial=2) - 1e-6) & (
                own <= numbers.max(initial=-1) + 1e-6
            )
            holds |= np.isclose(places[:, self.leader], level) & (within | np.isin(own, seen))
        return holds


def find_ties(records: Records, design: Design) -> list[Tie]:
    """An adaptive sampler makes settings go together too, so there the file must declare it."""
    axes, places = design.space.axes, np.unique(design.places, axis=0)
    ties = []
    for leader, follower in permutations(range(min(len(axes), MOST_AXES)), 2):
        first, second = axes[leader], axes[follower]
        declared = records.declared.get(second.column)
        varies = bool(declared and declared.varies)
        is_unset = None in second.levels and bool(declared or not records.adaptive)
        if first.edges or first.size > MOST_LEVELS or second.parent is not None:
            continue
        if first.parent is not None or not (
            varies or is_unset or not (declared or records.adaptive)
        ):
            continue
        strength, chance = association(places[:, leader], places[:, follower], bool(second.edges))
        if varies:
            chance = min(chance, stats.spearmanr(places[:, leader], places[:, follower]).pvalue)
        if chance < 0.01 if varies else strength >= STRONG and chance < CHANCE:
            levels = np.unique(places[:, leader]).tolist()
            seen = {level: places[places[:, leader] == level, follower] for level in levels}
            ties.append(Tie(leader, follower, seen))
    return ties
