"""Findings about single classes, which averages hide."""

from collections.abc import Iterator

from runtale.scorecards.findings.finding import (
    Finding,
    class_name,
    class_percent,
    found,
    found_range,
    stated,
)
from runtale.scorecards.ratings import HIGH_FROM
from runtale.scorecards.scorecard import ClassScores, Score, Scorecard, percent
from runtale.wording import counted, listed, named, quoted, share

FAILING = 0.5
ENOUGH_TO_FAIL = 5  # cases; with fewer, one miss decides
_HIDING_GAP = 0.2  # between an overall score and the macro average


def _tested(card: Scorecard) -> list[ClassScores]:
    return [row for row in card.per_class if row.support != 0]


def _strength(row: ClassScores) -> float:
    return next((v for v in (row.f1, row.recall, row.precision) if v is not None), 1.0)


def _weakest_side(row: ClassScores) -> float:
    return min(_strength(row), 1 if row.recall is None else row.recall)


def _is_never_found(card: Scorecard, row: ClassScores) -> bool:
    """A recall that only rounds to 0 is not enough."""
    span = found_range(card, row)
    return row.recall == 0 and (row.precision == 0 or (span[1] == 0 if span else not row.precision))


def _positive_cases(card: Scorecard) -> str:
    return f"{quoted(card.positive)} cases" if card.positive else "positive cases"


def _is_of_one_class(card: Scorecard) -> bool:
    """Whether a plain precision or recall can be one class's. Weighted recall is the accuracy."""
    is_weighted = "recall" in card.scores and card.value("recall") == card.value("accuracy")
    return len(card.classes) <= 2 and not card.multilabel and not is_weighted


def class_never_found(card: Scorecard) -> Iterator[Finding]:
    missed = [row for row in _tested(card) if _is_never_found(card, row)]
    if missed:
        missed.sort(key=lambda row: -(row.support or 0))
        cases = sum(row.support or 0 for row in missed)
        text = f"The model never gets {named((row.name for row in missed), last='or')} right"
        if cases:
            whose = "its" if len(missed) == 1 else "their"
            amount = {1: f"{whose} only case", 2: f"both of {whose} cases"}
            text += f": it misses {amount.get(cases, f'all {cases:,} of {whose} cases')}"
        is_thin = 0 < (missed[0].support or 0) < ENOUGH_TO_FAIL
        yield Finding("class_never_found", f"{text}.", "caution" if is_thin else "grave")
    elif not card.per_class and card.value("recall") == 0:
        recall = card.scores["recall"]
        text = f"With a {stated(recall)}, the model finds practically no {_positive_cases(card)}."
        yield Finding("class_never_found", text, "grave")


def class_never_predicted(card: Scorecard) -> Iterator[Finding]:
    if card.confusion:
        answers = map(sum, zip(*card.confusion, strict=True))
        unused = [
            row for row, n in zip(card.per_class, answers, strict=True) if row.support and not n
        ]
    else:
        # Without a matrix it is sure only when every other class is found without fail.
        unused = [row for row in _tested(card) if _is_never_found(card, row)]
        others = [row for row in _tested(card) if not _is_never_found(card, row)]
        if card.multilabel or len(others) != 1 or len(unused) != 1 or others[0].recall != 1:
            return
        span = found_range(card, others[0])
        if span is None or span[0] != others[0].support:
            return
    if not unused:
        return
    text = f"The model never answers {named((row.name for row in unused), last='or')} at all."
    if len(card.classes) == 2 and (auc := card.scores.get("auc")) and auc.value >= HIGH_FROM:
        text += f" Yet its {stated(auc)} shows that it ranks well: only the threshold is wrong."
    elif len(card.classes) == 2:
        text += " It gives every case the same answer. Check its threshold and its class weights."
    is_thin = max(row.support or 0 for row in unused) < ENOUGH_TO_FAIL
    yield Finding("class_never_predicted", text, "caution" if is_thin else "grave")


def _flattering_score(card: Scorecard) -> Score | None:
    for key in ("accuracy", "multilabel_accuracy", "weighted_f1", "micro_f1", "weighted_recall"):
        if key in card.scores and card.scores[key].value >= HIGH_FROM:
            return card.scores[key]
    return None


def _hidden(card: Scorecard) -> list[ClassScores]:
    """The failing classes behind a good overall score, the worst first."""
    if _flattering_score(card) is None:
        return []
    large = [row for row in _tested(card) if row.support is None or row.support >= ENOUGH_TO_FAIL]
    failing = [row for row in large if _weakest_side(row) < FAILING]
    return sorted(failing, key=_strength)


def _weakness(card: Scorecard, row: ClassScores) -> str:
    """What is wrong with a class that has just been named, as a clause."""
    if row.precision is not None and (row.recall is None or row.precision < row.recall - 0.05):
        right = (
            f"is right only {class_percent(card, row.precision)} of the times it gives that answer"
        )
        if row.recall is None:
            return f"the model {right}"
        return f"the model finds {found(card, row, named=False)}, but {right}"
    if row.recall is None:
        return f"its F1 score is {class_percent(card, row.f1 or 0)}"
    count = found(card, row, named=False)
    text = f"the model finds {'only ' * (0 < row.recall < HIGH_FROM)}{count}"
    return text if "%" in count else f"{text} ({class_percent(card, row.recall)})"


def hidden_failing_class(card: Scorecard) -> Iterator[Finding]:
    overall, failing = _flattering_score(card), _hidden(card)
    evenly = (card.scores.get(key) for key in ("macro_f1", "macro_recall", "balanced_accuracy"))
    macro = next(filter(None, evenly), None)
    if overall is None:
        return
    if len(failing) == 1:
        name = class_name(card, failing[0].name)
        text = (
            f"The {stated(overall)} hides a failing class, {name}: {_weakness(card, failing[0])}."
        )
    elif failing:
        noun = "labels" if card.multilabel else "classes"
        text = (
            f"The {stated(overall)} hides {len(failing):,} failing {noun} of "
            f"{len(card.per_class):,} ({named(row.name for row in failing)}). The worst is "
            f"{quoted(failing[0].name)}: {_weakness(card, failing[0])}."
        )
        if macro and overall.value - macro.value >= _HIDING_GAP:
            text += f" The {macro.term}, which counts each one equally, is {percent(macro)}."
    elif macro and not card.per_class and overall.value - macro.value >= _HIDING_GAP:
        text = (
            f"The {stated(overall)} hides weak classes: the {macro.term}, which counts each class "
            f"equally, is only {percent(macro)}. The rarer classes do much worse."
        )
    else:
        return
    yield Finding("hidden_failing_class", text, "grave")


def false_alarms(card: Scorecard) -> Iterator[Finding]:
    precision, recall = card.scores.get("precision"), card.scores.get("recall")
    if not precision or not 0 < precision.value < FAILING or not _is_of_one_class(card):
        return
    if any(row.name == card.positive for row in _hidden(card)):
        return
    odds = 1 / precision.value
    right = f"only {percent(precision)} of its alarms are right"
    if odds >= 2.8:
        right = f"only about 1 in {round(odds):,} of its alarms is right"
    text = f"Most of what the model flags is wrong: {right}."
    if recall and recall.value >= FAILING:
        text = f"The model finds {percent(recall)} of the {_positive_cases(card)}, but {right}."
    yield Finding("false_alarms", text, "caution")


def missed_cases(card: Scorecard) -> Iterator[Finding]:
    """For two classes: how many of each are found."""
    rows = [row for row in _tested(card) if row.recall is not None]
    recall = card.value("recall") or 0
    if len(card.per_class) == len(rows) == 2 and min(row.recall or 0 for row in rows) < 1:
        rows.sort(key=lambda row: row.recall or 0)
        if _is_never_found(card, rows[0]) or (rows[0] in _hidden(card)[:1] and not card.confusion):
            return
        text = f"The model finds {found(card, rows[0])} and {found(card, rows[1])}."
        if card.confusion and card.positive and card.cases:
            at = card.classes.index(card.positive)
            misses, alarms = card.confusion[at][1 - at], card.confusion[1 - at][at]
            text = (
                f"{text} It gets {card.cases - misses - alarms:,} of {card.cases:,} right, with "
                f"{counted(misses, f'missed {quoted(card.positive)} case')} and "
                f"{counted(alarms, 'false alarm')}."
            )
        yield Finding(
            "missed_cases", text, "caution" if (rows[0].recall or 0) < HIGH_FROM else "note"
        )
    elif not card.per_class and 0 < recall < HIGH_FROM and _is_of_one_class(card):
        text = (
            f"The model finds only {percent(card.scores['recall'])} of the {_positive_cases(card)}."
        )
        yield Finding("missed_cases", text, "caution")


def weakest_classes(card: Scorecard) -> Iterator[Finding]:
    told = _hidden(card)
    rows = [row for row in _tested(card) if row not in told[:1] and not _is_never_found(card, row)]
    if len(card.per_class) < 3 or len(told) > 2 or not rows:
        return
    best = max(map(_strength, rows))
    weak = sorted((row for row in rows if _strength(row) < best - 0.01), key=_strength)
    weak = weak[: 2 if len(card.per_class) < 10 else 3]
    if not weak:
        return
    rank = "weakest" if len(rows) == len(_tested(card)) else "next weakest"
    text = f"The {rank} class is {quoted(weak[0].name)}: {_weakness(card, weak[0])}."
    for row in weak[1:]:
        text += f" Then comes {quoted(row.name)}: {_weakness(card, row)}."
    lowest = min(map(_weakest_side, weak))
    yield Finding("weakest_classes", text, "caution" if lowest < HIGH_FROM else "note")


def largest_confusion(card: Scorecard) -> Iterator[Finding]:
    if not card.confusion or len(card.classes) < 3:
        return
    worst = [max((*row[:at], *row[at + 1 :])) for at, row in enumerate(card.confusion)]
    count = max(worst)
    if count < 2:
        return
    truth = worst.index(count)
    row = card.confusion[truth]
    answer = next(at for at, cell in enumerate(row) if cell == count and at != truth)
    errors = sum(sum(cells) - cells[at] for at, cells in enumerate(card.confusion))
    yield Finding(
        "largest_confusion",
        f"The largest confusion is {quoted(card.classes[truth])} taken for "
        f"{quoted(card.classes[answer])}: {count:,} of its {sum(row):,} cases, and "
        f"{share(count / errors)} of all errors.",
    )


def empty_classes(card: Scorecard) -> Iterator[Finding]:
    empty = [row.name for row in card.per_class if row.support == 0]
    if not empty:
        return
    noun = ("label", None) if card.multilabel else ("class", "classes")
    text = (
        f"There are no test cases for {counted(len(empty), *noun)} ({listed(map(quoted, empty))}). "
        "That drags the macro averages down, and says nothing about the model."
    )
    precision, recall = card.value("macro_precision"), card.value("macro_recall")
    if len(empty) > 1 and precision and recall and recall > 1.5 * precision:
        text += (
            " With recall so far above precision, check that y_true and y_pred were not swapped."
        )
    yield Finding("empty_classes", text, "caution")
