"""Whether fewer runs would have done, and more would help."""

import math

from runtale.render import figures
from runtale.render.figures import axis, band, figure, trace
from runtale.render.outline import Block, Figure, Grid, Paragraph, Plot, Section, Sheet
from runtale.render.views import Shown, fields
from runtale.sweeps.results import DataSize
from runtale.wording import number

PLACE = 50


def section(shown: Shown) -> Section | None:
    curve = shown.analysis.views.data_size
    return data_size_section(curve, shown.analysis.fit.units) if curve else None


def data_size_section(curve: DataSize, units: str = "the objective") -> Section:
    blocks: list[Block] = [Paragraph(curve.summary)]
    if curve.points:
        error = _curve(curve, "error", f"Error in {units}", math.inf)
        agreement = _curve(curve, "agreement", "Rank correlation", 1)
        spread = "Lower is better. The band is one standard deviation between refits."
        first = Plot("Error on runs held out", error, spread)
        second = Plot("Agreement with the full ranking", agreement, "1 is the same order.")
        blocks.append(Grid([first, second]))
    return Section("data-size", "Were there enough runs?", blocks)


def _curve(curve: DataSize, measure: str, title: str, ceiling: float) -> Figure:
    columns = ("runs", measure, f"{measure}_spread")
    runs, means, spreads = ([getattr(point, name) for point in curve.points] for name in columns)
    lows = [mean - spread for mean, spread in zip(means, spreads, strict=True)]
    highs = [min(ceiling, mean + spread) for mean, spread in zip(means, spreads, strict=True)]
    hints = [f"{n:,} runs: {number(mean, 3)}" for n, mean in zip(runs, means, strict=True)]
    line = trace("scatter", runs, means, hints, mode="lines+markers", line={"color": figures.BLUE})
    x = axis("Runs used (log scale)", type="log", tickvals=runs, showgrid=False)
    return figure([band(runs, lows, highs), line], x, axis(title, 24, rangemode="tozero"), 230)


def _sheet(shown: Shown) -> Sheet | None:
    names = ("runs", "error", "error_spread", "agreement", "agreement_spread")
    return fields(curve.points, names) if (curve := shown.analysis.views.data_size) else None


SHEETS = {"data-size": _sheet}
