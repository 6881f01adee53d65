"""Rates scores as low, moderate or high, against guessing, and gives the overall verdict."""

import math
from collections.abc import Collection, Mapping
from typing import Literal

from runtale.scorecards.scorecard import Rating, Scorecard

Balance = Literal["balanced", "imbalanced", "unknown"]
Standing = Literal["below_chance", "chance", "above_chance", "unknown"]

METRICS = ("accuracy", "precision", "recall", "specificity", "f1", "f2", "auc")
MODERATE_FROM, HIGH_FROM = 0.59, 0.74
IMBALANCE_RATIO = 1.5
CHANCE_MARGIN = 0.04
_HANDFUL, _HANDFUL_IN_CLASS = 30, 10


def metric_of(key: str) -> str:
    """The metric behind a score's key: "f1" for "macro_f1"."""
    return key.removeprefix("macro_").removeprefix("weighted_").removeprefix("micro_")


def balance(card: Scorecard) -> Balance:
    shares = [share for share in card.shares or () if share > 0]
    if shares:
        return "imbalanced" if max(shares) > IMBALANCE_RATIO * min(shares) + 1e-9 else "balanced"
    if card.balanced is None:  # a dummy's accuracy is the commonest class's share
        is_lopsided = (card.baseline or 0) > IMBALANCE_RATIO / (1 + IMBALANCE_RATIO)
        return "imbalanced" if is_lopsided else "unknown"
    return "balanced" if card.balanced else "imbalanced"


def guessing_score(card: Scorecard, key: str) -> float | None:
    """What a model that ignores its input can score, where that is known."""
    even = 1 / len(card.classes) if card.classes and not card.multilabel else None
    if metric_of(key) == "auc":
        return 0.5
    if key in ("accuracy", "weighted_recall") or key.startswith("micro_"):
        by_balance = even if balance(card) == "balanced" else None
        return card.baseline or by_balance
    if key in ("macro_precision", "macro_recall", "macro_f1"):
        return even
    if not card.shares or card.multilabel:
        return None
    if key in ("weighted_precision", "weighted_f1"):
        return sum(share**2 for share in card.shares)
    if key in ("precision", "f1", "f2", "pr_auc") and card.positive in card.classes:
        # Guessing each class at its own rate scores the positive share on all of these.
        return card.shares[card.classes.index(card.positive)]
    return None


def are_micro_averages(card: Scorecard) -> bool:
    """Pooled over the classes, precision, recall and F1 all equal the accuracy."""
    scores = [card.scores.get(key) for key in ("accuracy", "precision", "recall", "f1")]
    if card.per_class or not all(scores) or len({score and score.value for score in scores}) > 1:
        return False
    return 0 < card.scores["accuracy"].value < 1


def rate(card: Scorecard, key: str) -> Rating:
    """The user's rating, else the score's place between guessing and perfection.

    The thresholds suit a task where guessing scores a half. Where it scores more, the stretch
    from there to 1 is mapped onto 0.5 to 1. A hard task never lifts a rating: a model that is
    wrong more often than right is not good to rely on, however far it is above chance.
    """
    if key in card.ratings:
        return card.ratings[key]
    score, guess = card.scores[key], guessing_score(card, key)
    value = score.value
    if guess is not None and 0.5 < guess < 1:
        # Near a high baseline the rounding matters: 1.00 may be 0.995.
        lowest = value if score.decimals is None else value - 0.5 * 10**-score.decimals
        value = min(value, 0.5 + 0.5 * (lowest - guess) / (1 - guess))
    return "high" if value >= HIGH_FROM else "moderate" if value >= MODERATE_FROM else "low"


def auc_not_computed(card: Scorecard) -> bool:
    """Several tools print an AUC of 0 for a model that gives no probabilities."""
    return card.value("auc") == 0 and card.scores["auc"].decimals is not None


def tested_classes(card: Scorecard) -> int:
    return len(card.classes) - sum(row.support == 0 for row in card.per_class)


def mean_recall(card: Scorecard) -> float | None:
    """Over the classes that have cases. A macro average counts an empty class as a failure."""
    recall, specificity = card.value("recall"), card.value("specificity")
    if recall is not None and specificity is not None and len(card.classes) <= 2:
        return (recall + specificity) / 2
    if (balanced := card.value("balanced_accuracy")) is not None:
        return balanced
    macro, tested = card.value("macro_recall"), tested_classes(card)
    return macro * len(card.classes) / tested if macro and tested else macro


def chance_gaps(card: Scorecard) -> dict[str, float]:
    """How far above chance each measure is that no choice of threshold or class can inflate."""
    gaps: dict[str, float] = {}
    auc, accuracy = card.value("auc"), card.value("accuracy")
    if auc:
        gaps["auc"] = auc - 0.5
    if card.multilabel or tested_classes(card) == 1:
        return gaps
    even = 1 / tested_classes(card) if card.classes else None
    is_two = card.scores.keys() >= {"recall", "specificity"}
    if (mean := mean_recall(card)) is not None and (even or is_two):
        gaps["balanced_accuracy"] = _gap(mean, even or 0.5)
    elif even and accuracy is not None and balance(card) == "balanced":
        gaps["accuracy"] = _gap(accuracy, even)
    return gaps


def _gap(value: float, chance: float) -> float:
    """The distance from chance, on the scale of a two-class task."""
    return (value - chance) * math.sqrt(0.5 / chance)


def standing(card: Scorecard) -> Standing:
    """Where the model stands against chance. One measure above it is enough to clear it."""
    best = max(chance_gaps(card).values(), default=None)
    if best is None:
        return "unknown"
    if best > CHANCE_MARGIN:
        return "above_chance"
    return (
        "chance"
        if best >= -max(CHANCE_MARGIN, min(_luck(card), 2 * CHANCE_MARGIN))
        else "below_chance"
    )


def _luck(card: Scorecard) -> float:
    """Two standard errors of the mean recall, on the scale of a two-class task."""
    rows = [(r.recall, r.support) for r in card.per_class if r.support and r.recall is not None]
    if len(rows) < 2:
        return 0.0
    even = 1 / len(rows)
    error = even * math.sqrt(sum(recall * (1 - recall) / size for recall, size in rows))
    return _gap(even + 2 * error, even)


def beats_baseline(card: Scorecard) -> bool | None:
    """Whether the accuracy is above that of always answering the commonest class."""
    accuracy = card.scores.get("accuracy")
    if accuracy is None or card.baseline is None:
        return None
    rounding = 1e-9 if accuracy.decimals is None else 0.5 * 10**-accuracy.decimals
    return accuracy.value - rounding > card.baseline


def rounding_hides_accuracy(card: Scorecard) -> bool:
    """An accuracy printed as 1.00 may be perfect, or no better than a baseline of 0.998."""
    return card.value("accuracy") == 1 and beats_baseline(card) is False


def is_handful(card: Scorecard) -> bool:
    """Whether there are too few cases for any verdict, in all or in one of two classes."""
    sizes = [row.support for row in card.per_class if row.support is not None]
    is_thin = len(sizes) == 2 and not card.multilabel and min(sizes) < _HANDFUL_IN_CLASS
    return is_thin or (card.cases or _HANDFUL) < _HANDFUL


Verdict = Literal[
    "below_chance", "chance", "baseline", "poor", "mixed", "fair", "good", "near_perfect", "unclear"
]

NEAR_PERFECT_FROM = 0.98
_FAILING_PART = {"class_never_found", "class_never_predicted", "hidden_failing_class"}
FAILING_IF_GRAVE = {"weak_slice", "collapsed"}
# A model can score well on one of these groups alone by flagging everything, or next to nothing.
ONE_SIDED = ({"recall"}, {"precision", "specificity"})


def says_only_accuracy(card: Scorecard) -> bool:
    if card.per_class or "accuracy" not in card.scores:
        return False
    telling = {*METRICS, "balanced_accuracy", "mcc", "kappa"}
    return telling.intersection(map(metric_of, card.scores)) == {"accuracy"} or are_micro_averages(
        card
    )


def judge(
    card: Scorecard, ratings: Mapping[str, Rating], lowest: float, findings: Collection[str]
) -> Verdict:
    """`ratings` are the headline scores' by metric, `lowest` their least value."""
    if "inconsistent_scores" in findings:
        return "unclear"
    against_chance = standing(card)
    if against_chance in ("below_chance", "chance"):
        return against_chance
    imbalanced = balance(card) == "imbalanced"
    carriers = dict(ratings)
    if len(carriers) > 1 and (len(card.classes) > 2 or "macro_specificity" in card.scores):
        carriers.pop("specificity", None)  # averaged over classes, it is high for any model
    if imbalanced and (card.baseline is None or rounding_hides_accuracy(card)):
        carriers.pop("accuracy", None)
    if imbalanced and beats_baseline(card) is False and "accuracy" in carriers:
        others = [rating for metric, rating in carriers.items() if metric != "specificity"]
        return "baseline" if set(others) <= {"low"} else "mixed"

    levels = list(carriers.values())
    if "low" in levels:
        failing = "high" not in levels and levels.count("low") >= levels.count("moderate")
        return "poor" if failing else "mixed"
    if (_FAILING_PART | FAILING_IF_GRAVE).intersection(findings):
        return "mixed"
    has_each_recall = len(card.per_class) > 2 and "recall" in carriers
    if any(carriers.keys() <= side for side in ONE_SIDED) and not has_each_recall:
        return "unclear"
    if is_handful(card) or card.split == "training" or says_only_accuracy(card):
        return "unclear"
    if "moderate" in levels:
        return "fair"
    return "near_perfect" if lowest >= NEAR_PERFECT_FROM or "too_perfect" in findings else "good"
