"""From a source to its `Analysis`, and from several to their `Transfer`."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from runtale.errors import InputError, naming
from runtale.metrics import Direction
from runtale.progress import Progress, portion
from runtale.redaction import clean
from runtale.sweeps import storage
from runtale.sweeps.analysis import Analysis
from runtale.sweeps.assembly import assemble
from runtale.sweeps.model.records import Records, record
from runtale.sweeps.model.rungs import without_misleading_rungs
from runtale.sweeps.read import read_sweep
from runtale.sweeps.results import Transfer
from runtale.sweeps.split import split_sweep
from runtale.sweeps.studies import load_studies
from runtale.sweeps.sweep import Sweep
from runtale.sweeps.views.importance import Explainer
from runtale.sweeps.views.near_best import best_sentence
from runtale.sweeps.views.summary import summarise_in_doubt
from runtale.sweeps.views.transfer import transfer_matrix

__all__ = ["analyse", "analyse_in_stages", "explain", "load", "load_studies", "transfer"]


def explain(
    source: Any,
    objective: str | None = None,
    direction: Direction | None = None,
    *,
    hyperparameters: Sequence[str] | None = None,
    ignore: Sequence[str] | None = None,
    roles: Mapping[str, str] | None = None,
    study: str | None = None,
    progress: Progress | None = None,
) -> Analysis:
    """Says which hyperparameters matter, near the best run and overall, and what to run next.

    `source` is a file, a tool's folder, a DataFrame, an Optuna study or a fitted scikit-learn
    search. Whatever is not given is inferred, and listed in the result's `guesses` and `roles`.
    `roles` corrects those, as in `{"seed": "repeat"}`. `study` picks one of several in a database
    or folder.
    `progress(fraction, message)` is called between fits, and cancels by raising.
    """
    return analyse(
        read_sweep(source, objective, direction, hyperparameters, ignore, study, roles), progress
    )


def load(path: str | os.PathLike[str]) -> Analysis:
    """Opens what `Analysis.save` wrote."""
    return storage.read(path, "analysis", Analysis)


def transfer(
    sweeps: Any,
    objective: str | None = None,
    direction: Direction | None = None,
    *,
    by: str | None = None,
    progress: Progress | None = None,
) -> Transfer:
    """How well the model of each sweep ranks the runs of the others.

    `sweeps` maps names to analyses, or to anything that `explain` takes. With `by`, it is one
    source, split by the values of that column. Hyperparameters are matched by name.
    """
    read = partial(read_sweep, objective=objective, direction=direction)
    if by is not None:
        sweeps = split_sweep(sweeps if isinstance(sweeps, Sweep) else read(sweeps), by)
    if not isinstance(sweeps, Mapping):
        raise InputError('Pass sweeps by name, as in {"a": first, "b": second}, or one with by=.')
    records: dict[str, Records | None] = {}
    for name, source in sweeps.items():
        with naming(str(name)):
            known = source.require_evidence().records if isinstance(source, Analysis) else None
            sweep = source if known or isinstance(source, Sweep) else read(source)
            records[clean(name)] = known
            with suppress(InputError):  # it has nothing to explain, and is named as left out
                records[clean(name)] = known or record(sweep)
    return transfer_matrix(records, progress)


def analyse_in_stages(sweep: Sweep, progress: Progress | None = None) -> Iterator[Analysis]:
    """Yields a quick first look, then the analysis."""
    records, explainer = _first_fit(sweep, progress)
    yield assemble(sweep, records, explainer)
    yield _checked(sweep, records, explainer, progress)


def analyse(sweep: Sweep, progress: Progress | None = None) -> Analysis:
    """The same runs always give the same analysis."""
    return _checked(sweep, *_first_fit(sweep, progress), progress)


def _first_fit(sweep: Sweep, progress: Progress | None) -> tuple[Records, Explainer]:
    if progress:
        progress(0.0, "Fitting")
    records = without_misleading_rungs(record(sweep))
    return records, Explainer(*records.main_design(), records.settings_of(records.rows("finished")))


def _checked(
    sweep: Sweep, records: Records, explainer: Explainer, progress: Progress | None
) -> Analysis:
    explainer.check(portion(progress, 0.1, 0.9))
    return _with_doubt(assemble(sweep, records, explainer), sweep, progress)


def _with_doubt(analysis: Analysis, sweep: Sweep, progress: Progress | None) -> Analysis:
    """Where columns that may be outcomes take most of the credit, the answer without them too."""
    doubted = [item for item in analysis.hyperparameters if item.column in sweep.doubtful]
    if not analysis.fit.reliable or sum(item.share for item in doubted) <= 0.5:
        return analysis
    others = {c: name for c, name in sweep.hyperparameters.items() if c not in sweep.doubtful}
    try:
        without = analyse(
            replace(sweep, hyperparameters=others, doubtful=()), portion(progress, 1, 1)
        )
    except InputError:
        without = None
    sentences = summarise_in_doubt(analysis, without, doubted, sweep.objective)
    best = best_sentence(analysis.best, sweep.objective, named=False)
    # Stakes with a would-be outcome held still mean nothing.
    unadvised: dict[str, Any] = {"advice": "unknown", "curve": (), "best_at_edge": None}
    unadvised |= dict.fromkeys(["at_stake", "at_stake_low", "at_stake_high"])
    return replace(
        analysis,
        sentences=(*sentences, *[best] * sweep.direction_known, analysis.sentences[-1]),
        hyperparameters=tuple(replace(item, **unadvised) for item in analysis.hyperparameters),
        doubtful=doubted[0].name,
        plan=None,
    )
