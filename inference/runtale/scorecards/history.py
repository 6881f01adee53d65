"""A training log as the course of one score."""

from dataclasses import replace

from runtale.metrics import metric_for
from runtale.redaction import clean
from runtale.scorecards.ratings import balance
from runtale.scorecards.reading.evaluation import Evaluation
from runtale.scorecards.reading.rivals import GENERAL, common_keys
from runtale.scorecards.views import History, LogStep

_FOR_IMBALANCE = ("f1", "macro_f1", "pr_auc", "auc")


def with_history(card: Evaluation) -> Evaluation:
    keys = [key for key in common_keys(step.scores for step in card.log) if key != "loss"]
    if not keys or card.models:
        return card
    preferred = (*_FOR_IMBALANCE * (balance(card) == "imbalanced"), *GENERAL)
    key = next((key for key in preferred if key in keys), keys[0])
    steps = _with(key, card.log)
    if len(steps) < 2:
        return card
    sign = 1 if metric_for(key).higher_is_better else -1
    values = [step.scores[key] for step in steps]
    best = max(range(len(steps)), key=lambda place: sign * values[place])
    own, split = card.value(key), steps[0].split or card.split
    taken = (place for place in (len(steps) - 1, best) if own and abs(values[place] - own) < 1e-4)
    history = History(
        metric=key,
        data="training" if split == "training" else "held-out" if split else "",
        steps=steps,
        training=_with(key, card.training_log),
        best=best,
        taken=next(taken, None),
    )
    return replace(card, history=history)


def _with(key: str, log: tuple[LogStep, ...]) -> tuple[LogStep, ...]:
    """Under names fit for a sentence: "epoch 3" for "Epoch 3.0"."""
    kept = (step for step in log if key in step.scores)
    return tuple(replace(s, name=clean(s.name).lower().removesuffix(".0")) for s in kept)
