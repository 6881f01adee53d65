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
from runtale.redaction import clean
from runtale.tables.document import Document
from runtale.tables.limits import check_shape, check_unpacked_size
from runtale.tables.table import Table, cell_text, table_from_rows

_SHEET_ROWS = 1_048_576
_MOST_TAGS = 1_000_000


def read_workbook(document: Document, header: bool) -> Table:
    try:
        _check_archive(document)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which are not read
            book = openpyxl.load_workbook(
                io.BytesIO(document.data), read_only=True, data_only=True, keep_links=False
            )
            sheets = [s for s in book.worksheets if s.sheet_state == "visible"] or book.worksheets
            sheet = max(sheets, key=_count_numbers) if len(sheets) > 1 else sheets[0]
            table = table_from_rows(_rows(sheet), header=header)
    except (InputError, MemoryError):
        raise
    except Exception as error:  # zip, zlib, XML and openpyxl each have errors of their own
        raise InputError(
            f"{document.name} is not a readable .xlsx workbook. Save it again as .xlsx or CSV."
        ) from error
    if len(sheets) > 1:
        note = (
            f'Of {len(sheets)} sheets, "{clean(sheet.title)}" was read because it has the most '
            "numbers. To use another, save it as a file of its own."
        )
        table = replace(table, notes=[*table.notes, note])
    return table


def _check_archive(document: Document) -> None:
    with zipfile.ZipFile(io.BytesIO(document.data)) as archive:
        # zipfile stops at each part's declared size, so a false one cannot get past this.
        check_unpacked_size(sum(part.file_size for part in archive.infolist()), document.name)
        for part in archive.infolist():
            if part.file_size > _MOST_TAGS and part.filename.endswith((".xml", ".rels")):
                _check_tags(archive, part, document.name)


def _check_tags(archive: zipfile.ZipFile, part: zipfile.ZipInfo, name: str) -> None:
    """openpyxl streams a sheet row by row, but holds each row and every other part whole."""
    is_text = "sharedStrings" in part.filename
    tags = 0
    with archive.open(part) as stream:
        while block := stream.read(2**20):
            tags = block.count(b"<") + (0 if b"row>" in block else tags)
            if tags > _MOST_TAGS * (8 if is_text else 1):
                raise InputError(
                    f"{name} expands past the limit for one row, or for its texts or styles. "
                    "Save its table as CSV."
                )


def _rows(sheet: Any) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # the declared size is often wrong, either way
    for row in islice(sheet.iter_rows(values_only=True), _SHEET_ROWS):
        if row.count(None) < len(row):
            cells = list(map(cell_text, row))
            while cells and not cells[-1]:
                cells.pop()
            check_shape(0, len(cells))
            yield cells


def _count_numbers(sheet: Any) -> int:
    return sum(cell[:1].isdigit() for row in islice(_rows(sheet), 2000) for cell in row)
