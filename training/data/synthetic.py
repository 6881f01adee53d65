"""Seeded score tables from random confusion matrices, as varied as users' own."""

import random
from statistics import NormalDist, fmean

from runtale.narrator.table import ScoreTable, tabulate
from runtale.scorecards.findings import Finding
from runtale.scorecards.ratings import METRICS
from runtale.scorecards.scorecard import Score, Scorecard

_NORMAL = NormalDist()
_TERMS = {
    "recall": ("recall", "recall", "recall", "sensitivity", "TPR"),
    "precision": ("precision", "precision", "precision", "PPV"),
    "f1": ("F1 score", "F1 score", "F1-score", "F1"),
    "f2": ("F2 score",),
    "auc": ("AUC", "AUC", "ROC AUC"),
}
_CLASS_NAMES = (("ok", "fraud"), ("ham", "spam"), ("benign", "malignant"), ("0", "1"))
_COMMON_SETS = (
    ("accuracy", "precision", "recall", "f1"),
    ("accuracy", "precision", "recall", "specificity", "f1"),
    ("accuracy", "precision", "recall", "specificity", "f1", "auc"),
    ("accuracy", "precision", "recall", "f1", "auc"),
    ("accuracy", "precision", "recall"),
    ("accuracy", "f1"),
)


def random_table(rng: random.Random) -> ScoreTable:
    card = random_scorecard(rng)
    # Now and then good averages hide a class that fails.
    hidden = len(card.classes) > 2 and rng.random() < 0.1
    return tabulate(card, [Finding("hidden_failing_class", "")] if hidden else [])


def random_scorecard(rng: random.Random) -> Scorecard:
    count = rng.choice([2] * 14 + [3, 3, 4, 6, 10, 40])
    weights = [rng.uniform(0.85, 1.15) for _ in range(count)]
    if rng.random() < 0.55:
        weights[0] *= rng.choice([2, 3, 5, 10, 30])
    shares = [weight / sum(weights) for weight in weights]
    skill = rng.choice([-1, 0, 0.4, 0.7, 0.9, 1.2, 1.5, 1.8, 2.2, 2.7, 3.3, 4, 5.5]) + rng.gauss(
        0, 0.1
    )
    values = _two_classes(rng, shares[1], skill) if count == 2 else _several(rng, shares, skill)

    wanted = (
        rng.choice(_COMMON_SETS) if rng.random() < 0.4 else rng.sample(METRICS, rng.randint(1, 7))
    )
    average = "" if count == 2 else rng.choice(["macro", "macro", "macro", ""])
    decimals = rng.choice([None, None, 2, 4])
    scores = {}
    for metric in wanted:
        term = rng.choice(_TERMS.get(metric, (metric,)))
        value = values[metric] if decimals is None else round(values[metric], decimals)
        if average and metric not in ("accuracy", "auc"):
            scores[f"{average}_{metric}"] = Score(value, f"{average} {term}", decimals)
        else:
            scores[metric] = Score(value, term, decimals)

    known = rng.choice(["shares", "shares", "balance", "nothing"])
    named = known == "shares" or rng.random() < 0.6 or (count > 2 and not average)
    names = rng.choice(_CLASS_NAMES) if count == 2 else tuple(f"type {i}" for i in range(count))
    return Scorecard(
        scores,
        classes=names if named else (),
        positive=names[1] if named and count == 2 else None,
        shares=tuple(shares) if known == "shares" else None,
        balanced=max(shares) < 1.5 * min(shares) if known == "balance" else None,
    )


def _two_classes(rng: random.Random, positives: float, skill: float) -> dict[str, float]:
    """Two bell curves `skill` apart, cut at a threshold that may favour either class."""
    threshold = skill / 2 + rng.choice([0, 0, 0.3, -0.3, 0.8, -0.8, 1.5, -1.5]) + rng.gauss(0, 0.1)
    recall, specificity = _NORMAL.cdf(skill - threshold), _NORMAL.cdf(threshold)
    hits, cleared = positives * recall, (1 - positives) * specificity
    scores = _class_scores(hits, 1 - positives - cleared, positives)
    return scores | {"accuracy": hits + cleared, "auc": _NORMAL.cdf(skill / 2**0.5)}


def _several(rng: random.Random, shares: list[float], skill: float) -> dict[str, float]:
    """Each class's errors go to the others in proportion to their size."""
    chance = _NORMAL.inv_cdf(1 / len(shares))
    lift = max(skill, -0.5) * (0.5 - chance / 4)
    recalls = [_NORMAL.cdf(chance + lift + rng.gauss(0, 0.3)) for _ in shares]
    leaks = [s * (1 - recall) / (1 - s) for s, recall in zip(shares, recalls, strict=True)]
    per_class = [
        _class_scores(share * recall, share * (sum(leaks) - leak), share)
        for share, recall, leak in zip(shares, recalls, leaks, strict=True)
    ]
    scores = {metric: fmean(row[metric] for row in per_class) for metric in per_class[0]}
    accuracy = sum(share * recall for share, recall in zip(shares, recalls, strict=True))
    return scores | {"accuracy": accuracy, "auc": _NORMAL.cdf(lift)}


def _class_scores(hits: float, false_alarms: float, share: float) -> dict[str, float]:
    return {
        "precision": hits / (hits + false_alarms),
        "recall": hits / share,
        "specificity": 1 - false_alarms / (1 - share),
        "f1": 2 * hits / (hits + false_alarms + share),
        "f2": 5 * hits / (hits + false_alarms + 4 * share),
    }
