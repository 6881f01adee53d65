"""From a source to its `Analysis`, and from several to their `Transfer`."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from runtale.errors import InputError, naming
from runtale.metrics import Direction
from runtale.redaction import clean
from runtale.sweeps import storage
from runtale.sweeps.analysis import Analysis
from runtale.sweeps.model.records import Evidence, Records, left_out, record
from runtale.sweeps.model.target import choose_target
from runtale.sweeps.progress import Progress, portion
from runtale.sweeps.read import read_sweep
from runtale.sweeps.results import RunCounts, Transfer
from runtale.sweeps.split import split_sweep
from runtale.sweeps.studies import load_studies
from runtale.sweeps.sweep import Sweep
from runtale.sweeps.views.best import find_best
from runtale.sweeps.views.cautions import cautions, transform_note
from runtale.sweeps.views.failures import collapse_note
from runtale.sweeps.views.importance import Explainer
from runtale.sweeps.views.summary import summarise, summarise_in_doubt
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
    """Explains a finished sweep with an EBM (Deb, Zhang and Duh, BlackboxNLP 2022).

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
    records: dict[str, Records] = {}
    for name, source in sweeps.items():
        with naming(str(name)):
            known = source.require_evidence().records if isinstance(source, Analysis) else None
            sweep = source if known or isinstance(source, Sweep) else read(source)
            records[clean(name)] = known or record(sweep)
    return transfer_matrix(records, progress)


def analyse_in_stages(sweep: Sweep, progress: Progress | None = None) -> Iterator[Analysis]:
    """Yields a first look, then the same fit with cross-validation, intervals and verdicts."""
    if progress:
        progress(0.0, "Fitting")
    records = record(sweep)
    rows = records.rows("finished")
    target = choose_target(records.scores_of(rows), records.objective)
    design = records.design(rows, target.values)
    assert design is not None  # `record` has refused every sweep with nothing to explain
    explainer = Explainer(design, target, records.settings_of(rows), records.sign)
    yield _assemble(sweep, records, explainer)
    analysis = _assemble(sweep, records, explainer.check(portion(progress, 0.1, 1)))
    yield _with_doubt(analysis, sweep, progress)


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
    return replace(
        analysis, sentences=(*sentences, *analysis.sentences[-2:]), doubtful=doubted[0].name
    )


def analyse(sweep: Sweep, progress: Progress | None = None) -> Analysis:
    """The same sweep always gives the same analysis."""
    *_, analysis = analyse_in_stages(sweep, progress)
    return analysis


def _assemble(sweep: Sweep, records: Records, explainer: Explainer) -> Analysis:
    explanation, design, target = explainer.explanation(), explainer.design, explainer.target
    held_out = explainer.held_out if explanation.fit.reliable else None
    best = find_best(sweep, records, design, held_out)
    other_end = None
    if not sweep.direction_known:
        opposite = replace(records, direction="minimize" if records.sign > 0 else "maximize")
        other_end = find_best(sweep, opposite, design, None).run
    note = transform_note(records, target) or collapse_note(records)
    used = {item.column for item in explanation.hyperparameters}
    constant = [column for column in records.names if column not in used]
    return Analysis(
        **vars(explanation),
        objective=sweep.objective,
        direction=sweep.direction,
        sentences=summarise(explanation, sweep, note, best, other_end),
        runs=RunCounts(len(records.states), explanation.fit.runs, left_out(records)),
        best=best,
        adaptive=records.adaptive,
        warnings=(*sweep.warnings, *cautions(sweep, records, design, target)),
        tool=sweep.tool,
        guesses=tuple(sweep.guesses),
        excluded=sweep.excluded | dict.fromkeys(constant, "the same in every finished run"),
        outcomes=tuple(sweep.outcomes),
        roles=sweep.roles,
        declared=sweep.declared,
        direction_known=sweep.direction_known,
        evidence=Evidence.of(records, design.space, target.transform, explainer.model),
        source=sweep.source,
    )
