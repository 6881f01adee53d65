"""The probability columns of a table of predictions: whose they are, and the AUC they give."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from runtale.errors import InputError
from runtale.metrics import find_metric, words
from runtale.scorecards.reading.evaluation import Evaluation
from runtale.scorecards.reading.labels import conventional_positive, find_label, in_order, label_key
from runtale.scorecards.scorecard import Score
from runtale.tables import parse_number
from runtale.tables.table import Cell
from runtale.wording import named, quoted

Chances = dict[str, NDArray[np.float64]]

_PROBABILITY = {"p", "prob", "probs", "proba", "probability", "probabilities", "score", "scores"}
_PADDING = {"y", "class", "of", "pred", "preds", "predicted", "prediction", "predictions", "label"}
_OF_THE_ANSWER = {"confidence", "conf", "max"}
_NO_MEANING = _PROBABILITY | _PADDING | {"pos", "positive", "true", "test", "model", "calibrated"}


def _numbers(cells: Iterable[Cell]) -> NDArray[np.float64]:
    bare = (c.rstrip("% ").replace(",", ".") if isinstance(c, str) else c for c in cells)
    return np.array(list(map(parse_number, bare)), float)


def is_continuous(column: Sequence[Cell]) -> bool:
    """Whether a column holds measurements. A few values such as 0.5 and 1.5 may be grades."""
    values = _numbers(set(column[:2000]))
    values = values[np.isfinite(values)]
    fractions = values[values != np.round(values)]
    within_one = len(fractions) > 0 and values.min() >= 0 and values.max() <= 1
    return bool(within_one or len(fractions) > min(10, len(column) / 2))


def probability_columns(columns: dict[str, list[Cell]]) -> Chances:
    """Columns that are named as probabilities, and hold nothing else."""
    found = {}
    for name, column in columns.items():
        said = set(words(name))
        hinted = said & (_PROBABILITY | _OF_THE_ANSWER | {"pred", "prediction", "predicted"})
        is_feature = hinted <= {"score", "scores", "max", "p"} and len(said - _PADDING) > 2
        if hinted and not is_feature and not find_metric(name) and column and is_continuous(column):
            values = _numbers(column) / (100 if "%" in str(column[0]) else 1)
            if values.min() >= 0 and values.max() <= 1:
                found[name] = values
    return found


def _by_class(chances: Chances, classes: Sequence[str]) -> dict[str, str]:
    """The column of each class that a header names."""
    spelt = {" ".join(words(label_key(name))): name for name in classes}
    found: dict[str, str] = {}
    for column in chances:
        rest = " ".join(word for word in words(column) if word not in _PROBABILITY | _PADDING)
        if rest and rest in spelt:
            found.setdefault(spelt[rest], column)
    return found


def answers_from(chances: Chances, truths: Sequence[str]) -> tuple[list[str], list[str]]:
    """The likeliest class of each case, and how it was found, for a table with no answers."""
    classes = in_order(set(truths))
    columns = _by_class(chances, classes)
    if len(classes) > 2 and len(columns) == len(classes):
        note = "The prediction for each case is its class of highest probability."
        likeliest = np.argmax([chances[columns[name]] for name in classes], axis=0)
        return [classes[index] for index in likeliest], [note]
    if len(classes) != 2 or (not columns and len(chances) > 1):
        raise InputError(
            f"The table has true labels and probabilities ({named(chances, 3)}), but it is not "
            "clear which class each belongs to. Add a column y_pred with the predicted class."
        )
    positive = next(iter(columns), None) or conventional_positive(classes) or classes[1]
    column = columns.get(positive) or next(iter(chances))
    note = f"A case counts as predicted {quoted(positive)} where {quoted(column)} is 0.5 or more."
    negative = classes[1 - classes.index(positive)]
    return [positive if flagged else negative for flagged in chances[column] >= 0.5], [note]


def with_auc(
    found: Evaluation, truths: list[str], answers: list[str], chances: Chances
) -> Evaluation:
    classes = found.classes
    if not chances:
        return found
    from sklearn.metrics import roc_auc_score  # slow to import

    columns, real = _by_class(chances, classes), _places(truths, classes)
    if len(np.unique(real)) < len(classes) or 2 < len(classes) != len(columns):
        return found
    if len(classes) > 2:
        auc = fmean(roc_auc_score(real == i, chances[columns[c]]) for i, c in enumerate(classes))
        return replace(found, scores={"macro_auc": Score(auc, "macro AUC")})
    for column, values in chances.items():
        owner = next((name for name in columns if columns[name] == column), None)
        second = _chance_of_second(values, _places(answers, classes)) if owner is None else values
        if second is not None:
            auc = float(roc_auc_score(real == (owner != classes[0]), second))
            note = f"The AUC was computed from the column {quoted(column)}."
            found = found.noting(note, scores={"auc": Score(auc, "AUC")})
            return _with_meaning(found, column) if owner is None and second is values else found
    return found


def _with_meaning(found: Evaluation, column: str) -> Evaluation:
    """A header such as "prob_fraud" may be the only place that says what class 1 is."""
    word = re.fullmatch(r"(?:p|proba?|probability)(?: of)?[ _(]+([^\W\d_]{3,40})\)?", column, re.I)
    if not word or found.classes != ("0", "1") or word[1].casefold() in _NO_MEANING:
        return found
    note = f'Going by that header, the class "1" is {quoted(word[1])}.'
    return found.noting(note, class_meanings={"1": word[1]})


def _places(labels: Sequence[str], classes: Sequence[str]) -> NDArray[np.int_]:
    spelt = {label: find_label(label, classes) for label in set(labels)}
    place = {label: classes.index(name) if name else -1 for label, name in spelt.items()}
    return np.fromiter(map(place.__getitem__, labels), int, len(labels))


def _chance_of_second(
    values: NDArray[np.float64], given: NDArray[np.int_]
) -> NDArray[np.float64] | None:
    """The second class's probability, judged by how the column goes with the answers."""
    first, second = values[given == 0], values[given == 1]
    if not len(first) or not len(second):
        return None
    if first.max() <= second.min():
        return values
    if values.min() >= 0.5:  # the confidence in whichever answer was given
        return np.where(given == 1, values, 1 - values)
    return 1 - values if second.max() <= first.min() else None
