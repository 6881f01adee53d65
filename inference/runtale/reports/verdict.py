"""The overall verdict on a classifier, which a narration must agree with."""

from collections.abc import Collection, Mapping
from typing import Literal

from runtale.reports.ratings import balance, beats_baseline, rounding_hides_accuracy, standing
from runtale.reports.scorecard import Rating, Scorecard

Verdict = Literal[
    "below_chance", "chance", "baseline", "poor", "mixed", "fair", "good", "near_perfect", "unclear"
]

NEAR_PERFECT_FROM = 0.98
_FAILING_CLASS = {"class_never_found", "class_never_predicted", "hidden_failing_class"}
# A model can score well on one of these groups alone by flagging everything, or next to nothing.
_ONE_SIDED = ({"recall"}, {"precision", "specificity"})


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
    if _FAILING_CLASS.intersection(findings):
        return "mixed"
    if any(carriers.keys() <= side for side in _ONE_SIDED):
        return "unclear"
    if "moderate" in levels:
        return "fair"
    return "near_perfect" if lowest >= NEAR_PERFECT_FROM or "too_perfect" in findings else "good"
