"""Choose the reader that a document's content calls for."""

from runtale.tables.delimited import read_delimited
from runtale.tables.document import Document, decode, kind_of
from runtale.tables.json_text import looks_like_json, parse_json_values, table_from_json
from runtale.tables.table import Table


def read_table(document: Document, *, header: bool = True) -> Table:
    """The document's table, without its empty rows and title.

    With `header=False` the first row is data, and every name is "". Parquet files and JSON
    records name their columns either way.
    """
    kind = kind_of(document)
    if kind == "zip":
        from runtale.tables.workbook import read_workbook

        return read_workbook(document, header)
    if kind == "parquet":
        from runtale.tables.parquet import read_parquet

        return read_parquet(document)
    text = decode(document)
    if looks_like_json(text):
        return table_from_json(parse_json_values(text), header)
    return read_delimited(text, header)
