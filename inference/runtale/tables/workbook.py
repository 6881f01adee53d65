"""Excel workbooks. Formulas are never run: their saved results are read."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

import openpyxl

from runtale.errors import InputError
from runtale.tables.document import Document
from runtale.tables.limits import check_unpacked_size
from runtale.tables.table import Table
from runtale.tables.tidy import from_rows
from runtale.wording import quoted

_SHEET_ROWS = 1_048_576
_MOST_TAGS = 1_000_000


def read_workbook(document: Document) -> Table:
    """Not by `read_excel`, which pads a sheet out to its farthest cell before any check."""
    try:
        _check_archive(document)
        with warnings.catch_warnings(action="ignore"):  # about styles, which are not read
            stream = io.BytesIO(document.data)
            book = openpyxl.load_workbook(stream, read_only=True, data_only=True, keep_links=False)
            sheets = [s for s in book.worksheets if s.sheet_state == "visible"] or book.worksheets
            sheet = max(sheets, key=_count_numbers)
            table = from_rows(_rows(sheet))
    except (InputError, MemoryError):
        raise
    except Exception as error:  # zip, zlib, XML and openpyxl each have errors of their own
        raise InputError(
            f"{document.name} is not a readable .xlsx workbook. Save it again."
        ) from error
    note = (
        f"Of {len(sheets)} sheets, {quoted(sheet.title)} was read because it has the most numbers. "
        "To use another, save it as a file of its own."
    )
    return replace(table, notes=(*table.notes, note)) if len(sheets) > 1 else table


def _check_archive(document: Document) -> None:
    """openpyxl streams a sheet row by row, but holds each row and every other part whole."""
    with zipfile.ZipFile(io.BytesIO(document.data)) as archive:
        # zipfile stops at each part's declared size, so a false one cannot get past this.
        check_unpacked_size(sum(part.file_size for part in archive.infolist()), document.name)
        for name in (name for name in archive.namelist() if name.endswith((".xml", ".rels"))):
            tags, stream = 0, archive.open(name)
            while block := stream.read(2**20):
                tags = block.count(b"<") + (0 if b"row>" in block else tags)
                if tags > _MOST_TAGS * (8 if "sharedStrings" in name else 1):
                    raise InputError(
                        f"{document.name} expands past the limit for one row, or for its texts or "
                        "styles. Save its table as CSV."
                    )


def _rows(sheet: Any) -> Iterator[tuple[Any, ...]]:
    sheet.reset_dimensions()  # the declared size is often wrong, either way
    for row in islice(sheet.iter_rows(values_only=True), _SHEET_ROWS):
        if row.count(None) < len(row):
            yield row[: max(index for index, cell in enumerate(row, 1) if cell is not None)]


def _count_numbers(sheet: Any) -> int:
    return sum(str(cell)[:1].isdigit() for row in islice(_rows(sheet), 2000) for cell in row)
