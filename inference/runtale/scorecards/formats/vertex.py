"""A model evaluation of Google's Vertex AI or AutoML."""

from collections.abc import Mapping
from typing import Any

from runtale.metrics import words
from runtale.scorecards.reading.evaluation import Restatement
from runtale.scorecards.reading.numbers import read_number
from runtale.scorecards.reading.structured import flat, records_in


def restate_mapping(data: dict[str, Any]) -> Restatement | None:
    keys = {"".join(words(key)[:2]): key for key in data}
    if "confidencemetrics" not in keys:
        return None
    restated = dict(data)
    curve = records_in(restated.pop(keys["confidencemetrics"]))
    matrix = restated.get(keys.get("confusionmatrix", ""))
    if isinstance(matrix, Mapping):
        parts = {words(str(key))[0]: value for key, value in matrix.items() if words(str(key))}
        names = [
            s.get("displayName", s.get("display_name")) for s in records_in(parts.get("annotation"))
        ]
        restated[keys["confusionmatrix"]] = {"labels": names, "matrix": parts.get("rows")}
        return Restatement(restated, "an evaluation of Vertex AI")
    if not curve:
        return None
    nearest = min(map(flat, curve), key=lambda point: abs(_threshold(point) - 0.5))
    scores = {key: nearest[key] for key in ("precision", "recall", "f1Score") if key in nearest}
    note = f"The scores are those at the confidence threshold {_threshold(nearest):g}."
    return Restatement(restated | scores, "an evaluation of Vertex AI", (note,))


def _threshold(point: Mapping[str, Any]) -> float:
    """A threshold of 0 is left out of the JSON."""
    number = read_number(point.get("confidenceThreshold", point.get("confidence_threshold", 0)))
    return number.value if number else 0.0
