"""Any file or Python value as a `Table`. pandas is imported only once there is a table to read."""

from typing import Any

from runtale.errors import InputError
from runtale.tables.document import Document, open_document, text_document
from runtale.tables.numbers import parse_number
from runtale.tables.table import Table

__all__ = ["Document", "Table", "open_document", "parse_number", "read_table", "text_document"]


def read_table(source: Any, spaced: bool = True) -> Table:
    """Of a Document, text, a DataFrame, a mapping of columns, or a list of records or of rows.

    Unless `spaced`, spaces alone never part the cells of a text.
    """
    from runtale.tables.read import read

    try:
        return read(source, spaced)
    except MemoryError:
        pass  # leaving the handler frees what was read so far
    raise InputError("There is not enough memory for the table. Keep only what you need of it.")
