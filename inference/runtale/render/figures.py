"""What every plot shares. Figures are Plotly's JSON, built directly: its classes are slow to load.

Colours are CSS variables, which the page fills in for its light or dark theme. Blue and orange
carry all meaning, as they stay apart in every common colour blindness.
"""

import html
import re
from collections.abc import Sequence
from typing import Any

from runtale.render.outline import Figure

BLUE, ORANGE, GREY = "var(--rt-blue)", "var(--rt-orange)", "var(--rt-grey)"
TEXT, MUTED, LINE, BAND = "var(--rt-text)", "var(--rt-muted)", "var(--rt-line)", "var(--rt-band)"
# Pale enough for the page's own text to be read on any cell.
WORSE, NEUTRAL, BETTER = "var(--rt-worse)", "var(--rt-neutral)", "var(--rt-better)"
DIVERGING = [[0, WORSE], [0.5, NEUTRAL], [1, BETTER]]
LEGEND = {"orientation": "h", "x": 1, "xanchor": "right", "y": 1.01, "yanchor": "bottom"}
MOST_LABELLED_COLUMNS = 8

# A line breaks after a space, or where the parts of a name meet, and never within a word.
_WORD = re.compile(r".+?(?:[ _/]+|(?<!\d)\.|$)")

Part = dict[str, Any]


def label(text: str, width: int = 40, lines: int = 2) -> str:
    """Wrapped, cut short and escaped: Plotly reads tags and links in any text."""
    wrapped = [""]
    for word in _WORD.findall(" ".join(text.split())):
        if wrapped[-1] and len((wrapped[-1] + word).rstrip()) > width:
            wrapped.append("")
        wrapped[-1] += word
    wrapped = [_elided(line.rstrip(), width * 3 // 2) for line in wrapped]
    if len(wrapped) > lines:
        wrapped[lines - 1 :] = ["…" + text[1 - width :]]  # long names mostly differ at the end
    return "<br>".join(html.escape(line, quote=False) for line in wrapped)


def _elided(word: str, most: int) -> str:
    return word if len(word) <= most else f"{word[: most // 2]}…{word[1 - most // 2 :]}"


def hover(texts: Sequence[str]) -> Part:
    return {"hoverinfo": "text", "hovertext": [label(text, lines=5) for text in texts]}


def trace(
    kind: str, x: Sequence[Any], y: Sequence[Any] | None, hints: Sequence[str], **style: Any
) -> Part:
    """Markers, or without `y`, bars that lie one under another."""
    layout = {"orientation": "h"} if y is None else {"y": list(y), "mode": "markers"}
    return {"type": kind, "x": list(x), **layout, **hover(hints), **style}


def band(places: Sequence[float], lows: list[float], highs: list[float]) -> Part:
    edge = {"x": [*places, *places[::-1]], "y": [*highs, *lows[::-1]], "hoverinfo": "skip"}
    return {"type": "scatter", "mode": "none", "fill": "toself", "fillcolor": BAND, **edge}


def axis(title: str = "", width: int = 40, **settings: Any) -> Part:
    return {
        "title": {"text": label(title, width), "standoff": 8, "font": {"size": 12}},
        "automargin": True,
        "fixedrange": True,  # so that a finger on a plot scrolls the page
        "gridcolor": LINE,
        "zerolinecolor": GREY,
        "exponentformat": "e",
        "ticks": "",
        **settings,
    }


def named_axis(names: Sequence[str], title: str = "", width: int = 20, **settings: Any) -> Part:
    """Names at 0, 1, 2...: by place, so that two which look alike are never merged."""
    ticks = {"tickvals": list(range(len(names))), "ticktext": [label(n, width) for n in names]}
    return axis(title, 30, showgrid=False, zeroline=False, ticklabelstandoff=4) | ticks | settings


def row_axis(names: Sequence[str], title: str = "", width: int = 20) -> Part:
    """The first name at the top."""
    return named_axis(names, title, width, range=[len(names) - 0.5, -0.5])


def figure(traces: Sequence[Part], x: Part, y: Part, height: int = 250, **layout: Any) -> Figure:
    clear = "rgba(0,0,0,0)"
    return {
        "data": list(traces),
        "layout": {
            "height": height,
            "xaxis": x,
            "yaxis": y,
            "margin": {"l": 8, "r": 16, "t": 34 if "legend" in layout else 8, "b": 8},
            "font": {"color": MUTED, "size": 12},
            "paper_bgcolor": clear,
            "plot_bgcolor": clear,
            "showlegend": "legend" in layout,
            "dragmode": False,
            "hovermode": "closest",
            "hoverlabel": {"bgcolor": NEUTRAL, "bordercolor": GREY, "font": {"color": TEXT}},
            **layout,
        },
    }


def whiskers(values: Sequence[float], lows: Sequence[Any], highs: Sequence[Any]) -> Part:
    """Error bars. A bound of None draws none."""
    return {
        "type": "data",
        "array": [None if h is None else h - v for v, h in zip(values, highs, strict=True)],
        "arrayminus": [None if b is None else v - b for v, b in zip(values, lows, strict=True)],
        "color": TEXT,
        "thickness": 1.2,
        "width": 3,
    }


def heat_map(
    values: Sequence[Sequence[float | None]],
    texts: Sequence[Sequence[str]],
    hints: Sequence[Sequence[str]],
    **colours: Any,
) -> Part:
    """A cell of None stays blank."""
    return {
        "type": "heatmap",
        "z": [list(row) for row in values],
        "text": [list(row) for row in texts],
        "texttemplate": "%{text}" if len(values[0]) <= MOST_LABELLED_COLUMNS else "",
        "textfont": {"color": TEXT, "size": 11 if len(values[0]) <= 6 else 9},
        "hoverinfo": "text",
        "hovertext": [hover(row)["hovertext"] for row in hints],
        "hoverongaps": False,
        "showscale": len(values[0]) > MOST_LABELLED_COLUMNS,
        "colorbar": {"thickness": 8, "outlinewidth": 0},
        "xgap": 2,
        "ygap": 2,
        **colours,
    }
