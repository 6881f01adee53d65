"""Tables with a column of names and a column of values, as a column for each name."""

from dataclasses import replace
from itertools import pairwise

import pandas as pd

from runtale.metrics import split_of, vocabulary
from runtale.quantities import SPREADS
from runtale.sweeps.columns.names import Name, key_of
from runtale.tables import Table
from runtale.tables.limits import check_shape
from runtale.tables.numbers import is_number
from runtale.wording import named, quoted

_OF_METRICS = vocabulary("metric metrics metric_name measure scorer scoring")
_OF_SETTINGS = vocabulary(
    "parameter param hyperparameter hyper_parameter hparam setting param_name parameter_name"
)
_OF_SPLITS = vocabulary("split set subset mode phase stage dataset data partition")
_OF_EITHER = vocabulary("key name variable tag")
_VALUES = ("value", "metric_value", "param_value", "mean", "estimate", "score", "val")
_LEVELS = _OF_SETTINGS | vocabulary("value val level param_value parameter_value setting_value")
_MOST_NAMES = 1000
_SHARING = 0.6  # runs to a row, under which the rows are parts of runs
# What differs from one name's row to the next, within a run.
_COMPANIONS = SPREADS | vocabulary(
    "n std_err se estimator timestamp wall_time is_nan type unit metric_signature lower upper"
)


def pivot(table: Table) -> Table:
    titles = {key_of(title): title for title in table.header}
    for key in (key for key in titles if key in _OF_METRICS | _OF_SETTINGS | _OF_EITHER):
        stem = key.removesuffix("_name")
        value = next((titles[k] for k in (f"{stem}_value", *_VALUES) if k in titles), None)
        if value and (wide := _widened(table, titles[key], value, key in _OF_SETTINGS)):
            return pivot(wide)
    for title, value in pairwise(table.header):
        is_pair = key_of(value) in _LEVELS and _names_settings(table.frame[title])
        if is_pair and (wide := _widened(table, title, value, of_settings=True)):
            return wide
    return table


def _names_settings(column: pd.Series) -> bool:
    """As in a study of one setting at a time, whatever the column is called."""
    names = [Name(str(cell)) for cell in column.unique()[:_MOST_NAMES]]
    spelt_out = sum(name.is_setting and len(name.key) > 1 for name in names)
    return spelt_out > max(1, len(names) / 2) and not any(name.is_metric for name in names)


def _widened(table: Table, title: str, value: str, of_settings: bool) -> Table | None:
    frame, key = table.frame, key_of(title)
    names = frame[title].astype(str)
    spellings = {name: key_of(name) or name for name in names.value_counts().index[:_MOST_NAMES]}
    usual = {key: name for name, key in reversed(spellings.items())}
    names = names.replace(
        {name: usual[key] for name, key in spellings.items() if usual[key] != name}
    )
    different = list(names.unique())
    if not _are_names(different, table):
        return None
    scores = sum(Name(name).is_metric for name in different)
    others = [t for t in frame if t not in (title, value, "") and key_of(t) not in _COMPANIONS]
    if not others or (key in _OF_METRICS and not scores):
        return None  # a distance's "metric" is a setting
    shared = [t for t in others if not frame[t].is_unique] if scores else others
    runs = _run_of_each_row(frame, shared or others, names)
    if runs.nunique() <= _SHARING * len(frame):
        others = shared or others
    elif of_settings or (key in _OF_METRICS and scores == len(different)):
        runs = pd.Series(range(len(frame)), frame.index)  # each run has one of the names only
    else:
        return None
    parts = _spread(frame, others, runs, names, [value], "{name}")
    note = f"The table has a row for each {quoted(title)}, so {named(different)} became columns."
    wide = pd.concat(parts[::-1] if of_settings else parts, axis=1)
    return replace(table, frame=wide, notes=(*table.notes, note))


def _are_names(cells: list[str], table: Table) -> bool:
    is_few = len(cells) <= min(len(table.frame) / 2, _MOST_NAMES)
    return is_few and not any(not cell or is_number(cell) or cell in table.header for cell in cells)


def _run_of_each_row(frame: pd.DataFrame, shared: list[str], names: pd.Series) -> pd.Series:
    """Rows that agree in the shared columns are one run, until a name comes again."""
    alike = frame.groupby(shared, sort=False, dropna=False).ngroup()
    repeats = names.groupby([alike, names]).cumcount()
    return pd.Series(pd.factorize(alike * len(frame) + repeats)[0], frame.index)


def _spread(
    frame: pd.DataFrame,
    kept: list[str],
    runs: pd.Series,
    names: pd.Series,
    values: list[str],
    header: str,
) -> list[pd.DataFrame]:
    """The kept columns, and the values with a column for each name, with a row for each run."""
    check_shape(runs.nunique(), len(kept) + names.nunique() * len(values))
    wide = frame.loc[~runs.duplicated(), kept].astype(object)
    columns = {
        header.format(name=name, value=value): cells.set_axis(runs[own.index]).reindex(
            range(len(wide)), fill_value=""
        )
        for name, own in frame[values].astype(object).groupby(names, sort=False)
        for value, cells in own.items()
    }
    return [wide, pd.DataFrame(columns).set_axis(wide.index)]


def pivot_splits(table: Table) -> Table:
    """A run's training and held-out scores on rows of their own become columns, as "val_loss"."""
    frame = table.frame
    titles = (t for t in frame if key_of(t) in _OF_SPLITS and _names_splits(frame[t]))
    if (title := next(titles, None)) is None:
        return table
    names = {t: Name(t) for t in frame if t not in (title, "")}
    measures = [t for t, name in names.items() if name.is_metric or name.is_resource]
    others = [t for t in names if t not in measures and not frame[t].is_unique]
    if not measures or not others:
        return table
    runs = _run_of_each_row(frame, others, frame[title])
    if runs.nunique() > _SHARING * len(frame):
        return table
    wide = pd.concat(_spread(frame, others, runs, frame[title], measures, "{name}_{value}"), axis=1)
    note = f"The table has a row for each {quoted(title)}, so each got columns of its own."
    return replace(table, frame=wide, notes=(*table.notes, note))


def _names_splits(column: pd.Series) -> bool:
    splits = [split_of(str(cell)) for cell in column.unique()[:5]]
    return None not in splits and 1 < len(splits) == len(set(splits))
