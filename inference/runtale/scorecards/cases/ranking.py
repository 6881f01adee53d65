"""What one model's probabilities give: its answers, where it has none, its AUC and its scores."""

import re
from dataclasses import dataclass, replace
from statistics import fmean

import numpy as np

from runtale.errors import InputError
from runtale.metrics import words
from runtale.scorecards.cases.probabilities import (
    PROBABILITY,
    Chance,
    add_up_to_one,
    auc_of,
    model_words,
    places,
)
from runtale.scorecards.cases.tally import tally
from runtale.scorecards.cells import Floats
from runtale.scorecards.reading.evaluation import Evaluation
from runtale.scorecards.reading.labels import (
    CONTRARY_BELOW,
    conventional_positive,
    in_order,
    likely_positive,
    positive_by_name,
)
from runtale.scorecards.reading.unread import Unread
from runtale.scorecards.scorecard import Score
from runtale.wording import counted, named, quoted

Chances = dict[str, Chance]

_AGREES_FROM = 0.8  # the AUC against the model's own answers from which a column is its score
_NO_MEANING = {"pos", "positive", "true", "test", "model", "calibrated", "class", "label", "pred"}


@dataclass(frozen=True)
class Answers:
    labels: list[str]  # "" where the probability is blank
    chances: Chances  # each with its owner
    rule: str = ""  # how the labels were taken from the chances, if they were
    doubts: tuple[str, ...] = ()
    guessed_owner: str | None = None


def answers_from(chances: Chances, truths: list[str], owner: str | None) -> Answers:
    """The likeliest class of each case. `owner` is the class of a column that names none."""
    classes = in_order(set(truths))
    owned = {chance.owner: chance.values for chance in chances.values() if chance.owner}
    if len(owned) > 1 and owned.keys() >= set(classes):
        classes = in_order(owned)  # the cases may lack a class that the model has
        values = np.array([owned[name] for name in classes])
        best = np.where(np.isnan(values).any(axis=0), -1, np.argmax(values, axis=0))
        note = "The prediction for each case is its class of highest probability."
        return Answers(np.array([*classes, ""], object)[best].tolist(), chances, note)
    column = _positive_column(chances)
    if len(classes) == 1:
        raise InputError(
            f"Every true label is {named(classes)}, which cannot show whether the model tells "
            "classes apart. Include cases of the other classes."
        )
    if len(classes) != 2 or column is None:
        raise InputError(
            f"The table has true labels and scores ({named(chances, 3)}), but it is not clear "
            "which class each stands for. Add a column y_pred with the predicted class."
        )
    chance = chances[column]
    # On an unknown scale any cut will do, as the user's threshold has to replace it.
    cut = float(np.nanmedian(chance.values)) if chance.cut is None else chance.cut
    owner = chance.owner or owner
    doubts: tuple[str, ...] = ()
    if not owner:
        owner, doubts = _likely_owner(column, chance.values, truths, classes)
    options = np.array([classes[1 - classes.index(owner)], owner, ""], object)
    labels = options[np.where(np.isnan(chance.values), 2, chance.values >= cut)].tolist()
    note = f"A case counts as predicted {quoted(owner)} where {quoted(column)} is {cut:g} or more."
    only = {column: replace(chance, owner=owner)}
    return Answers(labels, only, note, doubts, None if chance.owner else owner)


def _positive_column(chances: Chances) -> str | None:
    """Of "prob_ok" and "prob_fraud", for classes called 0 and 1, the second."""
    if len(chances) != 2:
        return next(iter(chances)) if len(chances) == 1 else None
    names = {" ".join(model_words(column)) or column: column for column in chances}
    if len(names) == 1:
        return next(iter(chances))
    name = conventional_positive(list(names)) or positive_by_name(list(names))
    return names[name] if name else None


def _likely_owner(
    column: str, values: Floats, truths: list[str], classes: list[str]
) -> tuple[str, tuple[str, ...]]:
    real = places(truths, classes)
    positive, _ = likely_positive(classes, np.bincount(real, minlength=2).tolist())
    auc = auc_of(real == classes.index(positive), values)
    if conventional_positive(classes) or auc is None or auc >= CONTRARY_BELOW:
        return positive, ()
    other = classes[1 - classes.index(positive)]
    return other, (
        f"{quoted(column)} is higher for {quoted(other)} cases, so it was read as that class's "
        f"probability. If it is that of {quoted(positive)}, say so: the model then does worse "
        "than guessing.",
    )


def _with_auc(found: Evaluation, chances: Chances, weights: Floats | None) -> Evaluation:
    if not chances:
        return found
    classes = found.classes
    assert found.predictions
    real, given = np.full((2, len(next(iter(chances.values())).values)), -1)
    real[found.predictions.rows] = found.predictions.truth
    given[found.predictions.rows] = found.predictions.answer
    if len(classes) > 2:
        owned = _by_class(chances, classes, given)
        used = list(owned.values())
        aucs = [auc_of(real == i, chances[column].values, weights) for i, column in owned.items()]
        if known := [auc for auc in aucs if auc is not None]:
            found = replace(found, scores={"macro_auc": Score(fmean(known), "macro AUC")})
            each = [chances[owned[place]] for place in range(len(classes))]
            cut = 0.5 if all(c.cut == 0.5 for c in each) and add_up_to_one(each) else None
            found = _with_scores(found, [chance.values for chance in each], cut)
        elif len(chances) == 1:
            return found.noting(
                f"{named(chances)} gives no AUC, which needs a column for each class."
            )
    else:
        found, used = _with_two_class_auc(found, real, given, chances, weights)
    if blanks := int(
        (np.isnan([chances[c].values for c in used]).any(axis=0) & (given >= 0)).sum()
    ):
        found = found.warning(f"The AUC leaves out {counted(blanks, 'row')} without a probability.")
    spare = [
        c for c in chances if c not in used and not (used and _adds_nothing(c, used[0], chances))
    ]
    unclear = "whose class and model are not clear"
    return found.leaving(Unread(c, f"the column {quoted(c)}, {unclear}") for c in spare)


def _adds_nothing(column: str, used: str, chances: Chances) -> bool:
    """The other class's probability, the confidence in the answer, or no score at all."""
    is_complement = add_up_to_one((chances[column], chances[used]))
    is_feature = chances[column].cut is None  # such as "credit_score"
    return bool(is_complement or is_feature or chances[column].owner or not model_words(column))


def _with_scores(found: Evaluation, columns: list[Floats], cut: float | None) -> Evaluation:
    assert found.predictions
    scores = np.column_stack(columns)[found.predictions.rows]
    return replace(found, predictions=replace(found.predictions, scores=scores, cut=cut))


def _by_class(chances: Chances, classes: tuple[str, ...], given: np.ndarray) -> dict[int, str]:
    """Each class's column: by its header, else by being the highest wherever it is the answer."""
    owned = {classes.index(c.owner): name for name, c in chances.items() if c.owner in classes}
    if len(owned) == len(classes):
        return owned
    if len(chances) != len(classes):
        return {}
    highest = np.argmax([chance.values for chance in chances.values()], axis=0)
    pairs = set(zip(given[given >= 0].tolist(), highest[given >= 0].tolist(), strict=True))
    is_matched = len(pairs) == len(classes) == len(dict(pairs)) == len(set(dict(pairs).values()))
    return {place: list(chances)[column] for place, column in pairs} if is_matched else {}


def _with_two_class_auc(
    found: Evaluation, real: np.ndarray, given: np.ndarray, chances: Chances, weights: Floats | None
) -> tuple[Evaluation, list[str]]:
    classes = found.classes
    for column in sorted(chances, key=lambda column: _doubt(column, chances[column])):
        chance = _as_margin(chances[column], chances)
        second = _for_second_class(chance, classes, given)
        if second is None:
            continue
        sides = [_complement(second, chance.cut), second]
        if chance.owner == classes[0]:  # its own values, which keep digits that 1 - p would lose
            sides[0] = chance.values
        if (auc := auc_of(real == 1, second, weights)) is not None:
            note = f"The AUC was computed from the column {quoted(column)}."
            found = found.noting(note, scores={"auc": Score(auc, "AUC")})
        found = _with_scores(found, sides, chance.cut)
        return _with_meaning(found, column) if second is chance.values else found, [column]
    return found, []


def _doubt(column: str, chance: Chance) -> tuple[bool, ...]:
    """Of being the model's own score: "y_prob" comes before "risk_score"."""
    is_plain = bool(PROBABILITY.intersection(words(column))) or not model_words(column)
    return chance.owner is None, not is_plain, chance.cut is None


def _as_margin(chance: Chance, chances: Chances) -> Chance:
    """Of a logit for each of two classes, only the difference means anything."""
    others = [c for c in chances.values() if c.owner and chance.owner not in (None, c.owner)]
    if chance.cut == 0.5 or len(others) != 1:
        return chance
    return Chance(chance.values - others[0].values, 0.0, chance.owner)


def _complement(values: Floats, cut: float | None) -> Floats:
    return np.round(1 - values, 15) if cut == 0.5 else -values  # 1 - 0.9 must be 0.1


def _for_second_class(chance: Chance, classes: tuple[str, ...], given: np.ndarray) -> Floats | None:
    """Values that rise with the second class: by their header, else going by the answers."""
    values, turned = chance.values, _complement(chance.values, chance.cut)
    if chance.owner:
        return values if chance.owner == classes[1] else turned
    agreement = auc_of(given == 1, np.where(given >= 0, values, np.nan))
    if chance.cut == 0.5 and np.nanmin(values) >= 0.5 and agreement not in (0, 1):
        return np.where(given == 1, values, turned)  # the confidence in the answer given
    if agreement is None:  # it gives one answer only, so the other class's probability stays low
        is_first = given.max() == 0
        is_low = chance.cut is None or np.nanmedian(values) < chance.cut
        return values if is_first == is_low else turned
    return (
        values if agreement >= _AGREES_FROM else turned if agreement <= 1 - _AGREES_FROM else None
    )


def _with_meaning(found: Evaluation, column: str) -> Evaluation:
    """A header such as "prob_fraud" may be the only place that says what class 1 is."""
    word = re.fullmatch(r"(?:p|proba?|probability)(?: of)?[ _(]+([^\W\d_]{3,40})\)?", column, re.I)
    if not word or found.classes != ("0", "1") or word[1].casefold() in _NO_MEANING or found.name:
        return found
    note = f'Going by that header, the class "1" is {quoted(word[1])}.'
    return found.noting(note, class_meanings={"1": word[1]})


def evaluate(
    truths: list[str],
    answers: Answers,
    column: str,
    missing: frozenset[str],
    weights: Floats | None,
    are_counts: bool = False,
) -> Evaluation:
    found = tally(truths, answers.labels, missing, column, weights, are_counts)
    found = _with_auc(found, answers.chances, weights)
    assert found.predictions
    return found.warning(*answers.doubts).noting(
        *filter(None, [answers.rule]),
        probability_of=answers.guessed_owner,
        predictions=replace(found.predictions, rule=answers.rule),
    )
