"""Rows of scores, which may be classes, models, splits, folds or epochs."""

from collections.abc import Sequence

from runtale.metrics import find_metric, identify, looks_like_model, metric_for, split_of
from runtale.scorecards.reading.choice import choose, heading_split
from runtale.scorecards.reading.class_rows import Row, field_of, read_class_rows, summary_of
from runtale.scorecards.reading.evaluation import Evaluation
from runtale.scorecards.reading.numbers import are_percentages, read_count, read_number
from runtale.scorecards.reading.scores import read_entries
from runtale.scorecards.reading.unlabelled_mean import summarised_rows

_MAYBE_FOLDS = 'The rows have no names. If they are folds, number them in a column "Fold".'
_MAYBE_MODELS = 'The rows were taken as classes. If they are models, head their column "Model".'


def read_rows(rows: Sequence[Row], kind: str = "", splits: Sequence[str] = ()) -> Evaluation | None:
    """`kind` is "class", "model" or "run" where the source says what its rows are."""
    if not kind and len(rows) > 1 and all(label.startswith("Class: ") for label, _ in rows):
        rows, kind = [(label.removeprefix("Class: "), cells) for label, cells in rows], "class"
    maybe_folds = [_MAYBE_FOLDS] * are_positions([label for label, _ in rows])
    names = {name for _, cells in rows for name in cells}
    if not splits and _are_classes(rows, names, kind):
        report = read_class_rows(rows, "a table of scores for each class")
        is_sure = kind or report.scores or any(row.support for row in report.per_class)
        return (report if is_sure else report.noting(_MAYBE_MODELS, *maybe_folds)) or None
    in_percent = {name for name in names if _is_percent_column(name, rows)}
    means = summarised_rows(rows, splits)
    summarised = {index for indices in means.values() for index in indices}
    found = []
    for index, (label, cells) in enumerate(rows):
        entries = [(f"{n} %" if n in in_percent else n, cell) for n, cell in cells.items()]
        split = split_of(splits[index]) if splits else heading_split(label)
        notes = ["Scores above 1 were read as percentages."] * bool(in_percent)
        notes += [f"Row {index + 1} was taken, as the mean of those above it."] * (index in means)
        if index not in summarised:
            parts = read_entries(entries, f"row {index + 1}" if label == str(index) else label)
            found += [part.noting(*notes, split=part.split or split) for part in parts]
    chosen = choose(found)
    return chosen.noting(*maybe_folds) if chosen.models else chosen


def are_positions(labels: Sequence[str]) -> bool:
    """pandas numbers from 0 what has no name."""
    return all(read_count(label) == index for index, label in enumerate(labels))


def _is_percent_column(name: str, rows: Sequence[Row]) -> bool:
    """Within a column of percentages, 0.9 is 0.9%, unless its row is all fractions."""
    metric = identify(name)
    if len(rows) < 2 or metric is None or metric_for(metric.key).high != 1:
        return False
    numbers = [read_number(cells.get(name, "")) for _, cells in rows]
    small = [cells for (_, cells), n in zip(rows, numbers, strict=True) if n and 0 < n.value <= 1]
    return all(map(are_percentages, [numbers, *(map(read_number, row.values()) for row in small)]))


def _are_classes(rows: Sequence[Row], columns: set[str], kind: str) -> bool:
    if len(rows) < 2 or not set(map(field_of, columns)) - {None, "support"}:
        return kind == "class" and len(rows) > 1
    if kind or any(summary_of(label) not in (None, "average") for label, _ in rows):
        return kind in ("", "class")
    if all(heading_split(label) for label, _ in rows):
        return False
    if any("support" in name.casefold() for name in columns):
        return True
    only_by_class = all(field_of(name) for name in columns if find_metric(name))
    return only_by_class and not any(looks_like_model(label) for label, _ in rows)
