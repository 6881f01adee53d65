"""Scores that come with a name each: the keys of a dict, the cells of a row, typed lines."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from runtale.errors import InputError
from runtale.metrics import (
    MetricName,
    default_term,
    find_metric,
    identify,
    metric_for,
    split_of,
    without_qualifiers,
    words,
)
from runtale.scorecards.counts import f_score
from runtale.scorecards.reading.evaluation import Evaluation
from runtale.scorecards.reading.numbers import Number, check_typing, read_count, read_number
from runtale.scorecards.reading.unread import Unread, excerpt, unread, unread_value
from runtale.scorecards.scorecard import Score
from runtale.tables.table import Cell
from runtale.wording import listed, quoted

Entries = list[tuple[str, Cell]]

MATRIX = "a confusion matrix"
_SIZE_WORDS = {"samples", "examples", "instances", "cases", "support", "size", "n", "num", "number"}
_SPREAD_WORDS = {"std", "sd", "stdev", "stddev", "dev", "se", "sem", "stderr"}
_NUMBERED = re.compile(r"(.+)_[1-9]\d{0,2}")
_LOOSE_ACCURACY = re.compile("genauigkeit|точность")
_LOOSE_PRECISION = re.compile("(?i)precisión|précision|precisão|precisione")
_OUTCOMES = {
    alias: truth[0] + answer[0]
    for truth in ("true", "false")
    for answer in ("positive", "negative")
    for alias in (truth[0] + answer[0], truth + answer, truth + answer + "s")
}


def outcome_of(label: str) -> str | None:
    """One of tp, fp, fn and tn, for names such as "True Positives (TP)" and "test_tp"."""
    parts = [word for word in without_qualifiers(label) if word not in ("count", "number")]
    if len(parts) > 3 or "rate" in parts:
        return None
    return _OUTCOMES.get("".join(parts[:2])) or _OUTCOMES.get("".join(parts[2:]))


def read_entries(entries: Iterable[tuple[str, Cell]], name: str = "") -> list[Evaluation]:
    """One evaluation for each split and subject that the entries' names speak of.

    The last may hold nothing but what was not understood.
    """
    found: dict[tuple[str | None, str], Evaluation] = {}
    counts: dict[str | None, dict[str, int]] = {}
    losses: dict[str | None, float] = {}
    spreads: dict[str, float] = {}
    sizes, unreadable, leftovers = [], [], []
    for label, cell in _without_layer_numbers(list(entries)):
        metric, count = find_metric(label), read_count(cell)
        if metric and (number := read_number(cell)):
            blank = Evaluation(name=name, split=metric.split, subject=metric.subject)
            whose = metric.split, metric.subject
            found[whose] = _with_score(found.get(whose, blank), label, metric, number)
        elif metric and cell != "" and not metric.subject:
            check_typing(label, cell)
            unreadable.append(f"{quoted(label)} is not a number, so it was left out.")
            if re.search(r"\d[.,%]", str(cell)):
                leftovers.append(unread(label, excerpt(f"{label}: {cell}")))
        elif count is not None and (outcome := outcome_of(label)):
            counts.setdefault(split_of(label), {})[outcome] = count
        elif count is not None and set(without_qualifiers(label)) <= _SIZE_WORDS:
            sizes.append(count)
        elif without_qualifiers(label) == ["loss"] and (number := read_number(cell)):
            losses[split_of(label)] = number.value
        elif without_qualifiers(label) == ["loss"] and str(cell).casefold() in ("nan", "inf"):
            losses[split_of(label)] = math.nan
        elif (key := spread_of(label)) and (number := read_number(cell)):
            spreads[key] = abs(number.value)
        else:
            leftovers += unread_value(label, cell)
    parts = [
        p.warning(*unreadable, cases=_denominator(sizes, p), states_size=bool(sizes))
        for p in found.values()
    ]
    parts = [_with_spreads(_with_loss(part, losses), spreads) for part in parts]
    parts += [replace(_from_outcomes(n), name=name, split=split) for split, n in counts.items()]
    return parts + [Evaluation().leaving(leftovers)] * bool(leftovers)


def spread_of(label: str) -> str | None:
    """The score whose spread a name such as "f1_std" gives, unless that is on training data."""
    said = words(label)
    rest = [word for word in said if word not in _SPREAD_WORDS]
    metric = identify(" ".join(rest)) if len(rest) < len(said) else None
    return metric.key if metric and metric.split != "training" else None


def is_size(label: str) -> bool:
    said = set(without_qualifiers(label))
    return bool(said) and said <= _SIZE_WORDS and split_of(label) != "training"


def _with_loss(part: Evaluation, losses: dict[str | None, float]) -> Evaluation:
    """The Trainer's table marks its losses by split, and its scores go with the held-out one."""
    split = part.split if part.split in losses or part.split else "validation"
    return replace(part, loss=losses.get(split)) if losses else part


def _with_spreads(part: Evaluation, spreads: dict[str, float]) -> Evaluation:
    """A spread is in the units that its score was written in."""
    scales = {key: 100 if abs(part.unmarked.get(key, 100)) > 1 else 1 for key in spreads}
    own = {key: spreads[key] / scales[key] for key in spreads if key in part.scores}
    own = {key: spreads[key] if metric_for(key).high > 1 else own[key] for key in own}
    return replace(part, spreads=part.spreads | own) if own else part


def _without_layer_numbers(entries: Entries) -> Entries:
    """Keras numbers a metric that is made twice. Classes are numbered too, but come in sets."""
    numbered = {label: m[1] for label, _ in entries if (m := _NUMBERED.fullmatch(label))}
    stems = Counter([*numbered.values(), *(label for label, _ in entries)])
    plain = {
        label: stem
        for label, stem in numbered.items()
        if stems[stem] == 1 and identify(stem) and not identify(label)
    }
    return [(plain.get(label, label), cell) for label, cell in entries]


def _from_outcomes(counts: dict[str, int]) -> Evaluation:
    if len(counts) == 4 and any(counts.values()):
        confusion = (counts["tn"], counts["fp"]), (counts["fn"], counts["tp"])
        return Evaluation(classes=("negative", "positive"), confusion=confusion, format=MATRIX)
    if counts.keys() == {"tp", "fp", "fn"} and any(counts.values()):
        precision, recall = (counts["tp"] / max(counts["tp"] + counts[k], 1) for k in ("fp", "fn"))
        values = {"precision": precision, "recall": recall, "f1": f_score(precision, recall)}
        return Evaluation({key: Score(value, default_term(key)) for key, value in values.items()})
    given = ", ".join(f"{outcome.upper()} {count}" for outcome, count in counts.items())
    return Evaluation().leaving([Unread("outcomes", f"the counts {given}, which make no matrix")])


def _denominator(sizes: list[int], part: Evaluation) -> int | None:
    """A count of sentences says nothing about an accuracy over their words."""
    accuracy = part.scores.get("accuracy")
    if accuracy is None or accuracy.decimals is not None:
        return None
    right = {size: accuracy.value * size for size in sizes if size > 1}
    return next((size for size in right if abs(right[size] - round(right[size])) < 1e-4), None)


def _with_score(part: Evaluation, label: str, name: MetricName, written: Number) -> Evaluation:
    metric = metric_for(name.key)
    written = replace(written, value=abs(written.value)) if name.negated else written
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
        again = f"{excerpt(f'{label}: {written.value:g}')}, a second {earlier.term}"
        return part.leaving([Unread(label, again)] * (abs(earlier.value - score.value) > 0.005))
    bare = (
        {name.key: written.value} if is_share and not written.percent and "%" not in label else {}
    )
    scores, labels = part.scores | {name.key: score}, part.labels | {name.key: label}
    if number.spread is not None:
        spread = {name.key: replace(number, value=number.spread).fraction}
        part = replace(part, spreads=part.spreads | spread)
    if "@" in label:  # the top label of each case, among any number of classes
        scores[name.key] = replace(score, term=f"{score.term}@1")
    return replace(part, scores=scores, labels=labels, unmarked=part.unmarked | bare)


def with_checked_scale(card: Evaluation) -> Evaluation:
    """Says which bare numbers were taken as percentages, and refuses those that are doubtful."""
    written = {key: value for key, value in card.unmarked.items() if key in card.scores}
    others = [value for key, value in written.items() if key != "precision"]
    if written.get("precision") in (16, 32, 64) and others and max(others) <= 1:
        scores = {key: score for key, score in card.scores.items() if key != "precision"}
        note = f'The "precision" of {written["precision"]:g} was taken for a number of bits.'
        return card.noting(note, scores=scores, unmarked={})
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


def with_settled_names(card: Evaluation) -> Evaluation:
    """Some names mean one score or another, and only the names beside them tell which."""
    said = {key: " ".join(words(label)) for key, label in card.labels.items() if key in card.scores}
    is_mean = said.get("recall", "").startswith(("average ", "mean average "))
    if is_mean and "average precision" in said.get("pr_auc", ""):
        card = _renamed(card, "pr_auc", "precision")
    loose = _LOOSE_ACCURACY.search(said.get("accuracy", ""))
    if loose and card.scores.keys() >= {"recall", "f1"} and "precision" not in card.scores:
        accuracy, recall, f1 = (card.scores[key].value for key in ("accuracy", "recall", "f1"))
        if abs(f_score(accuracy, recall) - f1) < 0.006:
            card = _renamed(card, "accuracy", "precision")
    is_alone = not card.scores.keys() & {"accuracy", "recall"} and not card.per_class
    if is_alone and _LOOSE_PRECISION.search(label := card.labels.get("precision", "")):
        card = card.warning(
            f"{quoted(label)} was read as precision, but people also say it for accuracy. If that "
            'is what it is, call it "accuracy".'
        )
    return card


def _renamed(card: Evaluation, old: str, new: str) -> Evaluation:
    if new in card.scores:
        return card
    scores = {new if key == old else key: score for key, score in card.scores.items()}
    scores[new] = replace(scores[new], term=default_term(new))
    note = f"{quoted(card.labels[old])} was read as {default_term(new)}, by the scores beside it."
    return card.noting(note, scores=scores)
