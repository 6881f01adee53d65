"""A score as it was written: its value, its digits, and whether it had a percent sign."""

import math
import re
import unicodedata
from dataclasses import dataclass, replace
from decimal import Decimal

from runtale.tables import parse_number

NUMBER = r"[-+−]?(?:\d{1,30}(?:[.,]\d{1,30})?|\.\d{1,30})(?:[eE][-+]?\d{1,3})?"
WRAPPER = r"(?:(?:np\.|numpy\.)?(?:float|int)\d\d\(|tensor\()"
PERCENT_SIGN = r"(?:\\?%|％|percent\b)"
# After the number may come a spread, an interval or a footnote mark.
_CELL = re.compile(
    rf"[*_`$~≈\s]*{WRAPPER}?({NUMBER})\.?\s*({PERCENT_SIGN})?[*_`$†)\s]*"
    r"((?:±|\+/?-|\\pm|[(\[]|, device).*)?"
)
_RATIO = re.compile(r"(\d{1,12}) ?/ ?([1-9]\d{0,11})(?: *\(.*)?")
_COUNT_NOTE = re.compile(r"\(.*\)$|^[TF][PN] ?[:=]")  # "40 (TP)" or "TP = 40"
_FULL_PRECISION = 10  # digits; no one rounds to so many
MOST_CASES = 10**15


@dataclass(frozen=True)
class Number:
    value: float
    digits: int | None  # after the decimal mark; None at full precision
    percent: bool = False

    def as_percent(self) -> "Number":
        return replace(self, percent=True)

    @property
    def fraction(self) -> float:
        return float(Decimal(repr(self.value)) / 100) if self.percent else self.value

    @property
    def decimals(self) -> int | None:
        """Digits of the fraction. Programs drop trailing zeros, so 0.9 is taken as 0.90."""
        return None if self.digits is None else max(2, self.digits + 2 * self.percent)


def read_number(cell: str) -> Number | None:
    """A comma is a decimal mark here, because no score runs into thousands."""
    if len(cell) > 100:
        return None
    if not cell.isascii():
        cell = unicodedata.normalize("NFKC", cell)
    if ratio := _RATIO.fullmatch(cell):
        return (
            Number(int(ratio[1]) / int(ratio[2]), None) if int(ratio[1]) <= int(ratio[2]) else None
        )
    match = _CELL.fullmatch(cell)
    if not match:
        return None
    written = Decimal(match[1].replace(",", ".").replace("−", "-"))
    if not math.isfinite(value := float(written) + 0.0):
        return None
    digits = max(0, -int(written.as_tuple().exponent))
    spread = match[3] or ""
    percent = bool(match[2]) or (spread.startswith(("±", "+")) and spread.endswith("%"))
    return Number(value, digits if digits < _FULL_PRECISION else None, percent)


def read_count(cell: str, decimal_comma: bool = False) -> int | None:
    """A whole number of cases, which may be written "212.0" or "49,900"."""
    value = parse_number(_COUNT_NOTE.sub("", cell[:100]).strip("*_` "), decimal_comma)
    if value is None or not 0 <= value <= MOST_CASES or not value.is_integer():
        return None
    return int(value)


def are_percentages(numbers: list[Number | None]) -> bool:
    """Whether numbers on one scale, such as a column, are percentages without their signs."""
    return any(number and not number.percent and 10 <= number.value <= 100 for number in numbers)
