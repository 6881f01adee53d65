"""One sweep as several, by the values of a column."""

from dataclasses import replace

import numpy as np
import pandas as pd

from runtale.errors import InputError
from runtale.sweeps.columns.names import find_column
from runtale.sweeps.sources import source_of
from runtale.sweeps.sweep import Sweep
from runtale.wording import named

MAX_PARTS = 50


def split_sweep(sweep: Sweep, column: str) -> dict[str, Sweep]:
    """A sweep for each value of the column that has a finished run, in order of appearance."""
    _, prefixes = source_of(list(sweep.runs))
    short_names = {title: prefixes.get(title, (None, title))[1] for title in sweep.runs}
    title = find_column(column, short_names | sweep.hyperparameters)
    if title == sweep.objective:
        raise InputError(f'"{title}" is the objective. Split by a column such as the data set.')
    groups, values = pd.factorize(sweep.runs[title])
    if len(values) > MAX_PARTS:
        raise InputError(
            f'"{title}" has {len(values):,} values, and a sweep splits into at most {MAX_PARTS} '
            "parts. Split by a column such as the data set or the model."
        )
    finished = np.array(sweep.states) == "finished"
    rows = {_label(value): np.flatnonzero(groups == group) for group, value in enumerate(values)}
    unfinished = [label for label, members in rows.items() if not finished[members].any()]
    if len(rows) - len(unfinished) < 2:
        raise InputError(f'The finished runs do not differ in "{title}". Split by another column.')
    warnings = []
    if unfinished:
        warnings.append(f'No run finished where "{title}" is {named(unfinished, last="or")}.')
    if blank := int((groups < 0).sum()):
        warnings.append(f'Runs with no "{title}" are in no part: {blank:,} of {len(groups):,}.')
    kept = [label for label in rows if label not in unfinished]
    return {label: _part(sweep, title, rows[label], warnings) for label in kept}


def _label(value: object) -> str:
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _part(sweep: Sweep, title: str, rows: np.ndarray, warnings: list[str]) -> Sweep:
    runs = sweep.runs.iloc[rows].reset_index(drop=True)
    dropped = {
        column: "does not vary in this part of the sweep"
        for column in sweep.hyperparameters
        # A lone value counts against empty cells only where it did in the whole sweep.
        if runs[column].nunique(dropna=sweep.runs[column].nunique() > 1) < 2
    }
    dropped[title] = "splits the sweep into parts"
    return replace(
        sweep,
        runs=runs,
        hyperparameters={c: name for c, name in sweep.hyperparameters.items() if c not in dropped},
        states=[sweep.states[row] for row in rows],
        labels=[sweep.labels[row] for row in rows],
        infeasible=frozenset(place for place, row in enumerate(rows) if row in sweep.infeasible),
        early=frozenset(place for place, row in enumerate(rows) if row in sweep.early),
        started=tuple(sweep.started[row] for row in rows) if sweep.started else (),
        excluded=sweep.excluded | dropped,
        warnings=sweep.warnings + warnings,
    )


def split_if_asked(sweeps: dict[str, Sweep], by: str | None) -> dict[str, Sweep]:
    if by is None:
        return sweeps
    if len(sweeps) > 1:
        raise InputError("Only one sweep can be split by a column. Give one file, or do not split.")
    return split_sweep(next(iter(sweeps.values())), by)
