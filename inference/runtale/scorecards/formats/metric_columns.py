"""A column for each metric, and a row for each class, model, split, fold or epoch."""

import re
from dataclasses import replace

from runtale.errors import InputError
from runtale.metrics import (
    AVERAGES,
    LETTERS,
    find_metric,
    identify,
    split_of,
    without_qualifiers,
    words,
)
from runtale.redaction import is_secret
from runtale.scorecards.reading.choice import choose, heading_split
from runtale.scorecards.reading.class_rows import field_of, summary_of
from runtale.scorecards.reading.evaluation import Evaluation
from runtale.scorecards.reading.numbers import is_numeric, read_count, read_number
from runtale.scorecards.reading.rows import read_rows
from runtale.scorecards.reading.scores import is_size, outcome_of, spread_of
from runtale.scorecards.reading.unread import unread_column
from runtale.tables.table import Cell, Table, filled_down

MAX_SCORE_ROWS = 50_000
_FEWEST_CASES = 31
_BOOSTED = re.compile(r"(?:train|test)-\w+-mean")  # xgboost.cv has a row for each round
_OF_FOLD = re.compile(r"(?i)[ _]?fold[ _]?(\d+)[ _]?")
_COUNTERS = ("fold", "epoch", "step", "iteration", "threshold", "run", "seed", "trial")
_CLASS_COLUMN = re.compile(
    r"(?:class(?:es)?|labels?|category|entity|tag|clase|classe|klasse)(?: name| id| label)?"
)
_MODEL_WORDS = {"model", "models", "method", "system", "algorithm", "classifier", "approach", "run"}
_MODEL_WORDS |= {"modelo", "modele", "modell", "modello", "metodo", "algoritmo", "wflow"}


def read_table(table: Table) -> Evaluation | None:
    columns = dict(zip(spelt_out(table), table.columns, strict=True))
    for name in filter(is_size, columns) if table.decimal_comma else ():
        columns[name] = [read_count(cell, True) or cell for cell in columns[name]]  # "2.000"
    return read_columns(columns)


def spelt_out(table: Table) -> list[str]:
    """The header. Papers write P, R and F, which mean something only side by side."""
    folded = set(map(str.casefold, table.header))
    is_short = {"p", "r"} <= folded and ("f" in folded or any(map(identify, table.header)))
    if not is_short or "F" in table.columns[0]:  # a matrix of classes named by letters
        return table.header
    return [LETTERS.get(name.casefold(), name) for name in table.header]


def read_columns(columns: dict[str, list[Cell]]) -> Evaluation | None:
    scored = [n for n in columns if (find_metric(n) or outcome_of(n)) and is_numeric(columns[n])]
    if not scored:
        return None
    if by_fold := _with_fold_rows(columns, scored):
        return read_columns(by_fold)
    height = len(columns[scored[0]])
    if height > MAX_SCORE_ROWS:
        raise InputError(
            f"The table has more than the limit of {MAX_SCORE_ROWS:,} rows of scores. "
            "Keep only the rows that you want explained."
        )
    others = {name: list(map(str, cells)) for name, cells in columns.items() if name not in scored}
    # A closing total mixes the splits.
    height -= any(c[-1].casefold() == "total" and _are_splits(c[:-1]) for c in others.values())
    others = {name: column[:height] for name, column in others.items()}
    if models := _by_model(columns, others):
        named = ((name, read_columns(rows)) for name, rows in models.items())
        return choose(
            replace(one, name=name, logged=False) for name, one in named if one is not None
        )
    kind, labels = _row_labels(others, height)
    if not kind and all(map(_BOOSTED.fullmatch, scored)):
        kind, labels = "run", [f"step {row}" for row in range(height)]
    kept = [name for name in columns if name in scored or field_of(name)]
    if kind != "class":
        kept += [n for n in others if spread_of(n) or without_qualifiers(n) == ["loss"]]
    rows = [(label, {name: columns[name][i] for name in kept}) for i, label in enumerate(labels)]
    splits = next((filled_down(c) for c in others.values() if _are_splits(c)), [])
    found = read_rows(rows, kind, splits)
    if found is None:
        return None
    is_log = kind == "run" and labels[0].startswith(("epoch", "step", "iteration"))
    losses = {split_of(name) for name in others if "loss" in words(name)}
    # The Trainer's table marks its losses by split, and its scores go with the held-out one.
    if found.split is None and "validation" in losses:
        found = replace(found, split="validation")
    found = _with_sizes(
        found, labels, [c for n, c in others.items() if is_size(n) and "support" not in words(n)]
    )
    spare = (unread_column(n, c) for n, c in others.items() if n not in kept and c is not labels)
    return replace(found, logged=found.logged or is_log).leaving(*spare)


def _with_sizes(found: Evaluation, labels: list[str], columns: list[list[str]]) -> Evaluation:
    """A column "n" beside models holds their cases, unless all are so small that it counts runs."""
    if not found.rivals or len(columns) != 1:
        return found
    sizes = {label: read_count(cell) for label, cell in zip(labels, columns[0], strict=True)}
    if max(size or 0 for size in sizes.values()) < _FEWEST_CASES:
        return found
    rivals = {n: replace(one, cases=one.cases or sizes.get(n)) for n, one in found.rivals.items()}
    return replace(found, rivals=rivals, cases=rivals[next(iter(found.models))].cases)


def _with_fold_rows(columns: dict[str, list[Cell]], scored: list[str]) -> dict[str, list[Cell]]:
    """Columns such as "fold0_accuracy", as a row for each fold."""
    cells = {
        (m[1], _OF_FOLD.sub(" ", n).strip()): columns[n]
        for n in scored
        if (m := _OF_FOLD.search(n))
    }
    folds, metrics = ([*dict.fromkeys(key[part] for key in cells)] for part in (0, 1))
    if len(folds) < 2 or not len(scored) == len(cells) == len(folds) * len(metrics):
        return {}
    rows = {name: column * len(folds) for name, column in columns.items() if name not in scored}
    rows["fold"] = [fold for fold in folds for _ in columns[scored[0]]]
    return rows | {name: [c for fold in folds for c in cells[fold, name]] for name in metrics}


def _by_model(
    columns: dict[str, list[Cell]], others: dict[str, list[str]]
) -> dict[str, dict[str, list[Cell]]]:
    """Where each model has several folds, seeds, epochs or classes, a table for each."""
    inner = [
        n
        for n in others
        if words(n) in map(words, _COUNTERS) or _CLASS_COLUMN.fullmatch(" ".join(words(n)))
    ]
    if not inner or len(set(others[inner[0]])) == len(others[inner[0]]):
        return {}
    for name, labels in others.items():
        if name in inner or not _are_names(name, labels) or not 1 < len(set(labels)) < len(labels):
            continue
        rows: dict[str, list[int]] = {}
        for index, label in enumerate(filled_down(labels)):
            rows.setdefault(label, []).append(index)
        return {
            m: {n: [c[i] for i in own] for n, c in columns.items() if n != name}
            for m, own in rows.items()
        }
    return {}


def _are_names(name: str, column: list[str]) -> bool:
    # A loss's first cell may be "No log".
    if (
        is_numeric(column)
        or not any(column)
        or _are_splits(column)
        or {"loss", "time"} & {*words(name)}
    ):
        return False
    return not any(is_secret(name, cell) for cell in column)


def _are_splits(column: list[str]) -> bool:
    return all(heading_split(cell) for cell in set(column) if cell) and any(column)


def _row_labels(columns: dict[str, list[str]], height: int) -> tuple[str, list[str]]:
    """What the rows are, and each one's label."""
    said = {name: words(name) for name in columns}
    for name, column in columns.items():
        has_averages = any(summary_of(cell) in AVERAGES and " " in cell for cell in column[-5:])
        if has_averages or _CLASS_COLUMN.fullmatch(" ".join(said[name])):
            return "class", column
    texts = [name for name, column in columns.items() if _are_names(name, column)]
    texts.sort(key=lambda name: (not {"name", *_MODEL_WORDS} & set(said[name]), not name))
    counter = next((word for word in _COUNTERS if [word] in said.values()), None)
    counts = next((columns[name] for name in said if said[name] == [counter]), None)
    # Beside folds that are each there once, a text describes the fold, unless it names a model.
    is_each = counter == "fold" and counts and len(set(counts)) == height
    if is_each and not any(_MODEL_WORDS & set(said[name]) for name in texts):
        texts = [name for name in texts if columns[name] is counts]
    if counts and (not texts or len(set(columns[texts[0]])) == 1 or columns[texts[0]] is counts):
        return "run", [f"{counter} {cell}" if read_number(cell) else cell for cell in counts]
    if texts:
        labels, *others = [columns[name] for name in texts] + ([counts] if counts else [])
        if len(set(labels)) < height and others:
            labels = [f"{a} ({b})" if b else a for a, b in zip(labels, others[0], strict=True)]
        return "model" if _MODEL_WORDS & set(said[texts[0]]) else "", labels
    flat = {word for name in said for word in said[name]}
    if {"fit", "time"} <= flat or "loss" in flat:
        return "run", [f"{'fold' if 'fit' in flat else 'epoch'} {i + 1}" for i in range(height)]
    return "", columns.get("") or [str(index) for index in range(height)]
