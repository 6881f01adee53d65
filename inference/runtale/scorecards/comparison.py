"""Ranks several models by a score that suits their task, and takes the leader's results."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import numpy as np

from runtale.errors import InputError, naming
from runtale.metrics import default_term, is_baseline
from runtale.redaction import clean
from runtale.scorecards.cases.study import all_scores
from runtale.scorecards.leads import lead_over, spread_interval
from runtale.scorecards.ratings import balance
from runtale.scorecards.reading.evaluation import Evaluation
from runtale.scorecards.reading.options import Options
from runtale.scorecards.reading.rivals import (
    Values,
    common_keys,
    comparable,
    general_key,
    ranked,
    sorting_key,
)
from runtale.scorecards.views import Comparison, Goal, Lead
from runtale.tables.table import distinct_names
from runtale.wording import listed, named, quoted

Settle = Callable[[Evaluation], Evaluation]

MOST_LEADS = 5
_SKEWED_FROM = 0.75  # the baseline from which even a table's own order by accuracy is overruled
_TELLING_GAP = 0.2  # accuracy so far above F1 means that the positive class is rare
_FOR_IMBALANCE = ("f1", "macro_f1", "pr_auc", "mcc", "balanced_accuracy", "macro_recall", "auc")
_RARE = "because accuracy would hide the rarer class"


def with_leader(card: Evaluation, options: Options, settle: Settle) -> Evaluation:
    stand_in = next(iter(card.models))
    own = card.rivals[stand_in]
    # A report that follows a comparison belongs to the model that its author chose.
    is_chosen = (card.per_class, card.confusion) != (own.per_class, own.confusion)
    models = {stand_in: settle(replace(card, rivals={}))}
    for name, rival in card.rivals.items():
        if name != stand_in and (rival.confusion or rival.per_class):
            with naming(quoted(name)):
                models[name] = settle(
                    replace(rival, positive=rival.positive or models[stand_in].positive)
                )
        models.setdefault(name, rival)
    _check_positives(models)
    values = {name: _values(models[name], options.rank_by) for name in card.rivals}
    values, shared = _on_shared_cases(models, values)
    key, reason = _metric(models[stand_in], values, options, models)
    if is_chosen and not options.rank_by and ranked(values, key)[0] != stand_in:
        key, reason = general_key(list(values.values())), "as in the source"
    order = ranked(values, key)
    leader = models[order[0]]
    if order[0] != stand_in:
        leader = _in_place_of(card, own, card.rivals[order[0]], models[stand_in].positive, settle)
    shown = dict(zip(order, distinct_names(map(clean, order)), strict=True))
    rivals = [name for name in order[1:] if key in values[name] and not is_baseline(name)]
    intervals = {}
    for name in order[: 4 * MOST_LEADS]:
        with suppress(InputError):  # a slip in a row that is only ranked
            models[name] = models[name] if models[name].intervals else settle(models[name])
        if interval := models[name].intervals.get(key) or spread_interval(models[name], key):
            intervals[shown[name]] = interval
    comparison = Comparison(
        metric=key,
        reason=reason,
        models={shown[name]: values[name] for name in order},
        intervals={} if shared else intervals,
        shared=shared,
        leads=tuple(
            lead_over(shown[n], key, leader, models[n], values[order[0]][key], values[n][key])
            for n in rivals[:MOST_LEADS]
        ),
    )
    note = (
        f"The source compares {len(order):,} models ({named(order, 4)}). The scores are those of "
        f"{quoted(order[0])}, the best by {default_term(key)}."
    )
    pairs = zip(rivals, comparison.leads, strict=False)
    if apart := [name for name, lead in pairs if _are_apart(leader, models[name], lead)]:
        leader = leader.warning(
            f"The cases of {quoted(order[0])} could not be matched with those of {named(apart)}, "
            "so the gap may come from the data. Test them on the same cases."
        )
    others = (f"{quoted(n)}: {w}" for n in order[1:] for w in card.rivals[n].warnings)
    leader = leader.warning(*(w for w in others if w.partition(": ")[2] not in leader.warnings))
    return leader.noting(note, models=comparison.models, comparison=comparison)


def _in_place_of(
    card: Evaluation, old: Evaluation, new: Evaluation, positive: str | None, settle: Settle
) -> Evaluation:
    """`new` with all that was said of the whole source, which `card` holds beside `old`'s own."""
    new = new.noting(*(note for note in card.guesses if note not in old.guesses))
    new = new.warning(*(note for note in card.warnings if note not in old.warnings))
    new = replace(new.leaving(card.leftovers), format=card.format, split=new.split or card.split)
    return settle(replace(new, cases=new.cases or (None if new.confusion else card.cases)))


def _sizes(model: Evaluation) -> list[int]:
    return sorted(row.support or 0 for row in model.per_class)


def _check_positives(models: dict[str, Evaluation]) -> None:
    """Of the same cases, a matrix without labels may have the other class second."""
    first: dict[tuple[int, ...], tuple[str, int]] = {}
    for name, model in models.items():
        for row in (r for r in model.per_class if r.name == model.positive and r.support):
            other, size = first.setdefault(tuple(_sizes(model)), (name, row.support or 0))
            if size != row.support:
                raise InputError(
                    f"The positive class has {size:,} cases in {quoted(other)}, but "
                    f"{row.support:,} in {quoted(name)}. Give the classes the same names in both."
                )


def _are_apart(one: Evaluation, other: Evaluation, lead: Lead) -> bool:
    """Whether the two seem not to have been tested on the same cases."""
    if one.predictions and other.predictions:
        return not lead.cases
    return any(_sizes(one)) and any(_sizes(other)) and _sizes(one) != _sizes(other)


def _values(model: Evaluation, wanted: str | None) -> Values:
    return {key: value for key, value in model.unstated.items() if key == wanted} | comparable(
        model
    )


def _on_shared_cases(
    models: dict[str, Evaluation], values: dict[str, Values]
) -> tuple[dict[str, Values], int | None]:
    """A model that skips the hard cases must not lead by that. Of equals, the fuller one does."""
    cases = {name: model.predictions for name, model in models.items() if model.predictions}
    if len(cases) < len(models) or len({(c.truth.tobytes()) for c in cases.values()}) > 1:
        return values, None
    answered = {name: own.answer >= 0 for name, own in cases.items()}
    shared = np.logical_and.reduce(list(answered.values()))
    if not shared.any() or all((own == shared).all() for own in answered.values()):
        return values, None
    rescored = {}
    for name in sorted(values, key=lambda name: -answered[name].sum()):
        own = cases[name].only(shared)
        scores = all_scores(own.cells(), own, models[name])
        rescored[name] = {key: scores[key] for key in values[name] if key in scores}
    return rescored, int(shared.sum())


def _metric(
    card: Evaluation, values: dict[str, Values], options: Options, models: dict[str, Evaluation]
) -> tuple[str, str]:
    """The score to rank by, and why."""
    rows = [scores for name, scores in values.items() if not is_baseline(name)] or [
        *values.values()
    ]
    keys = common_keys(rows)
    if options.rank_by:
        if not any(options.rank_by in scores for scores in rows):
            raise InputError(
                f"The models have no {default_term(options.rank_by)} to be ranked by. They have "
                f"{listed(keys, 12)}."
            )
        return options.rank_by, "as you asked"
    baseline = card.baseline
    top = max(rows, key=lambda scores: scores.get("accuracy", 0))
    is_hidden = top.get("accuracy", 0) - top.get("f1", top.get("macro_f1", 1)) > _TELLING_GAP
    known = balance(card)
    is_imbalanced = known == "imbalanced" or (known == "unknown" and is_hidden)
    is_rare = (
        not card.positive or not card.shares or card.shares[card.classes.index(card.positive)] < 0.5
    )
    cases = [model.predictions for name, model in models.items() if not is_baseline(name)]
    # With a goal, each model's threshold is about to move.
    is_free = options.goal != Goal() or all(one and one.rule for one in cases)
    if options.threshold is None and is_free and all("auc" in scores for scores in rows):
        reason = "which does not depend on where each model's threshold lies"
        return "pr_auc" if is_imbalanced and is_rare and "pr_auc" in keys else "auc", reason
    sorted_by = None if card.predictions else sorting_key(list(values.values()))
    is_skewed = is_hidden if baseline is None else baseline >= _SKEWED_FROM
    if sorted_by and not (sorted_by == "accuracy" and is_imbalanced and is_skewed):
        return sorted_by, "as in the source"
    if is_imbalanced:
        # A score on which a dummy does well is an average that the common class rules.
        dummies = [scores for name, scores in values.items() if is_baseline(name)]
        for key in (key for key in _FOR_IMBALANCE[not is_rare :] if key in keys):
            is_weighted = all(s.get("recall", -1) == s.get("accuracy") for s in rows)
            if not any(s.get(key, 0) > 0.51 for s in dummies) and not (key == "f1" and is_weighted):
                return key, _RARE
    key = general_key(rows[:3] if card.predictions else list(values.values()))
    return (
        key,
        "as the classes are balanced" if known == "balanced" else "the most general score given",
    )
