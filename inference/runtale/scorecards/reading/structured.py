"""Nested data, and text that spells it out: JSON, a printed dict, or YAML. None of it is run."""

import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from runtale.errors import InputError
from runtale.scorecards.reading.choice import heading_split
from runtale.scorecards.reading.numbers import WRAPPER
from runtale.tables.json_text import looks_like_json, parse_json
from runtale.tables.table import Cell, as_cell, as_name

SETTINGS = {"params", "parameters", "hyperparameters", "config", "args", "thresholds", "tags"}
_MAX_LOOSE_TEXT = 2_000_000  # characters; only strict JSON is read at any size
_MAX_YAML_DEPTH = 20
_PYTHON_TOKEN = re.compile(
    rf"""'((?:[^'\\\n]|\\.)*)'|("(?:[^"\\\n]|\\.)*")|{WRAPPER}|array\(|, *dtype=\w+|[()]"""
    r"|\b(None|True|False|nan)\b|(?<=[{,] )(\d+)(?=:)|(?<=\{)(\d+)(?=:)|(?<=\d)\.(?!\d)"
)
_JSON_WORDS = {"None": "null", "True": "true", "False": "false", "nan": "NaN"}
_NESTED_YAML = re.compile(
    r"^[^\n:]{1,200}: *\n *(?:- | [^\n:]{1,200}:)|^- \w+:|: \[[^\d\[]", re.MULTILINE
)


def plain(value: Any) -> Any:
    """Arrays and tuples as lists."""
    if getattr(value, "ndim", 0) and hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if isinstance(value, tuple) else value


def is_scalar(value: object) -> bool:
    return not isinstance(plain(value), Mapping | list)


def records_in(value: object) -> list[Mapping[Any, Any]]:
    return [item for item in value if isinstance(item, Mapping)] if isinstance(value, list) else []


def scalars(values: Iterable[object]) -> list[Cell]:
    """A nested value is never spelt out: YAML's aliases can make it endless."""
    return [as_cell(value) if is_scalar(value) else "…" for value in values]


def flat(record: Mapping[Any, Any]) -> dict[str, Cell]:
    """A record's own values, and those one level down, as in {"model": ..., "metrics": {...}}."""
    cells: dict[str, Cell] = {}
    for key, value in zip(map(as_name, record), record.values(), strict=True):
        if isinstance(value, Mapping) and key.casefold() not in SETTINGS:
            prefix = f"{key} " if heading_split(key) else ""
            cells |= {prefix + as_name(k): as_cell(v) for k, v in value.items() if is_scalar(v)}
        elif is_scalar(value):
            cells[key] = as_cell(value)
    return cells


def parse_structure(text: str) -> object | None:
    """The data in the text, or None if it is some other kind of text."""
    broken = None
    if looks_like_json(text):
        try:
            return parse_json(text)
        except InputError as error:
            broken = error
    if len(text) <= _MAX_LOOSE_TEXT and text.lstrip().startswith(("{", "[", "array(")):
        with suppress(InputError):
            return parse_json(_PYTHON_TOKEN.sub(_as_json, text))
    # A printed array has no commas, and may have more text after it.
    if broken and not re.match(r"\s*\[\s*\[\s*[\d.]", text):
        raise broken
    if len(text) <= _MAX_LOOSE_TEXT and _NESTED_YAML.search(text):
        return _parse_yaml(text)
    return None


def _as_json(token: re.Match[str]) -> str:
    single, double, word, key, first_key = token.groups()
    if single is not None:
        return json.dumps(single.replace("\\'", "'").replace("\\n", "\n"))
    if key or first_key:
        return f'"{key or first_key}"'
    return double or _JSON_WORDS.get(word, "")


def _parse_yaml(text: str) -> object | None:
    """The base loader builds only strings, lists and dicts, so "0.90" keeps its digits."""
    import yaml

    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    try:
        depth = 0
        for event in yaml.parse(text, loader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > _MAX_YAML_DEPTH:
                return None
        node = yaml.compose(text, loader)
        return None if _repeats_keys(node) else yaml.load(text, loader)
    except (yaml.YAMLError, ValueError):
        return None


def _repeats_keys(node: object) -> bool:
    """A log that only looks like YAML repeats its keys, and the parser would keep just the last."""
    pairs = getattr(node, "value", None)
    if not isinstance(pairs, list):
        return False
    keys = [pair[0].value for pair in pairs if isinstance(pair, tuple)]
    return any(not isinstance(key, str) for key in keys) or len(set(keys)) < len(keys)
