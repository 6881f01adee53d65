"""Verdicts that come before any talk of quality: on the evaluation, or on a model with no skill."""

from runtale.narrator.plan import baseline, decisions, evidence, trust
from runtale.narrator.plan.brief import Brief
from runtale.narrator.plan.evidence import calls, finds
from runtale.narrator.plan.fact import Judgement, fact
from runtale.narrator.plan.rivals import ahead
from runtale.narrator.plan.sides import overall
from runtale.scorecards.counts import wilson_interval
from runtale.scorecards.findings.classes import ENOUGH_TO_FAIL, FAILING
from runtale.scorecards.findings.training import peak_figures
from runtale.scorecards.ratings import HIGH_FROM, balance, is_handful, standing


def contradictory(brief: Brief) -> Judgement | None:
    if not (clash := brief.found.get("inconsistent_scores")):
        return None
    reason = fact("clash", clash.kind, **clash.figures)
    return Judgement(fact("contradictory"), reason, (), fact("check_copy"))


def withheld(brief: Brief) -> Judgement | None:
    if not brief.table.withheld:
        return None
    scores = evidence.scores_of(brief.card, evidence.main_keys(brief.card, brief.table))
    return Judgement(fact("withheld"), fact("read_so_far", scores=scores), (), fact("fix_input"))


def collapsed(brief: Brief) -> Judgement | None:
    log, point = brief.found.get("collapsed"), decisions.course(brief.found)
    if not log or not point:
        return None
    history = brief.card.history
    if history and "fall" in log.figures:
        peak = peak_figures(history)
        return Judgement(
            fact("collapsed"), fact("peaked", log.kind, **peak), (), fact("keep_peak", **peak)
        )
    if log.severity != "grave":
        return None
    return Judgement(fact("collapsed"), point.fact, (brief.summary(),), fact("retrain"))


def unproven(brief: Brief) -> Judgement | None:
    card, main = brief.card, brief.pair[0] if brief.pair else None
    if len(brief.classes) == 1 and (absent := trust.untested_classes(card)):
        step = fact("test_more", cases="varied cases")
        return Judgement(
            fact("unproven", lack="One tested class is not enough"),
            absent,
            (evidence.gets_right(card),),
            step,
        )
    rarest = min(brief.pair, key=lambda side: side.size or 0) if brief.pair else None
    point = trust.sample_size(card, rarest) if is_handful(card) else None
    if not point or not point.step:
        return None
    right, floor = overall(card), min(FAILING, card.baseline or FAILING)
    if right and card.cases and wilson_interval(right.value, card.cases)[1] < floor:
        return None  # small as the test is, it shows that most answers are wrong
    lacking = point.step.slots["cases"]
    verdict = fact("unproven", lack=f"Too few {'test cases' if lacking == 'cases' else lacking}")
    more = []
    if rarest and lacking == rarest.cases and not (right and right.value == 1):
        more.append(finds(rarest))
    elif main and main.recall < HIGH_FROM:
        more.append(finds(main))
    if main and main.precision < FAILING:
        more.append(calls(main))
    empty = brief.accuracy_if("under_baseline", "at_baseline")
    more.append(empty or evidence.gets_right(card) or brief.summary())
    return Judgement(verdict, point.fact, (*more, ahead(card)), point.step)


def untried(brief: Brief) -> Judgement | None:
    if brief.card.split != "training":
        return None
    score = evidence.score_of(brief.card, evidence.main_keys(brief.card, brief.table)[0])
    reason = fact("seen_data", "training_data_only", score=score)
    return Judgement(fact("untried"), reason, (brief.fault(),), fact("test_held_out"))


def one_answer(brief: Brief) -> Judgement | None:
    sides, pair = brief.pair or brief.classes, brief.pair
    given = [side for side in sides if not side.is_never_found]
    if len(sides) < 2 or len(given) != 1 or not given[0].is_always_found:
        return None
    if brief.card.confusion and sum(map(any, zip(*brief.card.confusion, strict=True))) > 1:
        return None  # it also answers a class that has no cases
    tells = "class_never_predicted", "chance_level"
    reason = fact("same_answer", *tells, name=given[0].label, everything="every case")
    lost = next(side for side in sides if side is not given[0])
    if (lost.size or ENOUGH_TO_FAIL) < ENOUGH_TO_FAIL and pair:
        return None
    harm = evidence.never_found(sides) or finds(lost)
    if pair and given[0] is pair[0] and pair[0].is_positive:
        harm = calls(pair[0]) if pair[0].precision < FAILING else harm
    flattering = brief.accuracy if (brief.card.value("accuracy") or 0) >= HIGH_FROM else None
    is_shy = pair and lost is pair[0] and lost.is_positive
    if pair and (ranks := brief.ranking()):
        step = fact("lower_threshold" if lost.is_positive else "weigh_alarms")
        return Judgement(fact("mistuned"), reason, (harm, ranks, flattering), step)
    step = fact(
        "lower_threshold" if is_shy and balance(brief.card) == "imbalanced" else "check_training"
    )
    return Judgement(fact("useless"), reason, (harm, flattering), step)


def at_chance(brief: Brief) -> Judgement | None:
    card, place, pair = brief.card, standing(brief.card), brief.pair
    implied = baseline.implied_chance(card) if place == "unknown" and pair else None
    if not implied and place not in ("below_chance", "chance"):
        return None
    reason = implied or baseline.against_chance(card)
    if reason.kind == "under_chance":
        turned = baseline.flipped(card)
        right = evidence.gets_right(card) if (card.value("accuracy") or 1) < FAILING else None
        step = fact("check_swap" if len(card.classes) <= 2 else "check_training")
        return Judgement(fact("inverted"), reason, (right, turned), step)
    if pair and pair[0].recall < 0.25 and pair[1].recall > 0.9:
        return None  # its near silence is the story
    accuracy = brief.empty_accuracy if balance(card) == "imbalanced" else None
    more = (brief.fault(), accuracy) if pair else (accuracy, brief.fault())
    if pair and pair[0].is_positive and pair[1].recall < 0.25:
        more = evidence.flags_wrongly(pair[1]), accuracy
    return Judgement(fact("guessing"), reason, more, fact("check_training"))


def no_model_gains(brief: Brief) -> Judgement | None:
    dummy, found = brief.accuracy_if("dummy_unbeaten"), brief.card.comparison
    if not (dummy and found and found.metric == "accuracy"):
        return None
    return Judgement(fact("no_gain"), dummy, (brief.fault(),), fact("improve"))


RULES = (
    contradictory,
    withheld,
    collapsed,
    one_answer,
    unproven,
    untried,
    at_chance,
    no_model_gains,
)
