"""Whether one model's lead over another could be noise, by the best evidence that there is."""

import math
from statistics import fmean, stdev

from runtale.metrics import metric_for
from runtale.scorecards.cases.study import positive_place
from runtale.scorecards.reading.evaluation import Evaluation
from runtale.scorecards.views import Interval, Lead


def lead_over(
    name: str, key: str, leader: Evaluation, rival: Evaluation, ours: float, theirs: float
) -> Lead:
    """`ours` and `theirs` are the two models' scores."""
    sign = 1 if metric_for(key).higher_is_better else -1
    gap = sign * (ours - theirs)
    if leader.predictions and rival.predictions:
        from runtale.scorecards.cases.pairing import paired, paired_lead

        pair = paired(leader.predictions, rival.predictions, leader.classes, rival.classes)
        positive = positive_place(leader) if len(rival.classes) == 2 else None
        if pair and (lead := paired_lead(name, key, *pair, positive)):
            return lead
    own, other = leader.folds.get(key, {}), rival.folds.get(key, {})
    if own.keys() == other.keys() and len(own) > 2 and leader.split == "cross-validation":
        return _over_folds(name, [sign * (own[fold] - other[fold]) for fold in own])
    # How far runs differ says more than how many cases each had.
    first, second = spread_interval(leader, key), spread_interval(rival, key)
    is_spread = bool(first and second)
    if not is_spread:
        first, second = leader.intervals.get(key), rival.intervals.get(key)
    if not (first and second):
        return Lead(name, gap, "none")
    # Newcombe (1998). It takes the two as independent, which errs towards noise.
    down = math.hypot(ours - first[0], second[1] - theirs)
    up = math.hypot(first[1] - ours, theirs - second[0])
    interval = (gap - down, gap + up) if sign > 0 else (gap - up, gap + down)
    return Lead(name, gap, "spread" if is_spread else "independent", interval)


def spread_interval(model: Evaluation, key: str) -> Interval | None:
    """Two spreads either way, since "±" may stand for a deviation or for a standard error."""
    runs = model.folds.get(key, {}).values()
    spread = stdev(runs) if len(runs) > 2 else model.spreads.get(key)
    if not spread or (value := model.value(key)) is None:
        return None
    return value - 2 * spread, value + 2 * spread


def _over_folds(name: str, gaps: list[float]) -> Lead:
    """A paired t-test, widened as folds share their training data (Nadeau and Bengio, 2003)."""
    from scipy import stats  # slow to import

    freedom, gap = len(gaps) - 1, fmean(gaps)
    error = max(stdev(gaps) * math.sqrt(1 / len(gaps) + 1 / freedom), 1e-12)
    half = float(stats.t.ppf(0.975, freedom)) * error
    p_value = float(2 * stats.t.sf(abs(gap) / error, freedom))
    return Lead(name, gap, "folds", (gap - half, gap + half), p_value)
