"""Bring a table to one row for each run and one column for each value, or say why not."""

import re
from collections import Counter
from dataclasses import replace
from itertools import compress

import numpy as np

from runtale.errors import InputError
from runtale.redaction import clean
from runtale.sweeps.readers import cells
from runtale.sweeps.readers.column import Column
from runtale.sweeps.readers.names import Name, key_of, listed, vocabulary
from runtale.sweeps.readers.states import state_of
from runtale.sweeps.readers.tools import SKLEARN, find_layout
from runtale.tables import Table, parse_number
from runtale.tables.json_text import table_from_records
from runtale.tables.limits import check_shape
from runtale.tables.table import distinct_names

_PACKED = vocabulary(
    "params parameters config hparams hyperparameters hyperparams summary metrics results"
)
_TOTALS = vocabulary("total totals grand_total sum average avg mean median std stdev min max best")
_RUN_IDS = ("trial_id", "run_id", "trial", "run")
_STEPS = ("training_iteration", "epoch", "step", "global_step", "iteration")


def tidy(table: Table) -> tuple[Table, list[int]]:
    """The tidied table, with what was done in its notes, and each run's row below the header."""
    if any(title.upper().endswith("__MIN") for title in table.header):
        raise InputError(
            "This is the export of a Weights & Biases chart, with a row for each step, not for "
            "each run. Export the runs table instead: open Runs, then Download, then CSV."
        )
    table = _unpack_dictionaries(_restore_none(_turn_upright(table)))
    # Only the first unnamed column can keep its empty name.
    header = [
        clean(title) or (f"Unnamed: {position}" if "" in table.header[:position] else "")
        for position, title in enumerate(table.header)
    ]
    table = replace(table, header=distinct_names(header))
    rows = list(range(1, len(table.columns[0]) + 1))
    for find_runs in (_without_remarks, _last_steps):
        if not rows:
            break
        keep, note = find_runs(table)
        if not all(keep):
            columns = [list(compress(column, keep)) for column in table.columns]
            table = replace(table, columns=columns, notes=[*table.notes, note])
            rows = list(compress(rows, keep))
    if not rows:
        raise InputError("The table has no runs below its header. Give a row for each run.")
    return table, rows


def _is_number(cell: str) -> bool:
    return parse_number(cell.rstrip("% "), decimal_comma=True) is not None


def _turn_upright(table: Table) -> Table:
    """Some people keep a column for each run, and a row for each setting."""
    first = table.columns[0]
    if len(table.header) < 4 or not 1 < len(first) < 200 or len(set(first)) < len(first):
        return table
    if any(Name(title).metric_family is not None for title in table.header[1:]):
        return table
    names = [Name(cell) for cell in first]
    if not any(name.metric_family is not None for name in names):
        return table
    if not any(name.is_setting for name in names):
        return table
    rows = [list(row) for row in zip(*table.columns[1:], strict=True)]
    note = "The table has a column for each run, so it was turned on its side."
    return replace(
        table, header=["run", *first], columns=[table.header[1:], *rows], notes=[*table.notes, note]
    )


def _restore_none(table: Table) -> Table:
    """Saved `cv_results_` leave both None and "not in this grid" empty. "params" knows which."""
    layout = find_layout(table.header)
    if layout.tool != SKLEARN:
        return table
    columns = dict(zip(table.header, table.columns, strict=True))
    packed = next((columns[title] for title in columns if key_of(title) == "params"), None)
    for title in table.header:
        if not key_of(title).startswith("param_") or title not in layout.kinds:
            continue
        name = layout.short_names[title]
        if f"params.{name}" in columns:  # JSON has both, as columns
            columns[title] = columns.pop(f"params.{name}")
        elif packed:
            spelling = r"[\W_]+".join(key_of(name).split("_"))
            none = re.compile(rf"""['"]{spelling}['"]: ?none""", re.IGNORECASE)
            pairs = zip(columns[title], packed, strict=True)
            columns[title] = [cell or "None" * bool(none.search(whole)) for cell, whole in pairs]
    return replace(table, header=list(columns), columns=list(columns.values()))


def _unpack_dictionaries(table: Table) -> Table:
    is_repeat = find_layout(table.header).tool == SKLEARN
    header: list[str] = []
    columns: list[list[str]] = []
    notes = list(table.notes)
    for title, column in zip(table.header, table.columns, strict=True):
        holds_all = key_of(title) in _PACKED and not is_repeat and any(column)
        if holds_all and all(cells.is_dictionary(cell) for cell in column if cell):
            inner = table_from_records(
                {"": "row", **{f"{title}.{k}": v for k, v in cells.dictionary_items(cell)}}
                for cell in column
            )
            header += inner.header[1:]
            columns += inner.columns[1:]
            notes.append(f'The dictionaries in "{clean(title)}" were split into columns.')
            check_shape(len(column), len(columns))
        else:
            header.append(title)
            columns.append(column)
    return replace(table, header=header, columns=columns, notes=notes) if columns else table


def _without_remarks(table: Table) -> tuple[list[bool], str]:
    """Section titles, notes, units and totals are rows, but not runs."""
    columns = [column for title, column in zip(table.header, table.columns, strict=True) if title]
    height = len(table.columns[0])
    filled = np.zeros(height, int)
    for column in columns:
        filled += np.fromiter(map(bool, column), bool, height)
    few = np.median(filled) / 2 if np.median(filled) <= 4 else max(2, np.median(filled) / 4)
    remarks = {}
    for index in np.flatnonzero(filled <= few).tolist():
        texts = [column[index] for column in columns if column[index]]
        if not any(_is_number(text) or state_of(text) for text in texts):
            remarks[index] = max(texts, key=len, default="")
    if height > 3 and columns:
        if units := _units(columns):
            remarks[0] = units
        for index in range(max(height - 6, 1), height):
            if label := _total_label(table.columns, index):
                remarks[index] = label
    keep = [index not in remarks for index in range(height)]
    count = len(remarks)
    rows = "1 row is not a run" if count == 1 else f"{count} rows are not runs"
    return keep, f"{rows}, but a heading, note or total: {listed(remarks.values(), most=3)}."


def _units(columns: list[list[str]]) -> str:
    """The first row, if it has words where the rows below have numbers, and no number itself."""
    first = [column[0] for column in columns]
    if any(_is_number(cell) or state_of(cell) for cell in first):
        return ""
    over_numbers = [column[0] for column in columns if all(map(_is_number, column[1:4]))]
    return " ".join(cell for cell in over_numbers if cell.lower() not in cells.MISSING | {"none"})


def _total_label(columns: list[list[str]], index: int) -> str:
    labels = [column for column in columns if column[index] and not _is_number(column[index])]
    if len(labels) != 1 or key_of(label := labels[0][index]) not in _TOTALS:
        return ""
    # "max" and "mean" are also kinds of pooling; a total's label stands alone.
    has_gaps = any(column[0] and not column[index] for column in columns)
    apart = has_gaps or _is_number(labels[0][0]) or key_of(label).startswith(("total", "grand"))
    return label if apart and labels[0].count(label) == 1 else ""


def _last_steps(table: Table) -> tuple[list[bool], str]:
    """A log with a row for each epoch of each run is cut to each run's last row."""
    by_key = {key_of(title): position for position, title in enumerate(table.header)}
    height = len(table.columns[0])
    everything = [True] * height, ""
    step = next((by_key[key] for key in _STEPS if key in by_key), None)
    if step is None:
        return everything
    steps = Column(table.header[step], table.columns[step], table.decimal_comma)
    run = next((by_key[key] for key in _RUN_IDS if key in by_key), None)
    ids = table.columns[run] if run is not None else [""] * height
    if len(set(ids)) == 1 and steps.is_counter and steps.key != "iteration":
        raise InputError(
            f'This is the history of one run, with a row for each "{steps.title}". '
            "A sweep needs a row for each run, with its settings and its final score."
        )
    last: dict[str, int] = {}
    gaps: Counter[float] = Counter()
    scores = steps.scores.tolist()
    for index, name in enumerate(ids):
        if name in last:
            gaps[scores[index] - scores[last[name]]] += 1
        last[name] = index
    if len(last) < 2 or not all(gap > 0 for gap in gaps) or gaps.total() < len(last) / 2:
        return everything
    note = f'The table has a row for each "{steps.title}", so the last of each run was kept.'
    return [last[name] == index for index, name in enumerate(ids)], note
