"""What the less familiar scores mean, and what the input leaves open."""

from collections.abc import Iterator

from runtale.metrics import is_baseline, metric_for
from runtale.scorecards.findings.finding import Finding
from runtale.scorecards.ratings import METRICS, balance
from runtale.scorecards.scorecard import Scorecard, written
from runtale.wording import listed, share

_AGREEMENT = ((0.8, "very strong"), (0.6, "strong"), (0.4, "moderate"), (0.1, "weak"))


def other_scores(card: Scorecard) -> Iterator[Finding]:
    for key, score in card.scores.items():
        metric = metric_for(key)
        if metric.key in METRICS and not (metric.key == "auc" and key != "auc"):
            continue
        if key == "pr_auc" and card.thresholds:
            continue  # its curve shows that
        text = f"The {score.term} is {written(key, score)}. It is {metric.meaning}."
        if metric.low < 0:
            band = next((word for floor, word in _AGREEMENT if score.value >= floor), None)
            lowest = "worse than guessing" if score.value <= -0.1 else "close to guessing"
            text += f" This one is {band or lowest}."
        if key == "pr_auc" and card.shares and card.positive in card.classes:
            text += f" Here that share is {share(card.shares[card.classes.index(card.positive)])}."
        yield Finding("score_meaning", text)


def cannot_show(card: Scorecard) -> Iterator[Finding]:
    gaps = []
    has_dummy = any(is_baseline(name) for name in card.models)
    if not card.shares and not card.multilabel and balance(card) != "balanced" and not has_dummy:
        gaps.append("how common each class is (which sets what guessing would score)")
    if not (card.cases or card.states_size or card.multilabel):
        gaps.append("how many cases were tested")
    plain = [card.scores[key].term for key in ("precision", "recall", "f1") if key in card.scores]
    if plain and not card.per_class and len(card.classes) != 2:
        gaps.append(f"whether the {plain[0]} is an average over classes")
    elif not card.per_class and not plain:
        gaps.append("how well each class is found")
    if gaps:
        yield Finding(
            "cannot_show",
            f"This input does not show {listed(gaps, last='or')}. A confusion matrix or a full "
            "classification report would.",
        )
