"""Walks dicts and lists, from Python, JSON or YAML, and offers each part to the formats."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from runtale.errors import InputError
from runtale.metrics import find_metric, identify, split_of, words
from runtale.scorecards.formats import first_claim
from runtale.scorecards.formats.matrix import read_matrix
from runtale.scorecards.reading.choice import choose, heading_split, own_words
from runtale.scorecards.reading.class_rows import field_of, summary_of
from runtale.scorecards.reading.evaluation import Evaluation
from runtale.scorecards.reading.scores import Entries, read_entries
from runtale.scorecards.reading.structured import SETTINGS, flat, is_scalar, plain, scalars
from runtale.scorecards.reading.tables import claim_table
from runtale.tables import read_table
from runtale.tables.json_text import split_layout
from runtale.tables.table import as_cell, as_name

_MAX_DEPTH = 12
_MAX_PARTS = 200_000
_LABEL_KEYS = ("labels", "classes", "class_names", "target_names", "label_names", "class_labels")
_VALUE_KEYS = ("value", "mean", "score")


class NestedReader:
    """`read_text` reads the printed reports that are stored in the data as strings."""

    def __init__(self, read_text: Callable[[str], Evaluation | None]) -> None:
        self._read_text, self._parts = read_text, 0

    def read(self, value: object, depth: int = 0) -> Evaluation | None:
        value = plain(value)
        self._parts += 1
        if depth > _MAX_DEPTH or self._parts > _MAX_PARTS:
            raise InputError(
                f"The data is nested more than {_MAX_DEPTH} levels deep, or has more than "
                f"{_MAX_PARTS:,} parts. Give only the part that holds the scores."
            )
        if isinstance(value, Mapping):
            return self._read_mapping({as_name(k): plain(v) for k, v in value.items()}, depth)
        if not isinstance(value, list) or not all(isinstance(item, Mapping) for item in value):
            return _read_matrix(value, ())
        merged = {key: item[key] for item in value for key in item}
        if len(merged) == sum(map(len, value)):  # one record, or a bulleted list of scores
            return self.read(merged, depth + 1)
        records = [record for record in map(flat, value) if set(record.values()) - {""}]
        return claim_table(read_table(records)) if records else None

    def _read_mapping(self, data: dict[str, Any], depth: int) -> Evaluation | None:
        if rows := split_layout(data):
            names, *body = map(scalars, rows)
            return claim_table(read_table([dict(zip(names, row, strict=False)) for row in body]))
        labels = next((data[key] for key in _LABEL_KEYS if isinstance(data.get(key), list)), ())
        nested = {key: value for key, value in data.items() if isinstance(value, Mapping)}
        entries = [(key, as_cell(value)) for key, value in data.items() if is_scalar(value)]
        whole = first_claim("read_mapping", data) or _read_nested_table(nested)
        children = {}
        for key, value in data.items():
            if key.casefold() in SETTINGS or (whole and key in nested):
                continue
            if key in nested and identify(key):
                entries += _metric_entries(key, value)
            elif isinstance(value, str) and "\n" in value and depth < 3:
                children[key] = self._read_text(value)
            elif isinstance(value, list) and {"confusion", "cm", "matrix"} & set(words(key)):
                children[key] = _read_matrix(value, labels)
            elif key in nested or (
                isinstance(value, list) and value and isinstance(value[0], Mapping)
            ):
                children[key] = self.read(value, depth + 1)
        found = {key: child for key, child in children.items() if child}
        return choose([*read_entries(entries), whole, _read_columns(data, labels), *_named(found)])


def _named(children: dict[str, Evaluation]) -> list[Evaluation]:
    """Children that give the same scores are rivals under their keys; others are parts of one."""
    keys = [key for child in children.values() for key in child.values()]
    are_rivals, named = len(set(keys)) < len(keys), []
    for key, child in children.items():
        keeps_name = (are_rivals and own_words(key) and key != "cm") or "fold" in key.casefold()
        named.append(
            replace(child, name=key if keeps_name else "", split=child.split or heading_split(key))
        )
    return named


def _metric_entries(name: str, values: Mapping[Any, Any]) -> Entries:
    """{"f1": {"macro": ...}}, {"f1": {"mean": ..., "std": ...}} or {"f1": {"f1": ...}}."""
    cells = flat(values)
    for key in (name, *_VALUE_KEYS):
        if key in cells:
            return [(name, cells[key])]
    return [(f"{name} {key}", value) for key, value in cells.items()]


def _read_nested_table(nested: dict[str, Any]) -> Evaluation | None:
    """A DataFrame's `to_dict()`, either way round, or per-class scores with no support."""
    rows = {key: flat(value) for key, value in nested.items()}
    index = list(next(iter(rows.values()), ()))
    if len(rows) < 2 or len(index) < 2 or any(list(cells) != index for cells in rows.values()):
        return None
    by_class = all(map(field_of, index)) and not any(map(heading_split, rows))
    is_stats = any(key in index for key in _VALUE_KEYS) or all(map(summary_of, index))
    if is_stats or (any(map(find_metric, index)) and not by_class and "macro avg" not in index):
        return None
    if not by_class and not any(map(identify, rows)) and set(rows) != set(index):
        return None
    if set(rows) == set(index):  # a confusion matrix, by true class and then by prediction
        return read_matrix([list(cells.values()) for cells in rows.values()], list(rows), index)
    return claim_table(
        read_table({"": index} | {key: cells.values() for key, cells in rows.items()})
    )


def _read_columns(data: dict[str, Any], labels: Sequence[Any]) -> Evaluation | None:
    """Lists of one length are the columns of a table: of cases, classes, folds or epochs."""
    lists = {k: v for k, v in data.items() if isinstance(v, list) and v and is_scalar(v[0])}
    for height in sorted(set(map(len, lists.values())), reverse=True):
        keys = [key for key in lists if len(lists[key]) == height]
        columns = {
            key.replace("per_class", "").replace("_names", ""): scalars(lists[key]) for key in keys
        }
        if len(columns) == 1 and not identify(*columns):
            continue
        if len(labels) != height and all(split_of(key) == "cross-validation" for key in keys):
            columns["fold"] = list(range(1, height + 1))
        if found := claim_table(read_table(columns)):
            return found
    return None


def _read_matrix(rows: Any, labels: Sequence[Any]) -> Evaluation | None:
    if not isinstance(rows, list) or not all(isinstance(plain(row), list) for row in rows):
        return None
    found = read_matrix([scalars(plain(row)) for row in rows])
    names = tuple(map(str, scalars(labels)))
    is_named = found and found.confusion and len(set(names)) == len(names) == len(rows)
    return replace(found, classes=names) if found and is_named else found
