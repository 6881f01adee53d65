"""Tables with a column of names and a column of values, as a column for each name."""

from dataclasses import replace

import pandas as pd

from runtale.metrics import split_of, vocabulary
from runtale.quantities import SPREADS
from runtale.sweeps.columns.bookkeeping import RUN_IDS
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
_VALUES = (
    "value",
    "metric_value",
    "param_value",
    "parameter_value",
    "mean",
    "estimate",
    "score",
    "val",
)
# What differs from one name's row to the next, within a run.
_COMPANIONS = SPREADS | vocabulary(
    "n std_err se estimator timestamp wall_time is_nan type unit metric_signature lower upper"
)


def pivot(table: Table) -> Table:
    titles = {key_of(title): title for title in table.header}
    for key in (key for key in titles if key in _OF_METRICS | _OF_SETTINGS | _OF_EITHER):
        stem = key.removesuffix("_name")
        value = next((titles[k] for k in (f"{stem}_value", *_VALUES) if k in titles), None)
        if value and (wide := _widened(table, titles[key], value)):
            return pivot(wide)
    return table


def _widened(table: Table, title: str, value: str) -> Table | None:
    frame, key = table.frame, key_of(title)
    names = frame[title].astype(str)
    different = list(names.unique())
    if "" in different or len(different) > len(frame) / 2 or any(map(is_number, different)):
        return None
    if set(different) & set(table.header) or len(different) > 1000:
        return None
    scores = sum(Name(name).is_metric for name in different)
    others = [
        t for t in table.header if t not in (title, value, "") and key_of(t) not in _COMPANIONS
    ]
    others = [
        t for t in others if frame[t].nunique() < len(frame) or len(different) == 1 or not scores
    ]
    if not others or (key in _OF_METRICS and not scores):
        return None  # a distance's "metric" is a setting
    runs = frame.groupby(others, sort=False, dropna=False).ngroup()
    ids = pd.Series(
        list(zip(runs, names.groupby([runs, names]).cumcount(), strict=True)), frame.index
    )
    is_shared = ids.nunique() <= 0.6 * len(frame)
    if key in _OF_SETTINGS and not is_shared and not any(key_of(t) in RUN_IDS for t in others):
        ids = pd.Series(range(len(frame)), frame.index)  # each run changes one setting
    elif not is_shared and not (
        key in _OF_METRICS | _OF_SETTINGS and (len(different) == 1 or key in _OF_SETTINGS)
    ):
        return None
    check_shape(ids.nunique(), len(others) + len(different))
    rows = pd.Series(pd.factorize(ids)[0], frame.index)
    wide = frame.loc[~rows.duplicated(), others].astype(object)
    spread = {}
    for name, own in frame[value].groupby(names, sort=False):
        cells = dict(zip(rows[own.index], own, strict=True))
        spread[name] = pd.Series(
            [cells.get(row, "") for row in range(len(wide))], wide.index, object
        )
    parts = [wide, pd.DataFrame(spread)][:: -1 if key in _OF_SETTINGS else 1]
    note = f"The table has a row for each {quoted(title)}, so {named(different)} became columns."
    return replace(table, frame=pd.concat(parts, axis=1), notes=(*table.notes, note))


def pivot_splits(table: Table) -> Table:
    """A run's training and held-out scores on rows of their own become columns, as "val loss"."""
    frame = table.frame
    title = next(
        (t for t in table.header if key_of(t) in _OF_SPLITS and _names_splits(frame[t])), None
    )
    names = {t: Name(t) for t in table.header if t not in (title, "")}
    measures = [t for t, name in names.items() if name.is_metric or name.is_resource]
    others = [t for t in names if t not in measures and frame[t].nunique() < len(frame)]
    if title is None or not measures or not others:
        return table
    runs = frame.groupby(others, sort=False, dropna=False).ngroup()
    repeats = frame.groupby([runs, frame[title]]).cumcount()
    rows = pd.Series(pd.factorize(runs * len(frame) + repeats)[0], frame.index)
    if rows.nunique() > 0.6 * len(frame):
        return table
    wide = frame.loc[~rows.duplicated(), others].astype(object)
    for split, own in frame[measures].astype(object).groupby(frame[title], sort=False):
        cells = own.set_axis(rows[own.index]).reindex(range(len(wide)), fill_value="")
        wide = pd.concat([wide, cells.add_prefix(f"{split}_").set_axis(wide.index)], axis=1)
    note = f"The table has a row for each {quoted(title)}, so each got columns of its own."
    return replace(table, frame=wide, notes=(*table.notes, note))


def _names_splits(column: pd.Series) -> bool:
    splits = [split_of(str(cell)) for cell in column.unique()[:5]]
    return None not in splits and 1 < len(splits) == len(set(splits))
