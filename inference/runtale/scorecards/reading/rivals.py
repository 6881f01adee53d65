"""Several models as one evaluation. Until the user's options are known, one of them stands in."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import pairwise

from runtale.errors import InputError
from runtale.metrics import is_baseline, metric_for
from runtale.scorecards.counts import f_score
from runtale.scorecards.reading.evaluation import Evaluation
from runtale.scorecards.reading.labels import conventional_positive, label_key
from runtale.wording import listed, named, quoted

GENERAL = ("accuracy", "f1", "macro_f1", "weighted_f1", "balanced_accuracy", "auc", "mcc")
Values = dict[str, float]


def among_rivals(models: dict[str, Evaluation]) -> Evaluation:
    values = {name: comparable(model) for name, model in models.items()}
    key = general_key(list(values.values()))
    order = ranked(values, key)
    # A model that lacks the leading score has not lost to the leader.
    untried = [models[name].set_aside() for name in order if key not in values[name]]
    return replace(
        models[order[0]].leaving(untried if len(untried) == len(order) - 1 else ()),
        models={name: values[name] for name in order},
        rivals=models,
        format="a comparison of models",
    )


def from_sources(sources: Mapping[str, Evaluation]) -> Evaluation:
    models: dict[str, Evaluation] = {}
    for name, found in sources.items():
        several = {f"{name}: {own}": one for own, one in found.rivals.items()}
        models |= several or {name: found}
    trained = [name for name, found in sources.items() if found.split == "training"]
    if 0 < len(trained) < len(sources):
        raise InputError(
            f"The scores of {named(trained)} are from training data, and the others are not. "
            "Compare held-out scores."
        )
    _check_same_task(sources)
    whole = among_rivals({name: replace(one, name=name) for name, one in models.items()})
    for name, found in sources.items():
        whole = whole.leaving(
            replace(u, text=f"{u.text} in {quoted(name)}") for u in found.leftovers
        )
    if len({found.split for found in sources.values()} - {None}) > 1:
        splits = (f"{quoted(name)} on {one.split}" for name, one in sources.items() if one.split)
        whole = whole.warning(f"The scores are from different data: {listed(splits)}.")
    return whole


def _check_same_task(sources: Mapping[str, Evaluation]) -> None:
    """Classes that are only numbered, or yes and no, may be anyone's."""
    labels = {
        name: own
        for name, one in sources.items()
        if (own := one.classes or tuple(row.name for row in one.per_class))
        and not conventional_positive(own)
        and not any(any(map(str.isdigit, label)) for label in own)
    }
    for (first, ours), (second, theirs) in pairwise(labels.items()):
        if set(map(label_key, ours)).isdisjoint(map(label_key, theirs)):
            raise InputError(
                f"The classes of {quoted(first)} are {named(ours)}, but those of {quoted(second)} "
                f"are {named(theirs)}. Compare models of one task, with the same class names."
            )


def comparable(model: Evaluation) -> Values:
    values = model.values()
    if "precision" in values and "recall" in values:
        values.setdefault("f1", f_score(values["precision"], values["recall"]))
    return values


def ranked(values: Mapping[str, Values], key: str) -> list[str]:
    """Best first. A dummy never leads."""
    sign = 1 if metric_for(key).higher_is_better else -1

    def place(name: str) -> tuple[float, ...]:
        overall = sum(values[name].get(other, 0) for other in GENERAL)
        main = sign * values[name].get(key, 0)
        return is_baseline(name), key not in values[name], -main, -overall

    return sorted(values, key=place)


def common_keys(models: Iterable[Values]) -> list[str]:
    """The scores that most of the models have."""
    coverage = Counter(key for model in models for key in model)
    return [key for key in coverage if coverage[key] == max(coverage.values())]


def sorting_key(models: list[Values]) -> str | None:
    """The score that a table of four or more is sorted by."""
    keys = common_keys(models) if len(models) > 3 else []
    for key in (key for key in GENERAL if key in keys):
        column = [model.get(key, 0) for model in models]
        if column[0] > column[-1] and all(a >= b for a, b in pairwise(column)):
            return key
    return None


def general_key(models: list[Values]) -> str:
    keys = common_keys(models)
    return sorting_key(models) or next((key for key in GENERAL if key in keys), keys[0])
