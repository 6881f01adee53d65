"""Fits on one sweep and predicts another, over the hyperparameters that they share."""

from collections.abc import Mapping
from itertools import permutations

import numpy as np

from runtale.errors import InputError
from runtale.sweeps.model.records import Records
from runtale.sweeps.model.space import varying
from runtale.sweeps.model.target import choose_target
from runtale.sweeps.model.validation import Design, held_out_predictions
from runtale.sweeps.progress import Progress, run_jobs
from runtale.sweeps.results import Transfer
from runtale.sweeps.sweep import rank_correlation


def transfer_matrix(sweeps: Mapping[str, Records], progress: Progress | None = None) -> Transfer:
    if len(sweeps) < 2:
        raise InputError("Transfer needs at least two sweeps. Add one, or split one by a column.")
    records = list(sweeps.values())
    varied = [varying(r.names, r.settings_of(r.rows("finished"))).values() for r in records]
    shared = tuple(tuple(tuple(n for n in own if n in other) for other in varied) for own in varied)
    jobs = [(index, records, row) for index, row in enumerate(shared)]
    correlation = tuple(run_jobs(_row, jobs, progress, "Predicting each sweep from the others"))
    names = tuple(sweeps)
    return Transfer(names, correlation, shared, _summary(names, correlation))


def _row(
    index: int, sweeps: list[Records], shared: tuple[tuple[str, ...], ...]
) -> tuple[float | None, ...]:
    source = sweeps[index]
    rows = source.rows("finished")
    target = source.sign * choose_target(source.scores_of(rows), source.objective).values
    row: list[float | None] = [None] * len(sweeps)
    # Sweeps that share the same hyperparameters share one fit.
    for names in dict.fromkeys(names for names in shared if names):
        design = source.design(rows, target, [c for c, n in source.names.items() if n in names])
        if design is None:
            continue
        model = design.fit()
        for other, sweep in enumerate(sweeps):
            if shared[other] != names:
                continue
            if other == index:
                predictions = held_out_predictions(design)
            else:
                predictions = np.mean(model.predict(_cells(design, sweep)), axis=0)
            if predictions is not None:
                actual = sweep.sign * sweep.scores_of(sweep.rows("finished"))
                row[other] = rank_correlation(predictions, actual)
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
