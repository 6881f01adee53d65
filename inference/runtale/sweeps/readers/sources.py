"""Turn whatever a user passes into a log of runs. Other libraries' objects are known by shape."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from runtale.errors import InputError
from runtale.files import input_path
from runtale.sweeps.readers import optuna_storage, optuna_study
from runtale.sweeps.readers.log import RunLog
from runtale.tables import Document, Table, open_document, read_table
from runtale.tables.document import kind_of
from runtale.tables.json_text import table_from_records
from runtale.tables.limits import check_shape
from runtale.tables.table import cell_text, distinct_names


def load_log(source: Any, study: str | None) -> RunLog:
    if isinstance(source, str | os.PathLike):
        path = input_path(source)
        if _is_database(path):
            return optuna_storage.read_database(path, study)
        source = open_document(path)
    if isinstance(source, Document):
        if kind_of(source) == "sqlite":
            return optuna_storage.read_database(source, study)
        if optuna_storage.is_journal(source):
            return optuna_storage.read_journal(source, study)
    if hasattr(type(source), "get_trials"):
        return optuna_study.study_log([optuna_study.from_object(source)], study)
    if study is not None:
        raise InputError("Only Optuna storage holds studies. Leave the study's name out.")
    if isinstance(source, Document):
        return RunLog(read_table(source))
    if isinstance(source, pd.DataFrame):
        return RunLog(_frame_table(source))
    if hasattr(source, "cv_results_"):
        refit = getattr(source, "refit", None)
        chosen = f"mean_test_{refit}" if f"mean_test_{refit}" in source.cv_results_ else None
        return RunLog(_columns_table(source.cv_results_), objective=chosen)
    if isinstance(source, Mapping):
        return RunLog(_columns_table(source))
    if isinstance(source, list | tuple) and all(isinstance(row, dict) for row in source):
        return RunLog(table_from_records(source))
    if hasattr(source, "fit"):
        raise InputError(f"This {type(source).__name__} has no `cv_results_`. Fit a search first.")
    raise InputError(
        f"A sweep cannot be read from a value of type {type(source).__name__}. Pass a path, a "
        "DataFrame, an Optuna study or a fitted scikit-learn search."
    )


def _is_database(path: Path) -> bool:
    try:
        if not path.is_file():
            return False  # peeking into a pipe would consume it
        with path.open("rb") as stream:
            return kind_of(Document(path.name, stream.read(16))) == "sqlite"
    except (OSError, ValueError):
        return False  # open_document explains


def _frame_table(frame: pd.DataFrame) -> Table:
    check_shape(*frame.shape)
    header = [_title(label) for label in frame.columns]
    columns = [_texts(frame.iloc[:, position]) for position in range(frame.shape[1])]
    for level, label in reversed(list(enumerate(frame.index.names))):
        if (
            _title(label) not in header
            if label is not None
            else not frame.index.equals(pd.RangeIndex(len(frame)))
        ):
            header.insert(0, _title(label))
            columns.insert(0, _texts(pd.Series(frame.index.get_level_values(level))))
    return _table(header, columns)


def _columns_table(source: Mapping[Any, Any]) -> Table:
    columns = list(source.values())
    sized = all(isinstance(column, list | tuple | np.ndarray | pd.Series) for column in columns)
    if not sized or len(set(map(len, columns))) != 1:
        raise InputError(
            "A dictionary must hold a list for each column, all of one length, like `cv_results_`."
        )
    check_shape(len(columns[0]), len(columns))
    # In `cv_results_`, a masked cell is not in that grid, and None is a value.
    texts = [
        ["" if cell is np.ma.masked else cell_text(str(cell)) for cell in column]
        if isinstance(column, np.ma.MaskedArray)
        else list(map(cell_text, column))
        for column in columns
    ]
    return _table([_title(label) for label in source], texts)


def _table(header: list[str], columns: list[list[str]]) -> Table:
    if not columns:
        raise InputError("The table has no columns. Give a row for each run, with its score.")
    return Table(distinct_names(header), columns)


def _title(label: object) -> str:
    parts = label if isinstance(label, tuple) else (label,)
    return "_".join(filter(None, map(cell_text, parts)))


def _texts(series: pd.Series) -> list[str]:
    values = series.to_numpy() if series.dtype == np.float32 else series.tolist()
    missing = series.isna().tolist()
    return ["" if absent else cell_text(x) for x, absent in zip(values, missing, strict=True)]
