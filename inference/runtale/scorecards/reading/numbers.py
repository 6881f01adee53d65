"""A score as it was written: its value, its digits, and whether it had a percent sign."""

import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from runtale.errors import InputError
from runtale.tables import parse_number
from runtale.tables.table import Cell
from runtale.wording import quoted

NUMBER = r"[-+−]?(?:\d{1,30}(?:[.,]\d{1,30})?|\.\d{1,30})(?:[eE][-+]?\d{1,3})?"
WRAPPER = r"(?:(?:np\.|numpy\.)?(?:float|int)\d\d\(|tensor\()"
PERCENT_SIGN = r"(?:\\?%|％|percent\b)"
# A bound, a doubled point, or a letter for a digit: "<0.5", "0..85", "0.8.5", "O.85".
MISTYPED = (
    rf"(?<!-)[<>≤≥]=? ?{NUMBER} ?%?|\d{{0,2}}(?:\.\.|,\.|\.,)\d+%?|\d{{1,2}}\.\d+\.\d+%?|"
    r"[OoIl][.,]\d+%?|0[.,]\d*[OoIl][\dOoIl]*\b|\d[OoIl](?:\.\d+%?|%)"
)
# After the number may come a spread, an interval or a footnote mark.
_CELL = re.compile(
    rf"[*_`$~≈\s]*{WRAPPER}?({NUMBER})\.?\s*({PERCENT_SIGN})?[*_`$†)\s]*"
    r"((?:±|\+/?-|\\pm|[(\[]|, device).*)?"
)
_SPREAD = re.compile(r"\(? ?(±|\+/?-|\\pm)?[ $]*(\d{0,3}[.,]?\d{1,20})[\s\\%)*_`$]*")
_RATIO = re.compile(r"(\d{1,12}) ?/ ?([1-9]\d{0,11})(?: *\(.*)?")
_COUNT_NOTE = re.compile(r"\(.*\)$|^[TF][PN] ?[:=]")  # "40 (TP)" or "TP = 40"
_FULL_PRECISION = 10  # digits; no one rounds to so many
MOST_CASES = 10**15


@dataclass(frozen=True)
class Number:
    value: float
    digits: int | None  # after the decimal mark; None at full precision
    percent: bool = False
    spread: float | None = None  # after "±", in the units of `value`

    def as_percent(self) -> "Number":
        return replace(self, percent=True)

    @property
    def fraction(self) -> float:
        return float(Decimal(repr(self.value)) / 100) if self.percent else self.value

    @property
    def decimals(self) -> int | None:
        """Digits of the fraction. Programs drop trailing zeros, so 0.9 is taken as 0.90."""
        return None if self.digits is None else max(2, self.digits + 2 * self.percent)


def read_number(cell: Cell) -> Number | None:
    """A comma is a decimal mark here, because no score runs into thousands."""
    if not isinstance(cell, str):
        return None if isinstance(cell, bool) else _number(Decimal(str(cell)), False)
    cell = unicodedata.normalize("NFKC", cell) if len(cell) <= 100 else ""
    if (ratio := _RATIO.fullmatch(cell)) and int(ratio[1]) <= int(ratio[2]):
        return Number(int(ratio[1]) / int(ratio[2]), None)
    if not (match := _CELL.fullmatch(cell)):
        return None
    percent = bool(match[2] or re.fullmatch("[±+].*%", match[3] or ""))
    found = _number(Decimal(match[1].replace(",", ".").replace("−", "-")), percent)
    if not found or not (after := _SPREAD.fullmatch(match[3] or "")):
        return found
    spread = float(after[2].replace(",", "."))
    # In bare brackets, a larger number is some other score.
    return (
        replace(found, spread=spread)
        if after[1] or (spread % 1 and spread < found.value / 5)
        else found
    )


def _number(written: Decimal, percent: bool) -> Number | None:
    if not math.isfinite(value := float(written) + 0.0):
        return None
    digits = max(0, -int(written.as_tuple().exponent))
    return Number(value, digits if digits < _FULL_PRECISION else None, percent)


def is_mistyped(cell: Cell) -> bool:
    return isinstance(cell, str) and re.fullmatch(MISTYPED, cell[:100].strip("*_` ")) is not None


def check_typing(name: str, cell: Cell) -> None:
    if is_mistyped(cell):
        cause = "a bound, not a score" if str(cell)[0] in "<>≤≥" else "not a number"
        raise InputError(
            f"{quoted(name.strip())} is {quoted(cell)}, which is {cause}. Give the exact value, "
            "or remove it."
        )


def read_count(cell: Cell, decimal_comma: bool = False) -> int | None:
    """A whole number of cases, which may be written "212.0" or "49,900"."""
    bare = _COUNT_NOTE.sub("", cell[:100]).strip("*_` ") if isinstance(cell, str) else cell
    value = parse_number(bare, decimal_comma)
    if value is None or not 0 <= value <= MOST_CASES or not value.is_integer():
        return None
    return int(value)


def are_percentages(numbers: Iterable[Number | None]) -> bool:
    """Whether numbers on one scale, such as a column, are percentages without their signs."""
    return any(number and not number.percent and 10 <= number.value <= 100 for number in numbers)


def is_numeric(column: Sequence[Cell]) -> bool:
    cells = [c for c in column[:200] if str(c).strip("-–— ").casefold() not in ("", "nan", "n/a")]
    return 2 * sum(bool(read_number(cell) or is_mistyped(cell)) for cell in cells) > len(cells)


def finest(decimals: Iterable[int | None]) -> int | None:
    """The precision of several scores together. None is exact."""
    return max(decimals, key=lambda digits: digits or math.inf, default=None)
