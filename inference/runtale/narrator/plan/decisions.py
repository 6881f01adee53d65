"""Facts that need a row for each case, or a training log: each comes with a thing to do."""

from collections.abc import Iterator, Mapping

from runtale.narrator.plan.evidence import weak_slice
from runtale.narrator.plan.fact import Fact, Point, fact
from runtale.scorecards.findings import Finding
from runtale.scorecards.scorecard import Scorecard
from runtale.wording import quoted, share


def move_threshold(found: Mapping[str, Finding]) -> Fact | None:
    better = found.get("better_threshold")
    return fact("move_threshold", better.kind, **better.figures) if better else None


def goal_unmet(found: Mapping[str, Finding]) -> Fact | None:
    unmet = found.get("goal_not_met")
    return fact("goal_unmet", unmet.kind, **unmet.figures) if unmet else None


def case_points(card: Scorecard, found: Mapping[str, Finding]) -> Iterator[Point]:
    if unmet := goal_unmet(found):
        yield Point(unmet, fact("improve"))
    if card.slices:
        worse = (s for s in card.slices.weak if s.errors.value > s.errors_elsewhere.value)
        if weak := next(worse, None):
            yield Point(weak_slice(card.slices, weak), fact("inspect_slice"))


def calibration(card: Scorecard, found: Mapping[str, Finding]) -> Point | None:
    off, curve = found.get("miscalibrated"), card.calibration
    if not (off and off.severity == "caution" and curve and (band := curve.worst)):
        return None
    way = "too high" if band.said > band.actual.value else "too low"
    way += f" for {quoted(curve.positive)}" if curve.positive else ""
    if band.actual.cases < curve.cases:
        way += f" in the range {share(band.low)} to {share(band.high)}"
    said, rate = share(band.said), share(band.actual.value)
    return Point(fact("miscalibrated", off.kind, off=way, said=said, rate=rate), fact("calibrate"))


def course(found: Mapping[str, Finding]) -> Point | None:
    """What the training log shows."""
    if log := found.get("collapsed"):
        kind = "frozen" if "value" in log.figures else "diverged" if "loss" in log.figures else ""
        return Point(fact(kind or "stuck", log.kind, **log.figures), fact("retrain"))
    if (log := found.get("overfitting") or found.get("best_epoch")) and log.figures:
        if "peak" not in log.figures:
            keep = fact("keep_peak", **log.figures) if "checkpoint" in log.figures else None
            return Point(fact("loss_rises", log.kind, **log.figures), keep)
        return Point(fact("peaked", log.kind, **log.figures), fact("keep_peak", **log.figures))
    if log := found.get("still_improving"):
        return Point(fact("improving", log.kind, **log.figures), fact("train_longer"))
    return None
