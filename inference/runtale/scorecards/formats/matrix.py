"""Confusion matrices: their labels, their totals, and which way round they lie."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from runtale.errors import InputError
from runtale.metrics import find_metric, identify, words
from runtale.scorecards.counts import Confusion, flipped, scaled_to_whole
from runtale.scorecards.reading.evaluation import Evaluation
from runtale.scorecards.reading.labels import check_class_count, label_key
from runtale.scorecards.reading.numbers import finest, read_count, read_number
from runtale.scorecards.reading.scores import MATRIX
from runtale.scorecards.reading.unread import is_no_score
from runtale.scorecards.scorecard import ClassScores
from runtale.tables.table import Cell, Table

_TRUTH = (
    r"actual|true|truth|reference|ref|observed|obs|real|gold|target|y[ _]?test|expected|"
    r"label(?=_pred)|verdadero|réel|vrai|wahr|tatsächlich"
)
_PREDICTION = r"predictions?|predicted|preds?|predict|classified(?: as)?|predic(?:ho|ción)|prédit"
_AXIS = re.compile(rf"(?<![a-z])(?:({_TRUTH})|{_PREDICTION})(?![a-z])", re.IGNORECASE)
_AXIS_PREFIX = re.compile(rf"(?:{_TRUTH}|{_PREDICTION})[\s_:.=-]+(.+)", re.IGNORECASE)
_AXIS_SUFFIX = re.compile(rf"(.+?)[\s_(]{{1,3}}(?:{_TRUTH}|{_PREDICTION})\)?", re.IGNORECASE)
_MARGINS = {"all", "total", "totals", "sum", "σ", "suma", "summe"}
_BY_TRUE_CLASS = {"error", "errors", "recall", "sensitivity", "support", "correct"}
_DERIVED = _BY_TRUE_CLASS | {"precision", "rate", "percent", "total", "n", "count"}
_SUM_SLACK = 0.035  # for shares that were rounded
_ROWS_ARE = re.compile(
    r"(rows?|vertical|col(?:umn)?s?)\b(?: labels)?\W{1,5}(?:are |is )?(?:the )?(\w+)", re.IGNORECASE
)


def is_truth_axis(text: str) -> bool | None:
    """Whether the first axis that a text names is the truth, if it names one."""
    axis = _AXIS.search(text)
    return bool(axis[1]) if axis else None


def read_table(table: Table) -> Evaluation | None:
    """A table of counts, with labels on both sides, on one, or on none."""
    header, columns, comma = table.header, table.columns, table.decimal_comma
    for names in (header[1:], list(map(str, columns[0][:200]))):
        if names and 2 * sum(bool(find_metric(name)) for name in names) >= len(names):
            return None  # a table of scores, which may be square too
    hint = _rows_are_truth(header[0], " ".join(table.title))
    first = next((i for i, column in enumerate(columns) if _are_numbers(column[-1:])), None)
    # Three folds of cross_validate make a square table too.
    if first is None or len(columns[0]) > 2 * len(columns) + 2 or "fit_time" in header:
        return None
    if first == 0 and len(header) == len(columns[0]) + 1 and _are_numbers(header):
        return read_matrix([header, *zip(*columns, strict=True)], comma=comma)
    is_crosstab = not _are_numbers(header[:1]) and set(header[1:]) <= set(map(str, columns[0]))
    if first == 0 and (
        not header[0] or is_crosstab or hint is not None or len(header) != len(columns[0])
    ):
        first = 1
    rows = [row for row in zip(*columns, strict=True) if set(row[first:]) - {""}]
    labels = [str(row[first - 1]) for row in rows] if first else header
    cells = [row[first:] for row in rows]
    corner, names = header[first - 1] if first else "", header[first:]
    is_label = corner and is_truth_axis(corner) is None and not _are_numbers(labels)
    if is_label and len(cells) + 1 == len(names) and _are_numbers(names):  # the first class's row
        return read_matrix([names, *cells], [corner, *labels], [corner, *labels], comma=comma)
    if first == 0 and not _are_numbers(header):  # any square table has this shape
        with suppress(InputError):
            return read_matrix(cells, labels, names, hint, comma)
        return None
    if first > 1 and hint is None:
        hint = is_truth_axis(" ".join(map(str, columns[0])))
    return read_matrix(cells, labels, names, hint, comma)


def _are_numbers(cells: Sequence[Cell]) -> bool:
    return bool(cells) and all(read_number(cell) or read_count(cell) is not None for cell in cells)


def stated_orientation(text: str) -> bool | None:
    """Whether the rows are the truth, by a caption such as "rows = predicted"."""
    said = _ROWS_ARE.search(text[:1000])
    truth = is_truth_axis(said[2]) if said else None
    return None if said is None or truth is None else truth == (said[1][0] in "rRvV")


def _rows_are_truth(corner: str, above: str) -> bool | None:
    """The corner names the rows' axis first; a line above the header names the columns'."""
    if (truth := stated_orientation(f"{corner} {above}")) is not None:
        return truth
    if (truth := is_truth_axis(corner)) is not None:
        return truth
    axes = {bool(axis[1]) for axis in _AXIS.finditer(above)}
    return not axes.pop() if len(axes) == 1 else None


def read_matrix(
    cells: Sequence[Sequence[Cell]],
    row_labels: Sequence[str] = (),
    column_labels: Sequence[str] = (),
    rows_are_truth: bool | None = None,
    comma: bool = False,
) -> Evaluation | None:
    """None unless the cells are counts, or shares of each class, under one set of labels."""
    if len(cells) < 2 or not cells[0] or any(len(row) != len(cells[0]) for row in cells):
        return None
    bare = not row_labels
    if bare:
        row_labels = column_labels = [str(index) for index in range(len(cells))]
    if len(column_labels) != len(cells[0]):
        return None
    kept_rows = _class_places(row_labels, cells, column_labels)
    kept = _class_places(column_labels, list(zip(*cells, strict=True)), row_labels)
    extras = {word for i, name in enumerate(column_labels) if i not in kept for word in words(name)}
    if rows_are_truth is None and extras & _BY_TRUE_CLASS:
        rows_are_truth = True
    cells = [[cells[row][column] for column in kept] for row in kept_rows]
    rows, row_axis = _strip_axis([row_labels[index] for index in kept_rows])
    columns, column_axis = _strip_axis([column_labels[index] for index in kept])
    if not rows or not columns:
        return None
    check_class_count(max(len(rows), len(columns)))
    if row_axis is not None or column_axis is not None:
        rows_are_truth = not column_axis if row_axis is None else row_axis
    aligned = _align(rows, columns, declared=rows_are_truth is not None)
    if aligned is None:
        return None
    classes, places = aligned
    grid: list[list[Cell]] = [[0] * len(classes) for _ in classes]
    for row, source in zip(grid, cells, strict=False):
        for place, cell in zip(places, source, strict=False):
            row[place] = cell or 0
    is_matched = bare or not set(rows).isdisjoint(columns)
    if not is_matched and any(is_no_score(label) and len(label) > 1 for label in columns):
        return None  # a log's numbered rows
    found = _from_grid(classes, grid, rows_are_truth, comma, bare)
    differ = "The matrix's rows and columns do not have the same labels. Check their spelling."
    return found.warning(differ) if found and len(classes) > max(len(rows), len(columns)) else found


def is_derived(label: str) -> bool:
    """Whether a row or column of a matrix is named as a total, a rate or a score."""
    said = set(words(label)) - {"class", "percentage", "row", "column"}
    return _is_margin(label) or label == "%" or bool(identify(label) or (said and said <= _DERIVED))


def _is_margin(label: str) -> bool:
    # "ALL" is a leukaemia, and "All" the margin of a pandas crosstab.
    key = re.sub("^(?:row|column|grand) ", "", label.casefold().strip("_"))
    return label != "ALL" and key in _MARGINS


def _class_places(
    labels: Sequence[str], lines: Sequence[Sequence[Cell]], others: Sequence[str]
) -> range:
    """Without the totals, rates and notes that close the rows or columns."""
    end = len(labels)
    while end > 2:
        label, line = labels[end - 1], lines[end - 1]
        is_note = any(line) and not any(read_number(c) or read_count(c) is not None for c in line)
        # "error" or "support" on both sides is a class, and a total may stand on both.
        if not (_is_margin(label) if label in others else is_note or is_derived(label)):
            break
        end -= 1
    return range(end)


def _strip_axis(labels: list[str]) -> tuple[list[str], bool | None]:
    """Labels such as "Actual cat" without the axis, and whether that axis is the truth."""
    for pattern in (_AXIS_PREFIX, _AXIS_SUFFIX):
        matches = [match for label in labels if (match := pattern.fullmatch(label[:300]))]
        if labels and len(matches) == len(labels):
            names = [match[1] for match in matches]
            return names, is_truth_axis(labels[0].replace(names[0], " "))
    return labels, None


def _align(
    rows: list[str], columns: list[str], declared: bool
) -> tuple[tuple[str, ...], list[int]] | None:
    """The classes, and the place among them of each column."""
    if not all(rows) or not all(columns) or len(set(rows)) < len(rows):
        return None
    key = label_key if len(set(map(label_key, rows))) == len(rows) else str
    places = {key(label): index for index, label in enumerate(rows)}
    # R turns a column called 3 into X3, and BigQuery into _3.
    keys = [key(c) if key(c) in places else key(re.sub("^[X_]", "", c)) for c in columns]
    shared = sum(column in places for column in keys)
    straight = list(range(len(rows)))
    if len(rows) == len(columns) and not shared:
        numbered = [str(index) for index in straight]
        if list(places) in (numbered, [str(index + 1) for index in straight]):
            return tuple(columns), straight
        return (tuple(rows), straight) if declared or keys == numbered else None
    if len(set(keys)) < len(keys) or not shared or shared < min(len(rows), len(keys)) * 0.75:
        return None
    classes = rows + [label for label, k in zip(columns, keys, strict=True) if k not in places]
    return tuple(classes), [places.setdefault(k, len(places)) for k in keys]


def _from_grid(
    classes: tuple[str, ...],
    grid: list[list[Cell]],
    rows_are_truth: bool | None,
    comma: bool,
    bare: bool,
) -> Evaluation | None:
    counts = {cell: read_count(cell, comma) for row in grid for cell in set(row)}
    if None in counts.values():
        return _from_shares(classes, grid, rows_are_truth)
    confusion = tuple(tuple(counts[cell] or 0 for cell in row) for row in grid)
    if not any(map(any, confusion)):
        raise InputError("The confusion matrix holds only zeros. Check that it was filled in.")
    rows_are_truth, guess = (
        _guess_orientation(confusion, bare) if rows_are_truth is None else (rows_are_truth, "")
    )
    axis, confusion = ("rows", confusion) if rows_are_truth else ("columns", flipped(confusion))
    return Evaluation(
        {}, classes, confusion=confusion, format=MATRIX, truth_axis=axis, axis_guess=guess
    )


def _guess_orientation(confusion: Confusion, bare: bool) -> tuple[bool, str]:
    rows = [sum(row) for row in confusion]
    columns = [sum(column) for column in flipped(confusion)]
    if not bare and 0 in rows and 0 not in columns:
        return False, "because some rows are empty, as for classes that are never predicted"
    if not bare and len(rows) > 2 and len(set(columns)) == 1 < len(set(rows)):
        return False, "because every column has the same total, as in a balanced test set"
    return True, "as in scikit-learn; the source does not say"


def _from_shares(
    classes: tuple[str, ...], grid: list[list[Cell]], rows_are_truth: bool | None
) -> Evaluation | None:
    """Shares of each row or column give one score for each class. Shares of all cases give all."""
    numbers = [[number for cell in row if (number := read_number(cell))] for row in grid]
    if any(len(row) < len(classes) or min(n.value for n in row) < 0 for row in numbers):
        return None
    if sum(number.value for row in numbers for number in row) > 1.5 * len(classes):
        numbers = [[number.as_percent() for number in row] for row in numbers]
    shares = [[number.fraction for number in row] for row in numbers]
    by_row, by_column = (
        all(abs(sum(line) - 1) <= _SUM_SLACK for line in lines)
        for lines in (shares, zip(*shares, strict=True))
    )
    if not by_row and not by_column:
        if abs(sum(map(sum, shares)) - 1) > _SUM_SLACK:
            raise InputError(
                "This looks like a confusion matrix, but its cells are neither whole counts nor "
                "shares that add up to 1 for each class. Give the matrix of counts."
            )
        whole: list[list[Cell]] = list(map(list, scaled_to_whole(shares)))
        found = _from_grid(classes, whole, rows_are_truth, False, True)
        return found and replace(found, relative=True)
    guess = "because each of them adds up to 1" * (rows_are_truth is None)
    rows_are_truth = by_row if rows_are_truth is None else rows_are_truth
    key = "recall" if (by_row if rows_are_truth else by_column) else "precision"
    diagonal = {name: numbers[index][index] for index, name in enumerate(classes)}
    return Evaluation(
        per_class=tuple(
            ClassScores(name, **{key: min(1.0, n.fraction)}, support=None)
            for name, n in diagonal.items()
        ),
        class_decimals=finest(number.decimals for number in diagonal.values()),
        format=MATRIX,
        truth_axis="rows" if rows_are_truth else "columns",
        axis_guess=guess,
    )
