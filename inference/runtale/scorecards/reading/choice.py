"""Picks the evaluation to explain where a source holds several."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import starmap
from statistics import fmean

from runtale.metrics import (
    SPLITS,
    default_term,
    looks_like_model,
    metric_for,
    split_of,
    vocabulary,
    words,
)
from runtale.scorecards.reading.evaluation import Evaluation, same_score
from runtale.scorecards.reading.numbers import finest
from runtale.scorecards.reading.rivals import GENERAL, among_rivals
from runtale.scorecards.reading.subjects import by_subject, is_for_reference, with_class_columns
from runtale.scorecards.scorecard import Score
from runtale.scorecards.views import LogStep
from runtale.wording import named, quoted

_HEADING_WORDS = vocabulary(
    "classification report confusion matrix results result metrics metric scores score set data "
    "dataset performance summary on the for of error stratified split final overall statistics "
    "fold detailed per by class and matriz matrice de di confusao resultados resultats ergebnisse "
    "metricas conjunto datos evaluacion avaliacao valutazione auswertung en el no sur le auf der"
)
_PROGRESS = vocabulary("epoch step iteration iter checkpoint round")
_SPREAD = vocabulary("std sd stdev stddev se deviation min max variance ci total sum")
_FOLD_NUMBER = re.compile(r"(?i)(?:fold|seed)\W?(\d+)")
_NUMBERED = re.compile(r"(\D+)(\d+(?:\.\d+)?)")
_FEW = 4  # more evaluations without names are a log


def own_words(heading: str) -> list[str]:
    """The words of a heading that could name a model, a fold or an epoch."""
    return [w for w in words(heading) if w not in _HEADING_WORDS and not split_of(w)]


def is_progress(name: str) -> bool:
    return not _PROGRESS.isdisjoint(words(name))


def is_step(name: str) -> bool:
    return is_progress(name) or "fold" in words(name)


def heading_split(heading: str) -> str | None:
    """The split that a heading announces. "Training finished" announces none."""
    plain = all(word.isdigit() for word in own_words(heading)) and not heading.endswith("..")
    marked = re.search(
        r"\(\w+\)|\b(?:train|test|valid|dev|eval|cross-valid)\w* (?:set|data)\b", heading, re.I
    )
    is_short = len(heading.split()) < 6 and split_of(heading) in ("test", "cross-validation")
    return split_of(heading) if plain or is_short else split_of(marked[0]) if marked else None


def choose(found: Iterable[Evaluation | None]) -> Evaluation:
    """The held-out results of the best model, of the last epoch, or of the mean over folds.

    It keeps what any part left unread, even if it has nothing else.
    """
    parts = [part for part in found if part is not None]
    leftovers = [item for part in parts for item in part.leftovers]
    by_split: dict[str | None, list[Evaluation]] = {}
    for part in filter(None, parts):
        by_split.setdefault(part.split, []).append(replace(part, leftovers=()))
    picks = {split: _pick(parts) for split, parts in by_split.items()}
    return (_held_out(picks) if picks else Evaluation()).leaving(leftovers)


def _pick(parts: list[Evaluation]) -> Evaluation:
    kept, dropped = by_subject(with_class_columns(parts))
    dropped = [p for p in dropped if not (is_step(p.subject) or is_for_reference(p.subject))]
    return _narrow(_joined(kept)).leaving(part.set_aside() for part in dropped)


def _held_out(picks: dict[str | None, Evaluation]) -> Evaluation:
    if None in picks and "validation" in picks and _is_training(picks[None], picks["validation"]):
        picks.setdefault("training", picks.pop(None))
    best = picks.pop(max(picks, key=(*SPLITS[:-1], None, SPLITS[-1]).index))
    if None in picks and not picks[None].logged:
        bare = picks.pop(None)
        best = beside(best, [bare]) if best.conflicts_with(bare) else best.joined(bare)
    if best.split is None and not best.per_class and not best.confusion:
        # A stray score without a label must not hide a fuller held-out evaluation.
        fuller = [p for p in picks.values() if p.values().keys() - best.scores.keys()]
        best = best.leaving(part.set_aside() for part in fuller if part.split != "training")
    if "training" in picks and not best.models:
        derived = {
            k: Score(value, default_term(k)) for k, value in picks["training"].values().items()
        }
        best = replace(best, training_scores=derived | picks["training"].scores)
    # A final test follows a log that was kept on the validation data.
    logs = (picks[split].log for split in ("validation", "cross-validation") if split in picks)
    held_out = next(filter(None, logs), ())
    if held_out and best.log and best.split is None:  # Keras's plain names are of training data
        best = replace(best, log=held_out, training_log=best.log)
    elif log := best.log or held_out:
        trained = picks["training"].log if "training" in picks else best.training_log
        best = replace(best, log=log, training_log=trained)
    others = " or ".join(split or "unlabelled" for split in picks)
    note = f"The {best.split or 'unlabelled'} scores were taken, not the {others} scores."
    return best.noting(note) if picks else best


def _is_training(bare: Evaluation, validation: Evaluation) -> bool:
    """Keras logs "accuracy" beside "val_accuracy", and the first is on training data."""
    if bare.per_class or (bare.confusion and not validation.confusion):
        return False
    if validation.logged and not bare.logged:  # an evaluation after the log
        return False
    same_step = bare.logged and validation.logged and bare.scores.keys() & validation.scores.keys()
    return bool(same_step) or bare.scores.keys() <= validation.scores.keys()


def beside(taken: Evaluation, others: Iterable[Evaluation]) -> Evaluation:
    """Results that nothing places may be the real ones. Only better ones are sure to do no harm."""
    values = taken.values()

    def is_better(key: str, value: float) -> bool:
        sign = 1 if metric_for(key).higher_is_better else -1
        return key in values and sign * (value - values[key]) > -0.005

    return taken.leaving(
        other.set_aside(all(starmap(is_better, other.values().items()))) for other in others
    )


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


def _narrow(found: list[Evaluation]) -> Evaluation:
    if len(found) == 1:
        return found[0]
    if comparison := next((one for one in found if one.models), None):
        return _around_comparison(comparison, found)
    # A model card states its final scores above its log, and they may be of an earlier step.
    stated = [one for one in found if not one.logged]
    if stated and len(stated) < len(found):
        logged = [one for one in found if one.logged]
        steps = logged[-1] if logged[-1].log else replace(logged[-1], log=_log(logged))
        logs = {"log": steps.log, "training_log": steps.training_log}
        return _narrow(stated).noting("The scores outside the training log were taken.", **logs)
    # A last line such as "Best accuracy: 0.9" repeats one model's score, and is no model.
    *others, last = found
    echoes = any(looks_like_model(one.name) and not last.conflicts_with(one) for one in others)
    if echoes and last.scores and not last.name:
        return _around_comparison(_narrow(others), [last])
    return _stated_summary(found) or _over_folds(found) or _best_or_last(found)


def _stated_summary(found: list[Evaluation]) -> Evaluation | None:
    for one in found:
        name = set(words(one.name))
        is_mean = name & {"mean", "average", "avg"} and len(set(own_words(one.name))) == 1
        if (
            is_mean
            or name in ({"overall"}, {"all"})
            or re.fullmatch(r"threshold 0[.,]50*", one.name)
        ):
            folds = [fold for fold in found if is_step(fold.name) and not is_progress(fold.name)]
            behind = _mean(folds).folds if is_mean and len(folds) > 1 else {}
            return one.noting(f"The scores under {quoted(one.name)} were taken.", folds=behind)
    return None


def _over_folds(found: list[Evaluation]) -> Evaluation | None:
    folds = [one for one in found if {"fold", "seed"} & set(words(one.name))]
    numbers = {tuple(_FOLD_NUMBER.findall(fold.name)) or fold.name for fold in folds}
    if len(numbers) < 2 or any(looks_like_model(fold.name) for fold in folds):
        return None
    if not found[-1].name:
        return found[-1].noting("The scores after those of the folds were taken.")
    # Where the count starts again, the folds are another model's.
    start = max(index for index, fold in enumerate(folds) if fold.name == folds[0].name)
    return beside(_mean(folds[start:]) or folds[-1], [_mean(folds[:start])] if start else [])


def _best_or_last(found: list[Evaluation]) -> Evaluation:
    runs = [one for one in found if not _is_spread(set(words(one.name)))]
    own = [one for one in runs if not is_for_reference(one.name)]
    if len(runs) > len(own) == 1 and not own[0].name:
        return _beside_baselines(own[0], [one for one in runs if one is not own[0]])
    latest = {one.name or "unnamed": one for one in runs}
    in_progress = sum(is_progress(one.name) for one in found) >= max(2, len(found) - 1)
    if len(latest) > 1 + ("unnamed" in latest) and not in_progress:
        repeated = [name for name, n in Counter(one.name for one in runs).items() if name and n > 1]
        note = f"Only the last results under {named(repeated)} were compared."
        return among_rivals(latest).noting(*[note] * bool(repeated))
    runs = _by_number(runs) if in_progress else runs
    last = (runs or found)[-1]
    which = f" ({last.name})" if in_progress and last.name else ""
    note = f"The source holds {len(runs):,} evaluations; the last{which} was taken."
    last = replace(last, logged=last.logged or in_progress or len(runs) > _FEW)
    last = replace(last, log=_log(runs) or last.log) if in_progress else last
    return beside(last.noting(*[note] * (len(runs) > 1)), () if last.logged else runs[:-1])


def _by_number(steps: list[Evaluation]) -> list[Evaluation]:
    """A table may be sorted newest first, or by its score."""
    parts = [_NUMBERED.fullmatch(step.name) for step in steps]
    numbers = {float(part[2]): step for part, step in zip(parts, steps, strict=True) if part}
    if len(numbers) < len(steps) or len({part[1] for part in parts if part}) > 1:
        return steps
    return [numbers[number] for number in sorted(numbers)]


def _log(steps: Sequence[Evaluation]) -> tuple[LogStep, ...]:
    """Where the count starts again, so did the training. A step's last report is its result."""
    kept: dict[str, Evaluation] = {}
    for step in steps:
        if is_progress(step.name):
            is_restart = step.name in kept and step.name != next(reversed(kept))
            kept = {} if is_restart else kept
            kept[step.name] = step
    return tuple(step.as_step() for step in kept.values()) if len(kept) > 1 else ()


def _beside_baselines(model: Evaluation, baselines: list[Evaluation]) -> Evaluation:
    """A baseline that the model does not beat could change the verdict."""
    values = model.values()

    def is_beaten(other: dict[str, float]) -> bool:
        return any(values[key] > other[key] for key in GENERAL if key in values and key in other)

    unbeaten = (one.set_aside() for one in baselines if not is_beaten(one.values()))
    return model.noting("The model's scores were taken, not the baseline's.").leaving(unbeaten)


def _is_spread(name: set[str]) -> bool:
    return bool(name & _SPREAD) and name <= {*_SPREAD, "standard"}


def _around_comparison(comparison: Evaluation, found: list[Evaluation]) -> Evaluation:
    """A report after a comparison is the test of the model that was chosen from it."""
    place = next((index for index, one in enumerate(found) if one is comparison), -1)
    after = found[place + 1 :]
    reports = [one for one in after if one.per_class or one.confusion]
    if reports and not any(one.models for one in after):
        bare = [one for one in after if not (one.per_class or one.confusion or one.logged)]
        last = beside(_narrow(reports), (one for one in bare if not is_for_reference(one.name)))
        stated = comparison.scores.get("accuracy")
        if stated and same_score(stated, Score(last.values().get("accuracy", -1), "")):
            return comparison.joined(last)  # the leader's own
        return last.noting("The results after the comparison of models were taken.")
    rivals = [comparison.values(), *comparison.models.values()]
    return beside(
        comparison,
        (
            one
            for one in found
            if one is not comparison and not any(one.values().items() <= r.items() for r in rivals)
        ),
    )


def _mean(folds: list[Evaluation]) -> Evaluation:
    values, scores = [fold.values() for fold in folds], {}
    for key in (key for key in values[0] if all(key in fold for fold in values)):
        stated = [fold.scores[key] for fold in folds if key in fold.scores]
        term = stated[0].term if stated else default_term(key)
        scores[key] = Score(
            fmean(fold[key] for fold in values), term, finest(s.decimals for s in stated)
        )
    noun, split = (
        ("folds", "cross-validation") if "fold" in words(folds[0].name) else ("seeds", None)
    )
    mean = Evaluation(scores, split=split or folds[0].split, unmarked=folds[0].unmarked)
    pairs = list(zip((fold.name for fold in folds), values, strict=True))
    mean = replace(mean, folds={key: {name: own[key] for name, own in pairs} for key in scores})
    mean = mean.leaving(fold.set_aside() for fold in folds if fold.values().keys() - scores.keys())
    return mean.noting(f"The scores are means over {len(folds):,} {noun}.")
