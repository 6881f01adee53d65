"""Dicts and lists: from Python, JSON or YAML."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from runtale.errors import InputError
from runtale.reports.metrics import find_metric, identify, split_of, words
from runtale.reports.readers.choice import choose, heading_split, own_words
from runtale.reports.readers.class_report import field_of, read_class_rows, summary_of
from runtale.reports.readers.grid import read_grid
from runtale.reports.readers.matrix import read_matrix
from runtale.reports.readers.reading import Reading
from runtale.reports.readers.scores import read_entries
from runtale.tables import Table

TextReader = Callable[[str], Reading | None]

_MAX_DEPTH = 12
_MAX_PARTS = 200_000
_LABEL_KEYS = ("labels", "classes", "class_names", "target_names", "label_names", "class_labels")
_SETTINGS = {"params", "parameters", "hyperparameters", "config", "args", "thresholds", "tags"}
_VALUE_KEYS = ("value", "mean", "score")


def cell(value: Any) -> str:
    """A value as a table would hold it."""
    if isinstance(value, int) and value.bit_length() > 64:
        return "inf"
    if type(value).__name__ == "Tensor" and value.shape == ():
        value = value.item()
    if isinstance(value, Mapping | list):
        return "…"
    text = "" if value is None else str(value).strip()
    return text if text.isascii() else text.encode(errors="replace").decode()


def _plain(value: Any) -> Any:
    """Arrays and tuples as lists."""
    if getattr(value, "ndim", 0) and hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if isinstance(value, tuple) else value


def _is_scalar(value: object) -> bool:
    return not isinstance(_plain(value), Mapping | list)


class MappingReader:
    """Walks nested data. `read_text` reads the printed reports that are stored in it as strings."""

    def __init__(self, read_text: TextReader) -> None:
        self._read_text = read_text
        self._parts = 0

    def read(self, value: object, depth: int = 0) -> Reading | None:
        value = _plain(value)
        self._parts += 1
        if depth > _MAX_DEPTH or self._parts > _MAX_PARTS:
            raise InputError(
                f"The data is nested more than {_MAX_DEPTH} levels deep, or has more than "
                f"{_MAX_PARTS:,} parts. Give only the part that holds the scores."
            )
        if isinstance(value, Mapping):
            return self._read_mapping({cell(k): _plain(v) for k, v in value.items()}, depth)
        if isinstance(value, list) and value:
            return self._read_list(value, depth)
        return None

    def _read_list(self, items: list[Any], depth: int) -> Reading | None:
        if all(isinstance(_plain(item), list) for item in items):
            return _read_matrix(items, ())
        if not all(isinstance(item, Mapping) for item in items):
            return None
        keys = [key for item in items for key in item]
        if len(set(keys)) == len(keys):  # one record, or a bulleted list of scores
            return self.read({key: item[key] for item in items for key in item}, depth + 1)
        records = [_flat(item) for item in items]
        names = list(dict.fromkeys(name for record in records for name in record))[:200]
        columns = [[record.get(name, "") for record in records] for name in names]
        return read_grid(Table(names, columns))

    def _read_mapping(self, data: dict[str, Any], depth: int) -> Reading | None:
        if (table := _split_layout(data)) is not None:
            return read_grid(table)
        labels = next((data[key] for key in _LABEL_KEYS if isinstance(data.get(key), list)), ())
        nested = {key: value for key, value in data.items() if isinstance(value, Mapping)}
        entries = [(key, cell(value)) for key, value in data.items() if _is_scalar(value)]
        parts = [_read_class_report(data) or _read_nested_table(nested)]
        if any(parts):
            nested = {}
        children = []
        for key, value in data.items():
            if key.casefold() in _SETTINGS:
                continue
            if key in nested and identify(key):
                entries += _metric_entries(key, value)
            elif isinstance(value, str) and "\n" in value and depth < 3:
                children.append((key, self._read_text(value)))
            elif isinstance(value, list) and {"confusion", "cm", "matrix"} & set(words(key)):
                children.append((key, _read_matrix(value, labels)))
            elif key in nested or (isinstance(value, list) and _holds_records(value)):
                children.append((key, self.read(value, depth + 1)))
        parts.append(_read_columns(data, labels))
        readings = [*read_entries(entries), *filter(None, parts), *_named(children)]
        return choose(readings)


def _split_layout(data: dict[str, Any]) -> Table | None:
    """The table of pandas' `orient="split"`, which W&B's tables use too."""
    names, rows, index = data.get("columns"), data.get("data"), data.get("index")
    if not isinstance(names, list) or not isinstance(rows, list) or not rows:
        return None
    if not all(isinstance(row, list) and len(row) == len(names) for row in rows):
        return None
    if not isinstance(index, list) or len(index) != len(rows):
        index = list(range(len(rows)))
    columns = [list(map(cell, column)) for column in (index, *zip(*rows, strict=True))]
    return Table(["", *map(cell, names)], columns)


def _holds_records(items: list[Any]) -> bool:
    return bool(items) and isinstance(items[0], Mapping)


def _flat(record: Mapping[Any, Any]) -> dict[str, str]:
    """A record's own values, and those one level down, as in {"model": ..., "metrics": {...}}."""
    cells: dict[str, str] = {}
    for key, value in record.items():
        if isinstance(value, Mapping) and cell(key).casefold() not in _SETTINGS:
            prefix = f"{cell(key)} " if heading_split(cell(key)) else ""
            cells |= {prefix + cell(k): cell(v) for k, v in value.items() if _is_scalar(v)}
        elif _is_scalar(value):
            cells[cell(key)] = cell(value)
    return cells


def _named(children: list[tuple[str, Reading | None]]) -> list[Reading]:
    """Children that give the same scores are rivals under their keys; others are parts of one."""
    found = [(key, child) for key, child in children if child]
    keys = [score for _, child in found for score in child.values()]
    for key, child in found:
        child.split = child.split or heading_split(key)
        is_rival = len(set(keys)) < len(keys) and own_words(key) and key != "cm"
        child.name = key if is_rival or "fold" in key.casefold() else ""
    return [child for _, child in found]


def _metric_entries(name: str, values: Mapping[Any, Any]) -> list[tuple[str, str]]:
    """{"f1": {"macro": ...}}, {"f1": {"mean": ..., "std": ...}} or {"f1": {"f1": ...}}."""
    cells = _flat(values)
    for key in (name, *_VALUE_KEYS):
        if key in cells:
            return [(name, cells[key])]
    return [(f"{name} {key}", value) for key, value in cells.items()]


def _read_class_report(data: dict[str, Any]) -> Reading | None:
    rows = [(key, _flat(value)) for key, value in data.items() if isinstance(value, Mapping)]
    rows = [(key, cells) for key, cells in rows if any(map(field_of, cells))]
    counted = [cells for _, cells in rows if "support" in map(field_of, cells)]
    has_average = any(summary_of(key) and len(words(key)) > 1 for key, _ in rows)
    if not has_average and (len(counted) < 2 or any(heading_split(key) for key, _ in rows)):
        return None
    if "accuracy" in data and _is_scalar(data["accuracy"]) and has_average:
        column = next(name for name in rows[0][1] if field_of(name))
        rows.append(("accuracy", {column: cell(data["accuracy"])}))
    return read_class_rows(rows, "sklearn_json")


def _read_nested_table(nested: dict[str, Any]) -> Reading | None:
    """A DataFrame's `to_dict()`, either way round, or per-class scores with no support."""
    flat = {key: _flat(value) for key, value in nested.items()}
    index = list(next(iter(flat.values()), ()))
    if len(flat) < 2 or len(index) < 2 or any(list(cells) != index for cells in flat.values()):
        return None
    by_class = all(map(field_of, index)) and not any(map(heading_split, flat))
    is_stats = any(key in index for key in _VALUE_KEYS) or all(map(summary_of, index))
    if is_stats or (any(map(find_metric, index)) and not by_class and "macro avg" not in index):
        return None
    if not by_class and not any(map(identify, flat)) and set(flat) != set(index):
        return None
    if set(flat) == set(index):  # a confusion matrix, by true class and then by prediction
        return read_matrix([list(cells.values()) for cells in flat.values()], list(flat), index)
    return read_grid(Table(["", *flat], [index, *(list(c.values()) for c in flat.values())]))


def _read_columns(data: dict[str, Any], labels: Sequence[Any]) -> Reading | None:
    """Lists of one length are the columns of a table: of cases, classes, folds or epochs."""
    lists = {
        key: value
        for key, value in data.items()
        if isinstance(value, list) and value and _is_scalar(value[0])
    }
    for height in sorted({len(value) for value in lists.values()}, reverse=True):
        columns = {k: list(map(cell, v)) for k, v in lists.items() if len(v) == height}
        header = [key.replace("per_class", "").replace("_names", "") for key in columns]
        if len(columns) == 1 and not identify(header[0]):
            continue
        if len(labels) != height and all(split_of(key) == "cross-validation" for key in columns):
            header.append("fold")
            columns["fold"] = [str(index + 1) for index in range(height)]
        if reading := read_grid(Table(header, list(columns.values()))):
            return reading
    return None


def _read_matrix(rows: list[Any], labels: Sequence[Any]) -> Reading | None:
    if not all(isinstance(_plain(row), list) for row in rows):
        return None
    cells = [[cell(value) if _is_scalar(value) else "?" for value in _plain(row)] for row in rows]
    reading = read_matrix(cells)
    if reading and reading.confusion and len(set(map(cell, labels))) == len(labels) == len(rows):
        reading.classes = tuple(map(cell, labels))
    return reading
