"""A result or a view in a notebook: light HTML, and plots that the notebook's own Plotly draws.

Plotly's script is several megabytes, so no cell carries it, and none fetches it.
"""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from runtale.render import html, outline_of
from runtale.render.cards import VIEWS
from runtale.render.figures import label
from runtale.render.outline import (
    Block,
    Figure,
    Folded,
    Grid,
    Outline,
    Plot,
    Section,
    Tabular,
    without_plots,
)
from runtale.render.terminal import terminal

MOST_BYTES = 250_000
MOST_ROWS = 100
_PLOTLY = "application/vnd.plotly.v1+json"
_HOSTED = ("colab", "kaggle", "azure", "databricks", "cocalc")  # these draw no such output
_COLOUR = re.compile(r"(--rt-\w+): ([^;]+);")


def static_html(result: object) -> str:
    """Without plots, for whatever shows HTML alone."""
    outline = _outline(result)
    return _styled(_text(outline, outline.answer, outline.sections), True)


def show(result: object) -> None:
    from IPython import get_ipython
    from IPython.display import display

    outline = _outline(result)
    if not hasattr(get_ipython(), "kernel"):
        print(terminal([outline]))
        return
    room = MOST_BYTES - len(static_html(result).encode())
    head: Outline | None = outline
    for section in (Section("", "", outline.answer), *outline.sections):
        text = _text(head, section.blocks, []) if head else _text(None, [], [section])
        display(
            {
                "text/html": _styled(text, bool(head)),
                "text/plain": section.title or outline.headline,
            },
            raw=True,
        )
        head = None
        for plot in _plots(section.blocks):
            figure = _themed(plot)
            room -= len(json.dumps(figure))
            if room > 0:
                _draw(figure, plot.title)


def _draw(figure: Figure, title: str) -> None:
    import plotly.io
    from IPython.display import display

    if plotly.io.renderers.default in _HOSTED:
        plotly.io.show(figure, validate=False)
    else:
        config = {"displayModeBar": False}
        display({_PLOTLY: figure | {"config": config}, "text/plain": title}, raw=True)


def _outline(result: Any) -> Outline:
    name = type(result).__name__
    if name in ("Narration", "Analysis", "Transfer"):
        return outline_of(result)
    if name.lower() in VIEWS:
        section = VIEWS[name.lower()][0](result)
    else:
        from runtale.render.sweep import view_section

        section = view_section(result)
    return Outline("", section.title, None, [], section.blocks, [])


def _text(head: Outline | None, blocks: Sequence[Block], sections: Sequence[Section]) -> str:
    top = html.answer(replace(head, answer=_light(blocks))) if head else ""
    return top + html.sections([replace(one, blocks=_light(one.blocks)) for one in sections])


def _light(blocks: Sequence[Block]) -> list[Block]:
    def cut(block: Block) -> Block:
        if isinstance(block, Folded):
            return replace(block, blocks=_light(block.blocks))
        if not isinstance(block, Tabular) or len(block.rows) <= MOST_ROWS:
            return block
        return replace(
            block, rows=[*block.rows[:MOST_ROWS], [f"and {len(block.rows) - MOST_ROWS:,} more"]]
        )

    return list(map(cut, without_plots(blocks)))


def _styled(body: str, with_style: bool) -> str:
    """The report's own sheet, kept to this output, in its light colours on any theme."""
    style = re.sub(r"(?m)^body\b", ".rt-cell", html.asset("report.css"))
    style += ".rt-cell { max-width: 940px; padding: 4px 14px; background: var(--rt-page) }"
    style += ".rt-cell .rt-copy { display: none } .rt-cell .rt table { table-layout: auto }"
    style += ".rt-cell .rt tbody tr { background: none }"
    style += ".rt-cell :is(td, th):not(.rt-number) { text-align: left !important }"
    # MathJax would set the text between two dollar signs as a formula.
    cell = f'<div class="rt-cell tex2jax_ignore mathjax_ignore">{body}</div>'
    return f"<style>{style}</style>" * with_style + cell


def _plots(blocks: Sequence[Block]) -> Iterator[Plot]:
    for block in blocks:
        if isinstance(block, Plot):
            yield block
        elif isinstance(block, Grid):
            yield from _plots(block.blocks)


def _themed(plot: Plot) -> Figure:
    text = json.dumps(plot.figure)
    light = dict(_COLOUR.findall(html.asset("report.css").partition("body.dark")[0]))
    figure = json.loads(
        re.sub(r'"var\((--rt-\w+)\)"', lambda m: json.dumps(light.get(m[1], m[1])), text)
    )
    layout = figure["layout"]
    layout["margin"]["t"] += 52
    caption = {"text": label(plot.caption, 110, 1), "font": {"size": 12}}
    words = {"text": label(plot.title, 80), "subtitle": caption}
    title = words | {"x": 0.02, "y": 1, "yanchor": "top", "pad": {"t": 12}, "font": {"size": 14}}
    paper = {"paper_bgcolor": light["--rt-page"], "plot_bgcolor": light["--rt-page"]}
    layout |= {"title": title, "height": layout["height"] + 52, "width": 680, **paper}
    return figure
