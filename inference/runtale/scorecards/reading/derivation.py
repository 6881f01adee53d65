"""Fills in the scores that follow from a matrix, or from the rows of classes."""

from dataclasses import replace
from statistics import fmean

from runtale.metrics import default_term, metric_for
from runtale.scorecards.counts import agreement, averages, class_scores, f_score, flipped, rounding
from runtale.scorecards.reading.evaluation import Evaluation, same_score
from runtale.scorecards.reading.labels import label_key
from runtale.scorecards.reading.unread import Unread
from runtale.scorecards.scorecard import ClassScores, Score
from runtale.wording import share

_OF_ONE_CLASS = ("precision", "recall", "f1", "f2", "specificity", "npv", "fpr", "fnr")
# Derived only to check or refresh a stated value, so that findings stay with the user's scores.
_ONLY_IF_STATED = {"f2", "npv", "fpr", "fnr", "kappa", "mcc", "balanced_accuracy"}


def with_settled_classes(card: Evaluation) -> Evaluation:
    """Makes the classes, their rows and the matrix agree."""
    if card.confusion and card.per_class:
        card = _with_matched_matrix(card)
    if card.confusion:
        rows, cases = class_scores(card.classes, card.confusion), sum(map(sum, card.confusion))
        cases = (card.cases or 0) if card.relative else cases
        return replace(card, per_class=rows, class_decimals=None, cases=cases or None)
    card = replace(card, multilabel=card.multilabel or _pools_two_classes(card))
    classes = tuple(row.name for row in card.per_class) if len(card.per_class) > 1 else ()
    supports = [row.support for row in card.per_class if row.support is not None]
    total = sum(supports) if supports and len(supports) == len(card.per_class) else None
    if total is not None and (card.cases or 0) > total:
        listed = (
            f"The classes listed have {total:,} cases, but the report's total is {card.cases:,}"
        )
        card, classes = card.warning(f"{listed}, so some rows are missing."), ()
    if card.multilabel:
        several = "In this report a case seems to have several of the labels, or none of them"
        return card.noting(
            f"{several}, so its supports count labels and not cases.", classes=classes, cases=None
        )
    return replace(card, classes=classes, cases=max(card.cases or 0, total or 0) or None)


def _pools_two_classes(card: Evaluation) -> bool:
    """Whether its own precision and recall are over two kinds of entity, of which neither leads."""
    if len(card.per_class) != 2 or any(row.support for row in card.per_class):
        return False
    slack = 2 * rounding(card.class_decimals)
    for key in ("precision", "recall"):
        low, high = sorted(getattr(row, key) or 0 for row in card.per_class)
        if not low + slack < (card.value(key) or 0) < high - slack:
            return False
    return True


def _with_matched_matrix(card: Evaluation) -> Evaluation:
    """A printed matrix takes its names and orientation from the report beside it, or is dropped."""
    rows = {label_key(row.name): row for row in card.per_class}
    keys = list(map(label_key, card.classes))
    ordered = [rows[key] for key in keys] if set(keys) == rows.keys() else list(card.per_class)
    slack = 2 * rounding(card.class_decimals)
    for confusion in (card.confusion or (), flipped(card.confusion or ())):
        if len(confusion) == len(ordered) and all(
            (card.relative or stated.support in (None, counted.support))
            and abs((stated.recall or 0) - (counted.recall or 0)) <= slack + (stated.recall is None)
            for stated, counted in zip(ordered, class_scores(keys, confusion), strict=True)
        ):
            if card.relative:  # the report has the counts
                return replace(card, confusion=None, relative=False)
            return replace(card, classes=tuple(row.name for row in ordered), confusion=confusion)
    misfit = Unread("matrix", "the confusion matrix, which does not fit the report")
    return replace(card, confusion=None, relative=False).leaving([misfit])


def with_derived_scores(card: Evaluation) -> Evaluation:
    scores = _from_class_columns(card) | card.scores
    if card.multilabel and "accuracy" in scores:
        scores["multilabel_accuracy"] = scores.pop("accuracy")
    if (error := scores.get("error_rate")) and not card.multilabel:
        scores.setdefault("accuracy", Score(1 - error.value, "accuracy", error.decimals))
    card = replace(card, scores=scores)
    if not card.per_class or len(card.per_class) != len(card.classes):
        return card
    by_class = [_of_one_class(*card.per_class[::way]) for way in (1, -1) if len(card.classes) == 2]
    derived, terms = _derived(card, by_class), {key: score.term for key, score in scores.items()}
    for key in _OF_ONE_CLASS:
        card = _without_restated(card, key, derived, by_class) if key in scores else card
    scores = dict(card.scores)
    for key in (key for key in derived if key in terms or key not in _ONLY_IF_STATED):
        score = Score(derived[key], terms.get(key) or _term(key, terms), card.class_decimals)
        stated = scores.setdefault(key, score)
        if card.confusion and not same_score(stated, score):
            card = card.warning(
                f"The {stated.term} is given as {share(stated.value)}, but the confusion matrix "
                f"gives {share(score.value)}, which was used."
            )
        scores[key] = score if card.confusion else stated
    return replace(card, scores=scores)


def _from_class_columns(card: Evaluation) -> dict[str, Score]:
    """The positive class's score, else the mean over classes, else the one that they share."""
    scores = {}
    for key, column in card.by_class.items():
        values = [score.value for score in column.values()]
        if card.positive in column and not card.multilabel:
            scores[key] = column[card.positive]
        elif values and metric_for(key).averaged and key == metric_for(key).key:
            first = next(iter(column.values()))
            scores[f"macro_{key}"] = Score(fmean(values), f"macro {first.term}", first.decimals)
        elif len(set(values)) == 1:
            scores[key] = next(iter(column.values()))
    return scores


def _derived(card: Evaluation, by_class: list[dict[str, float]]) -> dict[str, float]:
    derived = averages(card.per_class)
    if sum(row.support != 0 for row in card.per_class) < 2:
        # With cases of one class only, a macro average would look like guessing.
        derived = {key: value for key, value in derived.items() if not key.startswith("macro_")}
    if not card.multilabel:
        if "weighted_recall" in derived:
            stated = card.scores.get("weighted_recall") or card.scores.get("micro_f1")
            derived["accuracy"] = stated.value if stated else derived["weighted_recall"]
        if "macro_recall" in derived:
            derived["balanced_accuracy"] = derived["macro_recall"]
        if card.positive:
            derived |= by_class[card.classes.index(card.positive)]
    return derived | agreement(card.confusion) if card.confusion else derived


def _term(key: str, terms: dict[str, str]) -> str:
    """The user's spelling of the same metric under another average, if there is one."""
    metric = metric_for(key).key
    spelt = terms.get(f"weighted_{metric}", "").removeprefix("weighted ")
    return key.removesuffix(metric).replace("_", " ") + spelt if spelt else default_term(key)


def _of_one_class(row: ClassScores, other: ClassScores) -> dict[str, float]:
    values = {
        "precision": row.precision,
        "recall": row.recall if row.support != 0 else None,
        "f1": row.f1,
        "specificity": other.recall if other.support != 0 else None,
        "npv": other.precision,
        "fpr": None if other.recall is None else 1 - other.recall,
        "fnr": None if row.recall is None else 1 - row.recall,
    }
    if row.precision is not None and row.recall is not None:
        values["f2"] = f_score(row.precision, row.recall, beta=2)
    return {key: value for key, value in values.items() if value is not None}


def _without_restated(
    card: Evaluation, key: str, derived: dict[str, float], by_class: list[dict[str, float]]
) -> Evaluation:
    """A plain "precision" beside the classes' own may be an average, or the other class's."""
    stated, rest = card.scores[key], {k: score for k, score in card.scores.items() if k != key}
    slack = rounding(stated.decimals) + rounding(card.class_decimals)

    def fits(value: float | None) -> bool:
        return value is not None and abs(value - stated.value) <= slack

    kind = next((k for k in ("weighted", "macro") if fits(derived.get(f"{k}_{key}"))), None)
    # A mean over folds lies near the score of their pooled matrix.
    is_near = not kind and card.confusion and abs(derived.get(key, 2) - stated.value) < 0.005
    if fits(derived.get(key)) or is_near or not (kind or key in derived):
        return card
    if kind:
        return card.noting(
            f"The plain {stated.term} in the source is a {kind} average.", scores=rest
        )
    # In everyday Spanish and French, "precision" is the accuracy.
    own = [values[key] for values in by_class if key in values]
    if any(map(fits, [*own, derived.get("accuracy")])):
        return replace(card, scores=rest)
    stray = Unread(key, f"the {stated.term} of {share(stated.value)}, which fits neither class")
    return replace(card, scores=rest).leaving([stray])
