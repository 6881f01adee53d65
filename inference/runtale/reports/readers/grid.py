"""Works out what a table holds: predictions, scores by class or by model, or a matrix."""

import re
from collections.abc import Sequence
from dataclasses import replace

from runtale.errors import InputError
from runtale.redaction import is_secret
from runtale.reports.metrics import AVERAGES, find_metric, identify, metric_for, split_of, words
from runtale.reports.readers.choice import choose, heading_split, looks_like_model
from runtale.reports.readers.class_report import Row, field_of, read_class_rows, summary_of
from runtale.reports.readers.matrix import outcome_of, read_matrix_table
from runtale.reports.readers.numbers import are_percentages, read_count, read_number
from runtale.reports.readers.predictions import read_predictions
from runtale.reports.readers.reading import Reading
from runtale.reports.readers.scores import read_entries
from runtale.reports.readers.unlabelled_mean import summarised_rows
from runtale.tables import Table

MAX_SCORE_ROWS = 50_000
_COUNTERS = ("fold", "epoch", "step", "iteration", "threshold", "run", "seed", "trial")
_CLASS_COLUMN = re.compile(r"(?:class(?:es)?|labels?|category|entity|tag)(?: name| id| label)?")
_MODEL_WORDS = {"model", "models", "method", "system", "algorithm", "classifier", "approach", "run"}
_NOT_VALUES = {"std", "sd", "stdev", "err", "se", "ci", "lower", "upper", "min", "max", "n", "step"}
_VALUE_COLUMNS = {"value", "score", "estimate", "mean", "result"}
_MAYBE_FOLDS = 'The rows have no names. If they are folds, number them in a column "Fold".'


def read_grid(table: Table) -> Reading | None:
    if not table.columns or len(table.header) != len(table.columns):
        return None
    table = _spell_out(table)
    # Three folds of cross_validate make a square table too.
    may_be_matrix = table.columns[0] and "fit_time" not in table.header
    reading = (
        read_predictions(table)
        or _read_metric_rows(table)
        or _read_metric_columns(table)
        or (read_matrix_table(table) if may_be_matrix else None)
    )
    if reading and table.title:
        reading.split = reading.split or heading_split(table.title[-1])
    return reading


def _spell_out(table: Table) -> Table:
    """Papers write P, R and F, which mean something only side by side."""
    short = {"p": "precision", "r": "recall", "f": "F-score"}
    if not {"p", "r"} <= {name.casefold() for name in table.header}:
        return table
    if not any(identify(name) or name.casefold() == "f" for name in table.header):
        return table
    if "F" in table.columns[0]:  # a matrix of classes named by letters
        return table
    return replace(table, header=[short.get(name.casefold(), name) for name in table.header])


def _is_score_name(name: str) -> bool:
    return bool(find_metric(name) or outcome_of(name))


def _is_numeric(column: Sequence[str]) -> bool:
    cells = [
        cell for cell in column[:200] if cell.strip("-–— ").casefold() not in ("", "nan", "n/a")
    ]
    return 2 * sum(read_number(cell) is not None for cell in cells) > len(cells)


def _read_metric_columns(table: Table) -> Reading | None:
    """A column for each metric, and a row for each class, model, split, fold or epoch."""
    columns = dict(zip(table.header, table.columns, strict=True))
    scored = [name for name in columns if _is_score_name(name) and _is_numeric(columns[name])]
    if not scored:
        return None
    if any(c[-1].casefold() == "total" and _are_splits(c[:-1]) for c in columns.values()):
        columns = {name: column[:-1] for name, column in columns.items()}  # it mixes the splits
    height = len(columns[scored[0]])
    if height > MAX_SCORE_ROWS:
        raise InputError(
            f"The table has more than the limit of {MAX_SCORE_ROWS:,} rows of scores. "
            "Keep only the rows that you want explained."
        )
    kind, labels = _row_labels({n: c for n, c in columns.items() if n not in scored}, height)
    kept = {name: columns[name] for name in columns if name in scored or field_of(name)}
    rows = [(label, {n: c[i] for n, c in kept.items()}) for i, label in enumerate(labels)]
    splits = next((c for n, c in columns.items() if n not in scored and _are_splits(c)), None)
    return read_rows(rows, kind, splits and _filled_down(splits))


def _filled_down(column: list[str]) -> list[str]:
    """A notebook shows a split's name only in the first of its rows."""
    filled = column[:1]
    for cell in column[1:]:
        filled.append(cell or filled[-1])
    return filled


def _are_splits(column: list[str]) -> bool:
    return all(heading_split(cell) for cell in set(column) if cell) and any(column)


def _row_labels(columns: dict[str, list[str]], height: int) -> tuple[str, list[str]]:
    """What the rows are called, and each one's label."""
    said = {name: words(name[:100]) for name in columns}
    for name, column in columns.items():
        has_averages = any(summary_of(cell) in AVERAGES and " " in cell for cell in column[-5:])
        if has_averages or _CLASS_COLUMN.fullmatch(" ".join(said[name])):
            return "class", column
    texts = [n for n, c in columns.items() if not _is_numeric(c) and any(c) and not _are_splits(c)]
    texts = [name for name in texts if "loss" not in said[name]]  # its first cell may be "No log"
    texts = [name for name in texts if not any(is_secret(name, cell) for cell in columns[name])]
    texts.sort(key=lambda name: (not {"name", *_MODEL_WORDS} & set(said[name]), not name))
    counter = next((word for word in _COUNTERS for name in said if said[name] == [word]), None)
    counts = next((columns[name] for name in said if said[name] == [counter]), None)
    if counts and (not texts or len(set(columns[texts[0]])) == 1 or columns[texts[0]] is counts):
        return "run", [f"{counter} {cell}" if read_number(cell) else cell for cell in counts]
    if texts:
        labels = columns[texts[0]]
        others = [columns[name] for name in texts[1:]] + ([counts] if counts else [])
        if len(set(labels)) < height and others:
            labels = [f"{a} ({b})" if b else a for a, b in zip(labels, others[0], strict=True)]
        return "model" if _MODEL_WORDS & set(said[texts[0]]) else "", labels
    flat = {word for name in said for word in said[name]}
    if {"fit", "time"} <= flat or "loss" in flat:
        return "run", [f"{'fold' if 'fit' in flat else 'epoch'} {i + 1}" for i in range(height)]
    return "", columns.get("") or [str(index) for index in range(height)]


def read_rows(
    rows: Sequence[Row], kind: str = "", splits: Sequence[str] | None = None
) -> Reading | None:
    """`kind` is "class", "model" or "run" where the source says what its rows are."""
    maybe_folds = [_MAYBE_FOLDS] * _are_positions([label for label, _ in rows])
    if not splits and _are_classes(rows, kind):
        report = read_class_rows(rows, "class_report")
        if not kind and not report.scores and not any(row.support for row in report.per_class):
            report.guesses.append(
                'The rows were taken as classes. If they are models, head their column "Model".'
            )
            report.guesses += maybe_folds
        return report or None
    names = dict.fromkeys(name for _, cells in rows for name in cells)
    in_percent = {name for name in names if _is_percent_column(name, rows)}
    means = summarised_rows(rows, splits)
    summarised = {index for indices in means.values() for index in indices}
    readings = []
    for index, (label, cells) in enumerate(rows):
        if index in summarised:
            continue
        entries = [(f"{n} %" if n in in_percent else n, cell) for n, cell in cells.items()]
        split = split_of(splits[index]) if splits else heading_split(label)
        for reading in read_entries(entries, f"row {index + 1}" if label == str(index) else label):
            reading.split = reading.split or split
            reading.guesses += ["Scores above 1 were read as percentages."] * bool(in_percent)
            if index in means:
                reading.guesses.append(f"Row {index + 1} was taken, as the mean of those above it.")
            readings.append(reading)
    chosen = choose(readings)
    if chosen and chosen.models:
        chosen.guesses += maybe_folds
    return chosen


def _are_positions(labels: Sequence[str]) -> bool:
    """pandas numbers from 0 what has no name."""
    return all(read_count(label) == index for index, label in enumerate(labels))


def _is_percent_column(name: str, rows: Sequence[Row]) -> bool:
    """Within a column of percentages, 0.9 is 0.9%, unless its row is all fractions."""
    metric = identify(name)
    if len(rows) < 2 or metric is None or metric_for(metric.key).high != 1:
        return False
    numbers = [read_number(cells.get(name, "")) for _, cells in rows]
    small = [cells for (_, cells), n in zip(rows, numbers, strict=True) if n and 0 < n.value <= 1]
    return are_percentages(numbers) and all(
        are_percentages([read_number(cell) for cell in cells.values()]) for cells in small
    )


def _are_classes(rows: Sequence[Row], kind: str) -> bool:
    columns = {name for _, cells in rows for name in cells}
    fields = {field_of(name) for name in columns}
    if len(rows) < 2 or not fields - {None, "support"}:
        return False
    if kind or any(summary_of(label) not in (None, "average") for label, _ in rows):
        return kind in ("", "class")
    if all(heading_split(label) for label, _ in rows):
        return False
    if any("support" in name.casefold() for name in columns):
        return True
    only_by_class = all(field_of(name) for name in columns if find_metric(name))
    return only_by_class and not any(looks_like_model(label) for label, _ in rows)


def _read_metric_rows(table: Table) -> Reading | None:
    """A row for each metric, and a column for its value, or for each class or model."""
    header, columns = table.header, table.columns
    at = next(
        (i for i in range(min(len(columns) - 1, 3)) if _names_metrics(header[i], columns[i])), None
    )
    if at is None:
        return None
    if _is_score_name(header[at]) and read_number(header[at + 1]):  # the first row is no header
        columns = [[name, *column] for name, column in zip(header, columns, strict=True)]
        header = [""] * len(header)
    elif any(field_of(name) == "f1" for name in header) and not any(map(field_of, columns[at])):
        return None  # a class report, whose "accuracy" row names a metric
    said = [set(words(name[:100])) for name in header]
    later = range(at + 1, len(columns))
    values = [i for i in later if _is_numeric(columns[i]) and not said[i] & _NOT_VALUES]
    values = [i for i in values if said[i] and said[i] <= _VALUE_COLUMNS][:1] or values
    labels = columns[at]
    for column in columns[at + 1 :]:
        if set(column) <= {"macro", "micro", "macro_weighted", "binary", "multiclass"}:
            labels = [_averaged(*pair) for pair in zip(labels, column, strict=True)]
    groups = [c for i, c in enumerate(columns) if i != at and not _is_numeric(c)]
    if len(values) == 1 and len(set(labels)) < len(labels) and groups:
        grouped: dict[str, dict[str, str]] = {}
        for group, label, cell in zip(groups[0], labels, columns[values[0]], strict=True):
            grouped.setdefault(group, {})[label] = cell
        return read_rows(list(grouped.items()))
    if len(values) == 1:
        return choose(read_entries(zip(labels, columns[values[0]], strict=True)))
    if values and _are_positions([header[i] for i in values]):
        # Turned back, so that a row of times or losses can tell folds from epochs.
        rows = zip(*(columns[i] for i in values), strict=True)
        if reading := _read_metric_columns(Table(labels, list(map(list, rows)))):
            return reading
    return read_rows([(header[i], dict(zip(labels, columns[i], strict=True))) for i in values])


def _names_metrics(name: str, column: list[str]) -> bool:
    cells = [name, *column[:200]]
    named = sum(bool(identify(cell) or outcome_of(cell)) for cell in cells)
    return named >= 2 or (named == 1 and not _is_numeric(column) and len(cells) < 30)


def _averaged(label: str, estimator: str) -> str:
    """tidymodels names the average in a column of its own."""
    average = estimator.removeprefix("macro_")
    return f"{average} {label}" if identify(f"{average} {label}") and label != "accuracy" else label
