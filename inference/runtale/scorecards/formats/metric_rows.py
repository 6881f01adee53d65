"""A row for each metric, and a column for its value, or for each class or model."""

from runtale.metrics import find_metric, identify, words
from runtale.scorecards.formats.metric_columns import read_columns, spelt_out
from runtale.scorecards.reading.choice import choose
from runtale.scorecards.reading.class_rows import field_of
from runtale.scorecards.reading.evaluation import Evaluation
from runtale.scorecards.reading.numbers import is_numeric, read_number
from runtale.scorecards.reading.rows import are_positions, read_rows
from runtale.scorecards.reading.scores import outcome_of, read_entries
from runtale.tables.table import Cell, Table

_NOT_VALUES = {"std", "sd", "stdev", "err", "se", "ci", "lower", "upper", "min", "max", "n", "step"}
_VALUE_COLUMNS = {"value", "score", "estimate", "mean", "result"}


def read_table(table: Table) -> Evaluation | None:
    header, columns = spelt_out(table), table.columns
    at = next(
        (i for i in range(min(len(columns) - 1, 3)) if _names_metrics(header[i], columns[i])), None
    )
    if at is None:
        return None
    labels = list(map(str, columns[at]))
    if (find_metric(header[at]) or outcome_of(header[at])) and read_number(header[at + 1]):
        columns = [[name, *column] for name, column in zip(header, columns, strict=True)]
        header, labels = [""] * len(header), [header[at], *labels]  # the first row was no header
    elif "f1" in map(field_of, header) and not any(map(field_of, labels)):
        return None  # a class report, whose "accuracy" row names a metric
    said = [set(words(name)) for name in header]
    later = range(at + 1, len(columns))
    values = [i for i in later if is_numeric(columns[i]) and not said[i] & _NOT_VALUES]
    values = [i for i in values if said[i] and said[i] <= _VALUE_COLUMNS][:1] or values
    for column in columns[at + 1 :]:
        if set(column) <= {"macro", "micro", "macro_weighted", "binary", "multiclass"}:
            labels = list(map(_averaged, labels, column))
    groups = [c for i, c in enumerate(columns) if i != at and not is_numeric(c)]
    if len(values) == 1 and len(set(labels)) < len(labels) and groups:
        grouped: dict[str, dict[str, Cell]] = {}
        for group, label, cell in zip(groups[0], labels, columns[values[0]], strict=True):
            grouped.setdefault(str(group), {})[label] = cell
        return read_rows(list(grouped.items()))
    if len(values) == 1:
        return choose(read_entries(zip(labels, columns[values[0]], strict=True)))
    if values and are_positions([header[i] for i in values]):
        # Turned back, so that a row of times or losses can tell folds from epochs.
        turned = {label: [columns[i][row] for i in values] for row, label in enumerate(labels)}
        if found := read_columns(turned):
            return found
    return read_rows([(header[i], dict(zip(labels, columns[i], strict=True))) for i in values])


def _names_metrics(name: str, column: list[Cell]) -> bool:
    cells = [name, *map(str, column[:200])]
    named = sum(bool(identify(cell) or outcome_of(cell)) for cell in cells)
    return named >= 2 or (named == 1 and not is_numeric(column) and len(cells) < 30)


def _averaged(label: str, estimator: Cell) -> str:
    """tidymodels names the average in a column of its own."""
    averaged = f"{str(estimator).removeprefix('macro_')} {label}"
    return averaged if identify(averaged) and label != "accuracy" else label
