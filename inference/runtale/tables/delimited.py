"""Text tables: any common separator, aligned columns, and Markdown."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

import pandas as pd
from clevercsv import Sniffer

from runtale.errors import InputError
from runtale.tables.limits import check_shape
from runtale.tables.numbers import is_number
from runtale.tables.stacked import MOST_TABLES
from runtale.tables.table import Table
from runtale.tables.tidy import from_grid, from_rows

_DECLARED = re.compile(r'\s*"?sep=([!#-/:-@\[-^`{-~\t ])"?[,;\t]*\n', re.IGNORECASE)
_WRAPPED = re.compile(r'^"((?:[^"\n]++|"")*+)"[,;]*$', re.MULTILINE)
_RULE = re.compile(r"[-=+|: \t─━═┼╪├┤┌┐└┘┬┴╞╡╒╕╘╛╤╧]*")
_EMPHASIS = re.compile(r"^(\*{1,3}|__|`)(.+)\1$")


def read_delimited(text: str, spaced: bool) -> Table:
    declared = _DECLARED.match(text)
    text = _unwrapped(text[declared.end() :] if declared else text)
    if not declared and _is_drawn(_top(text)):
        first, *others = map(from_rows, islice(_drawn_tables(text), MOST_TABLES))
        return replace(first, below=(*first.below, *others))
    separator = declared[1] if declared else _separator(_top(text), spaced)
    if separator == " ":
        text = re.sub(r"(?m)^ +|(?<! ) +$", "", text)
        # Columns that are aligned throughout may have single spaces within their cells.
        body = _top(text)[1:][-10:]
        gaps = {len(re.findall(" {2,}", line)) * (not re.search(r"\d \d", line)) for line in body}
        if len(gaps) == 1 and all(gaps):
            separator, text = "\t", re.sub(" {2,}", "\t", text)
    text = _with_corner(text, separator)
    width = _checked_width(text, separator)
    try:
        grid = pd.read_csv(
            io.BytesIO(text.encode()),
            sep=separator,
            names=range(width),
            index_col=False,
            dtype=object,
            na_filter=False,
            skipinitialspace=True,
        )
    except ValueError as error:
        unclosed = re.search(r"inside string starting at row (\d+)", str(error))
        cause = unclosed and f"a quotation mark in row {int(unclosed[1]) + 1} is never closed"
        raise InputError(f"The table cannot be read: {cause or error}. Save it again.") from None
    return from_grid(grid, str.strip, prefer_comma=separator == ";")


def _top(text: str) -> list[str]:
    return [line for line in text[:50_000].split("\n") if line.strip()][:60]


def _separator(lines: list[str], spaced: bool) -> str:
    if all(map(is_number, lines[1:])) and re.fullmatch(r"[^,;\t| ]*", "".join(lines[:1])):
        return "\t"  # one column, whose commas are decimal marks
    lines = [re.sub(" +", " ", line.strip(" ")) for line in lines]
    dialect = Sniffer().sniff("\n".join(lines), [*",;\t|", *" " * spaced])
    return (dialect and dialect.delimiter) or ","


def _checked_width(text: str, separator: str) -> int:
    """Counted before any cell is made, and so as to allow rows longer than the first."""
    mark = re.escape(separator)
    bare = re.sub(rf'(?<![^\n{mark}]) *+"(?:[^"]++|"")*+"', '"', text) if '"' in text else text
    check_shape(bare.count("\n") // 2 - 100, 1)  # before a list of the lines is made
    widths = [line.count(separator) + 1 for line in bare.split("\n") if line.strip(separator)]
    check_shape(len(widths) - 1, max(widths, default=1))
    return max(widths, default=1)


def _unwrapped(text: str) -> str:
    """A spreadsheet that opens a CSV with the wrong separator saves each line as one cell."""
    lines = _top(text)
    wrapped = [match[1] for line in lines if (match := _WRAPPED.fullmatch(line.strip()))]
    if len(wrapped) < len(lines) / 2 or not all(re.search(r"[,;\t]", row) for row in wrapped):
        return text
    return _WRAPPED.sub(lambda match: match[1].replace('""', '"'), text)


def _with_corner(text: str, separator: str) -> str:
    """R, and a printed DataFrame, write no cell above the row names."""
    lines = _top(text[: text.rfind("\n", 0, 50_000)] if len(text) > 50_000 else text)
    rows = [
        next(csv.reader([x[:50_000]], delimiter=separator, skipinitialspace=True)) for x in lines
    ]
    width = len(rows[-1]) if rows else 0
    first = next((index for index, row in enumerate(rows) if len(row) >= max(width - 1, 2)), None)
    if first is None or len(rows[first]) != width - 1:
        return text
    body = [row for row in rows[first + 1 :] if any(row)]
    names = {row[0] for row in body if len(row) == width and row[-1].strip() and "." not in row[0]}
    has_names = body and len(names) == len(body) and any(map(is_number, body[0]))
    return text.replace(lines[first], f'""{separator}{lines[first]}', 1) if has_names else text


def _is_drawn(lines: list[str]) -> bool:
    framed = sum(bool(re.fullmatch(r"[|│].+[|│]", line.strip())) for line in lines)
    ruled = any("-" in line and {"|", "+"} & {*line} and _RULE.fullmatch(line) for line in lines)
    return (ruled and any("|" in line for line in lines)) or framed > len(lines) / 3


def _drawn_tables(text: str) -> Iterator[list[list[str]]]:
    """The tables of a Markdown page or a terminal's output, each after the lines above it."""
    rows: list[list[str]] = []
    started, count = False, 0
    for line in map(str.strip, io.StringIO(text.replace("│", "|"))):
        if _RULE.fullmatch(line):
            continue
        if started and "|" not in line:
            yield rows
            rows, count = [], count + 1
        started = "|" in line
        check_shape(len(rows) - 100, line.count("|") - 1)
        cells = re.split(r"(?<!\\)\|", line.removeprefix("|").removesuffix("|"))
        rows.append(
            [_EMPHASIS.sub(r"\2", re.sub(r"\\([|_*])", r"\1", cell.strip())) for cell in cells]
        )
    if started or not count:
        yield rows
