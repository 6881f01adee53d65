"""Outlines as HTML: a whole page, or the parts that the app places."""

import base64
import gzip
import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from runtale.files import seal
from runtale.render.outline import Block, Outline, Section

_TEMPLATES = Environment(
    loader=PackageLoader("runtale.render", "assets"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters["kind"] = lambda block: type(block).__name__
_TEMPLATES.filters["fields"] = vars
_TEMPLATES.filters["json"] = lambda figure: json.dumps(figure, separators=(",", ":"))


def asset(name: str) -> str:
    return (files("runtale.render") / "assets" / name).read_text(encoding="utf-8")


@cache
def packed_plotly() -> bytes:
    """The installed plotly.js, gzipped to under a third of its size."""
    script = (files("plotly") / "package_data" / "plotly.min.js").read_bytes()
    return gzip.compress(script, compresslevel=6, mtime=0)


def page(outlines: Sequence[Outline]) -> str:
    text = _TEMPLATES.get_template("page.html").render(
        outlines=outlines,
        style=asset("report.css"),
        script=asset("report.js"),
        plotly=base64.b64encode(packed_plotly()).decode(),
    )
    return text + seal(text.encode())


def _macros() -> Any:
    return _TEMPLATES.get_template("blocks.html").module


def answer(outline: Outline) -> str:
    return str(_macros().answer(outline))


def sections(shown: Sequence[Section]) -> str:
    return str(_macros().sections(shown))


def folds(shown: Sequence[Section], opened: Sequence[str]) -> str:
    """Each section under its title, closed unless its key is among `opened`. For the app."""
    # Gradio patches HTML by position, so a section that moved would lose its focus to another.
    slots: list[Section | None] = []
    for section in shown:
        slots += [None] * (section.slot - len(slots))
        slots.append(section)
    return str(_macros().folds(slots, opened))


def block(shown: Block) -> str:
    return f'<div class="rt">{_macros().draw([shown])}</div>'
