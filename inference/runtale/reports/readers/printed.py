"""Matrices and tables as a terminal or a notebook prints them, among other lines."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from runtale.errors import InputError
from runtale.reports.readers.grid import read_grid
from runtale.reports.readers.matrix import is_truth_axis, read_matrix, stated_orientation
from runtale.reports.readers.reading import Reading
from runtale.tables import Table, read_table, text_document

Block = tuple[Reading, int]  # and the index of the line after it

_GAP = re.compile(r"\s{2,}|\t")
_NARROW_GAP = re.compile(r"\s{2,}|(?<![±-])\s(?=\d*\.\d)")  # pandas may leave only one space
_DECIMAL = re.compile(r"(?<!\d)\d*[.,]\d+ ?%?")
_DRAWN = re.compile(r"[|│┃]|\+[-=]|[─━]{3}")
_ARRAY_START = re.compile(r"\[\s*\[")
_ARRAY_ROW = re.compile(r"\[([^\[\]]*)\]")


def read_array(lines: Sequence[str], start: int) -> Block | None:
    """A NumPy array or a list of lists."""
    opening = _ARRAY_START.search(lines[start])
    if not opening:
        return None
    depth = 0
    for end in range(start, len(lines)):
        line = lines[end][opening.start() :] if end == start else lines[end]
        depth += line.count("[") - line.count("]")
        if depth <= 0 or (end > start and re.search(r"\[\s*\[|[a-df-z]", line)):
            break
    body = " ".join(lines[start : end + 1])[opening.start() :]
    if "..." in body and re.search(r"\d\s+\.\.\.\s+\d", body):
        raise InputError(
            'The matrix was shortened with "..." when it was printed. Save it whole, for '
            'example with numpy.savetxt("matrix.csv", matrix, fmt="%d", delimiter=",").'
        )
    rows = [row.replace(",", " ").split() for row in _ARRAY_ROW.findall(body)]
    caption = " ".join(lines[max(start - 1, 0) : start + 1])
    reading = read_matrix(rows, rows_are_truth=stated_orientation(caption))
    return (reading, end + 1) if reading else None


def read_bare_matrix(lines: Sequence[str], start: int) -> Block | None:
    """Rows of counts and nothing else, under a line that calls them a confusion matrix."""
    if not start or "confusion" not in lines[start - 1].casefold():
        return None
    counts = takewhile(re.compile(r"[\s\[]*\d[\d\s,\]]*").fullmatch, _from(lines, start))
    rows = [re.findall(r"\d+", line) for line in counts]
    reading = read_matrix(rows, rows_are_truth=stated_orientation(lines[start - 1]))
    return (reading, start + len(rows)) if reading else None


def read_labelled_matrix(lines: Sequence[str], start: int) -> Block | None:
    """R's `table`, caret's matrix or a pandas crosstab: the header repeats the rows' labels.

    R wraps a wide table, and prints the row labels again beside each group of columns.
    """
    header = " ".join(lines[start].split())
    if start and _ends_in_count(lines[start - 1]) and _ends_in_count(header):
        return None  # the middle of some other table
    first = start + 1
    row_axis = ""
    if first < len(lines) and _is_axis_line(lines[first]):
        row_axis, first = lines[first].strip(), first + 1
    rows = [line.split() for line in takewhile(_ends_in_count, _from(lines, first))]
    labels = _labels_under(header, rows, 0)
    if labels is None:
        return None
    names, width = labels
    corner = header.removesuffix(" ".join(names[:width]))
    cells, end = [row[-width:] for row in rows], first + len(rows)
    while len(cells[0]) < len(names):
        at = next(
            (i for i in range(end, min(end + 3, len(lines))) if lines[i].startswith(corner)), 0
        )
        rows = [line.split() for line in lines[at + 1 : at + 1 + len(names)]]
        more = _labels_under(" ".join(lines[at].split()), rows, len(cells[0])) if at else None
        if more is None or more[0] != names:
            return None
        cells = [old + new[-more[1] :] for old, new in zip(cells, rows, strict=True)]
        end = at + 1 + len(names)
    rows_are_truth = is_truth_axis(row_axis or corner)
    column_axis = is_truth_axis(corner if row_axis else lines[start - 1] if start else "")
    if rows_are_truth is None and column_axis is not None and len(lines[start - 1].split()) < 3:
        rows_are_truth = not column_axis
    reading = read_matrix(cells, names, names, rows_are_truth)
    return (reading, end) if reading else None


def _from(lines: Sequence[str], start: int) -> Iterator[str]:
    return (lines[index] for index in range(start, len(lines)))


def _is_axis_line(line: str) -> bool:
    return 0 < len(line.split()) < 3 and not line.split()[-1].isdigit()


def _ends_in_count(line: str) -> bool:
    parts = line.rsplit(None, 1)
    return len(parts) == 2 and parts[1].isdigit() and not parts[0].endswith(":")


def _labels_under(header: str, rows: list[list[str]], done: int) -> tuple[list[str], int] | None:
    """The rows' labels and their number of counts, if the header ends with those labels."""
    if len(rows) < 2:
        return None
    widest = min(len(rows) - done, min(map(len, rows)) - 1)
    for width in range(widest, max(widest - 8, 0), -1):
        names = [" ".join(row[:-width]) for row in rows]
        if f" {header}".endswith(" " + " ".join(names[done : done + width])):
            return names, width
    return None


def read_drawn_table(lines: Sequence[str], start: int) -> Block | None:
    """A Markdown table, or one drawn in a terminal."""
    if start and _DRAWN.search(lines[start - 1]):
        return None
    drawn = list(takewhile(_DRAWN.search, _from(lines, start)))
    rows = [row for line in drawn if "|" in (row := re.sub("[│┃]", "|", line))]
    if len(rows) < 2 or any(re.search(r"[^\W\d] ?[:=] ?\d", row) for row in rows[:1]):
        return None
    try:
        table = read_table(text_document("\n".join(rows)))
    except InputError:
        return None
    reading = read_grid(table)
    return (reading, start + len(drawn)) if reading else None


def read_aligned_table(lines: Sequence[str], start: int) -> Block | None:
    """Columns set apart by tabs or by runs of spaces, as in a printed DataFrame."""
    header = _cells(lines[start])
    if len(header) < 2 or any(_DECIMAL.fullmatch(name) or name.endswith(":") for name in header):
        return None
    if start and len(_cells(lines[start - 1])) == len(header) and lines[start - 1].strip("-= "):
        return None  # the middle of some other table
    header, columns, end = _aligned_columns(lines, start)
    # pandas ends the header with a backslash where the columns go on below.
    while header[-1:] == ["\\"] and end + 1 < len(lines):
        names, more, after = _aligned_columns(lines, end + 1)
        if not more or more[0] != columns[0]:
            break
        header, columns, end = header[:-1] + names[1:], columns + more[1:], after
    title = [lines[start - 1]] if start and len(lines[start - 1].split()) < 3 else []
    reading = read_grid(Table(header[: len(columns)], columns, title=title))
    if (
        reading
        and end < len(lines)
        and len(_DECIMAL.findall(lines[end])) > 1
        and ":" not in lines[end]
    ):
        reading.warnings.append(
            f"Line {end + 1} does not fit the table's columns, so the table was read only up to it."
        )
    return (reading, end) if reading else None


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
    for line in _from(lines, end):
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
    return _GAP.split(line.strip())
