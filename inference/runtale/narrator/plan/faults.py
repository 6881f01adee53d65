"""Verdicts on a model that has some skill, and a fault that matters more."""

from runtale.narrator.plan import decisions, evidence
from runtale.narrator.plan.baseline import f1_in_context
from runtale.narrator.plan.brief import HIDING_GAP, Brief
from runtale.narrator.plan.errors import one_kind_of_error
from runtale.narrator.plan.evidence import calls, finds, misses
from runtale.narrator.plan.fact import Fact, Judgement, fact
from runtale.scorecards.findings.places import fails
from runtale.scorecards.ratings import HIGH_FROM, MODERATE_FROM
from runtale.wording import listed

_WEAK_AUC_BELOW = 0.65
_LOPSIDED_FROM = 0.2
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
    unmet = decisions.goal_unmet(brief.found)
    main = next((side for side in brief.pair or () if side.is_positive), None)
    if not unmet or not main:
        return None
    more = finds(main), calls(main), brief.empty_accuracy
    is_near = brief.card.thresholds and brief.card.thresholds.best
    step = fact("test_more", cases=main.cases) if is_near else fact("improve")
    return Judgement(fact("short"), unmet, more, step)


def overtrained(brief: Brief) -> Judgement | None:
    point = decisions.course(brief.found) if "overfitting" in brief.found else None
    if not point or not point.step or point.fact.kind != "peaked":
        return None
    return Judgement(fact("overtrained"), point.fact, (brief.fault(),), point.step)


def mistuned(brief: Brief) -> Judgement | None:
    step, ranks = decisions.move_threshold(brief.found), brief.ranking()
    curve = brief.card.thresholds
    main = next((side for side in brief.pair or () if side.is_positive), None)
    if not (step and ranks and main and curve and curve.best):
        return None
    reason = calls(main)
    if curve.best.recall > main.recall:
        reason = finds(main) if main.recall < MODERATE_FROM else misses(main)
    if not reason or reason.kind == "calls_right":
        return None
    return Judgement(fact("mistuned"), reason, (ranks, brief.empty_accuracy), step)


def hidden_by_average(brief: Brief) -> Judgement | None:
    if brief.pair or brief.classes or not (gap := _macro_gap(brief)):
        return None
    precision, recall = (brief.card.value(f"macro_{key}") for key in ("precision", "recall"))
    if precision and recall and recall - precision >= _LOPSIDED_FROM:
        verdict = fact("overcalls", name="the rarer classes", fault="raises many false alarms")
        reason = evidence.summary(brief.card, ["macro_precision", "macro_recall"])
        more = (brief.empty_accuracy or brief.hiding_accuracy(),)
        return Judgement(verdict, reason, more, fact("weigh_alarms"))
    verdict = fact("uneven", classes="some classes")
    return Judgement(verdict, gap, (brief.empty_accuracy,), fact("get_matrix"))


def uneven(brief: Brief) -> Judgement | None:
    if brief.pair or not (failing := brief.failing):
        return None
    if not _flattering(brief) and max(s.worst for s in brief.sizeable) < MODERATE_FROM:
        return None  # it is weak throughout
    worst, never = brief.weakness(failing[0]), evidence.never_found(brief.classes)
    several = evidence.failing_classes(brief.card, failing, len(brief.classes))
    reason, second = (worst, None) if worst and len(failing) == 1 else (several, never or worst)
    if len(failing) > 3 and second and second is worst and second.kind != "weakest_class":
        second = None  # among many, one that is not the worst says nothing
    if never and len(failing) <= 3:
        reason, second = never, None
    names = listed(side.name for side in failing)
    verdict = fact("uneven", classes=names if len(failing) <= 2 else "some classes")
    if reason is several and len(failing) > len(brief.classes) / 2:
        verdict = fact("weak")
    step = fact("more_examples", classes=names if len(failing) == 1 else "the weak classes")
    # Beside an F1 score of its own, the accuracy may count other things, such as words.
    gap = None if "f1" in brief.card.scores else _macro_gap(brief)
    overall = brief.accuracy or gap or brief.summary()
    return Judgement(
        verdict, reason, (second or evidence.commonest_mistake(brief.card), overall), step
    )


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
    weakest = next((brief.weakness(s) for s in brief.sizeable if s.worst < HIGH_FROM), None)
    accuracy = accuracy or brief.accuracy_over_f1() or f1_in_context(card)
    return Judgement(fact("weak"), reason, (accuracy, brief.fault() or weakest), fact("improve"))


RULES = (patchy, short, overtrained, mistuned, one_kind_of_error, hidden_by_average, uneven, weak)
