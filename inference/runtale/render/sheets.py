"""Outlines as CSV files."""

import csv
import io
import re
from collections.abc import Sequence

from runtale.render.outline import Outline, Sheet

_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@＝＋－＠]")
_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?(e[+-]?\d+)?")


def csv_files(outlines: Sequence[Outline]) -> dict[str, str]:
    """By file name. With several outlines, each name starts with its number and source."""
    files: dict[str, str] = {}
    for number, outline in enumerate(outlines, 1):
        stem = re.sub(r"\W+", "-", outline.source)[:60].strip("-")
        prefix = f"{number}-{stem}-" if stem and len(outlines) > 1 else ""
        files |= {f"{prefix}{name}.csv": _csv(sheet) for name, sheet in outline.sheets.items()}
    return files


def _csv(sheet: Sheet) -> str:
    stream = io.StringIO()
    # Quoted text stays one cell even where a spreadsheet also splits on semicolons.
    writer = csv.writer(stream, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    writer.writerows(map(_defused, row) for row in sheet)
    return stream.getvalue()


def _defused(cell: str | float | None) -> str | float | None:
    """A spreadsheet would run text that starts like a formula. An apostrophe keeps it text."""
    if isinstance(cell, str) and _FORMULA.match(cell) and not _NUMBER.fullmatch(cell):
        return f"'{cell}"
    return cell
