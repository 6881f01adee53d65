"""Facts about what the model gets right and wrong."""

from collections.abc import Iterable, Sequence
from heapq import nlargest
from itertools import chain

from runtale.narrator.plan.amounts import of_count
from runtale.narrator.plan.fact import Fact, fact
from runtale.narrator.plan.sides import Side, overall
from runtale.narrator.table import ScoreTable
from runtale.scorecards.findings.classes import ENOUGH_TO_FAIL, FAILING
from runtale.scorecards.findings.finding import class_name
from runtale.scorecards.ratings import HIGH_FROM, MODERATE_FROM
from runtale.scorecards.scorecard import Scorecard, written
from runtale.scorecards.views import Slice, Slices
from runtale.wording import article_for, counted, listed, quoted, share

_OF_MISSES = ("missed_cases", "hidden_failing_class", "class_never_found")
_TELLING_FIRST = ("accuracy", "f1", "auc", "recall", "precision", "f2", "specificity")


def score_of(card: Scorecard, key: str) -> str:
    return f"{card.scores[key].term} of {written(key, card.scores[key])}"


def scores_of(card: Scorecard, keys: Iterable[str]) -> str:
    return listed(f"{article_for(one)} {one}" for key in keys for one in [score_of(card, key)])


def main_keys(card: Scorecard, table: ScoreTable, without: str = "") -> list[str]:
    """The two scores that sum the model up best."""
    entries = [entry for metric in _TELLING_FIRST if (entry := table.get(metric))]
    keys = [entry.key for entry in entries] or list(card.scores)
    if any(row.support == 0 for row in card.per_class):  # which drags a macro average down
        keys = [key for key in keys if "macro" not in key] or keys
    return ([key for key in keys if key != without] or keys)[:2]


def summary(card: Scorecard, keys: Iterable[str]) -> Fact:
    return fact("scores", scores=scores_of(card, keys))


def gets_right(card: Scorecard) -> Fact | None:
    right = overall(card)
    if right is None or right.total == 1:
        return None
    return fact("gets_right", right=right.of("cases"))


def gets_wrong(card: Scorecard) -> Fact | None:
    right = overall(card)
    return fact("gets_wrong", wrong=right.rest().of("cases")) if right else None


def finds(side: Side, just_named: bool = False) -> Fact | None:
    """As good news or as bad, whichever it is."""
    if not side.found:
        return None
    noun = "" if just_named else side.cases
    if side.recall >= HIGH_FROM:
        return fact("finds_well", "missed_cases", found=side.found.of(noun, rate=True))
    if side.recall >= MODERATE_FROM or side.found.total == 1:
        return misses(side, just_named)
    return fact("finds_badly", *_OF_MISSES, found=side.found.of(noun, only=True, rate=True))


def misses(side: Side, just_named: bool = False) -> Fact | None:
    if not side.found or side.recall == 1:
        return None
    missed = side.found.rest().of("" if just_named else side.cases, rate=True)
    return fact("misses", *_OF_MISSES, missed=missed)


def calls(side: Side, just_named: bool = False) -> Fact | None:
    """How often it is right to give this class as its answer."""
    if not (right := side.right):
        return None
    is_plural = just_named and right.total != 1
    whose, noun = ("those", "predictions") if is_plural else ("its", f"{side.name} predictions")
    if side.precision >= HIGH_FROM:
        return fact("calls_right", calls=right.of(noun, whose))
    tells = "false_alarms", *["hidden_failing_class"] * (side.precision < FAILING)
    if side.is_positive and right.count and right.total and side.precision < FAILING:
        alarms = counted(right.total - right.count, "false alarm")
        hits = counted(right.count, "true one")
        return fact("false_alarms", *tells, alarms=alarms, hits=hits)
    return fact("calls_wrong", *tells, calls=right.rest().of(noun, whose))


def false_alarms(main: Side, other: Side, just_named: bool = False) -> Fact | None:
    """Against the alarms or against the other class, whichever shows them."""
    if main.precision < HIGH_FROM or not main.is_positive or not other.found or other.recall == 1:
        return calls(main, just_named)
    return flags_wrongly(other)


def flags_wrongly(other: Side) -> Fact | None:
    if not other.found:
        return None
    return fact("flags_wrongly", flagged=other.found.rest().of(other.cases, rate=True))


def never_found(sides: Sequence[Side]) -> Fact | None:
    """Where that holds for several classes."""
    missed = [side for side in sides if side.found and side.found.count == 0]
    missed.sort(key=lambda side: -(side.size or 0))
    total = sum(side.size or 0 for side in missed)
    if len(missed) < 2 or total < ENOUGH_TO_FAIL:
        return None
    names = listed(side.name for side in missed)
    where = f"of {names}" if len(missed) <= 3 else f"in {len(missed):,} of the classes"
    none = of_count(0, total).of(f"cases {where}")
    return fact("finds_badly", *_OF_MISSES, "class_never_predicted", found=none)


def weakest_class(side: Side) -> Fact:
    if side.right and side.precision < side.recall - 0.05 * (side.recall < HIGH_FROM):
        result = f"gets {side.right.of('predictions', 'its', only=True)} right"
    elif side.found and side.found.total == 1:
        result = f"{'finds' if side.recall else 'misses'} the only case"
    elif side.found:
        result = f"finds {side.found.of('cases', only=True, rate=True)}"
    else:
        result = f"has an F1 score of {(side.f1 or side.right or of_count(0, 1)).shown}"
    tells = "hidden_failing_class", "class_never_found"
    return fact("weakest_class", *tells, name=side.name, result=result)


def failing_classes(card: Scorecard, failing: Sequence[Side], tested: int) -> Fact:
    noun = "labels" if card.multilabel else "classes"
    noun = noun if tested == len(card.per_class) else f"tested {noun}"
    names = listed(side.name for side in failing)
    which = names if len(failing) <= 3 else of_count(len(failing), tested).of(noun)
    return fact("failing_classes", "hidden_failing_class", classes=which)


def commonest_mistake(card: Scorecard) -> Fact | None:
    """Only where one cell stands out."""
    cells = (
        (count, truth, answer)
        for truth, row in enumerate(card.confusion or ())
        for answer, count in enumerate(row)
        if count and truth != answer
    )
    (count, truth, answer), (second, *_) = nlargest(2, chain(cells, [(0, 0, 0)] * 2))
    if count < 3 or count == second:
        return None
    name, other = (class_name(card, card.classes[place]) for place in (truth, answer))
    return fact("confusion", "largest_confusion", name=name, other=other, times=f"{count:,} times")


def weak_slice(found: Slices, weak: Slice) -> Fact:
    rate, elsewhere, verb, noun = weak.errors, weak.errors_elsewhere, "is wrong on", "cases"
    if weak.by_misses and weak.recall and weak.recall_elsewhere:
        rate, elsewhere, verb = weak.recall, weak.recall_elsewhere, "finds"
        noun = f"{quoted(found.positive)} cases"
    amount = of_count(rate.count, rate.cases).of(noun)
    result = f"{verb} {amount} ({share(rate.value)}{' by weight' * found.weighted})"
    return fact(
        "slice", "weak_slice", slice=weak.name, result=result, elsewhere=share(elsewhere.value)
    )
