"""Scores for each class with their averages, as in scikit-learn's `classification_report`."""

import re
from collections.abc import Sequence

from runtale.errors import InputError
from runtale.reports.counts import averages, f_score, rounding
from runtale.reports.metrics import AVERAGES, default_term, identify, words
from runtale.reports.readers.numbers import are_percentages, read_count, read_number
from runtale.reports.readers.reading import Reading
from runtale.reports.scorecard import ClassScores, Score
from runtale.reports.wording import quoted

Row = tuple[str, dict[str, str]]  # a label, and its cells by column name

_FIELDS = ("precision", "recall", "f1")
_SUPPORT = {"support", "sup", "number", "n", "count", "samples", "instances", "cases"}
_AVERAGE_WORDS = {"avg", "average", "averaged", "mean", "total", "overall", "all"}
_PRINTED_ROW = re.compile(r"^.{1,200}(?: {1,20}[01]\.\d+){3} +\d+ *$", re.MULTILINE)
_PRINTED_CELL = re.compile(r"\d[\d.,]*%?|nan|NaN")


def field_of(column: str) -> str | None:
    if "".join(words(column)) in _SUPPORT:
        return "support"
    metric = identify(column)
    return metric.key if metric and metric.key in _FIELDS else None


def summary_of(label: str) -> str | None:
    """Which summary a row's label names: an average's kind, "accuracy", or just "average"."""
    said = set(words(label[:40]))
    if said == {"avg", "total"}:
        return "weighted"
    if said - _AVERAGE_WORDS == {"accuracy"}:
        return "accuracy"
    kinds = said - _AVERAGE_WORDS
    if len(kinds) == 1 and kinds <= {*AVERAGES, "samples"}:
        return kinds.pop()
    return "average" if said and not kinds else None


def restore_layout(text: str) -> str:
    """Mends a printed report that lost its line breaks, or its header, when it was pasted."""
    if re.search(r"f1-score +support +\S.{0,200}\d\.\d\d", text):
        return re.sub(r"(f1-score +support|\d\.\d\d+ +\d+) +", r"\1\n", text)
    if "macro avg" in text and "precision" not in text.casefold():
        return _PRINTED_ROW.sub(r"precision recall f1-score support\n\g<0>", text, count=1)
    return text


def read_printed_report(lines: Sequence[str], start: int) -> tuple[Reading, int] | None:
    """The report whose header is at `start`, and the line after it."""
    columns = lines[start].replace("f1 score", "f1").replace("F1 Score", "F1").split()[-4:]
    if [field_of(column) for column in columns] != [*_FIELDS, "support"]:
        return None
    rows: list[Row] = []
    end = start + 1
    for index in range(start + 1, len(lines)):
        line = lines[index].strip()
        if not line.strip("-=_ "):
            continue
        label, *cells = line.rsplit(None, 4)
        numeric = [cell for cell in cells if _PRINTED_CELL.fullmatch(cell)]
        if label.casefold() == "accuracy" and numeric == cells and 0 < len(cells) < 3:
            rows.append((label, {columns[2]: cells[0]}))
        elif len(numeric) == 4:
            rows.append((label, dict(zip(columns, cells, strict=True))))
        elif len(numeric) == 3 and numeric == cells[-3:] and ":" not in line:
            raise InputError(
                f"Line {index + 1} of the report, {quoted(line[:80])}, does not have a class and "
                "four numbers. Paste the whole report again."
            )
        else:
            break
        end = index + 1
    reading = read_class_rows(rows, "sklearn_text")
    return (reading, end) if reading else None


def read_class_rows(rows: Sequence[Row], format: str) -> Reading:
    names = {column: field_of(column) for _, cells in rows for column in cells}
    table = [
        (label, {field: cell for column, cell in cells.items() if (field := names[column])})
        for label, cells in rows
    ]
    for label, cells in table:
        if summary_of(label) == "accuracy":  # one score, and perhaps its support slid left
            filled = [field for field in _FIELDS if cells.get(field)]
            cells.update(dict.fromkeys(filled[1:], ""))
    written = [cells[field] for _, cells in table for field in _FIELDS if field in cells]
    numbers = {cell: number for cell in written if (number := read_number(cell))}
    if are_percentages(list(numbers.values())):
        numbers = {cell: number.as_percent() for cell, number in numbers.items()}
    decimals = [number.decimals for number in numbers.values()]
    reading = Reading(format=format)
    reading.class_decimals = None if None in decimals else max(filter(None, decimals), default=2)
    comma = any("," in cell for cell in numbers)
    parsed = []
    for label, cells in table:
        values = {f: numbers[cells[f]].fraction for f in _FIELDS if cells.get(f) in numbers}
        for field, value in values.items():
            if not 0 <= value <= 1:
                raise InputError(
                    f"The {default_term(field)} of {quoted(label)} is {cells[field]}, but a score "
                    "is always between 0 and 1 (100%). Check the number."
                )
        if values and label:
            support = read_count(cells.get("support", ""), comma)
            parsed.append(ClassScores(label, **values, support=support))
    _sort_rows(reading, parsed, {names[c]: m.term for c in names if (m := identify(c))})
    # seqeval counts entities under "number", and a sentence may hold any number of them.
    reading.multilabel |= "number" in names
    return reading


def _sort_rows(reading: Reading, rows: list[ClassScores], terms: dict[str | None, str]) -> None:
    """Tells classes from summaries, which become the reading's scores."""
    classes: dict[str, ClassScores] = {}
    summaries: dict[str, ClassScores] = {}
    for index, row in enumerate(rows):
        if kind := _summary_at(rows, index):
            summaries[kind] = row
        elif classes.setdefault(row.name, row) != row:
            raise InputError(
                f"The class {quoted(row.name)} appears twice with different scores. "
                "Give one report at a time."
            )
        elif classes[row.name] is not row:
            reading.warnings.append(f"The row {quoted(row.name)} is repeated, and counts once.")
    reading.per_class = tuple(_with_f1(row) for row in classes.values())
    if "average" in summaries:
        summaries.setdefault(_kind_of_average(reading, summaries["average"]), summaries["average"])
    for kind, row in summaries.items():
        for field in _FIELDS:
            if (value := getattr(row, field)) is None:
                continue
            if kind == "accuracy":
                reading.scores[kind] = Score(value, kind, reading.class_decimals)
            elif kind in AVERAGES:
                term = f"{kind} {terms[field]}"
                reading.scores[f"{kind}_{field}"] = Score(value, term, reading.class_decimals)
    micro = summaries.get("micro")
    # With one label for each case, micro precision and recall are both the accuracy.
    reading.multilabel = "samples" in summaries or bool(micro and micro.precision != micro.recall)
    totals = [row.support for kind, row in summaries.items() if kind != "accuracy"]
    reading.cases = max(filter(None, totals), default=None)


def _summary_at(rows: list[ClassScores], index: int) -> str | None:
    """A class may be called "average" or "micro", so one bare word is not enough."""
    row = rows[index]
    kind = summary_of(row.name)
    if kind is None or kind == "accuracy" or len(words(row.name)) > 1:
        return kind
    if row.support:
        total = sum(other.support or 0 for other in rows if not summary_of(other.name))
        return kind if row.support == total and index > 1 else None
    return kind if all(summary_of(later.name) for later in rows[index:]) else None


def _with_f1(row: ClassScores) -> ClassScores:
    if row.f1 is not None or row.precision is None or row.recall is None:
        return row
    f1 = f_score(row.precision, row.recall)
    return ClassScores(row.name, row.precision, row.recall, f1, row.support)


def _kind_of_average(reading: Reading, row: ClassScores) -> str:
    computed = averages(reading.per_class)
    for kind in ("macro", "weighted"):
        gaps = [
            abs(computed.get(f"{kind}_{field}", 2) - value)
            for field in _FIELDS
            if (value := getattr(row, field)) is not None
        ]
        if max(gaps) <= 2 * rounding(reading.class_decimals):
            return kind
    reading.warnings.append(
        f"The row {quoted(row.name)} is neither a macro nor a weighted average of the classes, "
        "so it was left out."
    )
    return "unknown"
