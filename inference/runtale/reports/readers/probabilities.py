"""The probability columns of a table of predictions: whose they are, and the AUC they give."""

import re
from collections.abc import Sequence
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from runtale.errors import InputError
from runtale.reports.metrics import find_metric, words
from runtale.reports.readers.labels import conventional_positive, find_label, in_order, label_key
from runtale.reports.readers.reading import Reading
from runtale.reports.scorecard import Score
from runtale.reports.wording import names, quoted
from runtale.tables import parse_number

Chances = dict[str, NDArray[np.float64]]

_PROBABILITY = {"p", "prob", "probs", "proba", "probability", "probabilities", "score", "scores"}
_PADDING = {"y", "class", "of", "pred", "preds", "predicted", "prediction", "predictions", "label"}
_OF_THE_ANSWER = {"confidence", "conf", "max"}
_NO_MEANING = _PROBABILITY | _PADDING | {"pos", "positive", "true", "test", "model", "calibrated"}


def _number(cell: str) -> float:
    number = parse_number(cell.rstrip("% ").replace(",", "."))
    return np.nan if number is None else number


def is_continuous(column: Sequence[str]) -> bool:
    """Whether a column holds measurements. A few values such as 0.5 and 1.5 may be grades."""
    values = np.array([_number(cell) for cell in set(column[:2000]) if cell])
    values = values[np.isfinite(values)]
    fractions = values[values != np.round(values)]
    within_one = len(fractions) > 0 and values.min() >= 0 and values.max() <= 1
    return bool(within_one or len(fractions) > min(10, len(column) / 2))


def probability_columns(columns: dict[str, list[str]]) -> Chances:
    """Columns that are named as probabilities, and hold nothing else."""
    found = {}
    for name, column in columns.items():
        said = set(words(name[:100]))
        hinted = said & (_PROBABILITY | _OF_THE_ANSWER | {"pred", "prediction", "predicted"})
        is_feature = hinted <= {"score", "scores", "max", "p"} and len(said - _PADDING) > 2
        if hinted and not is_feature and not find_metric(name) and column and is_continuous(column):
            values = np.fromiter(map(_number, column), float, len(column))
            in_range = values.min() >= 0 and values.max() <= (100 if "%" in column[0] else 1)
            if in_range:
                found[name] = values / 100 if "%" in column[0] else values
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


def answers_from(chances: Chances, truths: Sequence[str], notes: list[str]) -> list[str]:
    """The likeliest class of each case, for a table that has probabilities but no answers."""
    classes = in_order(set(truths))
    columns = _by_class(chances, classes)
    if len(classes) > 2 and len(columns) == len(classes):
        notes.append("The prediction for each case is its class of highest probability.")
        likeliest = np.argmax([chances[columns[name]] for name in classes], axis=0)
        return [classes[index] for index in likeliest]
    if len(classes) != 2 or (not columns and len(chances) > 1):
        raise InputError(
            f"The table has true labels and probabilities ({names(chances, 3)}), but it is not "
            "clear which class each belongs to. Add a column y_pred with the predicted class."
        )
    positive = next(iter(columns), None) or conventional_positive(classes) or classes[1]
    column = columns.get(positive) or next(iter(chances))
    notes.append(
        f"A case counts as predicted {quoted(positive)} where {quoted(column)} is 0.5 or more."
    )
    negative = classes[1 - classes.index(positive)]
    return [positive if flagged else negative for flagged in chances[column] >= 0.5]


def add_auc(
    reading: Reading, truths: Sequence[str], answers: Sequence[str], chances: Chances
) -> None:
    classes = reading.classes
    if not chances or len(classes) < 2:
        return
    columns = _by_class(chances, classes)
    real = _places(truths, classes)
    if len(np.unique(real)) < len(classes):
        return
    if len(classes) > 2:
        if len(columns) == len(classes):
            aucs = [_auc(chances[columns[name]], real == i) for i, name in enumerate(classes)]
            reading.scores["macro_auc"] = Score(fmean(aucs), "macro AUC")
        return
    given = _places(answers, classes)
    for column, values in chances.items():
        owner = next((name for name in columns if columns[name] == column), None)
        second = _chance_of_second(values, given) if owner is None else values
        if second is not None:
            auc = _auc(second, real == (0 if owner == classes[0] else 1))
            reading.scores["auc"] = Score(auc, "AUC")
            reading.guesses.append(f"The AUC was computed from the column {quoted(column)}.")
            if owner is None and second is values:
                _note_meaning(reading, column)
            return


def _note_meaning(reading: Reading, column: str) -> None:
    """A header such as "prob_fraud" may be the only place that says what class 1 is."""
    named = re.fullmatch(r"(?:p|proba?|probability)(?: of)?[ _(]+([^\W\d_]{3,40})\)?", column, re.I)
    if named and reading.classes == ("0", "1") and named[1].casefold() not in _NO_MEANING:
        reading.class_meanings["1"] = named[1]
        reading.guesses.append(f'Going by that header, the class "1" is {quoted(named[1])}.')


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


def _auc(values: NDArray[np.float64], is_real: NDArray[np.bool_]) -> float:
    """The Mann-Whitney form, with ties counting a half. scikit-learn takes too long to import."""
    others = np.sort(values[~is_real])
    below = np.searchsorted(others, values[is_real], "left")
    not_above = np.searchsorted(others, values[is_real], "right")
    return float((below + not_above).mean() / (2 * len(others)))
