"""One sweep as several, by the values of a column."""

from dataclasses import replace

import numpy as np
import pandas as pd

from runtale.errors import InputError
from runtale.sweeps.readers.names import find_column, listed
from runtale.sweeps.readers.tools import find_layout
from runtale.sweeps.sweep import Sweep

MAX_PARTS = 50


def split_sweep(sweep: Sweep, column: str) -> dict[str, Sweep]:
    """A sweep for each value of the column that has a finished run, in order of appearance."""
    short_names = find_layout(list(sweep.runs.columns)).short_names | sweep.hyperparameters
    title = find_column(column, short_names)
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
        raise InputError(
            f'The finished runs do not differ in "{title}". Split by a column that has several '
            "values."
        )
    warnings = []
    if unfinished:
        warnings.append(f'No run finished where "{title}" is {listed(unfinished, "or")}.')
    if blank := int((groups < 0).sum()):
        warnings.append(f'Runs with no "{title}" are in no part: {blank:,} of {len(groups):,}.')
    return {
        label: _part(sweep, title, members, warnings)
        for label, members in rows.items()
        if label not in unfinished
    }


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
        excluded=sweep.excluded | dropped,
        warnings=sweep.warnings + warnings,
    )
