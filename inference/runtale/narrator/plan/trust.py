"""Facts about how far the figures can be trusted."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from runtale.narrator.plan.evidence import score_of
from runtale.narrator.plan.fact import Fact, Point, fact
from runtale.narrator.plan.sides import Side, overall
from runtale.scorecards.counts import wilson_interval
from runtale.scorecards.findings import Finding
from runtale.scorecards.findings.chance import implied_positives
from runtale.scorecards.findings.classes import FAILING
from runtale.scorecards.findings.finding import class_name
from runtale.scorecards.findings.trust import FEW_CASES, FEW_IN_CLASS
from runtale.scorecards.ratings import balance, rate
from runtale.scorecards.scorecard import Scorecard, percent
from runtale.wording import counted, listed, share

_TELLING_MARGIN = 0.02
_SMALL = ("too_few_cases", "small_classes")


def sample_size(card: Scorecard, side: Side | None) -> Point | None:
    """`side` is the class that the verdict rests on."""
    is_small = bool(card.cases and card.cases < FEW_CASES)
    if side and side.size and side.size < (FEW_CASES // 2 if is_small else FEW_IN_CLASS):
        is_rare = not card.cases or side.size < 0.4 * card.cases
        # Where even the top of the interval is a failure, more cases would change nothing.
        if side.found and is_rare and wilson_interval(side.recall, side.size)[1] > FAILING:
            size = "only " + counted(side.size, side.cases[:-1])
            span = _span(side.recall, side.size, "from {} to {}")
            told = fact(
                "uncertain",
                *_SMALL,
                size=size,
                measure="recall",
                range=span,
            )
            return Point(told, fact("test_more", cases=side.cases))
    if not card.cases or not is_small:
        return None
    size, step = "only " + counted(card.cases, "case"), fact("test_more", cases="cases")
    if not (right := overall(card)):
        return Point(fact("small_test", *_SMALL, size=size), step)
    span = _span(right.value, card.cases, "from {} to {}")
    return Point(fact("uncertain", *_SMALL, size=size, measure="accuracy", range=span), step)


def ample(card: Scorecard, side: Side | None) -> Fact | None:
    """The margin of error, where there are enough cases for it to be narrow."""
    if side and side.found and side.size and card.positive and balance(card) == "imbalanced":
        value, total, noun, measure = side.recall, side.size, side.cases, "recall"
    elif card.cases and (right := overall(card)):
        value, total, noun, measure = right.value, card.cases, "cases", "accuracy"
    else:
        return None
    low, high = wilson_interval(value, total)
    if total < FEW_CASES // 2 or high - low < _TELLING_MARGIN or not 0.001 < low < high < 0.999:
        return None
    span = _span(value, total, "between {} and {}")
    return fact("ample", size=f"{total:,} {noun}", measure=measure, range=span)


def _span(value: float, total: int, form: str) -> str:
    return form.format(*map(share, wilson_interval(value, total)))


def unknown(card: Scorecard) -> Fact | None:
    gaps = []
    is_known = card.baseline or card.multilabel or implied_positives(card)
    if not is_known and balance(card) == "unknown":
        gaps.append("the class balance")
    if not (card.cases or card.states_size or any(row.support for row in card.per_class)):
        gaps.append("the size of the test set")
    return fact("unknown", "cannot_show", gaps=listed(gaps, last="or")) if gaps else None


def untested_classes(card: Scorecard) -> Fact | None:
    names = [class_name(card, row.name) for row in card.per_class if row.support == 0]
    noun = "labels" if card.multilabel else "classes"
    many = f"{len(names):,} of the {len(card.per_class):,} {noun}"
    which = listed(names, last="or") if len(names) <= 2 else many
    return fact("untested_class", "empty_classes", classes=which) if names else None


def doubts(card: Scorecard, found: Mapping[str, Finding]) -> Iterator[Point]:
    """What is wrong with the evaluation, the gravest first."""
    if card.incomplete:
        yield Point(fact("unread"), fact("fix_input"))
    if hard := found.get("auc_from_labels"):
        likely = "came" if hard.severity == "caution" else "may have come"
        score = score_of(card, "auc" if "auc" in card.scores else "macro_auc")
        yield Point(fact("hard_auc", hard.kind, score=score, likely=likely), fact("redo_auc"))
    if (gap := found.get("training_gap")) and _is_wide(card, gap):
        key = gap.figures["key"]
        trained, held_out = percent(card.training_scores[key]), percent(card.scores[key])
        measure = card.scores[key].term
        told = fact("training_gap", gap.kind, measure=measure, trained=trained, held_out=held_out)
        yield Point(told, fact("regularise") if gap.severity == "caution" else None)
    if untested := untested_classes(card):
        yield Point(untested)


def _is_wide(card: Scorecard, gap: Finding) -> bool:
    """Wide enough that a reader could take the wrong figure for the result."""
    key = gap.figures["key"]
    return card.training_scores[key].value - card.scores[key].value >= 0.02


def own_ratings(card: Scorecard) -> Sequence[Fact]:
    """The user's ratings, with those that the scores contradict first."""
    unrated, facts = replace(card, ratings={}), []
    for key, rating in card.ratings.items():
        score, level = score_of(card, key), rate(unrated, key)
        kind = "user_rating" if level == rating else "rating_conflict"
        facts.append(fact(kind, score=score, rating=rating, level=level))
    return sorted(facts, key=lambda one: one.kind == "user_rating")
