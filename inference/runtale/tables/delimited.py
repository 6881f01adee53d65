"""Text tables: any common separator, aligned columns, and Markdown."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from runtale.errors import InputError
from runtale.tables.limits import MAX_BYTES, MAX_CELLS, check_shape
from runtale.tables.numbers import parse_number
from runtale.tables.table import Table, table_from_rows

_SPACES = " "
_ALIGNED = "  "
# Each separator's handicap, for texts that several of them split equally well.
_SEPARATORS = {"\t": 0.0, ";": 0.01, ",": 0.02, "|": 0.03, _ALIGNED: 0.2, _SPACES: 0.25}
_SAMPLE_ROWS = 60
_SAMPLE_CHARACTERS = 500_000
_LINE = re.compile(r"[^\n]+\n*")
_DECLARED = re.compile(r'\s*"?sep=([^\w\n"])"?[,;\t]*\n', re.IGNORECASE)
_WRAPPED = re.compile(r'^"((?:[^"\n]++|"")*+)"[,;]*$', re.MULTILINE)
_RULE = re.compile(r"[-=+|: \t─━═┼╪├┤┌┐└┘┬┴╞╡╒╕╘╛╤╧]*")
_EMPHASIS = re.compile(r"(\*{1,3}|__|`)(.+)\1")


def read_delimited(text: str, header: bool) -> Table:
    separator = None
    if declared := _DECLARED.match(text):
        separator, text = declared[1], text[declared.end() :]
    # An early count spares reading millions of rows only to refuse them. The exact one comes later.
    check_shape(text.count("\n") // (2 if "\n\n" in text else 1) - _SAMPLE_ROWS, 1)
    if not separator and _is_drawn(text[:_SAMPLE_CHARACTERS]):
        check_shape(1, _longest_row(text, "|"))
        return table_from_rows(_drawn_rows(text), header=header)
    # The limit is the csv module's, for the whole process; it is only ever raised.
    csv.field_size_limit(max(csv.field_size_limit(), MAX_BYTES))
    try:
        text = _unwrap(text)
        separator = separator or _find_separator(text[:_SAMPLE_CHARACTERS], header)
        if separator and text.count(separator) > MAX_CELLS // 20:
            # Loose, because quoted cells may hold the separator too.
            check_shape(1, _longest_row(text, separator) // 100)
        rows = _split(text, separator)
        if header:
            rows = _align_header(rows)
        return table_from_rows(rows, header=header, prefer_comma=separator == ";")
    except csv.Error as error:
        raise InputError(f"The table cannot be read: {error}. Save it again as CSV.") from None


def _lines(text: str) -> Iterator[str]:
    return (line[0] for line in _LINE.finditer(text))


def _longest_row(text: str, separator: str) -> int:
    return max((line.count(separator) for line in _lines(text)), default=0)


def _split(text: str, separator: str | None) -> Iterator[list[str]]:
    if separator is None:
        return ([line.strip().strip('"')] for line in _lines(text))
    if separator == _ALIGNED:
        return (re.split(" {2,}", line.strip()) for line in _lines(text))
    lines = _lines(text)
    if separator == _SPACES:
        lines = (line.strip() for line in lines)
    return _quoted_rows(lines, separator)


def _quoted_rows(lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    ended = False

    def watched() -> Iterator[str]:
        nonlocal ended
        yield from lines
        ended = True

    for number, row in enumerate(csv.reader(watched(), delimiter=separator, skipinitialspace=True)):
        # Only an open quote makes the parser run off the end, swallowing every later row.
        if ended and "\n" in row[-1].strip():
            raise csv.Error(f"a quotation mark in row {number + 1} is never closed")
        yield row


def _sample(text: str, separator: str) -> list[list[str]]:
    rows: list[list[str]] = []
    try:
        for row in _split(text, separator):
            if any(cell.strip() for cell in row):
                rows.append(row)
            if len(rows) == _SAMPLE_ROWS:
                break
    except csv.Error:
        pass  # the sample may end inside a quoted cell
    return rows


def _find_separator(text: str, header: bool) -> str | None:
    """The separator that gives the most even rows and the cleanest cells; None for one column."""
    lines = [line.strip() for line in islice(_lines(text), _SAMPLE_ROWS)]
    lone_name = header and len(lines) > 1 and not re.search(r"[,;\t| ]", lines[0])
    if lone_name and all(parse_number(line, True) is not None for line in lines[1:]):
        return None
    best, best_score = None, 0.0
    for separator, handicap in _SEPARATORS.items():
        rows = _sample(text, separator) if separator in text else []
        widths = Counter(len(row) for row in rows if len(row) > 1)
        if not widths or (separator in (_SPACES, _ALIGNED) and widths.total() < len(rows) * 0.6):
            continue
        if widths.total() == 1 and len(rows) > 3:
            continue
        cells = [cell for row in rows if len(row) > 1 for cell in row[:200]]
        evenness = (max(widths.values()) + widths.total()) / (2 * len(rows))
        score = evenness + sum(map(_is_clean, cells)) / len(cells) - handicap
        if score > best_score:
            best, best_score = separator, score
    return best


def _is_clean(cell: str) -> bool:
    cell = cell.strip(" %")
    if cell[:1] + cell[-1:] in ("[]", "()", "{}"):
        return True
    return not re.search(r'[,;\t|"]|\d +\d', cell) or parse_number(cell, True) is not None


def _unwrap(text: str) -> str:
    """A spreadsheet that opens a CSV with the wrong separator saves each line as one cell."""
    lines = [line.strip() for line in islice(_lines(text), _SAMPLE_ROWS)]
    wrapped = [match[1] for line in lines if (match := _WRAPPED.fullmatch(line))]
    if len(wrapped) < len(lines) / 2 or not all(re.search(r"[,;\t]", row) for row in wrapped):
        return text
    return _WRAPPED.sub(lambda match: match[1].replace('""', '"'), text)


def _align_header(rows: Iterator[list[str]]) -> Iterator[list[str]]:
    """R, and a printed DataFrame, write no cell above the row names."""
    top = list(islice((row for row in rows if any(row)), _SAMPLE_ROWS))
    width = len(top[-1]) if top else 0
    first = next((index for index, row in enumerate(top) if len(row) >= max(width - 1, 2)), None)
    if first is not None and len(top[first]) == width - 1:
        body = top[first + 1 :]
        names = {row[0] for row in body if len(row) == width and row[-1].strip()}
        has_numbers = body and any(parse_number(cell, True) is not None for cell in body[0])
        if len(names) == len(body) and has_numbers and not any("." in name for name in names):
            top[first].insert(0, "")
    return chain(top, rows)


def _is_drawn(text: str) -> bool:
    lines = [line.strip() for line in islice(_lines(text), _SAMPLE_ROWS)]
    framed = sum(len(line) > 2 and line[0] in "|│" and line[-1] in "|│" for line in lines)
    ruled = any("|" in line for line in lines) and any(
        len(line) < 5000 and "-" in line and ("|" in line or "+" in line) and _RULE.fullmatch(line)
        for line in lines
    )
    return ruled or framed > len(lines) / 3


def _drawn_rows(text: str) -> Iterator[list[str]]:
    """The first table of a Markdown page or a terminal's output, after the lines above it."""
    started = False
    for line in _lines(text):
        line = line.strip().replace("│", "|")
        if _RULE.fullmatch(line):
            continue
        if "|" in line:
            started = True
            cells = re.split(r"(?<!\\)\|", line.removeprefix("|").removesuffix("|"))
            yield [_plain(cell.strip().replace("\\|", "|")) for cell in cells]
        elif started:
            return
        else:
            yield [line]


def _plain(cell: str) -> str:
    emphasised = _EMPHASIS.fullmatch(cell)
    return emphasised[2] if emphasised else cell
