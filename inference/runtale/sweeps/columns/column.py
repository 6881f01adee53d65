"""A column of a sweep, parsed once for each distinct cell."""

import math
import unicodedata
from contextlib import suppress
from copy import copy
from functools import cached_property, partial

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from runtale.redaction import MASK, Masks, is_secret, printable
from runtale.sweeps.columns.cells import MISSING, bare_score, seconds, unwrapped
from runtale.sweeps.columns.names import Name, key_of
from runtale.sweeps.sweep import rank_correlation
from runtale.tables import parse_number
from runtale.tables.numbers import count_decimal_marks
from runtale.tables.table import Cell, Table

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]
_KEYWORDS: dict[str, object] = {"true": True, "false": False, "null": "None"}


def _is_whole(values: Floats | float) -> bool:
    return bool(np.all((values == np.round(values)) & (np.abs(values) < 1e15)))


def _cells(table: Table, title: str) -> pd.Series:
    """In a table of names and values, such as MLflow's parameters, the name tells a secret."""
    cells = table.frame[title]
    for other in table.header if key_of(title) == "value" else ():
        if key_of(other) in ("key", "name", "param", "parameter"):
            secret = list(map(is_secret, map(str, table.frame[other]), map(str, cells)))
            cells = cells.astype(object).mask(secret, MASK)
    return cells


class Column:
    def __init__(self, table: Table, title: str, prefix: str | None = None, name: str = "") -> None:
        self.title = title  # as in the file
        self.key = key_of(title)
        self.prefix, self.name = prefix, Name(name or title)  # the prefix's kind, and what follows
        self.notes: list[str] = []
        self._decimal_comma = table.decimal_comma
        codes, levels = pd.factorize(_cells(table, title), use_na_sentinel=False)
        self.codes = codes.astype(np.int32)
        self.levels: list[Cell] = levels.tolist()
        secret = any(is_secret(title, str(level)) for level in self.levels[:2])  # one may be empty
        self._plain = None if secret else self._plain_numbers()
        if self._plain is None:
            hide = partial(Masks().hide, name=title)
            self.levels = [
                x if (text := printable(hide(str(x)))) == str(x) else text for x in self.levels
            ]

    def as_setting(self) -> "Column":
        marked = copy(self)
        marked.prefix = "setting"
        return marked

    def texts(self) -> list[str]:
        return np.array(list(map(str, self.levels)), dtype=object)[self.codes].tolist()

    def _plain_numbers(self) -> Floats | None:
        """The levels of a column that holds nothing but plain numbers, as most do."""
        joined = "".join(level for level in self.levels if isinstance(level, str))
        has_flags = bool in map(type, self.levels)
        if (self._decimal_comma and "." in joined) or "_" in joined or has_flags:
            return None
        mark = "," if self._decimal_comma else "."
        plain = (x.replace(mark, ".") or "nan" if isinstance(x, str) else x for x in self.levels)
        with suppress(ValueError):
            return np.fromiter(map(float, plain), float)
        return None

    @cached_property
    def _absent(self) -> Mask:
        if self._plain is not None:
            return np.isnan(self._plain)
        return np.array([str(level).lower() in MISSING for level in self.levels], bool)

    @cached_property
    def filled(self) -> Mask:
        return ~self._absent[self.codes]

    @cached_property
    def examples(self) -> list[str]:
        """Up to 200 of its distinct cells, none of them missing."""
        present = np.flatnonzero(~self._absent)
        return [str(self.levels[index]) for index in present[:: len(present) // 200 + 1]]

    def _parse(self, cells: list[Cell], is_score: bool) -> Floats:
        commas, points, doubtful = count_decimal_marks(cells[:: len(cells) // 2000 + 1])
        # Outside a table of decimal commas, a setting's "64,32" is a list, and so is "128,256".
        is_decimal = is_score or points > 0 or any(str(cell).startswith("0,") for cell in cells)
        decimal = self._decimal_comma or (commas > 0 and is_decimal)
        dots_group = self._decimal_comma and not points
        if dots_group and "." in doubtful:
            self.notes.append(f'In "{self.title}", the point of "{doubtful}" groups thousands.')

        def parse(cell: Cell) -> float | None:
            if not isinstance(cell, str):
                return parse_number(cell)
            if "," in cell and commas and not decimal:
                return None
            return parse_number(cell.rstrip("% \xa0"), decimal if "," in cell else dots_group)

        numbers = np.array(list(map(parse, cells)), float)
        percent = np.array([str(cell).endswith("%") for cell in cells], bool)
        bare = numbers[~percent & np.isfinite(numbers)]
        if percent.any() and bare.size and np.abs(bare).max() <= 1 and bare.any():
            numbers[percent] = np.round(numbers[percent] / 100, 14)
            self.notes.append(
                f'"{self.title}" mixes fractions and percentages: 50% is read as 0.5.'
            )
        return numbers

    @cached_property
    def _level_scores(self) -> Floats:
        if self._plain is not None:
            return self._plain
        numbers = self._parse([bare_score(unwrapped(level)) for level in self.levels], True)
        if self.name.is_resource:
            return np.where(np.isnan(numbers), seconds(list(map(str, self.levels))), numbers)
        return numbers

    @property
    def scores(self) -> Floats:
        """The column read as an outcome. Durations become seconds, and other text NaN."""
        return self._level_scores[self.codes]

    @cached_property
    def is_numeric(self) -> bool:
        """Whether most of its filled cells are numbers; for a metric, whether several are."""
        numbers = ~np.isnan(self._level_scores)
        if self.name.is_metric and numbers.sum() > 2:
            return True  # the rest may say "None" or "failed"
        return bool(numbers[self.codes].sum() > self.filled.sum() / 2)

    @cached_property
    def _level_values(self) -> np.ndarray:
        if self._plain is not None and not np.isinf(self._plain).any():
            return self._plain
        cells = list(map(unwrapped, self.levels))
        numbers = self._parse(cells, False)
        if (np.isfinite(numbers) | self._absent).all():
            return numbers
        values = np.full(len(cells), np.nan, dtype=object)
        spellings: dict[str, str] = {}
        for index in np.argsort(-np.bincount(self.codes), kind="stable").tolist():
            text, number = str(cells[index]), float(numbers[index])
            if math.isfinite(number):
                values[index] = int(number) if _is_whole(number) else number
            elif not self._absent[index]:
                folded = " ".join(unicodedata.normalize("NFKC", text).casefold().split())
                folded = folded.removesuffix(".")
                usual = spellings.setdefault(folded, text)
                values[index] = _KEYWORDS.get(folded, usual)
                if usual != text and folded not in _KEYWORDS and len(self.notes) < 3:
                    self.notes.append(f'In "{self.title}", "{text}" is read as "{usual}".')
        return values

    def values(self) -> pd.Series:
        """The column read as a setting: numbers, booleans or text, and NaN where it is empty."""
        values = self._level_values[self.codes]
        if values.dtype == object:
            is_flag = all(isinstance(value, bool) for value in self._level_values)
            return pd.Series(values, dtype=bool if is_flag else object)
        return pd.Series(values.astype(np.int64) if _is_whole(values) else values)

    @cached_property
    def groups(self) -> NDArray[np.int32]:
        """A number for each distinct value, in order of appearance, and -1 for an empty cell."""
        return pd.factorize(self._level_values)[0].astype(np.int32)[self.codes]

    @property
    def distinct(self) -> int:
        return int(self.groups.max()) + 1

    @property
    def is_unique(self) -> bool:
        """Whether nearly every run has a value of its own."""
        count = int(self.filled.sum())
        return count >= 5 and self.distinct > 0.9 * count

    @property
    def looks_chosen(self) -> bool:
        """Whether it repeats a few values, as a grid or a person would."""
        return self.distinct <= min(max(3, self.filled.sum() / 3), 30)

    @property
    def is_counter(self) -> bool:
        """Whether it counts the rows, one by one."""
        with np.errstate(invalid="ignore", over="ignore"):  # a column may hold infinities
            steps = np.diff(self.scores)
        return len(steps) >= 3 and bool((steps == 1).all() or (steps == -1).all())

    def follows(self, other: Floats) -> tuple[float, int]:
        """Its rank correlation over the runs that have both, up to 2,000, and their number."""
        both = np.flatnonzero(np.isfinite(self.scores) & np.isfinite(other))
        both = both[:: len(both) // 2000 + 1]
        agreement = len(both) > 2 and rank_correlation(self.scores[both], other[both])
        return agreement or 0.0, len(both)
