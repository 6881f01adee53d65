"""Facts that set the scores against guessing. Nothing is said against an unknown baseline."""

from dataclasses import replace

from runtale.metrics import is_baseline
from runtale.narrator.plan.evidence import gets_right, score_of, scores_of
from runtale.narrator.plan.fact import Fact, fact
from runtale.scorecards.counts import f_score, rounding
from runtale.scorecards.findings.chance import (
    could_be_luck,
    implied_positives,
    is_slight_gain,
    positive_share,
)
from runtale.scorecards.findings.finding import baseline_percent, commonest
from runtale.scorecards.ratings import (
    CHANCE_MARGIN,
    HIGH_FROM,
    balance,
    beats_baseline,
    chance_gaps,
    guessing_score,
    mean_recall,
    standing,
    tested_classes,
)
from runtale.scorecards.scorecard import Score, Scorecard, percent
from runtale.wording import share

_TELLING_BASELINE = 0.3
_RARE = 0.1
_OF_ONE_CLASS_FROM = 0.25
_CLEAR_GAIN, _CLEAR_RATIO = 0.05, 1.5
_TELLS = ("no_better_than_baseline", "near_baseline", "above_baseline")
NO_GAIN = ("under_baseline", "at_baseline", "within_luck", "dummy_unbeaten")
EMPTY = (*NO_GAIN, "implied_rare", "said_imbalanced")


def accuracy_in_context(card: Scorecard) -> Fact | None:
    if not (accuracy := card.scores.get("accuracy")):
        return None
    score = score_of(card, "accuracy")
    if card.baseline is None:
        if accuracy.value < HIGH_FROM:
            return None
        positives = implied_positives(card) or 1
        # It says little where they are very rare, or where it keeps half the baseline's errors.
        if positives <= _RARE or (positives < 1 and 1 - accuracy.value > positives / 2):
            rare = f"only about {share(positives)} of the cases"
            return fact("implied_rare", "implied_imbalance", score=score, rare=rare)
        return fact("said_imbalanced", score=score) if balance(card) == "imbalanced" else None
    own = (s.get("accuracy", 0) for name, s in card.models.items() if not is_baseline(name))
    if not card.shares and max(own, default=1) <= card.baseline:
        dummy = f"{percent(Score(card.baseline, ''))} {accuracy.term}"
        return fact("dummy_unbeaten", *_TELLS, score=dummy)
    kind = _standing(card, accuracy, card.baseline)
    is_beside_the_point = balance(card) == "balanced" or card.baseline < _TELLING_BASELINE
    if kind == "over_baseline" and is_beside_the_point and accuracy.value >= HIGH_FROM:
        return gets_right(card)
    constant = f"always answering {commonest(card)}"
    return fact(kind, *_TELLS, score=score, baseline=baseline_percent(card), constant=constant)


def is_near_baseline(card: Scorecard) -> bool:
    return card.scores["accuracy"].value - (card.baseline or 0) < _CLEAR_GAIN


def _standing(card: Scorecard, accuracy: Score, baseline: float) -> str:
    if not beats_baseline(card):
        is_below = accuracy.value + max(rounding(accuracy.decimals), 1e-4) < baseline
        return "under_baseline" if is_below else "at_baseline"
    is_slight = is_slight_gain(card) and is_near_baseline(card)
    if could_be_luck(card):
        return "at_baseline" if is_slight and baseline >= 0.9 else "within_luck"
    return "at_baseline" if is_slight else "over_baseline"


def f1_in_context(card: Scorecard) -> Fact | None:
    """On a rare class, a low F1 score may still be far above what no skill gets."""
    f1, positives = card.value("f1"), guessing_score(card, "f1")
    if not f1 or not positives or f1 < _CLEAR_RATIO * (floor := f_score(positives, 1)):
        return None
    score, constant = score_of(card, "f1"), "always raising an alarm"
    return fact("over_baseline", score=score, baseline=share(floor), constant=constant)


def against_chance(card: Scorecard) -> Fact:
    gaps = chance_gaps(card)
    key, chance = max(gaps, key=lambda key: gaps[key]), share(1 / max(2, tested_classes(card)))
    if key == "balanced_accuracy":
        score = f"balanced accuracy of {share(mean_recall(card) or 0)}"
    else:
        score, chance = score_of(card, key), "50%" if key == "auc" else chance
    kind = "under_chance" if standing(card) == "below_chance" else "near_chance"
    return fact(kind, "below_chance", "chance_level", score=score, chance=chance)


def implied_chance(card: Scorecard) -> Fact | None:
    """Accuracy, precision and recall of one class fix the specificity too."""
    accuracy, precision, recall = (card.value(key) for key in ("accuracy", "precision", "recall"))
    if not (accuracy and precision and recall) or len(card.classes) > 2:
        return None
    # Averaged over unknown classes, a recall would lie near the accuracy.
    if not card.classes and recall - accuracy < _OF_ONE_CLASS_FROM:
        return None
    positives = positive_share(accuracy, precision, recall)
    specificity = (accuracy - recall * positives) / (1 - positives) if positives < 1 else -1
    if specificity < 0 or (mean := (recall + specificity) / 2) > 0.5 + CHANCE_MARGIN:
        return None
    kind = "under_chance" if mean < 0.5 - 2 * CHANCE_MARGIN else "near_chance"
    return fact(kind, score=f"implied balanced accuracy of {share(mean)}", chance="50%")


def flipped(card: Scorecard) -> Fact | None:
    """For two classes, where the score that is below chance would be above it."""
    key = "auc" if "auc" in chance_gaps(card) else "accuracy"
    if len(card.classes) > 2 or not (score := card.scores.get(key)) or score.value >= 0.5:
        return None
    turned = replace(card, scores={key: replace(score, value=1 - score.value)})
    return fact("flipped", scores=scores_of(turned, [key]))
