"""Matrices and tables as a terminal or a notebook prints them, among other lines."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from runtale.errors import InputError
from runtale.reports.readers.grid import read_grid
from runtale.reports.readers.matrix import is_truth_axis, read_matrix
from runtale.reports.readers.reading import Reading
from runtale.tables import Table, read_table, text_document

Block = tuple[Reading, int]  # and the index of the line after it

_GAP = re.compile(r"\s{2,}|\t")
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
    reading = read_matrix([row.replace(",", " ").split() for row in _ARRAY_ROW.findall(body)])
    return (reading, end + 1) if reading else None


def read_labelled_matrix(lines: Sequence[str], start: int) -> Block | None:
    """R's `table`, caret's matrix or a pandas crosstab: the header repeats the rows' labels.

    R wraps a wide table, and prints the row labels again beside each group of columns.
    """
    header = " ".join(lines[start].split())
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
    drawn = list(
        takewhile(lambda line: re.search(r"[|│┃]|\+[-=]|[─━]{3}", line), _from(lines, start))
    )
    if len(drawn) < 2 or (start and "|" in lines[start - 1]):
        return None
    text = re.sub(r"(?m)^[^|│┃\n]*$", "", "\n".join(drawn)).replace("┃", "|")
    reading = (
        read_grid(read_table(text_document(text)))
        if text.count("|") + text.count("│") > 1
        else None
    )
    return (reading, start + len(drawn)) if reading else None


def read_aligned_table(lines: Sequence[str], start: int) -> Block | None:
    """Columns set apart by tabs or by runs of spaces, as in a printed DataFrame."""
    header = _cells(lines[start])
    if len(header) < 2 or ":" in lines[start] and len(header) == 2 and header[0].endswith(":"):
        return None
    if any(re.fullmatch(r"\d*[.,]\d+ ?%?", name) for name in header):
        return None
    rows: list[list[str]] = []
    end = start + 1
    for line in _from(lines, start + 1):
        cells = _cells(line)
        is_filler = not line.strip("-= \t") if line.strip() else False
        if not rows and (is_filler or (len(cells) == 1 and end == start + 1 and cells[0])):
            end += 1  # a rule, or the name of the index
            continue
        if len(cells) - len(header) not in (0, 1) or (rows and len(cells) != len(rows[0])):
            break
        rows.append(cells)
        end += 1
    if not rows:
        return None
    header = [""] * (len(rows[0]) - len(header)) + header
    index_name = lines[start + 1].strip() if end - start - 1 > len(rows) else ""
    if index_name.strip("-= \t"):
        header[0] = f"{index_name} {header[0]}".strip()
    title = [lines[start - 1]] if start and len(lines[start - 1].split()) < 3 else []
    reading = read_grid(Table(header, [list(c) for c in zip(*rows, strict=True)], title=title))
    return (reading, end) if reading else None


def _cells(line: str) -> list[str]:
    if "\t" in line.strip():
        return [cell.strip() for cell in line.rstrip().split("\t")]
    return _GAP.split(line.strip())
