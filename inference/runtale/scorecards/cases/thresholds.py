"""What each threshold would give, and whether another is better than the one in use."""

import math
from dataclasses import replace

import numpy as np

from runtale.scorecards.cases.cases import Cases
from runtale.scorecards.cells import Cells, Flags, Floats, ratio, totals
from runtale.scorecards.counts import wilson_interval
from runtale.scorecards.views import Goal, OperatingPoint, Thresholds
from runtale.wording import share

MATERIAL_GAIN = 0.05  # of F1, precision or recall
MATERIAL_SAVING = 0.1  # of the cost
_HOLDS_IN = 0.975  # of the halves that did not choose the threshold
_SPLITS = 400
_QUANTILES = np.linspace(0, 1, 51)
_LANDMARKS = (Goal(min_recall=0.9), Goal(min_precision=0.9))


def study_thresholds(
    cases: Cases, classes: tuple[str, ...], positive: int, goal: Goal, chosen: float | None
) -> Thresholds | None:
    """Of answered cases with scores. `chosen` is the user's threshold, which gave the answers."""
    assert cases.scores is not None
    scores, real, flagged = cases.scores[:, positive], cases.truth == positive, cases.answer
    flagged = flagged == positive
    if real.all() or not real.any() or len(np.unique(scores)) < 3:
        return None
    in_use = _threshold_in_use(scores, flagged, cases.cut) if chosen is None else chosen
    grid = _grid(scores, real, cases.are_probabilities, in_use)
    level = np.searchsorted(grid, scores, "right") - 1
    cells = cases.cells(real.astype(int), flagged.astype(int), level)
    counts = _counts(cells, cells.sizes[None], len(grid))[:, 0]
    *points, current = (
        OperatingPoint(threshold, *(round(n) if not cases.weighted else n for n in column))
        for threshold, column in zip([*grid.tolist(), in_use], counts.T.tolist(), strict=True)
    )
    worth = cases.worth(real) / cases.weights[real].sum()
    best, confirmed, gain = _best_for(goal, points, cells, worth)
    is_needed = not goal.is_met_by(current)
    least = MATERIAL_SAVING * current.cost(goal.miss_cost) if goal.miss_cost else MATERIAL_GAIN
    if goal.floors and not is_needed:
        confirmed = confirmed and gain > 0
    landmarks = {"in use": current} | ({_title(goal): best} if best else {})
    for other in (Goal(), *_LANDMARKS):
        place = _choice(other, counts[:, None, :-1])[0]
        if place >= 0 and points[place] not in landmarks.values():
            landmarks.setdefault(_title(other), points[place])
    return Thresholds(
        positive=classes[positive],
        negative=classes[1 - positive],
        weighted=cases.weighted,
        goal=goal,
        points=_distinct(points, [*landmarks.values()]),
        current=current,
        best=best,
        confirmed=confirmed,
        recommended=bool(confirmed and (is_needed or gain >= least)),
        landmarks=landmarks,
    )


def _title(goal: Goal) -> str:
    floors = (f"{key} of {share(floor)}" for key, floor in goal.floors.items())
    return " and ".join(floors) or ("lowest cost" if goal.miss_cost else "best F1")


def _threshold_in_use(scores: Floats, flagged: Flags, cut: float | None) -> float | None:
    """The roundest threshold that gives the model's own answers, if any does."""
    below, above = scores[~flagged].max(initial=-np.inf), scores[flagged].min(initial=np.inf)
    if cut is not None and below <= cut <= above:
        return cut
    if not -np.inf < below < above < np.inf:
        return None
    digits = range(-math.ceil(math.log10(abs(above) + 1)), 17)
    rounded = (round(math.floor(above * 10**n) / 10**n, n) for n in digits)
    return next((value for value in rounded if below < value <= above), float(above))


def _grid(scores: Floats, real: Flags, are_probabilities: bool, in_use: float | None) -> Floats:
    """Round thresholds, dense wherever either class is. The first flags all, and the last none."""
    marks = np.concatenate([np.quantile(scores[side], _QUANTILES) for side in (real, ~real)])
    low, high = float(scores.min()), float(scores.max())
    span = float(np.subtract(*np.quantile(scores, [0.95, 0.05]))) or high - low
    digits = 2 - math.floor(math.log10(span))
    if are_probabilities:
        # Near 0 and near 1, hundredths would be too coarse.
        edges = np.clip(np.minimum(marks, 1 - marks), 1e-12, None)
        places = np.maximum(1 - np.floor(np.log10(edges)).astype(int), digits - 1).tolist()
        marks = np.array([*map(round, marks.tolist(), places), *np.arange(101) / 100])
    else:
        marks = np.round([*marks, *np.linspace(low, high, 51)], digits)
    step = 10.0**-digits
    ends = round(math.floor(low / step - 1) * step, digits), round(high + step, digits)
    ends = (0.0, max(1.0, ends[1])) if are_probabilities else ends
    inside = marks[(marks > ends[0]) & (marks < ends[1])]
    return np.unique([*ends, *inside, *[in_use] * (in_use is not None)])


def _counts(cells: Cells, sizes: Floats, levels: int) -> Floats:
    """(4, draws, levels + 1): the fields of each threshold's point, then of the answers in use."""
    real, flagged, level = cells.keys
    parts = []
    for side in (real == 1, real == 0):
        above = totals(sizes * side, level, levels)[:, ::-1].cumsum(axis=1)[:, ::-1]
        raised = np.column_stack([above, sizes @ (side & (flagged == 1))])
        parts += [raised, np.maximum(0, above[:, :1] - raised)]
    return np.array(parts)


def _measures(goal: Goal, counts: Floats) -> dict[str, Floats]:
    """Higher is better in each."""
    hits, misses, alarms, _ = counts
    return {
        "f1": ratio(2 * hits, 2 * hits + misses + alarms),
        "recall": ratio(hits, hits + misses),
        "precision": ratio(hits, hits + alarms),
        "cost": -((goal.miss_cost or 0) * misses + alarms),
    }


def _choice(goal: Goal, counts: Floats, allowed: Flags | bool = True) -> np.ndarray:
    """For each draw, the place of its best threshold, or -1 if none reaches the floors."""
    measures = _measures(goal, counts)
    fits = np.broadcast_to(allowed, counts.shape[1:])
    for key, floor in goal.floors.items():
        fits = fits & (measures[key] >= floor)
    # Of equals, the one with the best F1, and then the middle one, which is farthest from a change.
    merit = np.where(fits, measures[goal.metric] + 1e-9 * measures["f1"], -np.inf)
    equals = (merit == merit.max(axis=1, keepdims=True)).cumsum(axis=1)
    return np.where(fits.any(axis=1), (2 * equals >= equals[:, -1:]).argmax(axis=1), -1)


def _best_for(
    goal: Goal, points: list[OperatingPoint], cells: Cells, worth: float
) -> tuple[OperatingPoint | None, bool, float]:
    """The point, whether it holds on other cases, and its gain there over the answers in use."""
    counts = _counts(cells, cells.sizes[None], len(points))[..., :-1]
    safe = np.array([_is_safely_met(goal, point, worth) for point in points])
    place = _choice(goal, counts, safe)[0]
    if place < 0:
        place = _choice(goal, counts)[0]
        return points[place] if place >= 0 else None, False, 0.0
    choosing = np.vstack([*cells.halved(_SPLITS)])
    held_out = _measures(goal, _counts(cells, cells.sizes - choosing, len(points)))[goal.metric]
    if goal.floors:  # the margin on the floors has fixed the point
        picks = np.full(len(choosing), place)
    else:
        picks = _choice(goal, _counts(cells, choosing, len(points))[..., :-1])
    reached = held_out[np.arange(len(picks)), picks]
    gains = (reached - held_out[:, -1]) * (2 if goal.miss_cost else 1)  # a half costs half as much
    holds = (gains > 0).mean() >= _HOLDS_IN
    if goal == Goal():  # flagging every case raises the F1 of a model that has no skill at all
        holds = holds and (reached > held_out[:, 0]).mean() >= _HOLDS_IN
    return points[place], bool(holds or goal.floors), float(gains.mean() * holds)


def _is_safely_met(goal: Goal, point: OperatingPoint, worth: float) -> bool:
    """A floor that is only just reached here would be missed on half of all new samples."""
    sizes = {"recall": point.hits + point.misses, "precision": point.hits + point.false_alarms}
    return all(
        sizes[key] > 0 and wilson_interval(getattr(point, key), sizes[key] * worth)[0] >= floor
        for key, floor in goal.floors.items()
    )


def _distinct(
    points: list[OperatingPoint], kept: list[OperatingPoint]
) -> tuple[OperatingPoint, ...]:
    """Without the thresholds that give just what the next one gives."""
    outcomes = [replace(point, threshold=None) for point in points]
    last = len(points) - 1
    return tuple(
        point
        for place, point in enumerate(points)
        if point in kept or place in (0, last) or outcomes[place] != outcomes[place + 1]
    )
