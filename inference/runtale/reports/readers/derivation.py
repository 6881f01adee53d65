"""Fills in the scores that follow from a reading's matrix or from its rows of classes."""

from runtale.reports.counts import agreement, averages, class_scores, f_score, flipped, rounding
from runtale.reports.metrics import default_term, metric_for
from runtale.reports.readers.labels import label_key
from runtale.reports.readers.reading import Reading, same_score
from runtale.reports.scorecard import Score
from runtale.reports.wording import share

_OF_ONE_CLASS = ("precision", "recall", "f1", "f2", "specificity", "npv", "fpr", "fnr")
# Derived only to check or refresh a stated value, so that findings stay with the user's scores.
_ONLY_IF_STATED = {"f2", "npv", "fpr", "fnr", "kappa", "mcc", "balanced_accuracy"}


def settle_classes(reading: Reading) -> None:
    """Makes the classes, their rows and the matrix agree."""
    if reading.confusion and reading.per_class:
        _match_matrix_to_rows(reading)
    if reading.confusion:
        reading.per_class = class_scores(reading.classes, reading.confusion)
        reading.class_decimals = None
        reading.cases = sum(map(sum, reading.confusion))
        return
    reading.classes = tuple(row.name for row in reading.per_class)
    supports = [row.support for row in reading.per_class if row.support is not None]
    if supports and len(supports) == len(reading.per_class):
        if reading.cases and reading.cases > sum(supports):
            reading.warnings.append(
                f"The classes listed have {sum(supports):,} cases, but the report's total is "
                f"{reading.cases:,}, so some rows are missing."
            )
            reading.classes = ()
        reading.cases = max(reading.cases or 0, sum(supports)) or None
    if len(reading.classes) == 1:
        reading.classes = ()
    if reading.multilabel:
        reading.cases = None
        reading.guesses.append(
            "The report looks like one where a case can have several labels, or none, so its "
            "supports count labels and not cases."
        )


def _match_matrix_to_rows(reading: Reading) -> None:
    """A printed matrix takes its names and orientation from the report beside it, or is dropped."""
    assert reading.confusion
    rows = {label_key(row.name): row for row in reading.per_class}
    ordered = list(reading.per_class)
    if {label_key(name) for name in reading.classes} == rows.keys():
        ordered = [rows[label_key(name)] for name in reading.classes]
    slack = 2 * rounding(reading.class_decimals)
    for confusion in (reading.confusion, flipped(reading.confusion)):
        if len(confusion) == len(ordered) and all(
            stated.support in (None, counted.support)
            and abs((stated.recall or 0) - (counted.recall or 0)) <= slack + (stated.recall is None)
            for stated, counted in zip(
                ordered, class_scores(reading.classes, confusion), strict=True
            )
        ):
            reading.classes = tuple(row.name for row in ordered)
            reading.confusion, reading.orientation = confusion, ""
            return
    reading.confusion, reading.orientation = None, ""
    reading.warnings.append("The confusion matrix does not fit the report, so it was left out.")


def derive_scores(reading: Reading, positive: str | None) -> None:
    if reading.multilabel and "accuracy" in reading.scores:
        reading.scores["multilabel_accuracy"] = reading.scores.pop("accuracy")
    if (error := reading.scores.get("error_rate")) and not reading.multilabel:
        reading.scores.setdefault("accuracy", Score(1 - error.value, "accuracy", error.decimals))
    if not reading.per_class or len(reading.per_class) != len(reading.classes):
        return
    derived = averages(reading.per_class)
    if sum(row.support != 0 for row in reading.per_class) < 2:
        # With cases of one class only, a macro average would look like guessing.
        derived = {key: value for key, value in derived.items() if not key.startswith("macro_")}
    by_class = [_of_one_class(reading, index) for index in range(2) if len(reading.classes) == 2]
    if not reading.multilabel:
        if "weighted_recall" in derived:
            stated_recall = reading.scores.get("weighted_recall") or reading.scores.get("micro_f1")
            derived["accuracy"] = (
                stated_recall.value if stated_recall else derived["weighted_recall"]
            )
        if "macro_recall" in derived:
            derived["balanced_accuracy"] = derived["macro_recall"]
        if positive and by_class:
            derived |= by_class[reading.classes.index(positive)]
    if reading.confusion:
        derived |= agreement(reading.confusion)
    terms = {key: score.term for key, score in reading.scores.items()}
    _drop_restated(reading, derived, by_class)
    for key, value in derived.items():
        if key in _ONLY_IF_STATED and key not in terms:
            continue
        score = Score(value, terms.get(key) or _term(key, terms), reading.class_decimals)
        stated = reading.scores.get(key)
        if stated and reading.confusion and not same_score(stated, score):
            reading.warnings.append(
                f"The {stated.term} is given as {share(stated.value)}, but the confusion matrix "
                f"gives {share(value)}, which was used."
            )
        if stated is None or reading.confusion:
            reading.scores[key] = score


def _term(key: str, terms: dict[str, str]) -> str:
    """The user's spelling of the same metric under another average, if there is one."""
    metric = metric_for(key).key
    spelt = terms.get(f"weighted_{metric}", "").removeprefix("weighted ")
    return key.removesuffix(metric).replace("_", " ") + spelt if spelt else default_term(key)


def _of_one_class(reading: Reading, index: int) -> dict[str, float]:
    row, other = reading.per_class[index], reading.per_class[1 - index]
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


def _drop_restated(
    reading: Reading, derived: dict[str, float], by_class: list[dict[str, float]]
) -> None:
    """A plain "precision" beside the classes' own may be an average, or the other class's."""
    for key in _OF_ONE_CLASS:
        if (stated := reading.scores.get(key)) is None:
            continue
        slack = rounding(stated.decimals) + rounding(reading.class_decimals)
        options = {kind: derived.get(f"{kind}_{key}") for kind in ("weighted", "macro")}
        options |= {"own": derived.get(key)} | {str(i): c.get(key) for i, c in enumerate(by_class)}
        fits = [k for k, v in options.items() if v is not None and abs(v - stated.value) <= slack]
        if "own" in fits:
            continue
        kind = next((kind for kind in ("weighted", "macro") if kind in fits), None)
        if kind:
            reading.guesses.append(f"The plain {stated.term} in the source is a {kind} average.")
        elif key in derived and not fits:
            reading.warnings.append(
                f"The {stated.term} of {share(stated.value)} fits neither class, and was dropped."
            )
        if kind or key in derived:
            del reading.scores[key]
