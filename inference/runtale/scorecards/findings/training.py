"""Findings about the course of a training log."""

from collections.abc import Iterator
from statistics import median

from runtale.metrics import default_term, metric_for
from runtale.scorecards.findings.finding import Finding, shown_value
from runtale.scorecards.scorecard import Scorecard
from runtale.scorecards.views import History, LogStep

_MATERIAL_DROP, _FALL = 0.02, 0.1
_LOSS_RISE, _STEEP_RISE = 1.15, 1.5
_STILL_GAINING = 0.005
_STUCK_FOR = 3  # steps


def _at(log: History, place: int) -> str:
    step = log.steps[place]
    return f"{shown_value(log.metric, step.scores[log.metric])} at {step.name}"


def _term(log: History) -> str:
    return f"{log.data} {default_term(log.metric)}".strip()


def _merits(log: History) -> list[float]:
    sign = 1 if metric_for(log.metric).higher_is_better else -1
    return [sign * value for value in log.series(log.metric)]


def _wobble(values: list[float]) -> float:
    """How far a score jumps from step to step, apart from its trend."""
    bends = [abs(a - 2 * b + c) for a, b, c in zip(values, values[1:], values[2:], strict=False)]
    return median(bends) / 2 if len(bends) >= 4 else 0.0


def _gives_one_answer(step: LogStep, baseline: float | None) -> bool:
    """By the scores that only a constant answer has."""
    scores = step.scores
    if any(scores.get(key) == 0 for key in ("recall", "f1", "mcc", "kappa")):
        return True
    if not 0 < (accuracy := scores.get("accuracy", 0)) < 0.98:
        return False

    def equals(key: str, value: float) -> bool:
        return abs(scores.get(key, -1) - value) < 3e-4

    f1 = 2 * accuracy / (1 + accuracy)
    flags_all = equals("recall", 1) and equals("precision", accuracy)
    averages = [f1 * accuracy, *(f1 / classes for classes in range(2, 11))]
    is_average = any(equals(key, v) for key in ("f1", "macro_f1", "weighted_f1") for v in averages)
    return flags_all or is_average or equals("accuracy", baseline or -2)


def _collapse(card: Scorecard, log: History) -> tuple[int, bool] | None:
    """The place from which the model seems to give one answer, and whether that is sure."""
    key = "accuracy" if log.series("accuracy") else log.metric
    values = log.series(key)
    start = next((i for i in range(len(values) - 1, 0, -1) if values[i - 1] != values[i]), 0)
    stuck = len(values) - start
    has_fallen = max(values) - values[-1] > _FALL
    if (stuck > 1 or has_fallen) and _gives_one_answer(log.steps[-1], card.baseline):
        return start, True
    # A small test set can also hold a good model's accuracy still.
    is_odd = has_fallen or (start <= 1 and values[-1] < 0.95)
    return (start, False) if key == "accuracy" and stuck >= _STUCK_FOR and is_odd else None


def training_course(card: Scorecard) -> Iterator[Finding]:
    if not (log := card.history):
        return
    if not log.data and log.taken is not None:
        yield Finding(
            "training_data_only",
            "The log does not say which data its scores are from. Keras gives plain names to those "
            "on the training data, which run high. Log held-out scores, such as val_accuracy.",
            "caution",
        )
    if log.steps[-1].diverged:
        start = next(step for step in log.steps if step.diverged)
        text = f"Training diverged: the loss is NaN from {start.name} on. Lower the learning rate."
        is_last = log.taken in (None, len(log.steps) - 1)
        figures = {"step": start.name, "loss": "NaN"}
        yield Finding("collapsed", text, "grave" if is_last else "caution", figures)
    elif collapse := _collapse(card, log):
        yield _collapsed(log, *collapse)
    elif finding := _overfitting(log) or _still_improving(log):
        yield finding
    else:
        merits, last = _merits(log), len(log.steps) - 1
        text = f"The {_term(log)} is best at the end, with {_at(log, last)}, and has levelled off."
        if merits[log.best] > merits[last]:
            text = f"The {_term(log)} is best with {_at(log, log.best)}, and ends at {_end(log)}."
        is_lost = log.taken == last and merits[log.best] - merits[last] >= _MATERIAL_DROP
        advice = " Keep that checkpoint, and test it on fresh cases." * is_lost
        figures = peak_figures(log) if is_lost else {}
        yield Finding("best_epoch", text + advice, "caution" if is_lost else "note", figures)


def peak_figures(log: History) -> dict[str, str]:
    step = log.steps[log.best]
    peak = f"{shown_value(log.metric, step.scores[log.metric])} ({step.name})"
    return {"measure": _term(log), "peak": peak, "last": _end(log), "step": step.name}


def _end(log: History) -> str:
    return shown_value(log.metric, log.steps[-1].scores[log.metric])


def _collapsed(log: History, start: int, is_sure: bool) -> Finding:
    name, is_kept = log.steps[start].name, log.taken is not None and log.taken < start
    figures = {"step": name}
    if is_sure:
        text = f"From {name} on, the scores are those of giving every case the same class."
    else:
        accuracy = shown_value("accuracy", log.steps[-1].scores["accuracy"])
        figures |= {"measure": "accuracy", "value": accuracy}
        text = (
            f"From {name} on, the accuracy stays at exactly {accuracy}, as it does when a model "
            "gives every case the same class."
        )
    if log.best < start:
        text += f" Before that, the {_term(log)} reached {_at(log, log.best)}."
        if not is_kept and _merits(log)[log.best] - _merits(log)[-1] > _FALL:
            figures["fall"] = _at(log, log.best)
    text += " Check its predictions, and try a lower learning rate or class weights."
    return Finding("collapsed", text, "grave" if is_sure and not is_kept else "caution", figures)


def _overfitting(log: History) -> Finding | None:
    if log.data != "held-out":
        return None
    merits, losses = _merits(log), log.series("loss")
    # One bad step at the end is no trend.
    ending = merits[max(log.best + 1, len(merits) - 2) :] or merits[-1:]
    has_dropped = merits[log.best] - max(ending) >= max(_MATERIAL_DROP, 3 * _wobble(merits))
    lowest = losses.index(min(losses)) if losses else 0
    settled = min(losses[max(lowest + 1, len(losses) - 2) :], default=0)
    has_risen = bool(losses) and settled > max(
        _LOSS_RISE * losses[lowest], losses[lowest] + 2 * _wobble(losses)
    )
    trained = {step.name: step.scores[log.metric] for step in log.training}
    then, now = (trained.get(log.steps[place].name) for place in (log.best, -1))
    sign = 1 if metric_for(log.metric).higher_is_better else -1
    # Where the training score falls too, the run is unstable and does not overfit.
    if then is not None and now is not None and sign * (now - then) < -_MATERIAL_DROP:
        return None
    if has_dropped and (len(ending) > 1 or has_risen):
        text = (
            f"The model overfits: its {_term(log)} peaks with {_at(log, log.best)}, and falls "
            f"to {_at(log, -1)}"
        )
        if now is not None:
            text += f", while it reaches {shown_value(log.metric, now)} on the training data"
        if log.taken == log.best:
            text += ". These scores are those of the peak."
            return Finding("overfitting", text, "note", peak_figures(log))
        text += ". Stop at the peak, or keep that checkpoint."
        return Finding("overfitting", text, "caution", peak_figures(log))
    if has_risen:
        figures = {"step": log.steps[lowest].name}
        if (
            settled > _STEEP_RISE * losses[lowest]
            and merits[log.best] - merits[lowest] < _MATERIAL_DROP
        ):
            figures["checkpoint"] = figures["step"]  # which has lost nothing of the score
        return Finding(
            "overfitting",
            f"The model starts to overfit: its held-out loss is lowest at {log.steps[lowest].name} "
            f"({losses[lowest]:.3g}), and rises to {losses[-1]:.3g}. "
            f"Its {default_term(log.metric)} is best with {_at(log, log.best)}.",
            figures=figures,
        )
    return None


def _still_improving(log: History) -> Finding | None:
    merits = _merits(log)
    back = max(1, len(merits) // 4)
    gain = merits[-1] - max(merits[:-back])
    if merits[-1] < merits[log.best] - _wobble(merits) or gain < max(
        _STILL_GAINING, _wobble(merits)
    ):
        return None
    before = shown_value(log.metric, log.steps[-1 - back].scores[log.metric])
    return Finding(
        "still_improving",
        f"Training ended while the {_term(log)} was still improving, from {_at(log, -1 - back)} to "
        f"{_at(log, -1)}." + " Training for longer may help." * (log.data == "held-out"),
        figures={"measure": _term(log), "range": f"from {before} to {_end(log)}"},
    )
