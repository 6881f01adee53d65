"""Outlines as text for a terminal. Click drops the colours when the output is piped."""

import textwrap
from collections.abc import Iterator, Sequence
from typing import Literal

from click import style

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
                yield style(_wrapped(block.text, width, "! "), fg=_COLOURS[block.tone])
            case Bullets():
                yield "\n".join(_wrapped(item, width, "- ") for item in block.items)
            case Tabular():
                yield _table(block, width)
            case Folded(in_terminal=True):
                yield from _blocks(block.blocks, width)


def _table(block: Tabular, width: int) -> str:
    from rich.console import Console  # which --json need not wait for
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, padding=(0, 0, 0, 2))
    for place, name in enumerate(block.header):
        justify: Literal["left", "right"] = "right" if place in block.numeric else "left"
        table.add_column(Text(printable(name)), justify=justify, overflow="fold")
    for row in block.rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    lines = Console(width=width).render_lines(table, pad=False)
    return "\n".join("".join(segment.text for segment in line).rstrip() for line in lines)
