"""Rows that do not belong under a file's first header."""

from collections.abc import Iterator

import numpy as np

from runtale.errors import InputError
from runtale.metrics import identify, vocabulary
from runtale.tables.numbers import is_number

Section = tuple[tuple[str, ...], list[str], np.ndarray]  # its title, its header and its rows

MOST_TABLES = 200
# What a run that went wrong has in place of its numbers.
_NO_NAMES = vocabulary(
    "na n/a none null - -- ? tbd todo fail failed error oom crashed timeout diverged pending true "
    "false yes no"
)


def sections(title: tuple[str, ...], header: list[str], cells: np.ndarray) -> Iterator[Section]:
    """One for each header, where tables were saved one under another."""
    start = 0
    for count, row in enumerate(_header_rows(header, cells)):
        if count == MOST_TABLES:
            raise InputError(f"The file holds over {MOST_TABLES} tables. Give one at a time.")
        is_titled = row > start + 1 and np.count_nonzero(cells[row - 1] != "") == 1
        yield title, header, cells[start : row - is_titled]
        title = tuple(str(cell) for cell in cells[row - 1] if cell != "" and is_titled)
        header, start = list(map(str, cells[row])), row + 1
    yield title, header, cells[start:]


def _header_rows(header: list[str], cells: np.ndarray) -> Iterator[int]:
    """Rows of names that stand between rows of numbers, and differ from the header above."""
    numeric = [i for i in range(cells.shape[1]) if any(map(is_number, cells[:3, i]))]
    if not numeric:
        return
    first = next(row for row in range(3) if any(map(is_number, cells[row])))
    # One column tells most rows from a header, which keeps a long table quick.
    for row, cell in enumerate(cells[:-1, numeric[-1]]):
        if row <= first or not isinstance(cell, str) or cell[:1].isdigit():
            continue
        names = [name for name in cells[row] if name != ""]
        if len(names) < 2 or len(set(names)) < len(names) or any(map(is_number, names)):
            continue
        pairs = zip(cells[row], cells[row + 1], strict=True)
        over = {str(name) for name, below in pairs if name != "" and is_number(below)}
        over = {name for name in over if name.casefold() not in _NO_NAMES}
        is_known = any(name in header or identify(name) for name in over)
        if list(cells[row]) != header and (is_known or len(over) > 1):
            header = list(cells[row])
            yield row


def overlong_rows(header: list[str], cells: np.ndarray) -> tuple[int, ...]:
    """A note to the right of a row is harmless, but a number there may have been pushed out."""
    end = max((place + 1 for place, name in enumerate(header) if name), default=0)
    if not 0 < end < cells.shape[1]:
        return ()
    rows = np.flatnonzero(cells[:, end] != "").tolist()
    if len(rows) == len(cells) and list(map(str, cells[:, -1])) == list(map(str, rows)):
        return ()  # an index
    return tuple(row for row in rows if any(map(is_number, cells[row, end:])))
