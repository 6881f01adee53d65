"""A confusion matrix as NumPy, R or pandas prints it, among other lines."""

import re
from collections.abc import Sequence
from itertools import takewhile

from runtale.errors import InputError
from runtale.scorecards.formats.matrix import (
    is_derived,
    is_truth_axis,
    read_matrix,
    stated_orientation,
)
from runtale.scorecards.reading.evaluation import Claim
from runtale.scorecards.reading.lines import lines_from

_ARRAY_START = re.compile(r"\[\s*\[")
_DENSE = re.compile(r"DenseMatrix\((\d{1,4}), \1, \[([\d., ]+)\], (?:0|False|(1|True))\)")
_RULE = re.compile(r"[-=+| ]*[-=]{3}[-=+| ]*")
_CELL = re.compile(r"[(=]?\d*[.,]?\d[\d.,/e-]*%?\)?")
_ARRAY_ROW = re.compile(r"\[([^\[\]]*)\]")


def read_lines(lines: Sequence[str], start: int) -> Claim | None:
    readers = _array, _dense_matrix, _bare_rows, _with_extras, _labelled
    return next(filter(None, (read(lines, start) for read in readers)), None)


def _dense_matrix(lines: Sequence[str], start: int) -> Claim | None:
    """Spark's repr, which lists the cells column by column unless its last argument is true."""
    if not (match := _DENSE.search(lines[start])):
        return None
    size, cells = int(match[1]), match[2].replace(",", " ").split()
    if size > len(cells):
        return None
    rows = [cells[i * size : (i + 1) * size] if match[3] else cells[i::size] for i in range(size)]
    found = read_matrix(rows, rows_are_truth=True)
    return (found, start + 1) if found else None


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
    counts = takewhile(re.compile(r"[\s\[]*\d[\d\s,.\]]*").fullmatch, lines_from(lines, start))
    rows = [re.findall(r"[\d.]+", line) for line in counts]
    found = read_matrix(rows, rows_are_truth=stated_orientation(lines[start - 1]))
    return (found, start + len(rows)) if found else None


def _with_extras(lines: Sequence[str], start: int) -> Claim | None:
    """A header of the rows' labels, with bars, shares, totals or rates, as in Stata or H2O."""
    if start + 2 >= len(lines) or not re.search(r"\d|--|==", lines[start + 1] + lines[start + 2]):
        return None
    header, row_axis = _tokens(lines[start]), ""
    if len(header) < 2 or (start and _is_row(_tokens(lines[start - 1])) and _is_row(header)):
        return None
    rows: list[list[str]] = []
    end = start + 1
    for index in range(start + 1, len(lines)):
        if _is_row(tokens := _tokens(lines[index])):
            rows.append(tokens)
            end = index + 1
        elif (
            index == start + 1 and _is_axis_line(lines[index]) and not _RULE.fullmatch(lines[index])
        ):
            row_axis = lines[index]
        elif not _RULE.fullmatch(lines[index]):
            break
    width = min(map(_numbers_ending, rows[:2]), default=0)
    names = [" ".join(row[:-width]) for row in rows[:2] + [r for r in rows[2:] if len(r) > width]]
    while len(names) > 2 and is_derived(names[-1]) and not _is_class(names, header):
        names.pop()
    corner, found, tail = f" {' '.join(header)} ".lower().rpartition(f" {' '.join(names)} ".lower())
    is_clear = not tail or is_derived(tail.strip()) or all(map(is_derived, tail.split()))
    if (
        not 2 <= len(names) <= width
        or not found
        or not is_clear
        or (width > len(names)) != bool(tail)
    ):
        return None
    if len(rows) > len(names) + 2:
        return None
    above = lines[start - 1] if start else ""
    rows_are_truth = _orientation(corner, row_axis, " ".join(_tokens(above)))
    if rows_are_truth is None and re.search("(?i)error|recall|support", tail):
        rows_are_truth = True
    cells = [row[-width:][: len(names)] for row in rows[: len(names)]]
    matrix = read_matrix(cells, names, names, rows_are_truth)
    taken = all(is_derived(" ".join(r[: -_numbers_ending(r)])) for r in rows[len(names) :])
    return (matrix, end) if matrix and taken else None


def _is_class(names: list[str], header: list[str]) -> bool:
    """A closing row called "error" is a class if the header has it in the same place."""
    return f" {' '.join(names)} " in f" {' '.join(header)} " and names[-1].casefold() in (
        "error",
        "support",
    )


def _tokens(line: str) -> list[str]:
    return re.sub(r"(?<=\d) +(?:= *)?(\d+) / (?=\d)", r" \1/", line.replace("|", " ")).split()


def _numbers_ending(tokens: list[str]) -> int:
    """The first token is a label, even if it is a number."""
    return sum(1 for _ in takewhile(_CELL.fullmatch, reversed(tokens[1:])))


def _is_row(tokens: list[str]) -> bool:
    return _numbers_ending(tokens) > 1 and not tokens[0].endswith(":")


def _orientation(corner: str, row_axis: str, above: str) -> bool | None:
    """Whether the rows are the truth: by a caption, their own title, or that of the columns."""
    for said in (stated_orientation(above), is_truth_axis(row_axis or corner)):
        if said is not None:
            return said
    title = corner if row_axis else above
    column_axis = is_truth_axis(title) if len(title.split()) < 4 else None
    return None if column_axis is None else not column_axis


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
    rows_are_truth = _orientation(corner, row_axis, lines[start - 1] if start else "")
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
