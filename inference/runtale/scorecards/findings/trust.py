"""Findings about how far the evaluation itself can be trusted."""

from collections.abc import Iterator

from runtale.scorecards.counts import wilson_interval
from runtale.scorecards.findings.finding import Finding, found_range, stated
from runtale.scorecards.ratings import (
    METRICS,
    ONE_SIDED,
    auc_not_computed,
    beats_baseline,
    metric_of,
)
from runtale.scorecards.scorecard import Scorecard, percent
from runtale.wording import counted, listed, named, quoted, share

SUSPICIOUS = 0.995
FEW_CASES = 200  # below this, an accuracy near 85% is uncertain by over 5 points either way
FEW_IN_CLASS = 30
_OVERFITTING_GAP = 0.05


def too_perfect(card: Scorecard) -> Iterator[Finding]:
    scores = {key: score for key, score in card.scores.items() if metric_of(key) in METRICS}
    if auc_not_computed(card):
        del scores["auc"]
    one_sided = any(scores.keys() <= side for side in ONE_SIDED)
    if one_sided or min(score.value for score in scores.values()) < SUSPICIOUS:
        return
    if scores.keys() == {"accuracy"} and beats_baseline(card) is False:
        return
    spans = [(found_range(card, row), row.support) for row in card.per_class if row.support != 0]
    if card.cases and spans and all(span and span[0] == support for span, support in spans):
        opening = f"The model makes no errors in {counted(card.cases, 'case')}"
    elif len(scores) == 1:
        opening = f"The {stated(next(iter(scores.values())))} leaves almost no room for error"
    else:
        opening = "Every main score is at or very near 100%"
    yield Finding(
        "too_perfect",
        f"{opening}, which is rare on real data. Before trusting it, check for leakage: an input "
        "that gives the answer away, or test cases that were also used in training.",
        "caution",
    )


def _span(low: float, high: float) -> str:
    return f"{share(low)} to {share(high)}"


def too_few_cases(card: Scorecard) -> Iterator[Finding]:
    if not card.cases or card.cases >= FEW_CASES:
        return
    text = f"The test set is small, with only {counted(card.cases, 'case')}"
    if accuracy := card.scores.get("accuracy"):
        low, high = wilson_interval(accuracy.value, card.cases)
        text += f": the true accuracy could be anywhere from {_span(low, high)} (95% interval)"
    yield Finding("too_few_cases", f"{text}. Test on more before relying on it.", "caution")


def small_classes(card: Scorecard) -> Iterator[Finding]:
    small = [row for row in card.per_class if row.support and row.support < FEW_IN_CLASS]
    is_all_small = len(small) == len(card.per_class) and (card.cases or FEW_CASES) < FEW_CASES
    if not small or is_all_small:
        return
    small.sort(key=lambda row: row.support or 0)
    row = small[0]
    assert row.support
    text = f"{quoted(row.name)} has only {counted(row.support, 'test case')}"
    if row.recall is not None:
        low, high = wilson_interval(row.recall, row.support)
        text += f", so the share that the model finds could be anywhere from {_span(low, high)}"
    if others := [other.name for other in small[1:]]:
        verb = "has" if len(others) == 1 else "have"
        text += f". {named(others, 4)} also {verb} fewer than {FEW_IN_CLASS}"
    yield Finding("small_classes", f"{text}.")


def training_data_only(card: Scorecard) -> Iterator[Finding]:
    if card.split == "training":
        yield Finding(
            "training_data_only",
            "These scores were measured on the training data, which the model has already seen. "
            "Expect lower ones on new cases, and evaluate on held-out data.",
            "grave",
        )


def training_gap(card: Scorecard) -> Iterator[Finding]:
    key = next(
        (k for k in card.scores if k in card.training_scores and metric_of(k) in METRICS), None
    )
    if key is None:
        return
    trained, held_out = card.training_scores[key], card.scores[key]
    text = (
        f"The {trained.term} is {percent(trained)} on the training data, which the model has "
        f"already seen. The figure to go by is the {card.split or 'held-out'} {stated(held_out)}."
    )
    is_wide = trained.value - held_out.value >= _OVERFITTING_GAP
    text += " A gap so wide is a sign of overfitting." * is_wide
    yield Finding("training_gap", text, "caution" if is_wide else "note", {"key": key})


def auc_missing(card: Scorecard) -> Iterator[Finding]:
    models = [name for name, scores in card.models.items() if scores.get("auc") == 0]
    if models or auc_not_computed(card):
        whose = f" for {listed(map(quoted, models))}" if models else ""
        yield Finding(
            "auc_not_computed",
            f"The AUC of 0{whose} almost surely means that it was not computed, as happens when "
            "a model gives no probabilities. Ignore it.",
            "caution" if auc_not_computed(card) else "note",
        )
