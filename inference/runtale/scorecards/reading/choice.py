"""Picks the evaluation to explain where a source holds several."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import fmean

from runtale.metrics import (
    SPLITS,
    default_term,
    is_baseline,
    metric_for,
    split_of,
    vocabulary,
    words,
)
from runtale.scorecards.counts import f_score
from runtale.scorecards.reading.evaluation import Evaluation
from runtale.scorecards.reading.numbers import finest
from runtale.scorecards.scorecard import ClassScores, Score
from runtale.wording import named, quoted

_MODEL = re.compile(
    r"(?i)model|baseline|classifier|forest|regression|boost|tree|bayes|neighbo|bert|net\b|ensemble|"
    r"logistic|dummy|\b(?:sv[mc]|k-?nn|[cr]nn|lstm|mlp|rf|lr|nb|xgb|l?gbm|lightgbm|gpt|ours)\b"
)
_HEADING_WORDS = vocabulary(
    "classification report confusion matrix results result metrics metric scores score set data "
    "dataset performance summary on the for of error stratified split final overall statistics "
    "fold detailed per by class and"
)
_PROGRESS = vocabulary("epoch step iteration iter checkpoint round")
_SPREAD = vocabulary("std sd stdev stddev se standard min max variance ci total sum")
_RANKING = ("accuracy", "f1", "macro_f1", "weighted_f1", "auc", "balanced_accuracy", "mcc")


def looks_like_model(name: str) -> bool:
    return _MODEL.search(name[:200].replace("_", " ")) is not None


def own_words(heading: str) -> list[str]:
    """The words of a heading that could name a model, a fold or an epoch."""
    return [w for w in words(heading) if w not in _HEADING_WORDS and not split_of(w)]


def heading_split(heading: str) -> str | None:
    """The split that a heading announces. "Training finished" announces none."""
    plain = all(word.isdigit() for word in own_words(heading)) and not heading.endswith("..")
    marked = re.search(r"\(\w+\)|\b(?:train|test|valid|dev)\w* (?:set|data)\b", heading, re.I)
    return split_of(heading) if plain else split_of(marked[0]) if marked else None


def choose(found: Iterable[Evaluation | None]) -> Evaluation | None:
    """The held-out results of the best model, of the last epoch, or of the mean over folds."""
    by_split: dict[str | None, list[Evaluation]] = {}
    for part in filter(None, found):
        by_split.setdefault(part.split, []).append(part)
    if not by_split:
        return None
    picks = {split: _narrow(_joined(_by_subject(parts))) for split, parts in by_split.items()}
    bare, validation = picks.get(None), picks.get("validation")
    is_plain = bare and not bare.per_class and not bare.confusion
    # Keras logs "accuracy" beside "val_accuracy", and the first is on training data.
    if bare and is_plain and validation and bare.scores.keys() <= validation.scores.keys():
        picks.setdefault("training", picks.pop(None))
    best = picks.pop(max(picks, key=(*SPLITS[:-1], None, SPLITS[-1]).index))
    if None in picks and not best.conflicts_with(picks[None]):
        best = best.joined(picks.pop(None))
    if "training" in picks and not best.models:
        derived = {
            k: Score(value, default_term(k)) for k, value in picks["training"].values().items()
        }
        best = replace(best, training_scores=derived | picks["training"].scores)
    others = " or ".join(split or "unlabelled" for split in picks)
    note = f"The {best.split or 'unlabelled'} scores were taken, not the {others} scores."
    return best.noting(note) if picks else best


def _joined(parts: Sequence[Evaluation]) -> list[Evaluation]:
    """Joins the parts of each evaluation, which come one after another under one name."""
    whole: list[Evaluation] = []
    latest: dict[str, int] = {}
    for part in parts:
        if part.name in latest and not whole[latest[part.name]].conflicts_with(part):
            whole[latest[part.name]] = whole[latest[part.name]].joined(part)
        else:
            latest[part.name] = len(whole)
            whole.append(part)
    return whole


def _by_subject(parts: list[Evaluation]) -> list[Evaluation]:
    """Decides whether the extra words in scores' names are classes, models, or neither."""
    plain, about = ([p for p in parts if bool(p.subject) is has] for has in (False, True))
    keys = Counter(key for _, key in {(p.subject, key) for p in about for key in p.scores})
    if max(keys.values(), default=1) == 1:
        taken = {key for part in plain for key in part.scores}
        extra = [p for p in about if not taken & p.scores.keys() and not is_baseline(p.subject)]
        kept = set(map(id, plain + extra or about))
        return [_without_subject(part) for part in parts if id(part) in kept]
    by_class = keys.keys() <= {"precision", "recall", "f1"}
    if by_class and not any(looks_like_model(part.subject) for part in about):
        return [*plain, _class_rows(about)]
    return plain or [replace(part, name=part.subject, subject="") for part in about]


def _without_subject(part: Evaluation) -> Evaluation:
    terms = ", ".join(score.term for score in part.scores.values())
    note = f"The {terms} is the one given for {quoted(part.subject)}."
    return part.noting(note, subject="") if part.subject else part


def _class_rows(parts: list[Evaluation]) -> Evaluation:
    rows: dict[str, dict[str, float]] = {}
    for part in parts:
        label = re.sub(r"(?i)^(?:class|label)[\s_:]+", "", part.subject)
        rows.setdefault(label, {}).update(part.values())
    per_class = tuple(ClassScores(label, **row, support=None) for label, row in rows.items())
    decimals = finest(score.decimals for part in parts for score in part.scores.values())
    return replace(
        Evaluation(per_class=per_class, class_decimals=decimals), name=part.name, split=part.split
    )


def _narrow(found: list[Evaluation]) -> Evaluation:
    if len(found) == 1:
        return found[0]
    if comparison := next((one for one in found if one.models), None):
        return comparison.noting("Other results in the source were left aside.")
    # A last line such as "Best accuracy: 0.9" repeats one model's score, and is no model.
    *others, last = found
    echoes = any(looks_like_model(one.name) and not last.conflicts_with(one) for one in others)
    found = others if echoes and last.scores and not last.name else found
    said = [set(words(one.name)) for one in found]
    for one, name in zip(found, said, strict=True):
        is_mean = name & {"mean", "average", "avg"} and len(set(own_words(one.name))) == 1
        if is_mean or re.fullmatch(r"threshold 0[.,]50*", one.name):
            return one.noting(f"The scores under {quoted(one.name)} were taken.")
    folds = [one for one, name in zip(found, said, strict=True) if "fold" in name]
    if len(folds) > 1 and not any(looks_like_model(fold.name) for fold in folds):
        after = found[-1].noting("The scores after those of the folds were taken.")
        return (_mean(folds) or folds[-1]) if after.name else after
    runs = [one for one, name in zip(found, said, strict=True) if not name or name - _SPREAD]
    latest = {one.name or "unnamed": one for one in runs}
    in_progress = sum(bool(name & _PROGRESS) for name in said) >= max(2, len(said) - 1)
    if len(latest) > 1 + ("unnamed" in latest) and not in_progress:
        return _best_model(latest)
    last = (runs or found)[-1]
    which = f" ({last.name})" if in_progress and last.name else ""
    note = f"The source holds {len(runs):,} evaluations; the last{which} was taken."
    return last.noting(note) if len(runs) > 1 else last


def _mean(folds: list[Evaluation]) -> Evaluation:
    values, scores = [fold.values() for fold in folds], {}
    for key in (key for key in values[0] if all(key in fold for fold in values)):
        stated = [fold.scores[key] for fold in folds if key in fold.scores]
        term = stated[0].term if stated else default_term(key)
        scores[key] = Score(
            fmean(fold[key] for fold in values), term, finest(s.decimals for s in stated)
        )
    mean = Evaluation(scores, split="cross-validation", unmarked=folds[0].unmarked)
    return mean.noting(f"The scores are means over {len(folds):,} folds.")


def _best_model(models: dict[str, Evaluation]) -> Evaluation:
    values = {name: model.values() for name, model in models.items()}
    for scores in values.values():
        if "precision" in scores and "recall" in scores:
            scores.setdefault("f1", f_score(scores["precision"], scores["recall"]))
    key = _ranking_key(list(values.values()))
    sign = 1 if metric_for(key).higher_is_better else -1

    def place(name: str) -> tuple[float, ...]:
        overall = sum(values[name].get(other, 0) for other in _RANKING)
        main = sign * values[name].get(key, 0)
        return is_baseline(name), key not in values[name], -main, -overall

    order = sorted(values, key=place)
    return models[order[0]].noting(
        f"The source compares {len(order):,} models ({named(order, 4)}). The scores are those of "
        f"{quoted(order[0])}, the best by {default_term(key)}.",
        models={name: values[name] for name in order},
        ranked_by=key,
        format="a comparison of models",
    )


def _ranking_key(models: list[dict[str, float]]) -> str:
    """The score that the table is sorted by, else the most general one that most models have."""
    coverage = Counter(key for model in models for key in model)
    keys = [key for key in coverage if coverage[key] == max(coverage.values())]
    general = [key for key in _RANKING if key in keys]
    for key in general if len(models) > 3 else ():
        column = [model.get(key, 0) for model in models]
        if column[0] > column[-1] and all(a >= b for a, b in pairwise(column)):
            return key
    return (general or keys)[0]
