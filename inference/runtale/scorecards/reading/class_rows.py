"""Rows of precision, recall and F1: which are classes, and which are their averages."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from runtale.errors import InputError
from runtale.metrics import AVERAGES, SPLITS, default_term, identify, split_of, words
from runtale.scorecards.counts import averages, f_score, rounding
from runtale.scorecards.reading.evaluation import Evaluation
from runtale.scorecards.reading.numbers import (
    are_percentages,
    check_typing,
    finest,
    read_count,
    read_number,
)
from runtale.scorecards.reading.unread import Unread, unread_column
from runtale.scorecards.scorecard import ClassScores, Score
from runtale.tables.table import Cell
from runtale.wording import quoted

Row = tuple[str, dict[str, Cell]]  # a label, and its cells by column name

FIELDS = ("precision", "recall", "f1")
_SUPPORT = {
    "support",
    "sup",
    "number",
    "n",
    "count",
    "samples",
    "instances",
    "cases",
    "soporte",
    "suporte",
}
_AVERAGE_WORDS = {"avg", "average", "averaged", "mean", "total", "overall", "all"}


def field_of(column: str) -> str | None:
    if "".join(words(column)) in _SUPPORT:
        return "support"
    metric = identify(column)
    return metric.key if metric and metric.key in FIELDS else None


def summary_of(label: str) -> str | None:
    """Which summary a row's label names: an average's kind, "accuracy", or just "average"."""
    said = set(words(label[:40]))
    kinds = said - _AVERAGE_WORDS
    if len(kinds) == 1 and kinds <= {*AVERAGES, "samples", "accuracy"}:
        return kinds.pop()
    return "weighted" if said == {"avg", "total"} else "average" if said and not kinds else None


def read_class_rows(rows: Sequence[Row], format: str) -> Evaluation:
    fields = {column: field_of(column) for _, cells in rows for column in cells}
    if "recall" not in fields.values():  # a class's "accuracy" is the share of it that is got right
        fields |= {c: "recall" for c in fields if (m := identify(c)) and m.key == "accuracy"}
    held_out = _held_out_columns(fields)
    fields = {column: field if column in held_out else None for column, field in fields.items()}
    for label, named in rows:
        for column, cell in named.items():
            check_typing(f"{column} of {label}", cell)
    table = [(label, {fields[c]: cell for c, cell in cells.items()}) for label, cells in rows]
    written = [{f: cells[f] for f in FIELDS if cells.get(f, "") != ""} for _, cells in table]
    for index, (label, _) in enumerate(table):
        if summary_of(label) == "accuracy":  # one score, and perhaps its support slid left
            written[index] = dict(list(written[index].items())[:1])
    numbers = {cell: n for row in written for cell in row.values() if (n := read_number(cell))}
    if are_percentages(numbers.values()):
        numbers = {cell: number.as_percent() for cell, number in numbers.items()}
    comma, parsed = any("," in str(cell) for cell in numbers), []
    for (label, cells), row in zip(table, written, strict=True):
        values = {field: numbers[cell].fraction for field, cell in row.items() if cell in numbers}
        if wrong := next((field for field in values if not 0 <= values[field] <= 1), None):
            raise InputError(
                f"The {default_term(wrong)} of {quoted(label)} is {row[wrong]}, but a score is "
                "always between 0 and 1 (100%). Check the number."
            )
        if label and (values or not {*FIELDS} & {*fields.values()}):
            parsed.append(
                ClassScores(label, **values, support=read_count(cells.get("support", ""), comma))
            )
    decimals = finest(number.decimals for number in numbers.values())
    # seqeval counts entities under "number", and a sentence may hold any number of them.
    report = Evaluation(format=format, class_decimals=decimals, multilabel="number" in fields)
    terms = {fields[c]: m.term for c in fields if (m := identify(c)) and m.key == fields[c]}
    report = _with_rows(report, parsed, {field: default_term(field) for field in FIELDS} | terms)
    report = replace(report, split=next(filter(None, map(split_of, held_out)), None))
    return _with_other_columns(report, rows, [c for c in held_out if not fields[c]])


def _held_out_columns(columns: Iterable[str]) -> list[str]:
    """Where each score has a column for each split, those of the most trustworthy."""
    splits = {column: split_of(column) for column in columns}
    best = max(filter(None, splits.values()), key=SPLITS.index, default=None)
    return [column for column, split in splits.items() if split in (best, None)]


def _with_other_columns(report: Evaluation, rows: Sequence[Row], names: list[str]) -> Evaluation:
    """Scores by class that are not precision, recall or F1."""
    classes = {row.name for row in report.per_class}
    scores, by_class, leftovers = {}, {}, []
    for name in names:
        cells = {label: row.get(name, "") for label, row in rows}
        numbers = {label: n for label, cell in cells.items() if (n := read_number(cell))}
        if are_percentages(numbers.values()):
            numbers = {label: number.as_percent() for label, number in numbers.items()}
        metric = identify(name)
        if not metric or not all(0 <= n.fraction <= 1 for n in numbers.values()):
            leftovers += unread_column(name, list(cells.values()))
            continue
        column = {label: Score(n.fraction, metric.term, n.decimals) for label, n in numbers.items()}
        by_class[metric.key] = {label: column[label] for label in column if label in classes}
        for label in column.keys() - classes:
            if total := identify(f"{label} {name}") or (summary_of(label) and metric):
                scores[total.key] = replace(column[label], term=total.term)
    return replace(report, scores=scores | report.scores, by_class=by_class).leaving(leftovers)


def _with_rows(report: Evaluation, rows: list[ClassScores], terms: Mapping[Any, str]) -> Evaluation:
    """Tells classes from summaries, which become the scores."""
    classes: dict[str, ClassScores] = {}
    summaries: dict[str, ClassScores] = {}
    for index, row in enumerate(rows):
        if kind := _summary_at(rows, index):
            summaries[kind] = row
        elif classes.setdefault(row.name, row) != row:
            twice = f"The class {quoted(row.name)} appears twice with different scores."
            raise InputError(f"{twice} Give one report at a time.")
        elif classes[row.name] is not row:
            report = report.warning(f"The row {quoted(row.name)} is repeated, and counts once.")
    report = replace(report, per_class=tuple(map(_with_f1, classes.values())))
    scores = {}
    if (average := summaries.get("average")) and (kind := _kind_of_average(report, average)):
        summaries.setdefault(kind, average)
    elif average and {"overall", "total", "all"} & set(words(average.name)):
        scores = {f: Score(v, terms[f], report.class_decimals) for f, v in _stated(average).items()}
    elif average:
        neither = "which is neither a macro nor a weighted average of the classes"
        report = report.leaving([Unread("average", f"the row {quoted(average.name)}, {neither}")])
    for kind, row in summaries.items():
        for field, value in _stated(row).items() if kind in (*AVERAGES, "accuracy") else ():
            key, term = (
                (f"{kind}_{field}", f"{kind} {terms[field]}") if kind in AVERAGES else (kind, kind)
            )
            scores[key] = Score(value, term, report.class_decimals)
    micro = summaries.get("micro")
    # scikit-learn prints "micro avg" where that is not the accuracy.
    is_whole = "accuracy" in summaries or _mirror_each_other(report)
    several = "samples" in summaries or bool(micro and not is_whole)
    several = several or bool(micro and micro.precision != micro.recall)
    totals = (row.support for kind, row in summaries.items() if kind != "accuracy")
    cases = max(filter(None, totals), default=None)
    return replace(report, scores=scores, cases=cases, multilabel=report.multilabel or several)


def _mirror_each_other(report: Evaluation) -> bool:
    """Whether each of two classes' misses are the other's false alarms, as in a whole report."""
    rows = [(r.precision, r.recall, r.support) for r in report.per_class]
    known = [(p, r, n) for p, r, n in rows if p is not None and r is not None and n]
    if not len(rows) == len(known) == 2:
        return False
    slack = 4 * rounding(report.class_decimals)
    return all(
        abs(p * (r * n + (1 - other_r) * other_n) - r * n) <= slack * (n + other_n)
        for (p, r, n), (_, other_r, other_n) in (known, known[::-1])
    )


def _stated(row: ClassScores) -> dict[str, float]:
    return {field: value for field in FIELDS if (value := getattr(row, field)) is not None}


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
    return replace(row, f1=f_score(row.precision, row.recall))


def _kind_of_average(report: Evaluation, row: ClassScores) -> str | None:
    computed, slack = averages(report.per_class), 2 * rounding(report.class_decimals)
    for kind in ("macro", "weighted"):
        gaps = [abs(computed.get(f"{kind}_{f}", 2) - value) for f, value in _stated(row).items()]
        if max(gaps, default=2) <= slack:
            return kind
    return None
