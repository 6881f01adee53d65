"""Verdicts on a model that has some skill, and a fault that matters more."""

from dataclasses import replace

from runtale.narrator.plan import decisions, evidence
from runtale.narrator.plan.baseline import f1_in_context, is_near_baseline
from runtale.narrator.plan.brief import HIDING_GAP, Brief
from runtale.narrator.plan.evidence import FAILING, calls, false_alarms, finds, misses
from runtale.narrator.plan.fact import Fact, Judgement, fact
from runtale.narrator.plan.sides import Side
from runtale.scorecards.findings.places import fails
from runtale.scorecards.ratings import HIGH_FROM, MODERATE_FROM
from runtale.wording import listed

_ONE_SIDED_GAP = 0.1
_SURPLUS = 1.2
_WEAK_AUC_BELOW = 0.65
_OVERALL = ("accuracy", "multilabel_accuracy", "weighted_f1", "micro_f1", "weighted_recall")
_EVENLY = ("macro_f1", "macro_recall", "balanced_accuracy", "macro_precision")


def patchy(brief: Brief) -> Judgement | None:
    slices = brief.card.slices
    if not slices or not (weak := next(filter(fails, slices.weak), None)):
        return None
    verdict, reason = fact("patchy", slice=weak.name), evidence.weak_slice(slices, weak)
    overall = evidence.gets_right(brief.card) or brief.summary()
    return Judgement(verdict, reason, (brief.empty_accuracy or overall,), fact("inspect_slice"))


def short(brief: Brief) -> Judgement | None:
    """What the user asked for comes before any other measure of the model."""
    unmet = brief.found.get("goal_not_met")
    main = next((side for side in brief.pair or () if side.is_positive), None)
    if not unmet or not main:
        return None
    reason, more = fact("goal_unmet", unmet.kind, **unmet.figures), (finds(main), calls(main))
    return Judgement(fact("short"), reason, (*more, brief.empty_accuracy), fact("improve"))


def overtrained(brief: Brief) -> Judgement | None:
    point = decisions.course(brief.found) if "overfitting" in brief.found else None
    if not point or not point.step:
        return None
    return Judgement(fact("overtrained"), point.fact, (brief.fault(),), point.step)


def mistuned(brief: Brief) -> Judgement | None:
    step, ranks, curve = (
        decisions.move_threshold(brief.found),
        brief.ranking(),
        brief.card.thresholds,
    )
    main = next((side for side in brief.pair or () if side.is_positive), None)
    if not (step and ranks and main and curve and curve.best):
        return None
    reason = calls(main)
    if curve.best.recall > main.recall:
        reason = finds(main) if main.recall < MODERATE_FROM else misses(main)
    if not reason or reason.kind == "calls_right":
        return None
    return Judgement(fact("mistuned"), reason, (ranks, brief.empty_accuracy), step)


def one_kind_of_error(brief: Brief) -> Judgement | None:
    if not brief.pair:
        return None
    main, other = brief.pair
    sound_alarms = min(main.precision, other.recall if main.is_positive else 1)
    if not main.right and brief.accuracy_if("under_baseline") and (brief.card.baseline or 0) > 0.5:
        sound_alarms = min(sound_alarms, FAILING)  # only false alarms can take it below
    # It is no surplus of alarms if it gives hardly more of them than there are cases.
    is_surplus = main.recall >= MODERATE_FROM and main.recall >= _SURPLUS * sound_alarms
    is_both = sound_alarms < MODERATE_FROM and not is_surplus and main.recall >= sound_alarms / 2
    if is_both and (missed := finds(main)):
        more = false_alarms(main, other), brief.accuracy or brief.hiding_accuracy()
        return Judgement(fact("weak"), missed, more, fact("improve"))
    # Two moderate faults of one size make a fair model, and no threshold mends both.
    lead = _ONE_SIDED_GAP if main.recall >= MODERATE_FROM else 0
    is_worse = main.recall <= sound_alarms - lead or other.precision < FAILING <= main.precision
    if main.recall < HIGH_FROM and is_worse:
        return _misses(brief, main)
    return _overcalls(brief, main, other) if sound_alarms < MODERATE_FROM else None


def _misses(brief: Brief, main: Side) -> Judgement | None:
    is_blind, ranks = main.recall < FAILING, brief.ranking()
    amount = "all the" if main.is_never_found else "most" if is_blind else "many"
    verdict = fact("blind" if is_blind else "partial", cases=main.cases, amount=amount)
    if not (reason := (finds if is_blind else misses)(main, just_named=True)):
        return None
    step = (
        fact("lower_threshold") if main.is_positive else fact("more_examples", classes=main.label)
    )
    step = fact("improve") if main.precision < FAILING and not ranks else step
    hiding = brief.empty_accuracy or brief.hiding_accuracy()
    if is_blind and (over := brief.accuracy_if("over_baseline")) and is_near_baseline(brief.card):
        hiding = replace(over, kind="at_baseline")
    more = (hiding, calls(main)) if hiding else (calls(main), brief.accuracy)
    return Judgement(verdict, reason, (*more, ranks), step, finds(main))


def _overcalls(brief: Brief, main: Side, other: Side) -> Judgement | None:
    if not (reason := false_alarms(main, other, just_named=True) or brief.accuracy):
        return None
    # A stricter threshold would only add to misses that are already too many.
    is_tunable = main.is_positive and main.recall >= HIGH_FROM
    step = fact("weigh_alarms" if is_tunable else "review_errors")
    more = (
        (finds(main), brief.accuracy) if brief.accuracy else (brief.hiding_accuracy(), finds(main))
    )
    fault = "raises many false alarms" if main.is_positive else f"over-predicts {main.label}"
    verdict = fact("overcalls", name=main.label, fault=fault)
    return Judgement(verdict, reason, more, step, false_alarms(main, other))


def uneven(brief: Brief) -> Judgement | None:
    failing, gap = brief.failing, _macro_gap(brief)
    if brief.pair:
        return None
    if not brief.classes:
        return (
            Judgement(
                fact("uneven", classes="some classes"),
                gap,
                (brief.empty_accuracy,),
                fact("get_matrix"),
            )
            if gap
            else None
        )
    if not failing or not (_flattering(brief) or brief.sizeable[-1].worst >= MODERATE_FROM):
        return None
    worst, never = evidence.weakest_class(failing[0]), evidence.never_found(brief.classes)
    several = evidence.failing_classes(brief.card, failing, len(brief.classes))
    reason, second = (worst, None) if len(failing) == 1 else (several, never or worst)
    if never and len(failing) <= 3:
        reason, second = never, None
    names = listed(side.name for side in failing)
    is_few = len(failing) <= 2
    verdict = fact("uneven", classes=names if is_few else "some classes")
    verdict = (
        fact("weak") if reason is several and len(failing) > len(brief.classes) / 2 else verdict
    )
    step = fact("more_examples", classes=names if len(failing) == 1 else "the weak classes")
    second = second or evidence.commonest_mistake(brief.card)
    return Judgement(verdict, reason, (second, brief.accuracy or gap or brief.summary()), step)


def _flattering(brief: Brief) -> str | None:
    return next((key for key in _OVERALL if (brief.card.value(key) or 0) >= HIGH_FROM), None)


def _macro_gap(brief: Brief) -> Fact | None:
    card, top = brief.card, _flattering(brief)
    if not top:
        return None
    below = min(HIGH_FROM, card.scores[top].value - HIDING_GAP)
    macro = next((k for k in _EVENLY if k in card.scores and card.scores[k].value < below), None)
    if not macro:
        return None
    score, other = evidence.score_of(card, top), evidence.scores_of(card, [macro])
    return fact("macro_gap", "hidden_failing_class", score=score, other=other)


def weak(brief: Brief) -> Judgement | None:
    card = brief.card
    low = [
        key
        for key, value in brief.values.items()
        if value < (_WEAK_AUC_BELOW if key.endswith("auc") else MODERATE_FROM)
    ]
    if not low and not brief.failing:
        return None
    is_dragged = len(brief.classes) < len(card.per_class)
    wrong = evidence.gets_wrong(card) if "accuracy" in low or is_dragged else None
    modest = [key for key, value in brief.values.items() if value < HIGH_FROM and key not in low]
    reason = wrong or evidence.summary(card, [*low, *modest][:2] or brief.keys)
    accuracy = None if brief.accuracy_if("gets_right") and wrong else brief.accuracy
    weakest = next((evidence.weakest_class(s) for s in brief.sizeable if s.worst < HIGH_FROM), None)
    accuracy = accuracy or brief.accuracy_over_f1() or f1_in_context(card)
    return Judgement(fact("weak"), reason, (accuracy, brief.fault() or weakest), fact("improve"))


RULES = (patchy, short, overtrained, mistuned, one_kind_of_error, uneven, weak)
