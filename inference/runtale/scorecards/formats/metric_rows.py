"""A row for each metric, and a column for its value, or for each class or model."""

import re
from dataclasses import replace

from runtale.metrics import find_metric, identify, words
from runtale.scorecards.formats.metric_columns import read_columns, spelt_out
from runtale.scorecards.reading.choice import choose, heading_split
from runtale.scorecards.reading.class_rows import field_of
from runtale.scorecards.reading.evaluation import Evaluation
from runtale.scorecards.reading.numbers import is_numeric, read_number
from runtale.scorecards.reading.rows import are_positions, read_rows
from runtale.scorecards.reading.scores import is_size, outcome_of, read_entries
from runtale.scorecards.reading.unread import is_no_score, unread_column, unread_counts
from runtale.scorecards.reading.unread_lines import unread_lines
from runtale.tables.table import Cell, Table

_NOT_VALUES = {"std", "sd", "stdev", "err", "se", "ci", "lower", "upper", "min", "max", "n", "step"}
_NOT_VALUES |= {"stddev", "deviation", "diff", "difference", "gap", "change", "delta", "threshold"}
_ESTIMATORS = {"macro", "micro", "macro_weighted", "binary", "multiclass", "hand_till"}
_VALUE_COLUMNS = {"value", "score", "estimate", "mean", "result"}


def read_table(table: Table) -> Evaluation | None:
    header, columns = spelt_out(table), table.columns
    likely = (i for i in range(len(columns) - 1) if i < 3 or "metric" in words(header[i]))
    at = next((i for i in likely if _names_metrics(header[i], columns[i])), None)
    if at is None:
        return None
    labels = list(map(str, columns[at]))
    if (
        len(set(filter(identify, labels[:200])))
        < 2
        <= sum(bool(identify(n)) for n in header[at + 1 :])
    ):
        return None  # the columns are the metrics, and "F1" in a cell is a name like any other
    first = read_number(header[at + 1])
    is_named = find_metric(header[at]) or outcome_of(header[at])
    if first and (is_named or (len(header) == at + 2 and not first.value.is_integer())):
        columns = [[name, *column] for name, column in zip(header, columns, strict=True)]
        header, labels = [""] * len(header), [header[at], *labels]  # the first row was no header
    elif find_metric(header[at]) and any(re.search(r"\d[.,]\d", name) for name in header[at + 1 :]):
        return None  # nor is this one, and its score would be lost
    elif "f1" in map(field_of, header) and not any(map(field_of, labels)):
        return None  # a class report, whose "accuracy" row names a metric
    said = [set(words(name)) for name in header]
    later = range(at + 1, len(columns))
    values = [i for i in later if is_numeric(columns[i]) and not said[i] & _NOT_VALUES]
    values = [i for i in values if said[i] and said[i] <= _VALUE_COLUMNS][:1] or values
    for column in columns[at + 1 :]:
        if set(column) <= _ESTIMATORS:
            labels = list(map(_averaged, labels, column))
    others = {
        header[i]: column
        for i, column in enumerate(columns)
        if i != at and i not in values and not said[i] & (_NOT_VALUES - {"step", "threshold"})
    }
    is_long = len(values) == 1 and len(set(labels)) < len(labels)
    if is_long and (found := _read_long_form(labels, columns[values[0]], others)):
        return found
    found = _read_values(labels, [(header[i], columns[i]) for i in values])
    rows = [[label, *(column[i] for column in columns[at + 1 :])] for i, label in enumerate(labels)]
    unnamed = [row for row in rows if not (identify(str(row[0])) or outcome_of(str(row[0])))]
    unnamed = [row for row in unnamed if not is_no_score(str(row[0]))]
    spare = (unread_column(n, c) for n, c in others.items() if "fold" not in n and "cv" not in n)
    # A row that is shorter than the others has its value in no column of values.
    short = [row for row in zip(*columns, strict=True) if all(row[i] == "" for i in values)]
    strays = unread_lines([" ".join(map(str, row)) for row in short])
    if found and is_size(header[at]):  # fastText's first row, "N 500", stands as the header
        found = replace(found, states_size=True)
    return found and found.leaving(unread_counts(unnamed), strays, *spare)


def _read_values(labels: list[str], values: list[tuple[str, list[Cell]]]) -> Evaluation | None:
    if len(values) == 1:
        found = choose(read_entries(zip(labels, values[0][1], strict=True)))
        return replace(found, split=found.split or heading_split(values[0][0]))
    if values and are_positions([name for name, _ in values]):
        # Turned back, so that a row of times or losses can tell folds from epochs.
        turned = {label: [cells[row] for _, cells in values] for row, label in enumerate(labels)}
        if wide := read_columns(turned):
            return wide
    return read_rows([(name, dict(zip(labels, cells, strict=True))) for name, cells in values])


def _read_long_form(
    labels: list[str], values: list[Cell], others: dict[str, list[Cell]]
) -> Evaluation | None:
    """A row for each metric of each model, split, class or step, as a column for each metric."""
    varied = {
        name: column
        for name, column in others.items()
        if 1 < len(set(column)) < len(column) + (len(set(labels)) == 1)
        and not set(column) <= _ESTIMATORS
    }
    records: dict[tuple[Cell, ...], dict[str, Cell]] = {}
    for label, value, *key in zip(labels, values, *varied.values(), strict=True):
        if records.setdefault(tuple(key), {}).setdefault(label, value) != value:
            return None
    wide = {name: [key[place] for key in records] for place, name in enumerate(varied)}
    for label in dict.fromkeys(labels):
        wide[label] = [record.get(label, "") for record in records.values()]
    return read_columns(wide)


def _names_metrics(name: str, column: list[Cell]) -> bool:
    cells = [name, *map(str, column[:200])]
    named = sum(bool(identify(cell) or outcome_of(cell)) for cell in cells)
    return named >= 2 or (named == 1 and not is_numeric(column) and len(cells) < 30)


def _averaged(label: str, estimator: Cell) -> str:
    """tidymodels names the average in a column of its own."""
    averaged = f"{str(estimator).removeprefix('macro_')} {label}"
    return averaged if identify(averaged) and label != "accuracy" else label
