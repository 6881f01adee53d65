"""Fits on one sweep and predicts another, over the hyperparameters that they share."""

from collections.abc import Mapping
from itertools import permutations

import numpy as np

from runtale.errors import InputError
from runtale.metrics import identify
from runtale.progress import Progress
from runtale.sweeps.columns.names import key_of
from runtale.sweeps.model.boosting import fit_model
from runtale.sweeps.model.design import Design
from runtale.sweeps.model.records import Records
from runtale.sweeps.model.space import varying
from runtale.sweeps.model.surrogate import Surrogate
from runtale.sweeps.model.target import choose_target
from runtale.sweeps.model.validation import held_out_predictions
from runtale.sweeps.refits import run_jobs
from runtale.sweeps.results import Transfer
from runtale.sweeps.sweep import rank_correlation
from runtale.wording import listed

FEWEST_RUNS = 5  # to fit on, or to rank


def transfer_matrix(
    given: Mapping[str, Records | None], progress: Progress | None = None
) -> Transfer:
    """None stands for a sweep with nothing to explain."""
    if len(given) < 2:
        raise InputError("Transfer needs at least two sweeps. Add one, or split one by a column.")
    sweeps = {n: r for n, r in given.items() if r and len(r.rows("finished")) >= FEWEST_RUNS}
    notes = []
    if small := [name for name in given if name not in sweeps]:
        notes.append(f"Left out, with too few runs that differ: {listed(small)}.")
    if len(sweeps) < 2:
        raise InputError(f"Transfer needs two sweeps of {FEWEST_RUNS} runs or more. {notes[0]}")
    notes += unlike_metrics({name: (r.objective, r.sign) for name, r in sweeps.items()})
    records = list(sweeps.values())
    varied = [varying(r.names, r.settings_of(r.rows("finished"))).values() for r in records]
    shared = tuple(tuple(tuple(n for n in own if n in other) for other in varied) for own in varied)
    jobs = [(index, records, row) for index, row in enumerate(shared)]
    correlation = tuple(run_jobs(_row, jobs, progress, "Predicting each sweep from the others"))
    names = tuple(sweeps)
    return Transfer(names, correlation, shared, " ".join([_summary(names, correlation), *notes]))


def unlike_metrics(objectives: Mapping[str, tuple[str, int]]) -> list[str]:
    """A sentence, if the sweeps' objectives or their signs differ."""
    if len({(_metric(objective), sign) for objective, sign in objectives.values()}) < 2:
        return []
    scores = (
        f"{'higher' if sign > 0 else 'lower'} {objective} in {name}"
        for name, (objective, sign) in objectives.items()
    )
    return [f"The sweeps are not judged by the same metric: {listed(scores, 8)}."]


def _metric(objective: str) -> object:
    known = identify(objective)
    return (known.key, known.split) if known else key_of(objective)


def _row(
    index: int, sweeps: list[Records], shared: tuple[tuple[str, ...], ...]
) -> tuple[float | None, ...]:
    source = sweeps[index]
    rows = source.rows("finished")
    target = choose_target(source.scores_of(rows), source.objective, source.sign).values
    row: list[float | None] = [None] * len(sweeps)
    # Sweeps that share the same hyperparameters share one fit.
    for names in dict.fromkeys(names for names in shared if names):
        design = source.design(rows, target, [c for c, n in source.names.items() if n in names])
        if design is None:
            continue
        model = fit_model(Surrogate.likeliest(design))
        for other, sweep in enumerate(sweeps):
            if shared[other] != names:
                continue
            if other == index:
                predictions = held_out_predictions(design)
            else:
                predictions = source.sign * model.predict(_cells(design, sweep)).mean(axis=0)
            if predictions is not None:
                tested = sweep.rows("finished")
                actual, full = sweep.sign * sweep.scores_of(tested), ~np.isin(tested, sweep.early)
                full |= not full.any()
                row[other] = rank_correlation(predictions[full], actual[full])
    return tuple(row)


def _cells(design: Design, sweep: Records, draws: int = 32) -> np.ndarray:
    """(draws, runs, axes). A level that the source never tried stands for an average one."""
    settings = sweep.settings_of(sweep.rows("finished"))
    by_name = {name: settings[column] for column, name in sweep.names.items()}
    cells = design.space.encode({axis.column: by_name[axis.name] for axis in design.space.axes})
    stand_ins = np.random.default_rng(0).choice(design.cells, draws if (cells < 0).any() else 1)
    return np.where(cells < 0, stand_ins[:, None], cells)


def _summary(names: tuple[str, ...], correlation: tuple[tuple[float | None, ...], ...]) -> str:
    known = sorted(
        (value, f"from {names[i]} to {names[j]} ({value:z.2f})")
        for i, j in permutations(range(len(names)), 2)
        if (value := correlation[i][j]) is not None
    )
    if not known:
        return "No sweep predicts another: they share no hyperparameter with an effect."
    return (
        "Fitted on one sweep and tested on another, the model ranks runs with a median "
        f"correlation of {np.median([value for value, _ in known]):z.2f}. It carries over best "
        f"{known[-1][1]} and worst {known[0][1]}."
    )
