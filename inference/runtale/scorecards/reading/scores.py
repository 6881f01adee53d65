"""Scores that come with a name each: the keys of a dict, the cells of a row, typed lines."""

from collections.abc import Iterable
from dataclasses import replace

from runtale.errors import InputError
from runtale.metrics import MetricName, find_metric, metric_for, without_qualifiers, words
from runtale.scorecards.reading.evaluation import Evaluation
from runtale.scorecards.reading.numbers import Number, read_count, read_number
from runtale.scorecards.scorecard import Score
from runtale.tables.table import Cell
from runtale.wording import listed, quoted

Entries = list[tuple[str, Cell]]

MATRIX = "a confusion matrix"
_SIZE_WORDS = {"samples", "examples", "instances", "cases", "support", "size", "n", "num", "number"}
_OUTCOMES = {
    alias: truth[0] + answer[0]
    for truth in ("true", "false")
    for answer in ("positive", "negative")
    for alias in (truth[0] + answer[0], truth + answer, truth + answer + "s")
}


def outcome_of(label: str) -> str | None:
    """One of tp, fp, fn and tn, for names such as "True Positives (TP)" and "test_tp"."""
    parts = [word for word in words(label) if word not in ("test", "eval", "count")]
    return _OUTCOMES.get("".join(parts[:2])) if len(parts) <= 3 else None


def read_entries(entries: Iterable[tuple[str, Cell]], name: str = "") -> list[Evaluation]:
    """One evaluation for each split and subject that the entries' names speak of."""
    found: dict[tuple[str | None, str], Evaluation] = {}
    counts, sizes, unreadable = {}, [], []
    for label, cell in entries:
        if (metric := find_metric(label)) and (number := read_number(cell)):
            blank = Evaluation(name=name, split=metric.split, subject=metric.subject)
            whose = metric.split, metric.subject
            found[whose] = _with_score(found.get(whose, blank), label, metric, number)
        elif metric and cell != "" and not metric.subject:
            unreadable.append(f"{quoted(label)} is not a number, so it was left out.")
        elif not metric and (count := read_count(cell)) is not None:
            if outcome := outcome_of(label):
                counts[outcome] = count
            elif set(without_qualifiers(label)) <= _SIZE_WORDS:
                sizes.append(count)
    parts = [p.warning(*unreadable, cases=_denominator(sizes, p)) for p in found.values() if p]
    if len(counts) < 4 or not any(counts.values()):
        return parts
    confusion = (counts["tn"], counts["fp"]), (counts["fn"], counts["tp"])
    matrix = Evaluation(classes=("negative", "positive"), confusion=confusion, format=MATRIX)
    return [*parts, replace(matrix, name=name)]


def _denominator(sizes: list[int], part: Evaluation) -> int | None:
    """A count of sentences says nothing about an accuracy over their words."""
    accuracy = part.scores.get("accuracy")
    if accuracy is None or accuracy.decimals is not None:
        return None
    right = {size: accuracy.value * size for size in sizes if size > 1}
    return next((size for size in right if abs(right[size] - round(right[size])) < 1e-4), None)


def _with_score(part: Evaluation, label: str, name: MetricName, written: Number) -> Evaluation:
    metric = metric_for(name.key)
    is_share = metric.high == 1
    is_percent = is_share and ("%" in label or abs(written.value) > 1 + 1e-6)
    number = written.as_percent() if is_percent else written
    if not metric.low <= number.fraction <= metric.high + 1e-6:
        if name.subject:
            return part  # some other quantity, with a metric's name in its own
        allowed = f"between {metric.low:g} and {metric.high:g}" if metric.high <= 2 else "0 or more"
        raise InputError(
            f"{quoted(label.strip())} is {written.value:g}{'%' * written.percent}, but "
            f"{name.term} is always {allowed}{' (100%)' * is_share}. Check the number."
        )
    score = Score(min(number.fraction, metric.high), name.term, number.decimals)
    if earlier := part.scores.get(name.key):
        clash = f"{quoted(label)} names the same score as {earlier.term} with another value"
        differs = abs(earlier.value - score.value) > 0.005
        return part.warning(f"{clash}, so it was left out.") if differs else part
    bare = (
        {name.key: written.value} if is_share and not written.percent and "%" not in label else {}
    )
    return replace(part, scores=part.scores | {name.key: score}, unmarked=part.unmarked | bare)


def with_checked_scale(card: Evaluation) -> Evaluation:
    """Says which bare numbers were taken as percentages, and refuses those that are doubtful."""
    written = {key: value for key, value in card.unmarked.items() if key in card.scores}
    key, largest = max(written.items(), key=lambda item: abs(item[1]), default=("", 0))
    if abs(largest) <= 1 + 1e-6:
        return card
    if abs(largest) < 10:
        raise InputError(
            f"The {card.scores[key].term} is {largest:g}, but a score cannot be above 1. "
            f'Check the number, or write "{largest:g}%" if it is a percentage.'
        )
    if small := [
        f"{card.scores[key].term} {value:g}"
        for key, value in written.items()
        if 0 < abs(value) <= 1 + 1e-6 and key not in ("auc", "pr_auc", "mcc", "kappa")
    ]:
        card = card.warning(
            f"The scores mix percentages with numbers of 1 or less ({listed(small)}), which were "
            'read as fractions of 1. Write "%" after any that is a percentage.'
        )
    return card.noting("Scores above 1 were read as percentages.")
