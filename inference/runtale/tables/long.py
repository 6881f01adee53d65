"""A long, plain table whose measurements stay arrays. As cells, they would fill the memory."""

import io
from collections.abc import Callable
from dataclasses import replace

import numpy as np
import pandas as pd

from runtale.errors import InputError
from runtale.tables.delimited import read_delimited
from runtale.tables.document import PARQUET, WORKBOOK, Document
from runtale.tables.limits import MAX_CELLS, MAX_ROWS, check_shape
from runtale.tables.parquet import parquet_frame
from runtale.tables.table import Table
from runtale.tables.tidy import FEW_FLOATS, from_frame

_TOP_BYTES, _TOP_ROWS = 500_000, 2000


def read_long(source: Document | pd.DataFrame, is_wanted: Callable[[Table], bool]) -> Table | None:
    """None if its top is not wanted, or if it has anything that needs tidying."""
    if isinstance(source, Document) and not source.data.startswith(PARQUET):
        return _read_text(source, is_wanted)
    frame = parquet_frame(source, keep_floats=True) if isinstance(source, Document) else source
    return (
        from_frame(frame, keep_floats=True)
        if is_wanted(from_frame(frame.head(_TOP_ROWS)))
        else None
    )


def _read_text(document: Document, is_wanted: Callable[[Table], bool]) -> Table | None:
    data = document.data
    if data.startswith(WORKBOOK) or data[:100].lstrip()[:1] in b"{[" or b"\0" in data:
        return None
    try:
        text = Document(document.name, data[: data.rfind(b"\n", 0, _TOP_BYTES) + 1]).text
        top = read_delimited(text, spaced=False)
    except InputError:
        return None
    first = text.partition("\n")[0]
    separator = next((mark for mark in ",;\t|" if first.count(mark) == len(top.header) - 1), None)
    if not separator or top.title or top.below or top.overlong or not is_wanted(top):
        return None
    decimal = "," if top.decimal_comma else "."
    fractions = [_holds_fractions(cells, decimal) for _, cells in top.frame.items()]
    try:
        frame = pd.read_csv(
            io.BytesIO(data),
            sep=separator,
            header=None,
            skiprows=1,
            nrows=min(MAX_ROWS, MAX_CELLS // len(fractions)) + 1,
            encoding=document.encoding,
            decimal=decimal,
            dtype={place: float if is_so else object for place, is_so in enumerate(fractions)},
            na_values={place: ["", "NA", "nan", "NaN"] for place in np.flatnonzero(fractions)},
            keep_default_na=False,
            skipinitialspace=True,
        )
    except ValueError:
        return None
    check_shape(*frame.shape)
    if len(frame.columns) != len(fractions):
        return None
    for place in np.flatnonzero(np.logical_not(fractions)):
        codes, different = frame[place].fillna("").factorize()
        cells = np.array([cell.strip() for cell in different], object)
        if top.header[place] and top.header[place] in cells:  # joined files repeat their header
            return None
        frame[place] = pd.Series(cells[codes], dtype=object)
    frame.columns = top.frame.columns
    return replace(top, frame=frame, notes=document.notes + top.notes)


def _holds_fractions(cells: pd.Series, decimal: str) -> bool:
    """Measurements. Labels such as "1.0" have few values, and stay as they were written."""
    numbers = pd.to_numeric(cells.str.replace(decimal, "."), errors="coerce")
    is_gap = cells.isin(["", "NA", "nan", "NaN"])
    return bool(
        (numbers.notna() | is_gap).all() and numbers[numbers % 1 > 0].nunique() > FEW_FLOATS
    )
