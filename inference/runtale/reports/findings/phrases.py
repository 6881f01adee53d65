"""How findings speak of scores and of each class's cases."""

from runtale.reports.counts import count_range
from runtale.reports.percent import percent
from runtale.reports.scorecard import ClassScores, Score, Scorecard
from runtale.reports.wording import quoted, share


def stated(score: Score) -> str:
    return f"{score.term} of {percent(score)}"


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


def found(card: Scorecard, row: ClassScores) -> str:
    """What follows "finds": '19 of 100 "fraud" cases', or a share where the count is not sure."""
    span = found_range(card, row)
    cases = f"{quoted(row.name)} {'case' if row.support == 1 else 'cases'}"
    if span is None:
        return f"{class_percent(card, row.recall or 0)} of the {cases}"
    if span[0] == span[1]:
        return f"{span[0]:,} of {row.support:,} {cases}"
    return f"{class_percent(card, row.recall or 0)} of the {row.support:,} {cases}"


def commonest(card: Scorecard) -> str:
    assert card.shares
    if not card.classes:
        return "the commonest class"
    return quoted(card.classes[card.shares.index(max(card.shares))])


def baseline_percent(card: Scorecard) -> str:
    """As fine as the accuracy that it is set against, so that rounding cannot reorder them."""
    assert card.baseline is not None
    if abs(card.baseline - (card.value("accuracy") or 0)) > 0.02:
        return share(card.baseline)
    return percent(Score(card.baseline, ""))
