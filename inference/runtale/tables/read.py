"""Chooses the reader by a source's content, since names often lie."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import pandas as pd

from runtale.tables.delimited import read_delimited
from runtale.tables.document import PARQUET, WORKBOOK, Document
from runtale.tables.json_text import looks_like_json, parse_json, tabular_part
from runtale.tables.parquet import read_parquet
from runtale.tables.table import Table
from runtale.tables.tidy import from_frame, from_records, from_rows
from runtale.tables.workbook import read_workbook

# What comes along when a table is copied from a chat or a README.
_WRAPPING = re.compile(r"\A\s*(?:```\w*\n|//[^\n]*\n)++")
# knitr's marks, and a printed tibble's title, row of types and footer.
_TIBBLE = re.compile(r"(?m)^(?:## |#> )?(?:# .*|(?: +<[a-z]+>)+ *$)?")


def read(source: Any, spaced: bool = True) -> Table:
    if isinstance(source, Document):
        if source.data.startswith(WORKBOOK):
            return read_workbook(source)
        if source.data.startswith(PARQUET):
            return read_parquet(source)
        table = read(source.text, spaced)
        return replace(table, notes=source.notes + table.notes)
    if isinstance(source, str):
        text = _WRAPPING.sub("", source.rstrip("\n").removesuffix("\n```"))
        if "# A tibble: " in text[:200]:
            text = re.sub(" +", " ", _TIBBLE.sub("", text))
        if not looks_like_json(text):
            return read_delimited(text, spaced)
        source = tabular_part(parse_json(text))
    if isinstance(source, Mapping):
        source = pd.DataFrame({name: list(cells) for name, cells in source.items()}, dtype=object)
    if isinstance(source, pd.DataFrame):
        return from_frame(source)
    return from_records(source) if all(isinstance(r, dict) for r in source) else from_rows(source)
