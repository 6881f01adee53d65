"""A confusion matrix as NumPy, R or pandas prints it, among other lines."""

import re
from collections.abc import Sequence
from itertools import takewhile

from runtale.errors import InputError
from runtale.scorecards.formats.matrix import is_truth_axis, read_matrix, stated_orientation
from runtale.scorecards.reading.evaluation import Claim
from runtale.scorecards.reading.lines import lines_from

_ARRAY_START = re.compile(r"\[\s*\[")
_ARRAY_ROW = re.compile(r"\[([^\[\]]*)\]")


def read_lines(lines: Sequence[str], start: int) -> Claim | None:
    return _array(lines, start) or _bare_rows(lines, start) or _labelled(lines, start)


def _array(lines: Sequence[str], start: int) -> Claim | None:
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
    found = read_matrix(rows, rows_are_truth=stated_orientation(caption))
    return (found, end + 1) if found else None


def _bare_rows(lines: Sequence[str], start: int) -> Claim | None:
    """Rows of counts and nothing else, under a line that calls them a confusion matrix."""
    if not start or "confusion" not in lines[start - 1].casefold():
        return None
    counts = takewhile(re.compile(r"[\s\[]*\d[\d\s,\]]*").fullmatch, lines_from(lines, start))
    rows = [re.findall(r"\d+", line) for line in counts]
    found = read_matrix(rows, rows_are_truth=stated_orientation(lines[start - 1]))
    return (found, start + len(rows)) if found else None


def _labelled(lines: Sequence[str], start: int) -> Claim | None:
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
    rows = [line.split() for line in takewhile(_ends_in_count, lines_from(lines, first))]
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
    found = read_matrix(cells, names, names, rows_are_truth)
    return (found, end) if found else None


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
