"""Findings that set the scores against guessing."""

from collections.abc import Iterator
from itertools import product

from runtale.scorecards.counts import f_score, is_beyond_luck, rounding, wilson_interval
from runtale.scorecards.findings.finding import Finding, baseline_percent, commonest, stated
from runtale.scorecards.ratings import (
    balance,
    beats_baseline,
    chance_gaps,
    mean_recall,
    standing,
    tested_classes,
)
from runtale.scorecards.scorecard import Score, Scorecard, percent
from runtale.wording import share

_SLIGHT_GAIN = 0.2  # of the baseline's errors
_RARE = 0.25


def _evidence(card: Scorecard) -> str:
    """The measure that stands highest, beside what guessing scores on it."""
    gaps = chance_gaps(card)
    key = max(gaps, key=lambda key: gaps[key])
    guess = share(1 / max(2, tested_classes(card)))
    if key == "auc":
        return (
            f"its {card.scores[key].term} is {percent(card.scores[key])}, and guessing scores 50%"
        )
    if key == "accuracy":
        return f"it gets {percent(card.scores[key])} of cases right, and guessing gets {guess}"
    mean = share(mean_recall(card) or 0)
    return f"on average it finds {mean} of each class's cases, and guessing finds {guess}"


def is_slight_gain(card: Scorecard) -> bool:
    """Whether one class holds most cases, and the model removes few of the baseline's errors."""
    baseline, accuracy = card.baseline or 0, card.scores["accuracy"].value
    is_slight = accuracy - baseline < _SLIGHT_GAIN * (1 - baseline)
    return is_slight and baseline >= 0.5 and balance(card) == "imbalanced"


def could_be_luck(card: Scorecard) -> bool:
    """Whether a lead over the baseline could. Counts also allow a paired test, often sharper."""
    accuracy = card.scores["accuracy"].value
    if not card.cases or wilson_interval(accuracy, card.cases)[0] > (card.baseline or 0):
        return False
    if not card.confusion:
        return True
    *others, (size, found) = sorted((sum(row), row[at]) for at, row in enumerate(card.confusion))
    return not is_beyond_luck(sum(hits for _, hits in others), size - found)


def below_chance(card: Scorecard) -> Iterator[Finding]:
    if standing(card) != "below_chance":
        return
    text = f"The model does worse than guessing: {_evidence(card)}."
    accuracy = card.scores.get("accuracy")
    if accuracy and accuracy.value < 0.5 and len(card.classes) == 2:
        flipped = share(1 - accuracy.value)
        text += f" Flipping every answer would turn its {stated(accuracy)} into {flipped}."
    yield Finding("below_chance", f"{text} Check for swapped labels.", "grave")


def chance_level(card: Scorecard) -> Iterator[Finding]:
    if standing(card) == "chance":
        yield Finding(
            "chance_level",
            f"The model does about as well as guessing: {_evidence(card)}. Check that it was "
            "trained, and that the labels are in the same order as the cases.",
            "grave",
        )


def no_better_than_baseline(card: Scorecard) -> Iterator[Finding]:
    if beats_baseline(card) is not False:
        return
    if not card.shares and all(
        s.get("accuracy", 0) <= (card.baseline or 0) for s in card.models.values()
    ):
        return  # the finding on the table's dummy says it
    accuracy = card.scores["accuracy"]
    answer, baseline = f"always answering {commonest(card)}", baseline_percent(card)
    if accuracy.value + rounding(accuracy.decimals) > (card.baseline or 0) and accuracy.decimals:
        text = f"The {stated(accuracy)} says little: {answer} already scores {baseline}."
    else:
        text = f"The {stated(accuracy)} is no better than {answer}, which scores {baseline}."
    finds_most = (card.value("recall") or 0) > 0.5 and "precision" in card.scores
    has_skill = standing(card) == "above_chance" or (standing(card) == "unknown" and finds_most)
    if has_skill:
        text += " Judge the model by how it does on the rarer cases, not by its accuracy."
    yield Finding("no_better_than_baseline", text, "caution" if has_skill else "grave")


def against_baseline(card: Scorecard) -> Iterator[Finding]:
    if not beats_baseline(card) or card.baseline is None:
        return
    accuracy = card.scores["accuracy"]
    baseline = f"the {baseline_percent(card)} of always answering {commonest(card)}"
    if could_be_luck(card):
        text = (
            f"The {stated(accuracy)} is not reliably above {baseline}: with {card.cases:,} cases, "
            "the gap could be luck."
        )
        yield Finding("near_baseline", text, "caution")
    elif is_slight_gain(card):
        yield Finding(
            "near_baseline", f"The {stated(accuracy)} is barely above {baseline}.", "caution"
        )
    elif balance(card) == "imbalanced":
        yield Finding("above_baseline", f"The {stated(accuracy)} beats {baseline}.")


def implied_positives(card: Scorecard) -> float | None:
    """With two classes, accuracy, precision and recall fix their share. None unless it is small."""
    keys = ("accuracy", "precision", "recall")
    is_open = not (card.baseline or card.balanced or card.multilabel or len(card.classes) > 2)
    if not is_open or not card.scores.keys() >= {*keys}:
        return None
    accuracy, precision, recall = (card.scores[key] for key in keys)
    if (f1 := card.scores.get("f1")) and abs(
        f1.value - f_score(precision.value, recall.value)
    ) > 0.02:
        return None
    shares = _positive_shares(accuracy, precision, recall)
    if max(shares) > _RARE or min(shares) <= 0:
        return None
    return positive_share(accuracy.value, precision.value, recall.value)


def implied_imbalance(card: Scorecard) -> Iterator[Finding]:
    if (positives := implied_positives(card)) is None:
        return
    accuracy, precision, recall = (card.scores[k] for k in ("accuracy", "precision", "recall"))
    f1, fewest_others = (
        card.scores.get("f1"),
        1 - max(_positive_shares(accuracy, precision, recall)),
    )
    is_beaten = fewest_others > min(1, accuracy.value + rounding(accuracy.decimals))
    score = stated(accuracy)
    outcome = f"more than the {score}" if is_beaten else f"so the {score} flatters the model"
    yield Finding(
        "implied_imbalance",
        f"If {precision.term} and {recall.term} are those of one class against the rest, only "
        f"about {share(positives)} of the cases are in that class. Never flagging anything would "
        f"then score about {share(1 - positives)}, {outcome}. Go by "
        + (f"the {stated(f1)}." if f1 else f"{precision.term} and {recall.term}."),
        "caution",
    )


def _positive_shares(*scores: Score) -> list[float]:
    """At each end of the rounding of the accuracy, the precision and the recall."""
    ends = [
        (score.value - rounding(score.decimals), min(1, score.value + rounding(score.decimals)))
        for score in scores
    ]
    return [positive_share(*corner) for corner in product(*ends)]


def positive_share(accuracy: float, precision: float, recall: float) -> float:
    errors_per_positive = 1 - recall + recall * (1 - precision) / precision if precision > 0 else 0
    return (1 - accuracy) / errors_per_positive if errors_per_positive > 0 else 1.0
