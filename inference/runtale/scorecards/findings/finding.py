"""One thing that an expert would point out, and how it speaks of scores and of classes."""

from dataclasses import dataclass, field
from typing import Literal

from runtale.metrics import metric_for
from runtale.scorecards.counts import count_range
from runtale.scorecards.scorecard import ClassScores, Score, Scorecard, percent
from runtale.wording import quoted, share

Severity = Literal["grave", "caution", "note"]


@dataclass(frozen=True)
class Finding:
    kind: str
    text: str
    severity: Severity = "note"
    # The worded figures of `text` that a narration needs, where the card does not hold them.
    figures: dict[str, str] = field(default_factory=dict, compare=False, repr=False)


def stated(score: Score) -> str:
    return f"{score.term} of {percent(score)}"


def shown_value(key: str, value: float) -> str:
    """A score whose digits in the source are not known."""
    is_share = metric_for(key).low == 0 and metric_for(key).high == 1
    return percent(Score(value, "")) if is_share else f"{value:.3g}"


def class_percent(card: Scorecard, value: float) -> str:
    """A class's score in whole percents, never finer than the source gave it."""
    if card.class_decimals is None:
        return share(value)
    return percent(Score(value, "", card.class_decimals if value >= 0.99 else 2))


def found_range(card: Scorecard, row: ClassScores) -> tuple[int, int] | None:
    """The fewest and most of a class's cases that the model may have found."""
    if row.recall is None or not row.support:
        return None
    if card.confusion:
        return (found := round(row.recall * row.support)), found
    return count_range(row.recall, row.support, card.class_decimals)


def class_name(card: Scorecard, name: str) -> str:
    meaning = card.class_meanings.get(name)
    return f"{quoted(name)} ({meaning})" if meaning else quoted(name)


def found(card: Scorecard, row: ClassScores, named: bool = True) -> str:
    """What follows "finds": '19 of 100 "fraud" cases', or a share where the count is not sure."""
    span = found_range(card, row)
    cases = f"{class_name(card, row.name)} " * named + ("case" if row.support == 1 else "cases")
    the = "the" if named else "its"
    if span and span[0] == span[1]:
        return f"{span[0]:,} of {'its ' * (not named)}{row.support:,} {cases}"
    total = f"{row.support:,} " if span else ""
    return f"{class_percent(card, row.recall or 0)} of {the} {total}{cases}"


def commonest(card: Scorecard) -> str:
    if not card.classes or not card.shares:
        return "the commonest class"
    return class_name(card, card.classes[card.shares.index(max(card.shares))])


def baseline_percent(card: Scorecard) -> str:
    """As fine as the accuracy that it is set against, so that rounding cannot reorder them."""
    assert card.baseline is not None
    if abs(card.baseline - (card.value("accuracy") or 0)) > 0.02:
        return share(card.baseline)
    return percent(Score(card.baseline, ""))
