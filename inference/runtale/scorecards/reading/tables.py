"""Finds the tables that a terminal or a notebook prints among other lines."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile

from runtale.errors import InputError
from runtale.scorecards.formats import first_claim
from runtale.scorecards.reading.choice import heading_split
from runtale.scorecards.reading.evaluation import Claim, Evaluation
from runtale.scorecards.reading.lines import lines_from
from runtale.tables import Table, read_table
from runtale.tables.table import distinct_names

_NARROW_GAP = re.compile(r"\s{2,}|(?<![±-])\s(?=\d*\.\d)")  # pandas may leave only one space
_DECIMAL = re.compile(r"(?<!\d)\d*[.,]\d+ ?%?")
_DRAWN = re.compile(r"[|│┃]|\+[-=]|[─━]{3}")


def claim_table(table: Table) -> Evaluation | None:
    found = first_claim("read_table", table) if table.columns[0] else None
    split = heading_split(table.title[-1]) if table.title else None
    return found and found.noting(*table.notes, split=found.split or split)


def read_drawn_table(lines: Sequence[str], start: int) -> Claim | None:
    """A Markdown table, or one drawn in a terminal."""
    if start and _DRAWN.search(lines[start - 1]):
        return None
    drawn = list(takewhile(_DRAWN.search, lines_from(lines, start)))
    rows = [row for line in drawn if "|" in (row := re.sub("[│┃]", "|", line))]
    table = None
    if len(rows) > 1 and not re.search(r"[^\W\d] ?[:=] ?\d", rows[0]):
        with suppress(InputError):
            table = read_table("\n".join(rows))
    return (found, start + len(drawn)) if table and (found := claim_table(table)) else None


def read_aligned_table(lines: Sequence[str], start: int) -> Claim | None:
    """Columns set apart by tabs or by runs of spaces, as in a printed DataFrame."""
    header, above = _cells(lines[start]), lines[start - 1] if start else ""
    if len(header) < 2 or any(_DECIMAL.fullmatch(name) or name.endswith(":") for name in header):
        return None
    if len(_cells(above)) == len(header) and above.strip("-= "):
        return None  # the middle of some other table
    header, columns, end = _aligned_columns(lines, start)
    # pandas ends the header with a backslash where the columns go on below.
    while header[-1:] == ["\\"] and end + 1 < len(lines):
        names, more, after = _aligned_columns(lines, end + 1)
        if not more or more[0] != columns[0]:
            break
        header, columns, end = header[:-1] + names[1:], columns + more[1:], after
    if not columns:
        return None
    table = read_table(dict(zip(distinct_names(header), columns, strict=False)))
    found = claim_table(replace(table, title=(above,) * (len(above.split()) < 3)))
    below = lines[end] if end < len(lines) else ""
    if found and len(_DECIMAL.findall(below)) > 1 and ":" not in below:
        misfit = f"Line {end + 1} does not fit the table's columns"
        found = found.warning(f"{misfit}, so the table was read only up to it.")
    return (found, end) if found else None


def _aligned_columns(lines: Sequence[str], start: int) -> tuple[list[str], list[list[str]], int]:
    """The header, the columns, and the line after the last row."""
    header = _cells(lines[start])
    named = len(header) - (header[-1] == "\\")
    end = start + 1
    index_name = ""
    if end < len(lines) and lines[end].strip():
        under = lines[end].strip("-= \t")
        if not under or (len(_cells(under)) == 1 and not _DECIMAL.search(under)):
            index_name, end = under, end + 1
    rows: list[list[str]] = []
    for line in lines_from(lines, end):
        widths = [len(rows[0])] if rows else [named, named + 1]
        splits = (_cells(line), _NARROW_GAP.split(line.strip()))
        cells = next((cells for cells in splits if len(cells) in widths), None)
        if cells is None or not line.strip():
            break
        rows.append(cells)
    if not rows:
        return [], [], end
    header = [""] * (len(rows[0]) - named) + header
    header[0] = f"{index_name} {header[0]}".strip()
    return header, [list(column) for column in zip(*rows, strict=True)], end + len(rows)


def _cells(line: str) -> list[str]:
    if "\t" in line.strip():
        return [cell.strip() for cell in line.rstrip().split("\t")]
    return re.split(r"\s{2,}|\t", line.strip())
