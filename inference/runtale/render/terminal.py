"""Outlines as text for a terminal. Click drops the colours when the output is piped."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import starmap, zip_longest

from click import style
from rich.cells import cell_len, chop_cells

from runtale.redaction import printable
from runtale.render.outline import (
    Alert,
    Block,
    Bullets,
    Folded,
    Outline,
    Paragraph,
    Story,
    Tabular,
    without_plots,
)

_COLOURS = {"good": "blue", "note": None, "caution": "yellow", "grave": "red"}
_NARROWEST_COLUMN = 12


def terminal(outlines: Sequence[Outline], width: int = 100) -> str:
    return "\n\n\n".join("\n\n".join(_outline(outline, width)) for outline in outlines)


def _wrapped(text: str, width: int, mark: str = "") -> str:
    indent = " " * len(mark)
    wrapper = textwrap.TextWrapper(width, mark, indent, break_on_hyphens=False)
    return wrapper.fill(printable(text))


def _outline(outline: Outline, width: int) -> Iterator[str]:
    facts = [outline.badge.text if outline.badge else "", outline.source, *outline.facts]
    heading = style(_wrapped(outline.headline, width), bold=True)
    line = _wrapped(" · ".join(filter(None, facts)), width)
    yield f"{heading}\n{style(line, dim=True)}" if line else heading
    yield from _blocks(outline.answer, width)
    for section in outline.sections:
        if parts := list(_blocks(section.blocks, width)):
            yield style(_wrapped(section.title, width), bold=True) + "\n" + "\n\n".join(parts)


def _blocks(blocks: Sequence[Block], width: int) -> Iterator[str]:
    for block in without_plots(blocks):
        match block:
            case Paragraph():
                yield _wrapped(block.text, width)
            case Story():
                note = f"\n{style(block.footnote, dim=True)}" if block.footnote else ""
                yield _wrapped(block.text, width) + note
            case Alert():
                yield style(
                    _wrapped(block.text, width, "- " if block.tone == "note" else "! "),
                    fg=_COLOURS[block.tone],
                )
            case Bullets():
                yield "\n".join(_wrapped(item, width, "- ") for item in block.items)
            case Tabular():
                yield _table(block, width)
            case Folded(in_terminal=True):
                yield from _blocks(block.blocks, width)


def _table(block: Tabular, width: int) -> str:
    """Not `rich.table`, whose import would add a tenth to the time of a narration."""
    rows = [[printable(cell) for cell in row] for row in (block.header, *block.rows)]
    widths = [max(1, *map(cell_len, column)) for column in zip(*rows, strict=True)]
    while sum(widths) + 2 * len(widths) > width and max(widths) > _NARROWEST_COLUMN:
        widths[widths.index(max(widths))] -= 1

    def padded(place: int, text: str) -> str:
        gap = " " * (widths[place] - cell_len(text))
        return f"  {gap}{text}" if place in block.numeric else f"  {text}{gap}"

    def lines(row: list[str]) -> str:
        cells = [
            [part for line in textwrap.wrap(cell, most) for part in chop_cells(line, most)]
            for cell, most in zip(row, widths, strict=True)
        ]
        parts = zip_longest(*cells, fillvalue="")
        return "\n".join("".join(starmap(padded, enumerate(line))).rstrip() for line in parts)

    return "\n".join([style(lines(rows[0]), dim=True), *map(lines, rows[1:])])
