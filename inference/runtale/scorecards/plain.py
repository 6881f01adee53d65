"""A scorecard as plain data, fit for JSON."""

from dataclasses import asdict
from typing import Any

from runtale.scorecards.scorecard import Scorecard
from runtale.scorecards.views import Comparison, OperatingPoint, Slices, Thresholds


def card_to_dict(card: Scorecard) -> dict[str, Any]:
    data = {
        "scores": {key: score.value for key, score in card.scores.items()},
        "intervals": card.intervals,
        "cases": card.cases,
        "classes": card.classes,
        "positive": card.positive,
        "baseline": card.baseline,
        "split": card.split,
        "confusion": card.confusion,
        "per_class": [asdict(row) for row in card.per_class],
        "models": card.models,
        "comparison": card.comparison and _comparison(card.comparison),
        "thresholds": card.thresholds and _thresholds(card.thresholds),
        "calibration": card.calibration and asdict(card.calibration),
        "slices": card.slices and _slices(card.slices),
        "groups": card.groups and asdict(card.groups),
        "history": card.history and asdict(card.history),
        "unread": card.unread,
        "guesses": card.guesses,
        "warnings": card.warnings,
    }
    return _with_lists(data)


def _with_lists(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _with_lists(item) for key, item in value.items()}
    return list(map(_with_lists, value)) if isinstance(value, list | tuple) else value


def point_to_dict(point: OperatingPoint) -> dict[str, Any]:
    return asdict(point) | {
        key: getattr(point, key) for key in ("precision", "recall", "f1", "fpr")
    }


def _thresholds(found: Thresholds) -> dict[str, Any]:
    return asdict(found) | {
        "points": list(map(point_to_dict, found.points)),
        "current": point_to_dict(found.current),
        "best": found.best and point_to_dict(found.best),
        "landmarks": {name: point_to_dict(point) for name, point in found.landmarks.items()},
    }


def _slices(found: Slices) -> dict[str, Any]:
    return asdict(found) | {"weak": [{"name": weak.name} | asdict(weak) for weak in found.weak]}


def _comparison(found: Comparison) -> dict[str, Any]:
    return {
        "leader": found.leader,
        "metric": found.metric,
        "reason": found.reason,
        "shared": found.shared,
        "intervals": found.intervals,
        "leads": [asdict(lead) | {"clear": lead.clear} for lead in found.leads],
    }
