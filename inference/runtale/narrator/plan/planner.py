"""Orders a few facts: the verdict and its reason, what else matters, trust, and a next step."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from runtale.narrator.plan import decisions, faults, merits, trust, unfit
from runtale.narrator.plan.brief import Brief
from runtale.narrator.plan.echoes import without_echoes
from runtale.narrator.plan.fact import Fact, Judgement, Point, StoryPlan, fact, rule_words
from runtale.narrator.plan.rivals import among_rivals
from runtale.narrator.table import ScoreTable, tabulate
from runtale.scorecards.findings import Finding
from runtale.scorecards.scorecard import Scorecard
from runtale.wording import quoted

_MOST_BETWEEN = 3  # facts between the reason and the step
_MOST_RULE_WORDS = 78  # which leaves the model room to word them
# These steps give way to one that follows from a particular fact, and any gives way to the urgent.
_GENERAL_STEPS = ("confirm", "review_errors", "get_matrix", "weigh_misses", "choose_by_cost")
_URGENT = ("goal_unmet", "stuck", "frozen", "diverged")
_NOTHING_MORE = ("contradictory", "withheld", "collapsed")
# To these verdicts, a margin of error or a calibration adds nothing.
_BEYOND_DOUBT = ("inverted", "guessing", "useless", "patchy", "untried")
# These come late, or the "it" that follows them would be unclear.
_NOT_OF_THE_MODEL = ("dummy_unbeaten", "untested_class", "unread", "unknown")
_LEVELS = {"near_perfect": "good", "mixed": "flawed"} | {v: v for v in ("good", "fair", "poor")}


def plan(card: Scorecard, table: ScoreTable, findings: Sequence[Finding]) -> StoryPlan:
    brief = Brief.of(card, table, {finding.kind: finding for finding in reversed(findings)})
    judgement = _first(unfit.RULES, brief)
    if judgement is None:
        own = _first((*faults.RULES, *merits.RULES), brief) or merits.sound(brief)
        judgement = among_rivals(card, own, brief.side) or _by_ratings(brief, own) or own
    name = card.comparison.leader if card.comparison else card.name
    slots = judgement.verdict.slots | {"model": quoted(name) if name else "this model"}
    judgement = replace(judgement, verdict=replace(judgement.verdict, slots=slots))
    return _fitted(judgement, _points(brief, judgement), decisions.move_threshold(brief.found))


def _first(rules: Iterable[Callable[[Brief], Judgement | None]], brief: Brief) -> Judgement | None:
    return next(filter(None, (rule(brief) for rule in rules)), None)


def _by_ratings(brief: Brief, own: Judgement) -> Judgement | None:
    """Where the user's ratings overturn the verdict, it is given as theirs."""
    card = brief.card
    if not card.ratings or not (level := _LEVELS.get(brief.table.verdict)):
        return None
    if tabulate(replace(card, ratings={}), brief.found.values()).verdict == brief.table.verdict:
        return None
    conflict = trust.own_ratings(card)[0]
    if level == "flawed" and conflict.slots["rating"] != "low":
        return None
    value = conflict.slots["score"].rpartition(" of ")[2]
    grounds = tuple(one for one in own.grounds if value not in one.by_rule)
    return Judgement(fact("rated", level=level), conflict, grounds, own.step)


def _points(brief: Brief, judgement: Judgement) -> list[tuple[int, Point]]:
    """What might be told, in the order of telling. The lower its rank, the sooner it gets room."""
    card, kind = brief.card, judgement.verdict.kind
    points = [(2 * at, Point(one)) for at, one in enumerate(filter(None, judgement.more))]
    if kind in _NOTHING_MORE:
        return points
    cautions = [*decisions.case_points(card, brief.found), decisions.course(brief.found)]
    cautions += trust.doubts(card, brief.found)
    points += [(1 + 2 * at, one) for at, one in enumerate(filter(None, cautions))]
    in_doubt = kind not in _BEYOND_DOUBT
    if in_doubt and (off := decisions.calibration(card, brief.found)):
        points.append((5, off))
    points += [(-1 if "conflict" in r.kind else 6, Point(r)) for r in trust.own_ratings(card)[:1]]
    if kind != "inverted" and (small := trust.sample_size(card, brief.side if in_doubt else None)):
        points.append((3, small))
    elif in_doubt and (rest := trust.unknown(card) or trust.ample(card, brief.side)):
        points.append((7, Point(rest)))
    fresh: dict[str, tuple[int, Point]] = {}
    for ranked in points:
        fresh.setdefault(ranked[1].fact.kind, ranked)
    fresh.pop(judgement.reason.kind, None)
    return sorted(fresh.values(), key=lambda ranked: ranked[1].fact.kind in _NOT_OF_THE_MODEL)


def _fitted(
    judgement: Judgement, points: list[tuple[int, Point]], threshold: Fact | None
) -> StoryPlan:
    """Takes the weightiest points that there is room for."""

    def facts(kept: list[Point]) -> tuple[Fact, ...]:
        told = (point.fact for _, point in points if point in kept)
        # Whatever else holds of a mistuned model, its threshold must move.
        is_own = judgement.verdict.kind == "mistuned"
        step = _step(judgement.step, [] if is_own else kept, threshold)
        return without_echoes((judgement.verdict, judgement.reason, *told, step))

    kept: list[Point] = []
    for _, point in sorted(points, key=lambda ranked: ranked[0]):
        if len(kept) < _MOST_BETWEEN and rule_words(facts([*kept, point])) <= _MOST_RULE_WORDS:
            kept.append(point)
    return StoryPlan(facts(kept))


def _step(own: Fact, told: Sequence[Point], threshold: Fact | None) -> Fact:
    if threshold and own.kind not in ("inspect_slice", "check_swap", "check_training", "test_more"):
        return threshold
    pressing = (p.step for p in told if own.kind in _GENERAL_STEPS or p.fact.kind in _URGENT)
    return next(filter(None, pressing), own)
