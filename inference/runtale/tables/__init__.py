"""One reader for every form that a table comes in. It imports nothing heavy until it must."""

from runtale.tables.document import Document, decode, is_text, open_document, text_document
from runtale.tables.json_text import parse_json
from runtale.tables.numbers import parse_number
from runtale.tables.read import read_table
from runtale.tables.table import Table

__all__ = [
    "Document",
    "Table",
    "decode",
    "is_text",
    "open_document",
    "parse_json",
    "parse_number",
    "read_table",
    "text_document",
]
