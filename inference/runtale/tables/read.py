"""Choose the reader that a document's content calls for."""

import re

from runtale.errors import InputError
from runtale.tables.delimited import read_delimited
from runtale.tables.document import Document, decode, kind_of
from runtale.tables.json_text import looks_like_json, parse_json_values, table_from_json
from runtale.tables.table import Table

# What comes along when a table is copied from a chat or a README.
_WRAPPING = re.compile(r"\A\s*(?:```\w*\n|//[^\n]*\n)++")


def read_table(document: Document, *, header: bool = True) -> Table:
    """The document's table, without its empty rows and title.

    With `header=False` the first row is data, and every name is "". Parquet files and JSON
    records name their columns either way.
    """
    try:
        return _read_by_kind(document, header)
    except MemoryError:
        pass  # leaving the handler frees what was read so far
    raise InputError(
        f"There is not enough memory to read {document.name}. "
        "Keep only the rows and columns that you need."
    )


def _read_by_kind(document: Document, header: bool) -> Table:
    kind = kind_of(document)
    if kind == "zip":
        from runtale.tables.workbook import read_workbook

        return read_workbook(document, header)
    if kind == "parquet":
        from runtale.tables.parquet import read_parquet

        return read_parquet(document)
    text = _WRAPPING.sub("", decode(document).rstrip("\n").removesuffix("\n```"))
    if looks_like_json(text):
        return table_from_json(parse_json_values(text), header)
    return read_delimited(text, header)
