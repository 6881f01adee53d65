"""Picks the evaluation to explain where a source holds several."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean

from runtale.reports.counts import f_score
from runtale.reports.metrics import SPLITS, default_term, is_baseline, metric_for, split_of, words
from runtale.reports.readers.reading import Reading
from runtale.reports.scorecard import ClassScores, Score
from runtale.reports.wording import names, quoted

_MODEL = re.compile(
    r"model|baseline|classifier|forest|regression|boost|tree|bayes|neighbo|bert|net\b|ensemble|"
    r"logistic|dummy|\b(?:sv[mc]|k-?nn|[cr]nn|lstm|mlp|rf|lr|nb|xgb|l?gbm|lightgbm|gpt|ours)\b",
    re.IGNORECASE,
)
_HEADING_WORDS = frozenset(
    "classification report confusion matrix results result metrics metric scores score set data "  # noqa: SIM905
    "dataset performance summary on the for of error stratified split final overall statistics "
    "fold detailed per by class and".split()
)
_PROGRESS = {"epoch", "step", "iteration", "iter", "checkpoint", "round"}
_SPREAD = {
    "std",
    "sd",
    "stdev",
    "stddev",
    "se",
    "standard",
    "min",
    "max",
    "variance",
    "ci",
    "total",
    "sum",
}
_RANKING = ("accuracy", "f1", "macro_f1", "weighted_f1", "auc", "balanced_accuracy", "mcc")


def looks_like_model(name: str) -> bool:
    return _MODEL.search(name[:200].replace("_", " ")) is not None


def own_words(heading: str) -> list[str]:
    """The words of a heading that could name a model, a fold or an epoch."""
    return [w for w in words(heading[:200]) if w not in _HEADING_WORDS and not split_of(w)]


def heading_split(heading: str) -> str | None:
    """The split that a heading announces. "Training finished" announces none."""
    plain = all(word.isdigit() for word in own_words(heading)) and not heading.endswith("..")
    marked = re.search(r"\(\w+\)|\b(?:train|test|valid|dev)\w* (?:set|data)\b", heading, re.I)
    return split_of(heading) if plain else split_of(marked[0]) if marked else None


def choose(readings: Sequence[Reading]) -> Reading | None:
    """The held-out results of the best model, of the last epoch, or of the mean over folds."""
    by_split: dict[str | None, list[Reading]] = {}
    for reading in filter(None, readings):
        by_split.setdefault(reading.split, []).append(reading)
    if not by_split:
        return None
    picks = {split: _narrow(_settle_subjects(group)) for split, group in by_split.items()}
    unlabelled, validation = picks.get(None), picks.get("validation")
    if unlabelled and validation and _is_training_twin(unlabelled, validation):
        picks.setdefault("training", picks.pop(None))
    order = (*SPLITS[:-1], None, SPLITS[-1])
    best = picks[max(picks, key=order.index)]
    if None in picks and best is not picks[None] and not best.conflicts_with(picks[None]):
        best.absorb(picks.pop(None))
    others = [split or "unlabelled" for split, pick in picks.items() if pick is not best]
    if others:
        best.guesses.append(
            f"The {best.split or 'unlabelled'} scores were taken, not the "
            f"{' or '.join(others)} scores."
        )
    if "training" in others and not best.models:
        values = picks["training"].values()
        derived = {key: Score(value, default_term(key)) for key, value in values.items()}
        best.training_scores = derived | picks["training"].scores
    return best


def _is_training_twin(unlabelled: Reading, validation: Reading) -> bool:
    """Keras logs "accuracy" beside "val_accuracy", and the first is on training data."""
    is_plain = not unlabelled.per_class and not unlabelled.confusion
    return is_plain and unlabelled.scores.keys() <= validation.scores.keys()


def joined(parts: Sequence[Reading]) -> list[Reading]:
    """Joins the parts of each evaluation, which come one after another under one name."""
    whole: list[Reading] = []
    latest: dict[tuple[str, str, str | None], Reading] = {}
    for part in parts:
        key = (part.name, part.subject, part.split)
        if key in latest and not latest[key].conflicts_with(part):
            latest[key].absorb(part)
        else:
            latest[key] = part
            whole.append(part)
    return whole


def _settle_subjects(readings: list[Reading]) -> list[Reading]:
    """Decides whether the extra words in scores' names are classes, models, or neither."""
    plain = [reading for reading in readings if not reading.subject]
    named = [reading for reading in readings if reading.subject]
    if not named:
        return joined(plain)
    keys = Counter(key for _, key in {(r.subject, key) for r in named for key in r.scores})
    if max(keys.values()) == 1:
        taken = {key for reading in plain for key in reading.scores}
        extra = [r for r in named if not taken & r.scores.keys() and not is_baseline(r.subject)]
        for reading in extra or ([] if plain else named):
            terms = ", ".join(score.term for score in reading.scores.values())
            reading.guesses.append(f"The {terms} is the one given for {quoted(reading.subject)}.")
            reading.subject = ""
        return joined([reading for reading in readings if not reading.subject])
    by_class = keys.keys() <= {"precision", "recall", "f1"}
    if by_class and not any(looks_like_model(reading.subject) for reading in named):
        return joined([*plain, _class_rows(named)])
    if plain:
        return joined(plain)
    for reading in named:
        reading.name, reading.subject = reading.subject, ""
    return joined(named)


def _class_rows(readings: list[Reading]) -> Reading:
    rows: dict[str, dict[str, Score]] = {}
    for reading in readings:
        label = re.sub(r"(?i)^(?:class|label)[\s_:]+", "", reading.subject)
        rows.setdefault(label, {}).update(reading.scores)
    decimals = [score.decimals for row in rows.values() for score in row.values()]
    return Reading(
        name=readings[-1].name,
        split=readings[-1].split,
        per_class=tuple(
            ClassScores(label, **{key: score.value for key, score in row.items()}, support=None)
            for label, row in rows.items()
        ),
        class_decimals=None if None in decimals else max(filter(None, decimals)),
    )


def _narrow(readings: list[Reading]) -> Reading:
    if len(readings) == 1:
        return readings[0]
    if comparisons := [reading for reading in readings if reading.models]:
        comparisons[0].guesses.append("Other results in the source were left aside.")
        return comparisons[0]
    readings = _without_echo(readings)
    said = [set(words(reading.name[:200])) for reading in readings]
    for reading, name in zip(readings, said, strict=True):
        is_mean = name & {"mean", "average", "avg"} and len(set(own_words(reading.name))) == 1
        if is_mean or re.fullmatch(r"threshold 0[.,]50*", reading.name):
            reading.guesses.append(f"The scores under {quoted(reading.name)} were taken.")
            return reading
    folds = [reading for reading, name in zip(readings, said, strict=True) if "fold" in name]
    if len(folds) > 1 and not any(looks_like_model(fold.name) for fold in folds):
        if readings[-1].name:
            return _mean(folds)
        readings[-1].guesses.append("The scores after those of the folds were taken.")
        return readings[-1]
    runs = [r for r, name in zip(readings, said, strict=True) if not name or name - _SPREAD]
    latest = {reading.name: reading for reading in runs}
    in_progress = sum(bool(name & _PROGRESS) for name in said) >= max(2, len(said) - 1)
    if len(latest) > 1 and not in_progress and (len(latest) > 2 or "" not in latest):
        return _best_model(latest)
    last = (runs or readings)[-1]
    if len(runs) > 1:
        which = f" ({last.name})" if in_progress and last.name else ""
        last.guesses.append(
            f"The source holds {len(runs):,} evaluations; the last{which} was taken."
        )
    return last


def _without_echo(readings: list[Reading]) -> list[Reading]:
    """A last line such as "Best accuracy: 0.9" repeats one model's score, and is no model."""
    *others, last = readings
    is_echo = not last.name and any(
        looks_like_model(other.name) and last.scores and not last.conflicts_with(other)
        for other in others
    )
    return others if is_echo else readings


def _mean(folds: list[Reading]) -> Reading:
    values = [fold.values() for fold in folds]
    mean = Reading(split="cross-validation", unmarked=folds[0].unmarked)
    for key in values[0]:
        if all(key in fold for fold in values):
            stated = [fold.scores[key] for fold in folds if key in fold.scores]
            decimals = [score.decimals for score in stated] or [None]
            mean.scores[key] = Score(
                fmean(fold[key] for fold in values),
                stated[0].term if stated else default_term(key),
                None if None in decimals else max(filter(None, decimals)),
            )
    mean.guesses.append(f"The scores are means over {len(folds):,} folds.")
    return mean if mean else folds[-1]


def _best_model(models: dict[str, Reading]) -> Reading:
    values = {name or "unnamed": reading.values() for name, reading in models.items()}
    readings = dict(zip(values, models.values(), strict=False))
    for scores in values.values():
        if "precision" in scores and "recall" in scores:
            scores.setdefault("f1", f_score(scores["precision"], scores["recall"]))
    key = _ranking_key(list(values.values()))
    sign = 1 if metric_for(key).higher_is_better else -1
    order = sorted(
        values,
        key=lambda name: (
            is_baseline(name),
            key not in values[name],
            -sign * values[name].get(key, 0),
            -sum(values[name].get(other, 0) for other in _RANKING),
        ),
    )
    best = readings[order[0]]
    best.models, best.ranked_by = {name: values[name] for name in order}, key
    best.format = "model_comparison"
    best.guesses.append(
        f"The source compares {len(order):,} models ({names(order, 4)}). The scores are those of "
        f"{quoted(order[0])}, the best by {default_term(key)}."
    )
    return best


def _ranking_key(models: list[dict[str, float]]) -> str:
    """The score that the table is sorted by, else the most general one that most models have."""
    coverage = Counter(key for model in models for key in model)
    keys = [key for key in coverage if coverage[key] == max(coverage.values())]
    keys.sort(key=lambda key: _RANKING.index(key) if key in _RANKING else len(_RANKING))
    for key in [key for key in keys if key in _RANKING and len(models) > 3]:
        column = [model.get(key, 0) for model in models]
        if column[0] > column[-1] and all(a >= b for a, b in pairwise(column)):
            return key
    return keys[0]
