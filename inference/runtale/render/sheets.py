"""Outlines as CSV files."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from runtale.render.outline import Outline, Sheet

_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@＝＋－＠]")
_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?(e[+-]?\d+)?")


def csv_files(outlines: Sequence[Outline]) -> dict[str, str]:
    names = csv_names([(outline.source, outline.sheets) for outline in outlines])
    texts = (_csv(sheet) for outline in outlines for sheet in outline.sheets.values())
    return dict(zip(names, texts, strict=True))


def csv_names(results: Sequence[tuple[str, Iterable[str]]]) -> Iterator[str]:
    """Of each source's sheets. With several, each name starts with its number and source."""
    for number, (source, sheets) in enumerate(results, 1):
        stem = re.sub(r"\W+", "-", source)[:60].strip("-")
        prefix = f"{number}-{stem}-" if stem and len(results) > 1 else ""
        yield from (f"{prefix}{name}.csv" for name in sheets)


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
