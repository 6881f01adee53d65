"""What people type into the app's fields and the command's options. No Gradio is imported here."""

import csv
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from runtale.errors import InputError
from runtale.tables import parse_number

if TYPE_CHECKING:
    from runtale.sweeps.sweep import Sweep


def parse_names(text: str | None) -> list[str] | None:
    """Names parted by commas. One that holds a comma goes in double quotes."""
    if not text or not text.strip():
        return None
    line = " ".join(text.split())
    return [name.strip() for name in next(csv.reader([line], skipinitialspace=True))]


def parse_counts(text: str | None) -> list[float] | None:
    """Such as "9750,250", "9,750, 250" or "97.5% 2.5%"."""
    if not text or not text.strip():
        return None
    cells = re.split(r",?\s+|\s*[;/:]\s*", text.replace("%", "").strip(" ,"))
    counts = []
    for cell in filter(None, cells if len(cells) > 1 else cells[0].split(",")):
        if (count := parse_number(cell)) is None:
            raise InputError(
                f'The class size "{cell[:40]}" is not a number. Give a count or a share for each '
                'class, such as "9750, 250".'
            )
        counts.append(count)
    return counts


def split_if_asked(sweeps: dict[str, "Sweep"], by: str | None) -> dict[str, "Sweep"]:
    if by is None:
        return sweeps
    if len(sweeps) > 1:
        raise InputError("Only one sweep can be split by a column. Give one file, or do not split.")
    from runtale.sweeps.readers import split_sweep

    return split_sweep(next(iter(sweeps.values())), by)


@contextmanager
def naming(name: str, among_several: bool) -> Iterator[None]:
    """Says which of several inputs an error is about."""
    try:
        yield
    except InputError as error:
        if not among_several or str(error).startswith(name):
            raise
        raise InputError(f"{name}: {error}") from None
