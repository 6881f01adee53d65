"""Where not to propose a run. The surrogate knows only the runs that finished."""

from collections.abc import Callable

import numpy as np
from scipy import stats

from runtale.sweeps.model.design import Design
from runtale.sweeps.model.records import Records
from runtale.sweeps.model.target import diverged
from runtale.sweeps.planning.bounds import Edge

RISK = 0.25  # the most chance of being lost that a proposed run may have


class Losses:
    """Of the runs that ended, those that failed, diverged, were cut short or were infeasible."""

    def __init__(self, records: Records, design: Design) -> None:
        finished = records.rows("finished")
        blown = finished[diverged(records.scores_of(finished), records.sign)]
        rows = records.rows("finished", "failed", "pruned", "non_finite", "early")
        is_lost = ~np.isin(rows, finished) | np.isin(rows, [*records.infeasible, *blown])
        settings = records.settings_of(rows)
        places = design.space.places(settings, design.space.encode(settings))
        order = np.lexsort([is_lost, *places.T])
        self.places, self.is_lost = places[order], is_lost[order]

    def lean_towards(self, index: int, edge: Edge) -> bool:
        """Whether they gather at that end of an axis, so that beyond it more would be lost."""
        places = self.places[:, index]
        lost, kept = (places[own & (places <= 1)] for own in (self.is_lost, ~self.is_lost))
        side = "less" if edge == "lowest" else "greater"
        return len(lost) > 0 and stats.mannwhitneyu(lost, kept, alternative=side).pvalue < 0.05

    def guard(self) -> Callable[[np.ndarray], np.ndarray]:
        """From places to whether each is safe enough."""
        if not self.is_lost.any() or self.is_lost.all():
            return lambda places: np.ones(len(places), bool)
        from sklearn.ensemble import ExtraTreesClassifier
        from sklearn.linear_model import LogisticRegression

        forest = ExtraTreesClassifier(
            50, max_features=None, oob_score=True, bootstrap=True, random_state=0
        ).fit(self.places, self.is_lost)
        # Where most runs are pruned, so are many near the good ones.
        most = max(RISK, float(np.median(forest.oob_decision_function_[~self.is_lost, 1])))
        # Memory runs out along a diagonal of two log scales, which trees only trace in steps.
        numbers = np.where(self.places > 2, 0.5, self.places)
        plane = LogisticRegression(C=1000, max_iter=500).fit(numbers, self.is_lost)
        along = max(RISK, float(np.median(plane.predict_proba(numbers[~self.is_lost])[:, 1])))
        return lambda places: (
            (forest.predict_proba(places)[:, 1] <= most)
            & (plane.predict_proba(np.where(places > 2, 0.5, places))[:, 1] <= along)
        )
