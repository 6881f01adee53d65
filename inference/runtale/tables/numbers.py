"""Numbers as people and spreadsheets write them."""

import re
from collections.abc import Iterable

from runtale.tables.table import Cell

_SPELLINGS = str.maketrans("−–－．，\xa0\u202f’０１２３４５６７８９", "---.,  '0123456789")
_GROUPED = {
    False: re.compile(r"[+-]?[1-9]\d{0,2}([, '])\d{3}(?:\1\d{3})*(?:\.\d+)?"),
    True: re.compile(r"[+-]?[1-9]\d{0,2}([. '])\d{3}(?:\1\d{3})*(?:,\d+)?"),
}
_EITHER_WAY = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")


def parse_number(cell: Cell, decimal_comma: bool = False) -> float | None:
    """The number that a cell spells, or None. It may be NaN or infinite; "93%" is not one.

    Thousands may be grouped. With `decimal_comma`, "1,234" is 1.234 and "1.234" is 1234, while
    "0.5" is still a half.
    """
    if not isinstance(cell, str):
        return None if isinstance(cell, bool) else float(cell)
    if not cell or len(cell) > 400 or "_" in cell:
        return None
    if not cell.isascii():
        cell = cell.translate(_SPELLINGS).replace("∞", "inf")
    if not decimal_comma:
        try:
            return float(cell)
        except ValueError:
            pass
    if grouped := _GROUPED[decimal_comma].fullmatch(cell.strip()):
        cell = cell.replace(grouped[1], "")
    try:
        return float(cell.replace(",", ".") if decimal_comma else cell)
    except ValueError:
        return None


def is_number(cell: Cell) -> bool:
    """With either decimal mark, and with a percent sign or without."""
    return parse_number(cell.rstrip("% ") if isinstance(cell, str) else cell, True) is not None


def count_decimal_marks(cells: Iterable[Cell]) -> tuple[int, int, str]:
    """How many cells surely have a decimal comma, how many a point, and one that may be either."""
    commas = points = 0
    doubtful = ""
    for cell in cells:
        if not isinstance(cell, str) or ("," not in cell and "." not in cell):
            continue
        number = cell.rstrip("% \xa0")
        if _EITHER_WAY.fullmatch(number):
            doubtful = number if "," in number else doubtful or number
        elif parse_number(number) is not None:
            points += 1
        elif parse_number(number, decimal_comma=True) is not None:
            commas += 1
    return commas, points, doubtful
