"""The model that nested results name as their best, as in {"best_model": "forest", ...}."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from runtale.metrics import vocabulary, words
from runtale.scorecards.reading.choice import beside
from runtale.scorecards.reading.evaluation import Evaluation
from runtale.scorecards.reading.structured import records_in
from runtale.scorecards.reading.subjects import is_for_reference
from runtale.wording import quoted

_CHOSEN = vocabulary("best selected chosen final winner winning champion")
_MODEL = vocabulary("model classifier algorithm estimator name")


def named_best(data: dict[str, Any]) -> tuple[str, Mapping[Any, Any]] | None:
    """Its name and its own part of the data, which may lie one level down."""
    for key, name in data.items():
        said = set(words(key))
        if isinstance(name, str) and said & _CHOSEN and said <= _CHOSEN | _MODEL:
            parts = [part for level in (data, *data.values()) for part in _parts(level, name)]
            if len(parts) == 1:
                return name, parts[0]
    return None


def _parts(level: object, name: str) -> Iterator[Mapping[Any, Any]]:
    if isinstance(level, Mapping) and isinstance(level.get(name), Mapping):
        yield level[name]
    for record in records_in(level):
        if any(isinstance(cell, str) and cell == name for cell in record.values()):
            yield record


def with_best_taken(
    found: Evaluation, name: str, own: Evaluation, children: dict[str, Evaluation]
) -> Evaluation:
    """`found` is what would be taken without the name, and `children` are the data's parts."""
    # Results that were preferred to the whole comparison are the chosen model's final test.
    if not own or not found.models or _agree(found, own):
        return found
    others = []
    for key, child in children.items():
        if _agree(child, own):
            own = own.joined(child)
        elif child and not (name in children or child.models or is_for_reference(key)):
            others.append(replace(child, name=key))
    note = f"The source names {quoted(name)} as its best model, so its scores were taken."
    return beside(own.noting(note), others).leaving(*(c.leftovers for c in children.values()))


def _agree(one: Evaluation, other: Evaluation) -> bool:
    return bool(one.scores.keys() & other.scores.keys()) and not one.conflicts_with(other)
