"""JSON and JSON Lines, within limits, and the tables that they hold."""

import json
import re
from typing import Any

from runtale.errors import InputError
from runtale.tables.limits import MAX_JSON_CONTAINERS, MAX_JSON_DEPTH, MAX_JSON_VALUES, check_shape

_GAP = re.compile(r"[\s,]*")
_TOO_DEEP = f"The JSON is nested more than {MAX_JSON_DEPTH} levels deep. Give a list of records."


def looks_like_json(text: str) -> bool:
    return re.match(r'\s*(?:\{\s*["}]|\[\s*[\[{])', text) is not None


def parse_json(text: str) -> Any:
    """Several values, as in JSON Lines, give a list. NaN is allowed, as Python writes it."""
    containers = text.count("[") + text.count("{")
    if containers > MAX_JSON_CONTAINERS or text.count(",") + text.count("\n") > MAX_JSON_VALUES:
        raise InputError(
            f"The JSON has more than the limit of {MAX_JSON_VALUES:,} values, or "
            f"{MAX_JSON_CONTAINERS:,} lists and objects. Save the table as CSV."
        )
    decoder, values, position = json.JSONDecoder(strict=False), [], 0
    try:
        while (gap := _GAP.match(text, position)) and gap.end() < len(text):
            value, position = decoder.raw_decode(text, gap.end())
            values.append(value)
    except RecursionError:
        raise InputError(_TOO_DEEP) from None
    except json.JSONDecodeError as error:
        raise InputError(f"The JSON is not valid: {error}. Check that it is complete.") from None
    except ValueError:
        raise InputError("The JSON holds a number too long to read. Remove it.") from None
    level = values
    for _ in range(MAX_JSON_DEPTH):
        parts = (
            v.values() if isinstance(v, dict) else v for v in level if isinstance(v, dict | list)
        )
        level = [child for part in parts for child in part if isinstance(child, dict | list)]
    if level:
        raise InputError(_TOO_DEEP)
    return values[0] if len(values) == 1 else values


def tabular_part(value: Any) -> list[Any]:
    """Records or rows, from those, from columns, or from any layout of pandas' `to_json`."""
    if _all_of(dict, value) or _all_of(list, value):
        return value
    if not isinstance(value, dict):
        raise InputError("The JSON holds no table. Give a list of records, one for each row.")
    if rows := split_layout(value):
        return rows
    parts = list(value.values())
    is_columns = _all_of(list, parts) and len(set(map(len, parts))) == 1
    if is_columns and not all(_all_of(dict, part) for part in parts):
        return [dict(zip(value, row, strict=True)) for row in zip(*parts, strict=True)]
    if _all_of(dict, parts) and all(key.isdigit() for part in parts for key in part):
        index = dict.fromkeys(key for part in parts for key in part)
        check_shape(len(index), len(parts))
        return [{name: part.get(key) for name, part in value.items()} for key in index]
    if _all_of(dict, parts):
        return tabular_part(
            [{"": k, **part} for k, part in value.items()] if parts[1:] else parts[0]
        )
    return max((part for part in parts if _all_of(dict, part)), key=len, default=[value])


def split_layout(value: dict[str, Any]) -> list[list[Any]] | None:
    """The rows of pandas' `orient="split"`, which W&B's tables use too."""
    names, rows, index = value.get("columns"), value.get("data", []), value.get("index")
    if not isinstance(names, list) or not _all_of(list, rows):
        return None
    if isinstance(index, list) and len(index) == len(rows):
        return [["", *names], *([key, *row] for key, row in zip(index, rows, strict=True))]
    return [names, *rows]


def _all_of(kind: type, items: object) -> bool:
    return isinstance(items, list) and bool(items) and all(isinstance(i, kind) for i in items)
