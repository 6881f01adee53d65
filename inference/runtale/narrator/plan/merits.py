"""Verdicts on a model with no grave fault: how much praise its scores have earned, if any."""

from runtale.narrator.plan import baseline, evidence
from runtale.narrator.plan.brief import Brief
from runtale.narrator.plan.evidence import calls, false_alarms, finds, score_of
from runtale.narrator.plan.fact import Fact, Judgement, fact
from runtale.narrator.plan.sides import Side, overall
from runtale.scorecards.counts import f_score
from runtale.scorecards.findings.trust import SUSPICIOUS
from runtale.scorecards.ratings import (
    HIGH_FROM,
    ONE_SIDED,
    says_only_accuracy,
    standing,
)
from runtale.scorecards.scorecard import percent

_GOOD_FROM = 0.85
_AGREEMENT = (
    (0.8, "good", "confirm"),
    (0.6, "decent", "get_matrix"),
    (0.4, "fair", "get_matrix"),
    (-1, "weak", "improve"),
)
_DECENT_F1_FROM = 0.8
_EVEN_WITHIN = 0.05


def no_gain(brief: Brief) -> Judgement | None:
    has_more = any(entry.metric in ("recall", "f1", "f2") for entry in brief.table.entries)
    accuracy = brief.accuracy_if(*baseline.NO_GAIN)
    if not accuracy or standing(brief.card) == "above_chance":
        return None
    if has_more and "micro_averages" not in brief.found:
        return None
    return Judgement(fact("no_gain"), accuracy, (), fact("get_matrix"))


def agreement(brief: Brief) -> Judgement | None:
    """MCC and kappa allow for chance, so each can stand alone."""
    card = brief.card
    key = next((key for key in ("mcc", "kappa") if key in card.scores), None)
    if not key or brief.classes or brief.values.keys() - {"accuracy"}:
        return None
    kind, step = next(row[1:] for row in _AGREEMENT if card.scores[key].value >= row[0])
    return Judgement(fact(kind), evidence.summary(card, [key]), (brief.accuracy,), fact(step))


def unsettled(brief: Brief) -> Judgement | None:
    card, metrics = brief.card, {entry.metric for entry in brief.table.entries}
    if brief.classes:
        return None
    if "micro_averages" in brief.found:
        reason = fact("micro", "micro_averages", value=percent(card.scores["accuracy"]))
    elif says_only_accuracy(card) and brief.accuracy_if("over_baseline"):
        reason = fact("unknown", "cannot_show", gaps="how well each class is found")
    elif says_only_accuracy(card):
        reason = fact("accuracy_alone", score=score_of(card, "accuracy"))
    elif not metrics:
        reason = brief.summary()
    elif any(metrics <= side for side in ONE_SIDED):
        errors = "false alarms" if "recall" in metrics else "missed cases"
        reason = fact("one_sided", score=score_of(card, brief.keys[0]), errors=errors)
    else:
        return None
    accuracy = None if brief.accuracy_if("gets_right") else brief.accuracy
    return Judgement(fact("unsettled"), reason, (accuracy,), fact("get_matrix"))


def suspect(brief: Brief) -> Judgement | None:
    card, right = brief.card, overall(brief.card)
    if "too_perfect" not in brief.found:
        return None
    counted = evidence.gets_right(card) if right and right.count else None
    reason = counted or evidence.summary(card, evidence.main_keys(card, brief.table))
    return Judgement(fact("suspect", "too_perfect"), reason, (), fact("check_leak"))


def sound(brief: Brief) -> Judgement:
    values = [v for key, v in brief.values.items() if brief.pair or "specificity" not in key]
    lowest = min([*values, *(side.worst for side in brief.pair or ())], default=1)
    kind = "good" if lowest >= _GOOD_FROM else "decent" if lowest >= HIGH_FROM else "fair"
    step = fact("confirm" if kind == "good" else "review_errors")
    step = fact("check_leak") if max(lowest, brief.card.value("auc") or 0) >= SUSPICIOUS else step
    if brief.pair and (found := finds(brief.pair[0])):
        return _on_two_classes(brief, kind, found, step, *brief.pair)
    reason, accuracy = brief.summary(), brief.accuracy
    if kind == "fair" and (hiding := brief.accuracy_over_f1()):
        return Judgement(fact(kind), brief.summary("accuracy"), (hiding,), fact("get_matrix"))
    if brief.pair:
        return Judgement(fact(kind), reason, (calls(brief.pair[0]), accuracy), step)
    best = max((side.strength for side in brief.sizeable), default=0)
    weakest = next((side for side in brief.sizeable if side.strength < best - _EVEN_WITHIN), None)
    if weakest and weakest.worst < HIGH_FROM:
        step = fact("more_examples", classes=weakest.label)
    if brief.classes and accuracy and not brief.empty_accuracy:
        wrong = evidence.gets_wrong(brief.card) if kind == "fair" else None
        reason, accuracy = wrong or accuracy, wrong and brief.accuracy_if("over_baseline")
    worst = brief.weakness(weakest) if weakest else None
    mistake = evidence.commonest_mistake(brief.card) if worst or kind != "good" else None
    more = worst, mistake, accuracy
    return Judgement(fact(kind), reason, more[::-1] if brief.empty_accuracy else more, step)


def _on_two_classes(
    brief: Brief, kind: str, found: Fact, step: Fact, main: Side, other: Side
) -> Judgement:
    alarms = false_alarms(main, other)
    if main.precision >= HIGH_FROM and other.recall >= _GOOD_FROM:
        alarms = calls(main) or alarms
    if kind == "fair" and main.right and f_score(main.precision, main.recall) >= _DECENT_F1_FROM:
        kind = "decent"
    lean = main.recall - min(main.precision, other.recall)
    if kind != "good" and main.is_positive and alarms and abs(lean) > _EVEN_WITHIN:
        # Hardly anyone would trade misses for a precision that is already high.
        is_noisy = min(main.precision, other.recall) < HIGH_FROM
        step = fact("weigh_misses") if lean < 0 else fact("weigh_alarms") if is_noisy else step
    told = found, alarms or brief.summary("recall")
    if kind == "fair" and found.kind == "finds_well":
        is_strong = told[1].kind == "calls_right"
        told = (brief.summary("recall") if is_strong else told[1]), found
    return Judgement(fact(kind), told[0], (told[1], brief.accuracy), step)


RULES = (no_gain, agreement, unsettled, suspect)
