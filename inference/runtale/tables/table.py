"""A table whose header has been found."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas as pd

Cell = str | float  # whole numbers and booleans too; "" is an empty cell


@dataclass(frozen=True, eq=False)
class Table:
    """Cells keep the type that their source gave them: a CSV's are text, with their digits.

    A repeated name gets " (2)", " (3)"... A column without a name, such as an index, has "".
    """

    frame: "pd.DataFrame"
    decimal_comma: bool = False
    title: tuple[str, ...] = ()  # the lines above the header
    notes: tuple[str, ...] = ()  # what was assumed, a sentence each
    overlong: tuple[int, ...] = ()  # the rows that have numbers past the end of the header
    below: tuple["Table", ...] = ()  # further tables in the file, under headers of their own

    @cached_property
    def header(self) -> list[str]:
        return list(self.frame.columns)

    @cached_property
    def columns(self) -> list[list[Cell]]:
        return [column.tolist() for _, column in self.frame.items()]


class Packed(str):
    """A mapping in one cell. It shows as text, and keeps its typed `values`."""

    values: Mapping[Any, Any]


def as_cell(value: Any) -> Cell:
    if getattr(value, "shape", None) == ():  # a scalar of NumPy's or torch's
        is_narrow = type(value).__name__ in ("float16", "float32")
        value = float(str(value)) if is_narrow else value.tolist()  # 0.1, not 0.10000000149
    if isinstance(value, int | float):
        return math.inf if isinstance(value, int) and value.bit_length() > 1000 else value
    if isinstance(value, timedelta):
        return value.total_seconds()
    if isinstance(value, Mapping):
        packed = Packed(value)
        packed.values = value
        return packed
    text = "" if value is None else str(value).strip()
    # A JSON escape can spell half of a surrogate pair, which no output could encode.
    return text if text.isascii() else text.encode(errors="replace").decode()


def as_name(value: Any) -> str:
    return str(as_cell(value))


def distinct_names(names: Iterable[str]) -> list[str]:
    seen: Counter[str] = Counter()
    distinct = []
    for name in names:
        while name and seen[name]:
            seen[name] += 1
            name = f"{name} ({seen[name]})"
        seen[name] += 1
        distinct.append(name)
    return distinct


def filled_down(cells: Iterable[str]) -> list[str]:
    """A merged cell shows its text in the first of its places only."""
    last = ""
    return [last := cell or last for cell in cells]
