"""JSON and JSON Lines, within limits, and the tables that they hold."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from runtale.errors import InputError
from runtale.tables.limits import (
    MAX_JSON_CONTAINERS,
    MAX_JSON_DEPTH,
    MAX_JSON_VALUES,
    check_shape,
)
from runtale.tables.table import Table, cell_text, make_table, table_from_rows

_START = re.compile(r'\s*(?:\{\s*["}]|\[\s*[\[{])')
_GAP = re.compile(r"[\s,]*")
_TOO_DEEP = (
    f"The JSON is nested more than {MAX_JSON_DEPTH} levels deep. Give a flat list of records."
)


def looks_like_json(text: str) -> bool:
    return _START.match(text) is not None


def parse_json(text: str) -> object:
    """One JSON value. NaN and Infinity are allowed, as Python writes them."""
    values = parse_json_values(text)
    if len(values) != 1:
        raise InputError(f"Expected one JSON value, but found {len(values):,}. Give just one.")
    return values[0]


def parse_json_values(text: str) -> list[Any]:
    """Every value in the text: one for JSON, one a line for JSON Lines."""
    if "[" * (MAX_JSON_DEPTH + 1) in text[:10_000]:
        raise InputError(_TOO_DEEP)
    containers = text.count("[") + text.count("{")
    if containers > MAX_JSON_CONTAINERS or text.count(",") + text.count("\n") > MAX_JSON_VALUES:
        raise InputError(
            f"The JSON has more than the limit of {MAX_JSON_VALUES:,} values, or "
            f"{MAX_JSON_CONTAINERS:,} lists and objects. Save the table as CSV."
        )
    # JSON Lines repeats its keys, which would otherwise be stored again for every line.
    keys: dict[str, str] = {}
    decoder = json.JSONDecoder(
        strict=False,
        object_pairs_hook=lambda pairs: {keys.setdefault(key, key): item for key, item in pairs},
    )
    values = []
    position = 0
    try:
        while (gap := _GAP.match(text, position)) and gap.end() < len(text):
            value, position = decoder.raw_decode(text, gap.end())
            values.append(value)
            check_shape(len(values), 1)
    except RecursionError:
        raise InputError(_TOO_DEEP) from None
    except json.JSONDecodeError as error:
        raise InputError(
            f"The JSON is not valid at line {error.lineno}, column {error.colno}: {error.msg}. "
            "Check that the file is complete."
        ) from None
    except InputError:
        raise
    except ValueError:
        raise InputError("The JSON holds a number too long to read. Remove it.") from None
    _check_depth(values)
    return values


def _check_depth(level: list[Any]) -> None:
    for _ in range(MAX_JSON_DEPTH):
        level = [
            child
            for value in level
            if isinstance(value, dict | list)
            for child in (value.values() if isinstance(value, dict) else value)
            if isinstance(child, dict | list)
        ]
        if not level:
            return
    raise InputError(_TOO_DEEP)


def table_from_json(values: list[Any], header: bool = True) -> Table:
    """Records, columns, rows, or any of the layouts of pandas' `to_json`."""
    value = values[0] if len(values) == 1 else values
    if isinstance(value, dict):
        value = _rows_of_object(value)
    if isinstance(value, Table):
        return value
    if isinstance(value, list) and value:
        if all(isinstance(row, dict) for row in value):
            return table_from_records(value)
        if all(isinstance(row, list) for row in value):
            return table_from_rows((list(map(_text, row)) for row in value), header=header)
    raise InputError("The JSON holds no table. Give a list of records, one for each row.")


def _rows_of_object(value: dict[str, Any]) -> list[Any] | Table:
    names, rows = value.get("columns"), value.get("data")
    if isinstance(names, list) and _all_of(list, rows):
        index = value.get("index")
        if isinstance(index, list) and len(index) == len(value["data"]):
            return [
                ["", *names],
                *([key, *row] for key, row in zip(index, value["data"], strict=True)),
            ]
        return [names, *value["data"]]
    parts = list(value.values())
    is_columns = _all_of(list, parts) and len(set(map(len, parts))) == 1
    if is_columns and not all(_all_of(dict, part) for part in parts):
        return _table_from_columns(value)
    if _all_of(dict, parts):
        if all(key.isdigit() for part in parts for key in part):
            index = list(dict.fromkeys(key for part in parts for key in part))
            check_shape(len(index), len(parts))
            return _table_from_columns(
                {name: [part.get(key) for key in index] for name, part in value.items()}
            )
        if len(parts) > 1:
            return [{"": key, **part} for key, part in value.items()]
    nested = [part for part in parts if _all_of(dict, part)]
    if nested:
        return max(nested, key=len)
    return _rows_of_object(parts[0]) if len(parts) == 1 and _all_of(dict, parts) else [value]


def _all_of(kind: type, items: object) -> bool:
    return isinstance(items, list) and bool(items) and all(isinstance(i, kind) for i in items)


def _table_from_columns(columns: dict[str, list[Any]]) -> Table:
    check_shape(max(map(len, columns.values())), len(columns))
    return table_from_records(
        dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)
    )


def table_from_records(records: Iterable[dict[Any, Any]]) -> Table:
    """Nested objects become columns named "outer.inner"."""
    columns: dict[str, list[str]] = {}
    shared: dict[str, str] = {}
    height = 0
    for record in records:
        cells = dict(_flatten(record, ""))
        if not any(cells.values()):
            continue
        if len(shared) > 100_000:
            shared.clear()
        for name, cell in cells.items():
            if name not in columns:
                check_shape(height, len(columns) + 1)
                columns[name] = []
            column = columns[name]
            if len(column) < height:
                column += [""] * (height - len(column))
            column.append(shared.setdefault(cell, cell))
        height += 1
        check_shape(height, len(columns))
    for column in columns.values():
        column += [""] * (height - len(column))
    return make_table(list(columns), list(columns.values()))


def _flatten(record: dict[Any, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in record.items():
        name = prefix + _text(key)
        if len(name) > 1000:
            raise InputError(f'The name "{name[:40]}…" is over 1,000 characters. Shorten it.')
        if isinstance(value, dict):
            yield from _flatten(value, name + ".")
        else:
            # At the top, null is an empty cell; inside a configuration it is a value.
            yield name, "None" if value is None and prefix else _text(value)


def _text(value: object) -> str:
    text = cell_text(value)
    # A JSON escape can spell half of a surrogate pair, which no output could encode.
    return text if text.isascii() else text.encode(errors="replace").decode()
