"""Walks dicts and lists, from Python, JSON or YAML, and offers each part to the formats."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from runtale.errors import InputError
from runtale.metrics import find_metric, identify, mentions_metric, split_of, vocabulary, words
from runtale.scorecards.formats import first_claim
from runtale.scorecards.formats.matrix import read_matrix
from runtale.scorecards.reading.choice import choose, heading_split, own_words
from runtale.scorecards.reading.class_rows import field_of, summary_of
from runtale.scorecards.reading.evaluation import Evaluation
from runtale.scorecards.reading.named_best import named_best, with_best_taken
from runtale.scorecards.reading.numbers import read_number
from runtale.scorecards.reading.scores import Entries, read_entries
from runtale.scorecards.reading.structured import (
    SETTINGS,
    flat,
    is_scalar,
    plain,
    records_in,
    scalars,
)
from runtale.scorecards.reading.tables import account_for_table, claim_table
from runtale.scorecards.reading.unread import is_no_score, opens_aside, unread_column, unread_counts
from runtale.tables import read_table
from runtale.tables.json_text import split_layout
from runtale.tables.table import as_cell, as_name

_MAX_DEPTH = 12
_MAX_PARTS = 200_000
_MOST_RECORDS = 200
_MATRIX_WORDS = vocabulary(
    "confusion cm matrix conf confmat matriz matrice konfusionsmatrix 混淆矩阵 混同行列"
)
_LABEL_KEYS = ("labels", "classes", "class_names", "target_names", "label_names", "class_labels")
_VALUE_KEYS = ("value", "mean", "score")


class NestedReader:
    """`read_text` reads the printed reports that are stored in the data as strings."""

    def __init__(self, read_text: Callable[[str], Evaluation]) -> None:
        self._read_text, self._parts = read_text, 0

    def read(self, value: object, depth: int = 0) -> Evaluation:
        """It may hold nothing but what was not understood."""
        value = plain(value)
        self._parts += 1
        if depth > _MAX_DEPTH or self._parts > _MAX_PARTS:
            raise InputError(
                f"The data is nested more than {_MAX_DEPTH} levels deep, or has more than "
                f"{_MAX_PARTS:,} parts. Give only the part that holds the scores."
            )
        if isinstance(value, Mapping):
            data = {as_name(key): plain(item) for key, item in value.items()}
            if restated := first_claim("restate_mapping", data):
                return restated.credited(self._read_mapping(restated.source, depth))
            return self._read_mapping(data, depth)
        if not isinstance(value, list) or not all(isinstance(item, Mapping) for item in value):
            return _read_matrix(value, ()) or Evaluation()
        merged = {key: item[key] for item in value for key in item}
        if len(merged) == sum(map(len, value)):  # one record, or a bulleted list of scores
            return self.read(merged, depth + 1)
        if len(value) <= _MOST_RECORDS and any(map(_has_report, value)):
            named = {_record_name(item, place): item for place, item in enumerate(value, 1)}
            return choose(_named({name: self.read(v, depth + 1) for name, v in named.items()}))
        records = [record for record in map(flat, value) if set(record.values()) - {""}]
        return account_for_table(read_table(records)) if records else Evaluation()

    def _read_mapping(self, data: dict[str, Any], depth: int) -> Evaluation:
        if rows := split_layout(data):
            names, *body = map(scalars, rows)
            table = read_table([dict(zip(names, row, strict=False)) for row in body])
            rest = {k: value for k, value in data.items() if k not in ("columns", "index", "data")}
            return choose([account_for_table(table), self._read_mapping(rest, depth)])
        data = _without_curves(data)
        labels = next((data[key] for key in _LABEL_KEYS if isinstance(data.get(key), list)), ())
        nested = {key: value for key, value in data.items() if isinstance(value, Mapping)}
        entries = [(key, as_cell(value)) for key, value in data.items() if is_scalar(value)]
        if whole := first_claim("read_mapping", data):
            taken = {key for key in nested if any(map(field_of, flat(nested[key])))}
        else:
            whole = _read_nested_table(nested)
            taken = set(nested if whole else ())
        columns, in_columns = _read_columns(data, labels)
        children = {}
        for key, value in data.items():
            if key.casefold() in SETTINGS or key in taken or key in in_columns:
                continue
            if key in nested and (identify(key) or _is_estimate(value)):
                entries += _metric_entries(key, value)
            elif isinstance(value, str) and depth < 3 and _is_text(key, value):
                children[key] = self._read_text(value)
            elif key in nested or records_in(value):
                children[key] = self.read(value, depth + 1)
            elif isinstance(value, list):
                children[key] = _read_list(key, value, labels)
        for key in (key for key in children if opens_aside(key) or is_no_score(key)):
            children[key] = replace(children[key], leftovers=())
        own = [*read_entries(entries), whole, columns]
        found = choose([*own, *_named(children)])
        if not (best := named_best(data)):
            return found
        name, part = best
        return with_best_taken(
            found, name, self.read(part, depth + 1), children | {"": choose(own)}
        )


def _without_curves(data: dict[str, Any]) -> dict[str, Any]:
    """The points of a ROC curve are at thresholds of their own, and are no scores of the model."""
    keys = {
        key: found.key for key in data if isinstance(data[key], list) and (found := identify(key))
    }
    has_curve = {"fpr", "recall"} <= set(keys.values())
    return {
        key: value
        for key, value in data.items()
        if is_scalar(value)
        or "auc" in words(key)
        or not ("curve" in words(key) or (has_curve and key in keys))
    }


def _has_report(record: Mapping[Any, Any]) -> bool:
    """Whether a record holds a matrix or a report by class, which no row of a table could."""
    said = {word for key in record if not is_scalar(record[key]) for word in words(as_name(key))}
    return bool(said & {"report", *_MATRIX_WORDS})


def _record_name(record: Mapping[Any, Any], place: int) -> str:
    for key, cell in flat(record).items():
        if key.casefold() in ("fold", "epoch", "step"):
            return f"{key} {cell}"
        if isinstance(cell, str) and {"model", "name", "classifier", "split"} & set(words(key)):
            return cell
    return f"row {place}"


def _is_estimate(value: Mapping[Any, Any]) -> bool:
    """Such as {"value": 0.9, "standard_deviation": 0.01}."""
    others = [name for name in map(as_name, value) if name not in _VALUE_KEYS]
    return len(others) < len(value) and all(map(is_no_score, others))


def _is_text(key: str, value: str) -> bool:
    """A printed report or matrix, or a sentence with a score in it."""
    is_sentence = " " in value and not find_metric(key) and not read_number(value)
    return "\n" in value or value.startswith("[[") or (is_sentence and mentions_metric(value))


def _read_list(key: str, items: list[Any], labels: Sequence[Any]) -> Evaluation:
    if _MATRIX_WORDS.intersection(words(key)) and (found := _read_matrix(items, labels)):
        return found
    rows = [scalars(row) for row in map(plain, items[:200]) if isinstance(row, list)]
    if _MATRIX_WORDS.intersection(words(key)) and not rows:
        rows = [scalars(items[:2]), scalars(items[2:200])]
    cells = [cell for row in rows for cell in row] or scalars(items[:200])
    return Evaluation().leaving(unread_counts(rows, key) or unread_column(key, cells, "list"))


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


def _read_columns(
    data: dict[str, Any], labels: Sequence[Any]
) -> tuple[Evaluation | None, list[str]]:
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
            return found, keys
    return None, []


def _read_matrix(rows: Any, labels: Sequence[Any]) -> Evaluation | None:
    if not isinstance(rows, list) or not all(isinstance(plain(row), list) for row in rows):
        return None
    found = read_matrix([scalars(plain(row)) for row in rows])
    names = tuple(map(str, scalars(labels)))
    is_named = (
        found and found.confusion and all(names) and len(set(names)) == len(names) == len(rows)
    )
    return replace(found, classes=names) if found and is_named else found
