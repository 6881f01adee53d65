"""The verdict on a model of two classes that misses cases, raises false alarms, or both."""

from dataclasses import replace

from runtale.narrator.plan.baseline import is_near_baseline
from runtale.narrator.plan.brief import Brief
from runtale.narrator.plan.evidence import calls, false_alarms, finds, misses
from runtale.narrator.plan.fact import Judgement, fact
from runtale.narrator.plan.sides import Side
from runtale.scorecards.findings.classes import FAILING
from runtale.scorecards.ratings import HIGH_FROM, MODERATE_FROM

_ONE_SIDED_GAP = 0.1


def one_kind_of_error(brief: Brief) -> Judgement | None:
    if not brief.pair:
        return None
    main, other = brief.pair
    sound_alarms = min(main.precision, other.recall if main.is_positive else 1)
    if not main.right and brief.accuracy_if("under_baseline") and (brief.card.baseline or 0) > 0.5:
        sound_alarms = min(sound_alarms, FAILING)  # only false alarms can take it below
    # Where it also misses many, fewer alarms would be no cure.
    is_both = sound_alarms < MODERATE_FROM and sound_alarms / 2 <= main.recall < HIGH_FROM
    if is_both and (missed := finds(main)):
        alarms, accuracy = false_alarms(main, other), brief.accuracy or brief.hiding_accuracy()
        first, second = (
            (alarms, missed) if alarms and sound_alarms < main.recall else (missed, alarms)
        )
        verdict = fact("weak" if min(sound_alarms, main.recall) < FAILING else "fair")
        return Judgement(verdict, first, (second, accuracy), fact("improve"))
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
    # A good ranking says more of what a lower threshold would give.
    right = None if ranks and MODERATE_FROM <= main.precision < HIGH_FROM else calls(main)
    more = (hiding, right) if hiding else (right, brief.accuracy)
    return Judgement(verdict, reason, (*more, ranks), step, finds(main))


def _overcalls(brief: Brief, main: Side, other: Side) -> Judgement | None:
    if not (reason := false_alarms(main, other, just_named=True) or brief.accuracy):
        return None
    step = fact("weigh_alarms" if main.is_positive else "review_errors")
    more = (
        (finds(main), brief.accuracy) if brief.accuracy else (brief.hiding_accuracy(), finds(main))
    )
    fault = "raises many false alarms" if main.is_positive else f"over-predicts {main.label}"
    verdict = fact("overcalls", name=main.label, fault=fault)
    return Judgement(verdict, reason, more, step, false_alarms(main, other))
