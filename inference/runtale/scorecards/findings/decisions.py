"""Findings about the probabilities: where to put the threshold, and whether to believe them."""

from collections.abc import Iterator

from runtale.scorecards.findings.finding import Finding
from runtale.scorecards.scorecard import Scorecard
from runtale.scorecards.views import Band, Calibration, OperatingPoint, Thresholds
from runtale.wording import counted, number, quoted, share

_WIDE_GAP = 0.1


def outcome(found: Thresholds, point: OperatingPoint) -> str:
    """What follows "finds"."""
    cases = f"{quoted(found.positive)} cases"
    if found.weighted:
        return f"{share(point.recall)} of the {cases}, at a precision of {share(point.precision)}"
    alarms = counted(round(point.false_alarms), "false alarm")
    return f"{point.hits:,} of the {point.hits + point.misses:,} {cases}, with {alarms}"


def _instead(found: Thresholds) -> str:
    now = found.current
    if found.weighted:
        return f"{share(now.recall)} and {share(now.precision)}"
    return f"{now.hits:,} and {now.false_alarms:,}"


def _floors(found: Thresholds) -> str:
    return " and ".join(
        f"a {key} of {number(100 * floor)}% or more" for key, floor in found.goal.floors.items()
    )


def _gain(found: Thresholds, best: OperatingPoint) -> str:
    goal, now = found.goal, found.current
    if not goal.is_met_by(now):
        return f"reach {_floors(found)} with room to spare for new cases"
    if goal.miss_cost:
        alarms = f"{number(goal.miss_cost)} false alarm{'s' * (goal.miss_cost != 1)}"
        saving = 1 - best.cost(goal.miss_cost) / now.cost(goal.miss_cost)
        gain = f"cut the cost by {share(saving)}, if a miss costs {alarms}"
    else:
        before, after = (share(getattr(point, goal.metric)) for point in (now, best))
        gain = f"raise the {goal.metric.replace('f1', 'F1 score')} from {before} to {after}"
    return gain + f", and keep {_floors(found)}" * bool(goal.floors)


def better_threshold(card: Scorecard) -> Iterator[Finding]:
    found = card.thresholds
    if not (found and found.best and found.recommended):
        return
    best, now = found.best, found.current.threshold
    assert best.threshold is not None
    move = "A threshold of" if now is None else f"Moving the threshold from {number(now, 15)} to"
    text = (
        f"{move} {number(best.threshold, 15)} would {_gain(found, best)}. The model then finds "
        f"{outcome(found, best)} (now {_instead(found)})."
    )
    if found.goal.is_met_by(found.current):
        text += " The gain holds on cases that did not choose that threshold."
    if not best.rejections or not best.hits:
        text += f" That is no better than flagging {'every case' if best.hits else 'nothing'}."
    figures = {"threshold": number(best.threshold, 15), "gain": _gain(found, best)}
    if not found.goal.is_met_by(found.current):
        other = "precision" if "recall" in found.goal.floors else "recall"
        price = f", at a {other} of {share(getattr(best, other))}" * (len(found.goal.floors) == 1)
        figures["gain"] = f"reach {_floors(found)}{price}"
    yield Finding("better_threshold", text, "caution", figures)


def goal_not_met(card: Scorecard) -> Iterator[Finding]:
    found = card.thresholds
    if not found or found.goal.is_met_by(found.current) or found.recommended:
        return
    if (best := found.best) and best.threshold is not None:
        text = (
            f"A threshold of {number(best.threshold, 15)} reaches {_floors(found)} here, but "
            f"too narrowly to count on for new cases. It finds {outcome(found, best)}."
        )
    else:
        text = f"No threshold gives {_floors(found)}. That takes a better model."
    yield Finding(
        "goal_not_met",
        text,
        "caution",
        {"goal": _floors(found) + " that is sure to hold on new cases" * bool(best)},
    )


def miscalibrated(card: Scorecard) -> Iterator[Finding]:
    found = card.calibration
    if not (found and (band := found.worst)):
        return
    said, actual = share(band.said), share(band.actual.value)
    counts = "" if found.weighted else f" ({band.actual.count:,} of {band.actual.cases:,})"
    are = quoted(found.positive) if found.positive else "right"
    way = "high" if band.said > band.actual.value else "low"
    whose = f"probabilities of {quoted(found.positive)} are" if found.positive else "confidence is"
    text = (
        f"The model's {whose} too {way}: {_where(found, band)}it says {said} on average, and "
        f"{actual} are {are}{counts}. Calibrate it before reading them as chances."
    )
    is_wide = abs(band.said - band.actual.value) >= _WIDE_GAP
    yield Finding("miscalibrated", text, "caution" if is_wide else "note")


def _where(found: Calibration, band: Band) -> str:
    if band.actual.cases == found.cases:
        return ""
    if band.high == found.bands[-1].high:
        return f"where it gives {share(band.low)} or more, "
    if band.low == found.bands[0].low:
        return f"where it gives up to {share(band.high)}, "
    return f"where it gives {share(band.low)} to {share(band.high)}, "
