"""The columns of probabilities or decision scores in a table of cases, and whose they are."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from runtale.metrics import find_metric, vocabulary, words
from runtale.scorecards.cells import Floats
from runtale.scorecards.reading.labels import find_label, label_key
from runtale.tables import parse_number
from runtale.tables.table import Cell

PROBABILITY = vocabulary("prob probs proba probas probability probabilities probabilidad posterior")
_DECISION = vocabulary("decision logit logits margin")
_OF_THE_ANSWER = vocabulary("confidence conf max")
_WEAK = vocabulary("p score scores max")
_PREDICTED = vocabulary("pred preds predict predicted prediction predictions hat yhat ypred")
_PADDING = _PREDICTED | vocabulary("y class of label function pos positive percent pct test raw")
_HINTS = PROBABILITY | _DECISION | _OF_THE_ANSWER | _WEAK | _PREDICTED
_VECTOR = re.compile(r"\[\d[\d.eE, -]*,[\d.eE -]+\]")


@dataclass(frozen=True, eq=False)
class Chance:
    """A number for each case that rises with a class's likelihood, and NaN where it is blank."""

    values: Floats
    cut: float | None  # 0.5 for probabilities, 0 for decision scores; None on an unknown scale
    owner: str | None  # the class that its header names


def numbers_in(cells: Iterable[Cell]) -> Floats:
    if isinstance(cells, list) and set(map(type, cells)) <= {float, int}:
        return np.array(cells, float)
    bare = (c.rstrip("% ").replace(",", ".") if isinstance(c, str) else c for c in cells)
    return np.array(list(map(parse_number, bare)), float)


def is_continuous(column: Sequence[Cell]) -> bool:
    """Whether a column holds measurements. A few values such as 0.5 and 1.5 may be grades."""
    values = numbers_in(set(column[:2000]))
    values = values[np.isfinite(values)]
    fractions = values[values != np.round(values)]
    within_one = len(fractions) > 0 and values.min() >= 0 and values.max() <= 1
    return bool(within_one or len(fractions) > min(10, len(column) / 2))


def model_words(name: str) -> tuple[str, ...]:
    """What a header says besides its role: "rf" in both "rf_proba" and "y_pred_rf"."""
    said = words(re.sub(r"(?i)\bp(?=\d)", "p ", name))
    return tuple(word for word in said if word not in _HINTS | _PADDING)


def is_hinted(name: str) -> bool:
    said = set(words(re.sub(r"(?i)^p\d+$", "p", name)))
    is_feature = said & _HINTS <= _WEAK and len(said - _PADDING) > 2
    return bool(said & _HINTS) and not is_feature and not find_metric(name)


def chance_columns(columns: dict[str, list[Cell]], classes: Sequence[str]) -> dict[str, Chance]:
    """Those that are named as probabilities or scores, or after a class."""
    found: dict[str, Chance] = {}
    for name, column in columns.items():
        if not column or not (is_hinted(name) or find_label(name, classes)):
            continue
        if PROBABILITY.intersection(words(name)) and _VECTOR.fullmatch(str(column[0])):
            found |= _from_vectors(name, column, classes)
        elif chance := read_chance(name, column, _owner(name, classes)):
            found[name] = chance
    # A class's bare name is telling only where every class has such a column.
    is_complete = {chance.owner for chance in found.values()} >= set(classes)
    return {name: chance for name, chance in found.items() if is_complete or is_hinted(name)}


def _owner(name: str, classes: Sequence[str]) -> str | None:
    if exact := find_label(name, classes):
        return exact
    said = f" {' '.join(words(re.sub(r'^[pP](?=[0-9])', 'p ', name)))} "
    spelt = {f" {' '.join(words(label_key(label)))} ": label for label in classes}
    rest = f" {' '.join(model_words(name))} "
    # "prob_model_1" is a model's, and "rf_prob_1" a class's.
    fits = [
        s for s in spelt if s.strip() and (s == rest or (said.endswith(s) and "model" not in rest))
    ]
    return spelt[max(fits, key=len)] if fits and len(spelt) == len(classes) else None


def read_chance(name: str, column: list[Cell], owner: str | None) -> Chance | None:
    said = set(words(name))
    is_probability = bool(said & (PROBABILITY | _OF_THE_ANSWER | {"percent", "pct"}))
    is_probability = is_probability or ("%" in name and is_hinted(name))
    if not (is_continuous(column) or is_probability or said & {"score", *_DECISION}):
        return None
    values = numbers_in(column)
    known = values[np.isfinite(values)]
    if len(known) <= len(values) / 2:
        return None
    values[~np.isfinite(values)] = np.nan
    is_percent = any("%" in str(cell) for cell in column[:20])
    if known.min() >= 0 and known.max() <= 1 and not is_percent and not said & _DECISION:
        return Chance(values, 0.5, owner)
    if known.min() >= 0 and known.max() <= 100 and (is_probability or is_percent or owner):
        return Chance(values / 100, 0.5, owner)
    return Chance(values, 0.0 if known.min() < 0 < known.max() or said & _DECISION else None, owner)


def _from_vectors(name: str, column: list[Cell], classes: Sequence[str]) -> dict[str, Chance]:
    """Spark writes every class's probability in one cell, in the order of the classes."""
    try:
        values = np.array([json.loads(str(cell)) for cell in column], float)
    except (ValueError, TypeError, RecursionError):
        return {}
    if values.shape[1:] != (len(classes),):
        return {}
    return {f"{name} {c}": Chance(values[:, i], 0.5, c) for i, c in enumerate(classes)}


def add_up_to_one(chances: Iterable[Chance]) -> bool:
    """In every row, as one model's probabilities for all the classes do."""
    total = np.sum([chance.values for chance in chances], axis=0)
    return bool(np.nanmax(abs(total - 1), initial=0) < 0.011)


def places(labels: Sequence[str], classes: Sequence[str]) -> NDArray[np.int_]:
    """Each label's index among the classes, or -1."""
    spelt = {label: find_label(label, classes) for label in set(labels)}
    place = {label: classes.index(name) if name else -1 for label, name in spelt.items()}
    return np.fromiter(map(place.__getitem__, labels), int, len(labels))


def auc_of(
    is_case: NDArray[np.bool_], values: Floats, weights: Floats | None = None
) -> float | None:
    """Over the rows that have a value. None unless they hold cases of both kinds."""
    from sklearn.metrics import roc_auc_score  # slow to import

    known = np.isfinite(values) if weights is None else np.isfinite(values) & (weights > 0)
    if is_case[known].all() or not is_case[known].any():
        return None
    used = None if weights is None else weights[known]
    return float(roc_auc_score(is_case[known], values[known], sample_weight=used))
