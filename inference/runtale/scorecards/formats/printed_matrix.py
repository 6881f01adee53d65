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
_LABEL_AFTER = re.compile(r"([\d\s]+)\| *(\d+) = (.+)")
_MOST_SPARE = 8  # numbers in a row that are no cells: in its label, or totals and rates

Rows = dict[int, list[str]]  # each one's words, by its line
Grid = tuple[list[str], list[list[str]], int]  # the labels, the cells, and the line after them


def read_lines(lines: Sequence[str], start: int) -> Claim | None:
    readers = _array, _dense_matrix, _labels_after, _bare_rows, _labelled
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


def _labels_after(lines: Sequence[str], start: int) -> Claim | None:
    """Rows such as "45 5 | 0 = cat" under the classes' numbers, as in Deeplearning4j."""
    numbers = lines[start].split()
    if len(numbers) < 2 or not all(map(str.isdigit, numbers)):
        return None
    first = start + 1 + any(map(_RULE.fullmatch, lines[start + 1 : start + 2]))
    rows = list(filter(None, map(_LABEL_AFTER.fullmatch, lines[first : first + len(numbers)])))
    if [row[2] for row in rows] != numbers:
        return None
    names = [row[3].strip() for row in rows]
    found = read_matrix([row[1].split() for row in rows], names, names, True)
    return (found, first + len(rows)) if found else None


def _labelled(lines: Sequence[str], start: int) -> Claim | None:
    """The header repeats the rows' labels, as in R or pandas. Totals or rates may close either."""
    above = _tokens(lines[start - 1]) if start else []
    top = start + bool(_RULE.fullmatch(lines[start]))
    if top + 2 >= len(lines) or not re.search(r"\d|--|==", lines[top + 1] + lines[top + 2]):
        return None
    header = _tokens(lines[top])
    if len(header) < 2 or (_is_row(above) and _is_row(header)):
        return None  # the middle of some other table
    row_axis = lines[top + 1] if _is_axis_line(lines[top + 1]) else ""
    rows = _rows_from(lines, top + 1 + bool(row_axis))
    if not (layout := _layout(header, list(rows.values()))):
        return None
    size, width, corner, tail = layout
    if not (whole := _unwrapped(lines, rows, width, corner) or _closed(rows, size, width)):
        return None
    names, cells, end = whole
    rows_are_truth = _orientation(corner, row_axis, " ".join(above))
    if rows_are_truth is None and re.search("error|recall|support", tail):
        rows_are_truth = True
    found = read_matrix(cells, names, names, rows_are_truth)
    return (found, end) if found else None


def _rows_from(lines: Sequence[str], start: int) -> Rows:
    rows = {}
    for index in range(start, len(lines)):
        if _is_row(tokens := _tokens(lines[index])):
            rows[index] = tokens
        elif not _RULE.fullmatch(lines[index]):
            break
    return rows


def _layout(header: list[str], rows: list[list[str]]) -> tuple[int, int, str, str] | None:
    """How many labels the header has, the cells in a row, and the header before and after them.

    A label may end in a number, so only the header can tell where the cells begin.
    """
    said = f" {' '.join(header)} ".lower()
    widest = min(map(_numbers_ending, rows[:2]), default=0)
    for width in range(widest, max(widest - _MOST_SPARE, 1), -1):
        names = list(takewhile(bool, (" ".join(row[:-width]) for row in rows[:width])))
        for size in range(len(names), max(width - _MOST_SPARE, 1), -1):
            corner, found, tail = said.rpartition(f" {' '.join(names[:size])} ".lower())
            if not found or (width > size) != bool(tail):
                continue
            if is_derived(tail.strip()) or all(map(is_derived, tail.split())):
                return size, width, corner, tail
    return None


def _closed(rows: Rows, size: int, width: int) -> Grid | None:
    """The classes' rows with any totals or rates under them, unless more counts follow."""
    places, body = list(rows), list(rows.values())
    end = size
    while end < len(body) and is_derived(" ".join(body[end][: -_numbers_ending(body[end])])):
        end += 1
    if end < len(body) and places[end] == places[end - 1] + 1 and body[end][-1].isdigit():
        return None
    names = [" ".join(row[:-width]) for row in body[:size]]
    return names, [row[-width:][:size] for row in body[:size]], places[end - 1] + 1


def _unwrapped(lines: Sequence[str], rows: Rows, width: int, corner: str) -> Grid | None:
    """R wraps a wide table, and prints the rows' labels again beside each group of columns."""
    labels = (" ".join(row[:-width]) for row in rows.values())
    # The next header looks like a row, where the labels are numbers.
    names = list(takewhile(lambda name: name.lower() not in ("", corner.strip()), labels))
    if len(names) <= width:
        return None
    cells = [row[-width:] for row in rows.values()][: len(names)]
    end = list(rows)[len(names) - 1] + 1
    while (done := len(cells[0])) < len(names):
        blocks = (_next_columns(lines, at, names, done) for at in range(end, end + 3))
        if not (block := next(filter(None, blocks), None)):
            return None
        cells, end = [old + new for old, new in zip(cells, block[1], strict=True)], block[2]
    return names, cells, end


def _next_columns(lines: Sequence[str], at: int, names: list[str], done: int) -> Grid | None:
    header = f" {' '.join(_tokens(' '.join(lines[at : at + 1])))}"
    first = at + 1 + any(map(_is_axis_line, lines[at + 1 : at + 2]))
    rows = [_tokens(line) for line in lines[first : first + len(names)]]
    width = len(rows[0]) - len(names[0].split()) if rows else 0
    if width < 1 or not header.endswith(f" {' '.join(names[done : done + width])}"):
        return None
    is_same = [" ".join(row[:-width]) for row in rows] == names
    return (names, [row[-width:] for row in rows], first + len(rows)) if is_same else None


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


def _is_axis_line(line: str) -> bool:
    said = _tokens(line)
    return 0 < len(said) < 3 and not said[-1].isdigit() and not _RULE.fullmatch(line)
