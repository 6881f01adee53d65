"""What people type into the app's fields and the command's options."""

import csv
import re

from runtale.errors import InputError
from runtale.metrics import Direction
from runtale.tables import parse_number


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
                'class, such as "9750, 250".',
                "class_counts",
            )
        counts.append(count)
    return counts


def parse_share(text: str | None) -> float | None:
    """Such as "0.3", "0,3" or "30%"."""
    if not text or not text.strip():
        return None
    bare = text.strip().rstrip("% ")
    if (value := parse_number(bare.replace(",", "."))) is None:
        raise InputError(f'"{text[:40]}" is not a number. Give one such as 0.3 or 30%.')
    return round(value / 100, 12) if "%" in text else value


def parse_role(text: str) -> tuple[str, str]:
    column, _, role = text.rpartition("=")
    if not column:
        raise InputError(f'"{text}" names no role. Write it as in --role seed=repeat.')
    return column, role


def parse_outcome(text: str) -> tuple[str, Direction | None]:
    """Such as "latency" or "latency=min"."""
    ways: dict[str, Direction] = {"min": "minimize", "max": "maximize"}
    column, _, way = text.rpartition("=")
    return (column, ways[way[:3]]) if column and way[:3] in ways else (text, None)
