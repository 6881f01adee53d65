"""Turns the surrogate and the advice into the next sweep."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from runtale.sweeps.model.axes import Axis, Setting
from runtale.sweeps.model.records import Records
from runtale.sweeps.model.surrogate import Surrogate
from runtale.sweeps.planning.domain import Domain, domain_of
from runtale.sweeps.planning.plan import Action, Dimension, Plan
from runtale.sweeps.planning.safety import Losses
from runtale.sweeps.planning.search import POOL, SCALES, Scout
from runtale.sweeps.planning.ties import find_ties
from runtale.sweeps.results import Explanation, Hyperparameter, Value
from runtale.sweeps.views.advice import tuning_gain
from runtale.sweeps.views.best import rank
from runtale.sweeps.views.stakes import anchor
from runtale.sweeps.views.tabulation import is_full_grid
from runtale.wording import counted, listed, number

LEADERS = 8
GROWTHS = 5
NAMED = 3  # in the summary, for each action
APART, SCATTERED = 0.005, 0.04  # between proposed runs: with a reliable fit, and without
WORTHWHILE = 0.03  # of what tuning gained


class Planner:
    def __init__(
        self, records: Records, surrogate: Surrogate, found: Explanation, widen: bool
    ) -> None:
        self.records, self.design, self.fit = records, surrogate.design, found.fit
        self.items = {item.column: item for item in found.hyperparameters}
        self.ranking, self.rows = rank(records, surrogate), records.rows("finished")
        self.guard, self.ties = (
            Losses(records, self.design).guard(),
            find_ties(records, self.design),
        )
        tied = {index for tie in self.ties for index in (tie.leader, tie.follower)}
        self.is_grid, domains = is_full_grid(self.design), []
        for index, place in enumerate(anchor(self.design, self.ranking)[1]):
            axis = self.design.space.axes[index]
            edge = self.items[axis.column].best_at_edge if widen and index not in tied else None
            is_listed = axis.column in records.declared or self.design.space.twins[index]
            best = self._setting(index, axis, place)
            domains.append(domain_of(axis, best, edge, self.is_grid and not is_listed))
        allowed = [self._allowed(index, domain) for index, domain in enumerate(domains)]
        self.search = Scout(surrogate.hopeful(), domains, allowed, self._is_possible)

    def plan(self, runs: int) -> Plan:
        search = self.search
        leaders = self.design.places[self.ranking.runs[:LEADERS]]
        pairs = zip(search.domains, leaders.T, strict=True)
        search.climb(np.column_stack([domain.nearest(places) for domain, places in pairs]))
        peaks = search.peaks()
        box = narrowest = self._box(peaks)
        # A narrow space may hold too few runs that are new. The rest of a grid has none that help.
        for growth in range(1 if self.is_grid and self.fit.reliable else GROWTHS):
            box = [domain.listable(mask) for domain, mask in zip(search.domains, box, strict=True)]
            drawn = search.drawn(max(POOL // 2, 2 * runs), box)
            search.add(np.vstack([search.near(peaks, SCALES[-1], box), drawn]))
            untried, used = search.untried(box), box
            if len(untried) >= runs:
                break
            box = search.grown(box, every_level=growth >= 2)
        chosen = search.cover(untried, runs, APART if self.fit.reliable else SCATTERED)
        box = used if chosen else narrowest
        space = tuple(d for index in range(len(box)) for d in self._dimensions(index, box))
        is_spent = self.fit.reliable and self._is_spent(chosen)
        worthwhile = any(d.action == "widen" for d in space) or (bool(chosen) and not is_spent)
        summary = self._summary(space, worthwhile, len(chosen), runs)
        proposed = tuple(map(self._run, search.pool[chosen]))
        objective, direction = self.records.objective, self.records.direction
        return Plan(objective, direction, space, proposed, worthwhile, summary)

    def _is_possible(self, places: np.ndarray) -> np.ndarray:
        return np.logical_and.reduce([self.guard(places), *(t.holds(places) for t in self.ties)])

    def _is_spent(self, chosen: list[int]) -> bool:
        """The proposed runs promise little, or many that were chosen blindly tie at the top."""
        gains, means = self.search.damped(), self.ranking.means
        hope = np.mean(gains[[0, *chosen]].max(axis=0) - gains[0])
        is_blind = not self.records.adaptive and len(means) >= 10
        plateau = means[0] - means[max(2, len(means) // 10)] if is_blind else np.inf
        return bool(min(hope, 2 * plateau) < WORTHWHILE * tuning_gain(self.design, self.ranking))

    def _box(self, peaks: np.ndarray) -> list[np.ndarray]:
        """What the runs cannot judge keeps its whole range."""
        items = (self.items[domain.axis.column] for domain in self.search.domains)
        masks = zip(items, self.search.box(peaks), self.search.allowed, strict=True)
        return [box if _is_judged(item) else whole for item, box, whole in masks]

    def _setting(self, index: int, axis: Axis, place: float) -> Setting:
        """Of `axis`, or of a twin, in the run nearest to a place on the axis `index`."""
        gaps = abs(self.design.places[:, index] - place)
        nearest = np.flatnonzero(gaps == gaps.min())
        run = nearest[self.design.gains[nearest].argmax()]
        return self.records.settings[axis.column][self.rows[run]]

    def _allowed(self, index: int, domain: Domain) -> np.ndarray:
        if index in self.design.contexts or self.items[domain.axis.column].advice == "leave":
            return np.arange(len(domain.settings)) == domain.best
        return np.ones(len(domain.settings), bool)

    def _values(self, index: int, axis: Axis, indices: Sequence[int]) -> list[Value]:
        domain = self.search.domains[index]
        settings = [domain.settings[i] for i in indices]
        if axis is not domain.axis:
            settings = [self._setting(index, axis, domain.places[i]) for i in indices]
        return [self.records.value(axis.column, setting) for setting in settings]

    def _members(self, index: int) -> list[Axis]:
        group = (self.design.space.axes[index], *self.design.space.twins[index])
        return [axis for axis in group if axis.column not in self.records.contexts]

    def _run(self, candidate: np.ndarray) -> dict[str, Value]:
        return {
            axis.name: self._values(index, axis, [candidate[index]])[0]
            for index in np.flatnonzero(self.search.active(candidate[None])[0]).tolist()
            for axis in self._members(index)
        }

    def _dimensions(self, index: int, box: list[np.ndarray]) -> Iterator[Dimension]:
        domain = self.search.domains[index]
        action, reason = self._why(domain, box[index], self._is_dropped(domain.axis, box))
        indices = np.flatnonzero(box[index]).tolist()
        if leaders := [
            self.design.space.axes[t.leader].name for t in self.ties if t.follower == index
        ]:
            reason += (
                f" Its values go with {listed(leaders)}, which only the list of runs respects."
            )
        is_range = domain.is_range and len(indices) > 1 and indices[-1] < domain.numbers
        for axis in self._members(index):
            values = self._values(index, axis, indices)
            key = re.sub(r"^(params?[_.]|config/)", "", axis.column)
            key = key if key.endswith(f"__{axis.name}") else axis.name
            bare = Dimension(axis.name, key, action, reason, when=self._when(domain.axis))
            numbers = [v for v in values if isinstance(v, int | float)]
            if is_range and len(numbers) == len(values) and min(numbers) < max(numbers):
                yield replace(bare, low=min(numbers), high=max(numbers), log=axis.scale == "log")
            else:
                yield replace(bare, choices=tuple(dict.fromkeys(values)))

    def _when(self, axis: Axis) -> dict[str, tuple[Value, ...]]:
        if axis.parent is None or not (parents := self._members(axis.parent)):
            return {}
        on = np.flatnonzero(np.isin(self.search.domains[axis.parent].cells, axis.active_in))
        return {parents[0].name: tuple(self._values(axis.parent, parents[0], on.tolist()))}

    def _is_dropped(self, axis: Axis, box: list[np.ndarray]) -> bool:
        if axis.parent is None:
            return False
        parent = self.search.domains[axis.parent]
        is_on = np.isin(parent.cells[box[axis.parent]], axis.active_in).any()
        return not is_on or self._is_dropped(parent.axis, box)

    def _why(self, domain: Domain, mask: np.ndarray, is_dropped: bool) -> tuple[Action, str]:
        item, objective = self.items[domain.axis.column], self.records.objective
        if is_dropped:
            return "drop", "No run of the next sweep uses it."
        if len(mask) == 1:
            return "keep", "Only this value was tried."
        if item.advice == "leave":
            most = number(item.at_stake_high or 0, 2)
            return "fix", f"Near the best, it moves {objective} by {most} at most."
        if domain.edge and mask[0 if domain.edge == "lowest" else domain.numbers - 1]:
            return "widen", f"The score is still improving at the {domain.edge} value tried."
        if mask.sum() == 1:
            matters = "It matters, but no" if item.advice == "tune" else "No"
            return "fix", f"{matters} other value is likely to do better."
        if not mask.all():
            doubt = "Its effect is uncertain, but the" if not item.at_stake_low else "The"
            return "narrow", f"{doubt} best value is most likely here."
        return "keep", "The runs do not show where its best value lies."

    def _summary(self, space: Sequence[Dimension], worthwhile: bool, new: int, asked: int) -> str:
        stakes = {item.name: item.at_stake or 0 for item in self.items.values()}
        space = sorted(space, key=lambda d: -stakes[d.name])
        steps = []
        for action, link in (("widen", "to"), ("narrow", "to"), ("fix", "at")):
            own = [f"{d.name} {link} {d.describe(brief=True)}" for d in space if d.action == action]
            own[NAMED:] = [counted(len(own) - NAMED, "other setting")] * (len(own) > NAMED)
            steps += [f"{action} {listed(own)}"] * bool(own)
        if not new:
            return "More runs are unlikely to help: every promising configuration has been run."
        if not worthwhile:
            return "More runs in these ranges are unlikely to help."
        short = f" That leaves {counted(new, 'new configuration')} to try." * (new < asked)
        if not steps:
            return f"Next, add runs over the same ranges: none can be ruled out yet.{short}"
        return f"Next, {'; '.join(steps)}.{short}"


def _is_judged(item: Hyperparameter) -> bool:
    """Not so without a pattern, if confounded, or if never varied together with another."""
    return item.advice == "tune" or (item.share_low, item.share_high) != (0, 1)
