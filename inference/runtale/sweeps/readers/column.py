"""A column of a sweep, parsed once for each distinct cell."""

import math
import unicodedata
from collections.abc import Sequence
from functools import cached_property

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from runtale.redaction import Masks, is_secret, printable
from runtale.sweeps.readers import cells
from runtale.sweeps.readers.names import Name, key_of
from runtale.tables import parse_number
from runtale.tables.numbers import count_decimal_marks

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]
_KEYWORDS: dict[str, object] = {"true": True, "false": False, "null": "None"}


class Column:
    def __init__(self, title: str, texts: Sequence[str], decimal_comma: bool = False) -> None:
        self.title = title  # as in the file
        self.key = key_of(title)
        self.name = Name(title)  # without the tool's prefix, once the tool is known
        self.notes: list[str] = []
        self._decimal_comma = decimal_comma
        codes, levels = pd.factorize(np.array(texts, dtype=object))
        self.codes = codes.astype(np.int32)
        self.levels: list[str] = levels.tolist()
        if self._plain is None or is_secret(title, self.levels[0]):
            masks = Masks()
            self.levels = [printable(masks.hide(level, title)) for level in self.levels]
            del self._plain

    def texts(self) -> list[str]:
        return np.array(self.levels, dtype=object)[self.codes].tolist()

    @cached_property
    def _plain(self) -> Floats | None:
        """The levels of a column that holds nothing but plain numbers, as most do."""
        joined = "".join(self.levels)
        if (self._decimal_comma and "." in joined) or "_" in joined:
            return None
        try:
            if self._decimal_comma:
                return np.array([float(x.replace(",", ".") or "nan") for x in self.levels])
            return np.array([float(level or "nan") for level in self.levels])
        except ValueError:
            return None

    @cached_property
    def _absent(self) -> Mask:
        if self._plain is not None:
            return np.isnan(self._plain)
        return np.array([len(x) < 9 and x.lower() in cells.MISSING for x in self.levels], bool)

    @cached_property
    def filled(self) -> Mask:
        return ~self._absent[self.codes]

    @cached_property
    def examples(self) -> list[str]:
        """Up to 200 of its distinct cells, none of them missing."""
        present = np.flatnonzero(~self._absent)
        return [self.levels[index] for index in present[:: len(present) // 200 + 1]]

    def _parse(self, texts: list[str], is_score: bool) -> Floats:
        commas, points, doubtful = count_decimal_marks(texts[:: len(texts) // 2000 + 1])
        # Outside a table of decimal commas, a setting's "64,32" is a list, and so is "128,256".
        decimal = self._decimal_comma or (
            commas > 0 and (is_score or points > 0 or any(x.startswith("0,") for x in texts))
        )
        dots_group = self._decimal_comma and not points
        if dots_group and "." in doubtful:
            self.notes.append(f'In "{self.title}", the point of "{doubtful}" groups thousands.')
        numbers = np.full(len(texts), np.nan)
        for index, text in enumerate(texts):
            if "," in text and commas and not decimal:
                continue
            number = parse_number(text.rstrip("% \xa0"), decimal if "," in text else dots_group)
            if number is not None:
                numbers[index] = number
        percent = np.array([text.endswith("%") for text in texts], bool)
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
        numbers = self._parse([cells.bare_score(cells.unwrapped(x)) for x in self.levels], True)
        if self.name.is_resource:
            for index in np.flatnonzero(np.isnan(numbers)):
                length = cells.seconds(self.levels[index])
                numbers[index] = np.nan if length is None else length
        return numbers

    @property
    def scores(self) -> Floats:
        """The column read as an outcome. Durations become seconds, and other text NaN."""
        return self._level_scores[self.codes]

    @cached_property
    def is_numeric(self) -> bool:
        """Whether most of its filled cells are numbers; for a metric, whether several are."""
        numbers = ~np.isnan(self._level_scores)
        if self.name.metric_family is not None and numbers.sum() > 2:
            return True  # the rest may say "None" or "failed"
        return bool(numbers[self.codes].sum() > self.filled.sum() / 2)

    @cached_property
    def _level_values(self) -> np.ndarray:
        if self._plain is not None and not np.isinf(self._plain).any():
            return self._plain
        texts = [cells.unwrapped(level) for level in self.levels]
        numbers = self._parse(texts, False)
        if (np.isfinite(numbers) | self._absent).all():
            return numbers
        values = np.full(len(texts), np.nan, dtype=object)
        spellings: dict[str, str] = {}
        for index in np.argsort(-np.bincount(self.codes), kind="stable").tolist():
            text, number = texts[index], float(numbers[index])
            if math.isfinite(number):
                values[index] = (
                    int(number) if number.is_integer() and abs(number) < 1e15 else number
                )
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
        whole = np.all((values == np.round(values)) & (np.abs(values) < 1e15))
        return pd.Series(values.astype(np.int64) if whole else values)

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


def rank_correlation(first: Floats, second: Floats) -> tuple[float, int]:
    """Spearman's coefficient over the runs that have both, and their number."""
    both = np.flatnonzero(np.isfinite(first) & np.isfinite(second))
    both = both[:: len(both) // 2000 + 1]
    ranks = [pd.Series(values[both]).rank().to_numpy() for values in (first, second)]
    if len(both) < 3 or min(np.ptp(rank) for rank in ranks) == 0:
        return 0.0, len(both)
    return float(np.corrcoef(*ranks)[0, 1]), len(both)
