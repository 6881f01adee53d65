"""What one cell holds: a score, a duration, a level, or a dictionary of settings."""

import re
from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from runtale.metrics import vocabulary
from runtale.tables.table import Cell, Packed

MISSING = vocabulary(
    "nan -nan na n/a n.a. <na> nat - -- – — ? tbd #n/a #na #value! #div/0! #ref! #num! #name?"
) | {""}
_WRAPPER = re.compile(
    r"(?:(?:np\.|numpy\.)?(?:float\d*|u?int\d*|bool_?|str_|array)|tensor|tf\.Tensor)"
    r"\((.+?)(?:, (?:device|dtype|shape|grad_fn)=.*)?\)"
)
_SCORE_AND_SPREAD = re.compile(r"(.+?) ?(?:(?:±|\+/?-) ?[\d.,e-]+ ?%?|\([^()]*\)|\*+)")
_OBJECT = re.compile(
    r"<(?:class '|function |built-in \w+ )?([\w.<>]+)'?(?: object)?(?: at 0x\w+)?>"
)
_UNITS = {"mins": "min", "hrs": "h", "secs": "s", "d": "D", "M": "m", ",": "."}  # for pandas
_UNIT = re.compile(r"(?<=[\d ])(?:mins|hrs|secs|d|M)\b|(?<=\d),(?=\d)")
_DATE = re.compile(r"\d{4}[-/.]\d\d?[-/.]\d\d?(?!\d)|\d\d?([-/.])\d\d?\1(?:20)?[12]\d(?![\d-])")
_TOKEN = re.compile(r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+"|[][(){},:]""")
_LONGEST_VALUE = 200


def unwrapped(cell: Cell) -> Cell:
    """Drops what Python printed around a value: "np.float64(0.1)", "<class 'torch.nn.ReLU'>"."""
    if not isinstance(cell, str) or len(cell) > _LONGEST_VALUE:
        return cell
    if cell.endswith(")") and (match := _WRAPPER.fullmatch(cell)):
        return match[1].strip("'")
    if (match := _OBJECT.fullmatch(cell)) and len(cell) > len(match[1]) + 2:
        return match[1].rpartition(".")[2]
    return cell


def bare_score(cell: Cell) -> Cell:
    """The score in "0.93 ± 0.01", "0.93 (best)" or "[0.93]"."""
    if not isinstance(cell, str) or len(cell) > _LONGEST_VALUE:
        return cell
    if cell[:1] + cell[-1:] == "[]" and "," not in cell:
        return cell[1:-1]
    match = _SCORE_AND_SPREAD.fullmatch(cell)
    return match[1].lstrip("*") if match else cell


def seconds(cells: list[str]) -> np.ndarray:
    """The length of each "0 days 00:01:07.9", "1.6min" or "1h 2m 3s", and NaN for other text."""
    spelt = [_UNIT.sub(lambda unit: _UNITS[unit[0]], cell) for cell in cells]
    timed = [cell if re.search(r"\d ?[:A-Za-z]", cell[:40]) else "" for cell in spelt]
    return pd.to_timedelta(timed, errors="coerce").total_seconds().to_numpy()


def is_date(cell: str) -> bool:
    return _DATE.match(cell) is not None


def is_dictionary(cell: Cell) -> bool:
    return isinstance(cell, str) and cell[:1] + cell[-1:] == "{}"


def dictionary(cell: Cell, depth: int = 3) -> Mapping[Any, Any]:
    """Printed Python or JSON is split into texts, without evaluating any of it."""
    if isinstance(cell, Packed):
        return cell.values
    items, text, level, start, key = {}, str(cell), 0, 1, None
    for token in _TOKEN.finditer(text):
        mark = token[0]
        level += (mark in "([{") - (mark in ")]}")
        if mark == ":" and level == 1 and key is None:
            key, start = _unquoted(text[start : token.start()])[:_LONGEST_VALUE], token.end()
        elif key is not None and (level, mark) in ((1, ","), (0, "}")):
            value = _unquoted(text[start : token.start()])
            items[key] = dictionary(value, depth - 1) if depth and is_dictionary(value) else value
            key, start = None, token.end()
    return items


def _unquoted(text: str) -> str:
    text = text.strip()
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"" else text
