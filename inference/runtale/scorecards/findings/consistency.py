"""Findings about scores that do not fit together, or fit too well.

A source rarely says how its scores were averaged, over classes or over folds. So each bound here
is convex or concave, and therefore holds for any average of valid scores as well.
"""

from collections.abc import Iterator
from dataclasses import replace

from runtale.scorecards.counts import averages, f_score, rounding
from runtale.scorecards.findings.finding import Finding, stated
from runtale.scorecards.ratings import are_micro_averages
from runtale.scorecards.scorecard import Score, Scorecard, percent
from runtale.wording import quoted, share

_TRUNCATION = 2  # people also cut digits off, which errs twice as much as rounding


def _span(score: Score) -> tuple[float, float]:
    slack = min(_TRUNCATION * rounding(score.decimals), rounding(1)) + 1e-5
    return max(0.0, score.value - slack), min(1.0, score.value + slack)


def _at_true_precision(card: Scorecard) -> Scorecard:
    """A score of 0.9 is stored as 0.90, but if all are so round they may have had one decimal."""
    if any(s.decimals != 2 or round(s.value * 100) % 10 for s in card.scores.values()):
        return card
    return replace(card, scores={key: replace(s, decimals=1) for key, s in card.scores.items()})


def _f_fault(precision: Score, recall: Score, f: Score, beta: float) -> str | None:
    (p_low, p_high), (r_low, r_high), (f_low, f_high) = map(_span, (precision, recall, f))
    if f_low <= f_score(p_high, r_high, beta) and f_high >= p_low + r_low - 1:
        return None
    expected = share(f_score(precision.value, recall.value, beta))
    return (
        f"a {stated(precision)} and a {stated(recall)} give about {expected} for the {f.term}, "
        f"not {percent(f)}"
    )


def _f_faults(card: Scorecard) -> Iterator[str | None]:
    for average in ("", "macro_", "weighted_", "micro_"):
        precision, recall = (card.scores.get(average + key) for key in ("precision", "recall"))
        for key, beta in (("f1", 1), ("f2", 2)):
            if precision and recall and (f := card.scores.get(average + key)):
                yield _f_fault(precision, recall, f, beta)
    for row in () if card.confusion else card.per_class:
        if row.precision is not None and row.recall is not None and row.f1 is not None:
            values = {"precision": row.precision, "recall": row.recall, "F1 score": row.f1}
            p, r, f1 = (Score(value, term, card.class_decimals) for term, value in values.items())
            if fault := _f_fault(p, r, f1, 1):
                yield f"for {quoted(row.name)}, {fault}"


def _accuracy_faults(card: Scorecard) -> Iterator[str]:
    accuracy = card.scores.get("accuracy")
    if accuracy is None or card.multilabel or card.confusion:
        return
    low, high = _span(accuracy)
    by_class = averages(card.per_class).get("weighted_recall") if card.classes else None
    if by_class is not None:
        least, most = _span(Score(by_class, "", card.class_decimals))
        if high < least or low > most:
            yield f"the classes' recalls give {share(by_class)}, not the {stated(accuracy)}"
    if len(card.classes) != 2 or card.per_class:
        return
    recall, specificity = card.scores.get("recall"), card.scores.get("specificity")
    if recall and specificity:
        lower, upper = sorted((_span(recall), _span(specificity)))
        # Averaged over two classes the two are equal, and then they bound nothing.
        if lower[1] < upper[0] and (high < lower[0] or low > upper[1]):
            yield (
                f"with two classes, the {stated(accuracy)} has to lie between the "
                f"{stated(recall)} and the {stated(specificity)}"
            )
    if (f1 := card.scores.get("f1")) and high < _span(f1)[0] / (2 - _span(f1)[0]):
        yield f"with two classes, the {stated(f1)} is too high for the {stated(accuracy)}"
    precision = card.scores.get("precision")
    if precision and recall and high < _span(precision)[0] + _span(recall)[0] - 1:
        yield (
            f"with two classes, a {stated(precision)} and a {stated(recall)} are too high for "
            f"the {stated(accuracy)}"
        )


def _first_fault(card: Scorecard) -> str | None:
    card = _at_true_precision(card)
    return next(filter(None, _f_faults(card)), None) or next(_accuracy_faults(card), None)


def inconsistent_scores(card: Scorecard) -> Iterator[Finding]:
    if fault := _first_fault(card):
        yield Finding(
            "inconsistent_scores",
            f"These scores cannot all be true: {fault}. Check that they were copied correctly, "
            "and that they come from one evaluation.",
            "grave",
            {"clash": fault},
        )


def averaged_scores(card: Scorecard) -> Iterator[Finding]:
    scores = _at_true_precision(card).scores
    precision, recall, f1 = (scores.get(key) for key in ("precision", "recall", "f1"))
    if not (precision and recall and f1) or card.per_class or _first_fault(card):
        return
    if _span(f1)[1] < f_score(_span(precision)[0], _span(recall)[0]) - 0.01:
        yield Finding(
            "averaged_scores",
            f"The {stated(f1)} is below the {share(f_score(precision.value, recall.value))} that "
            f"the {precision.term} and {recall.term} give. Either they are averages over classes "
            "or folds that differ a lot, or one of them was copied wrongly.",
        )


def micro_averages(card: Scorecard) -> Iterator[Finding]:
    if not are_micro_averages(card):
        return
    accuracy = card.scores["accuracy"]
    is_sure = (accuracy.decimals or 3) > 2
    kind = "micro averages" if is_sure else "probably averages over the classes"
    yield Finding(
        "micro_averages",
        f"Accuracy, precision, recall and F1 are all {percent(accuracy)}, so they are {kind}: "
        "one score four times, which says nothing about the positive or the rarer cases. Ask for "
        "each class's scores, or for macro averages.",
        "caution" if is_sure else "note",
    )


def auc_from_labels(card: Scorecard) -> Iterator[Finding]:
    """With one point on the ROC curve, its area is the mean of recall and specificity."""
    auc = card.scores.get("auc") or card.scores.get("macro_auc")
    if auc is None or card.thresholds or not 0.5 < auc.value < 0.995 or len(card.classes) > 2:
        return
    sides = card.scores.get("recall"), card.scores.get("specificity")
    mean = card.scores.get("balanced_accuracy") or card.scores.get("macro_recall")
    if sides[0] and sides[1] and not mean:
        mean = Score((sides[0].value + sides[1].value) / 2, "", sides[0].decimals)
    if (
        mean is None
        or abs(auc.value - mean.value) > rounding(min(s.decimals or 9 for s in (auc, mean))) + 1e-9
    ):
        return
    # Two digits agree by chance too, but hardly for every model of a table.
    rows = [s for s in card.models.values() if s.keys() >= {"auc", "balanced_accuracy"}]
    is_everywhere = len(rows) > 2 and all(s["auc"] == s["balanced_accuracy"] for s in rows)
    is_sure = is_everywhere or all((score.decimals or 3) > 2 for score in (auc, mean))
    verb = "was" if is_sure else "may have been"
    yield Finding(
        "auc_from_labels",
        f"The {stated(auc)} equals the balanced accuracy, so it {verb} "
        "computed from predicted labels, and does not show how well the model ranks. Compute it "
        "from the probabilities.",
        "caution" if is_sure else "note",
    )
