"""Bring a table to one row for each run and one column for each value, or say why not."""

import re
from dataclasses import replace

import numpy as np
import pandas as pd

from runtale.errors import InputError
from runtale.metrics import vocabulary
from runtale.redaction import clean
from runtale.sweeps.columns.cells import MISSING, dictionary, is_dictionary
from runtale.sweeps.columns.column import Column
from runtale.sweeps.columns.names import Name, key_of
from runtale.sweeps.columns.run_names import split_run_names
from runtale.sweeps.columns.states import state_of
from runtale.sweeps.long_form import pivot, pivot_splits
from runtale.sweeps.sources import SOURCES, source_of
from runtale.tables import Table, read_table
from runtale.tables.limits import check_shape
from runtale.tables.numbers import is_number
from runtale.tables.table import distinct_names
from runtale.wording import named, quoted

_PACKED = vocabulary(
    "params parameters config hparams hyperparameters hyperparams summary metrics results"
)
_TOTALS = vocabulary("total totals grand_total sum average avg mean median std stdev min max best")


def tidy(table: Table) -> Table:
    """What was done goes into the notes. The index stays each run's row below the header."""
    mends = [source.mend for source in SOURCES]
    reshapes = _fill_merged, pivot, pivot_splits, _with_mean_of_folds, _name_columns
    for step in (
        _turn_upright,
        _name_columns,
        *mends,
        _unpack,
        _without_remarks,
        split_run_names,
        *reshapes,
    ):
        table = step(table)
        if table.frame.empty:
            raise InputError("The table has no runs below its header. Give a row for each run.")
    return table


def _changed(table: Table, frame: pd.DataFrame, note: str) -> Table:
    return replace(table, frame=frame, notes=(*table.notes, note))


def _turn_upright(table: Table) -> Table:
    """Some people keep a column for each run, and a row for each setting."""
    first = [Name(str(cell)) for cell in table.frame.iloc[:200, 0]]
    if len(table.header) < 4 or not 1 < len(set(first)) == len(first) < 200:
        return table
    scored = any(name.is_metric for name in first) and any(name.is_setting for name in first)
    if not scored or any(Name(title).is_metric for title in table.header[1:]):
        return table
    frame = table.frame.astype(object).iloc[:, 1:].T.reset_index(names="run")
    frame.columns = ["run", *(name.text for name in first)]
    return _changed(
        table, frame, "The table has a column for each run, so it was turned on its side."
    )


def _name_columns(table: Table) -> Table:
    """Only the first unnamed column can keep its empty name."""
    header = [
        clean(t) or f"Unnamed: {i}" * ("" in table.header[:i]) for i, t in enumerate(table.header)
    ]
    return replace(table, frame=table.frame.set_axis(distinct_names(header), axis=1))


def _unpack(table: Table) -> Table:
    """Dictionaries of settings or scores, unless the tool has a column for each as well."""
    own = source_of(table.header)[0].records.keys()
    for title in [title for title in table.header if key_of(title) in {*_PACKED} - own]:
        frame, place = table.frame, table.header.index(title)
        if all(is_dictionary(cell) or cell == "" for cell in frame[title]):
            inner = read_table([{"": 0, title: dictionary(cell)} for cell in frame[title]]).frame
            inner = inner.set_axis(frame.index)
            if len(inner.columns) > 1:
                parts = [frame.iloc[:, :place], inner.iloc[:, 1:], frame.iloc[:, place + 1 :]]
                note = f"The dictionaries in {quoted(title)} were split into columns."
                table = _name_columns(_changed(table, pd.concat(parts, axis=1), note))
                check_shape(*table.frame.shape)
    return table


def _without_remarks(table: Table) -> Table:
    """Section titles, notes, units and totals are rows, but not runs."""
    frame = table.frame.drop(columns="", errors="ignore")
    filled = frame.ne("").sum(axis=1)
    few = filled.median() / 2 if filled.median() <= 4 else max(2, filled.median() / 4)
    remarks = {
        index: max(map(str, cells), key=len, default="")
        for index, *cells in frame[filled <= few].itertuples(name=None)
        if not any(is_number(cell) or state_of(str(cell)) for cell in cells)
    }
    if len(frame) > 3:
        last = range(max(len(frame) - 6, 1), len(frame))
        labels = {0: _units(frame)} | {index: _total_label(table.frame, index) for index in last}
        remarks |= {frame.index[place]: label for place, label in labels.items() if label}
    rows = "1 row is not a run" if len(remarks) == 1 else f"{len(remarks)} rows are not runs"
    note = f"{rows}, but a heading, note or total: {named(remarks.values(), 4)}."
    return _changed(table, table.frame.drop(list(remarks)), note) if remarks else table


def _units(frame: pd.DataFrame) -> str:
    """The first row, if it has words where the rows below have numbers, and no number itself."""
    columns = frame.head(4).T.to_numpy().tolist()
    if any(is_number(first) or state_of(str(first)) for first, *_ in columns):
        return ""
    over_numbers = [str(first) for first, *rest in columns if all(map(is_number, rest))]
    return " ".join(cell for cell in over_numbers if cell.lower() not in MISSING | {"none"})


def _total_label(frame: pd.DataFrame, index: int) -> str:
    first, row = frame.iloc[0], frame.iloc[index]
    labels = [title for title, cell in row.items() if cell != "" and not is_number(cell)]
    if len(labels) != 1 or key_of(label := str(row[labels[0]])) not in _TOTALS:
        return ""
    # "max" and "mean" are also kinds of pooling; a total's label stands alone.
    has_gaps = (first.ne("") & row.eq("")).any()
    apart = has_gaps or is_number(first[labels[0]]) or key_of(label).startswith(("total", "grand"))
    return label if apart and frame[labels[0]].eq(label).sum() == 1 else ""


def _fill_merged(table: Table) -> Table:
    """A spreadsheet's merged cell, or a grouped index, is written on its group's first row only."""
    frame, merged = table.frame, []
    for title in table.header[:-1]:
        filled = np.flatnonzero(frame[title] != "")
        sizes = np.diff([*filled, len(frame)])
        if not title or (len(filled) == len(frame) and frame[title].is_unique):
            continue
        if len(filled) < 2 or filled[0] or sizes.min() < 2 or Name(title).is_metric:
            break
        merged.append(title)
    if not merged:
        return table
    filled_in = {t: frame[t].astype(object).mask(frame[t] == "").ffill() for t in merged}
    note = f"An empty cell in {named(merged)} was taken to repeat the one above it."
    return _changed(table, frame.assign(**filled_in), note)


def _with_mean_of_folds(table: Table) -> Table:
    names = [Name(title) for title in table.header if Name(title).is_metric]
    stems = {re.sub(r"(?i)(fold|split|cv|seed)_?\d+", "", name.text).strip("_ ") for name in names}
    if len(names) < 2 or len(stems) > 1 or not all(name.is_part for name in names):
        return table
    mean = np.mean([Column(table, name.text).scores for name in names], axis=0)
    title = f"mean_{stems.pop()}"
    note = f"{quoted(title)} is the mean of {named(name.text for name in names)}."
    return _changed(table, table.frame.assign(**{title: mean}), note)
