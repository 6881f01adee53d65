"""The reliability plot."""

from dataclasses import astuple

from runtale.render import figures
from runtale.render.cards.parts import BY_WEIGHT, share_axis
from runtale.render.figures import figure, trace, whiskers
from runtale.render.outline import Block, Figure, Folded, Paragraph, Plot, Section, Sheet, Tabular
from runtale.scorecards.views import Band, Calibration
from runtale.wording import quoted, share


def section(found: Calibration) -> Section:
    text = f"On average the probabilities are {found.mean_gap * 100:.1f} points from what happens."
    if not found.worst:
        text += f" With {found.cases:,} cases, no gap is both wide and beyond chance."
    are = quoted(found.positive) if found.positive else "right"
    caption = "On the dashed line they can be read as chances. Bars are 95% intervals."
    rows = [
        [_range(b), share(b.said), share(b.actual.value), f"{b.actual.cases:,}"]
        for b in found.bands
    ]
    table = Tabular(["Probability", "It says", f"Are {are}", "Cases"], rows, (1, 2, 3))
    plot = Plot("Reliability", _plot(found, are), caption)
    blocks: list[Block] = [
        Paragraph(text + f" {BY_WEIGHT}" * found.weighted),
        plot,
        Folded("The bands, as a table", [table]),
    ]
    return Section("calibration", "Can the probabilities be believed?", blocks)


def _range(band: Band) -> str:
    return f"{band.low * 100:.0f} to {band.high:.0%}"


def _plot(found: Calibration, are: str) -> Figure:
    said, rates = [band.said for band in found.bands], [band.actual for band in found.bands]
    values = [rate.value for rate in rates]
    hints = [
        f"It says {share(s)}, and {share(r.value)} of {r.cases:,} are {are}"
        for s, r in zip(said, rates, strict=True)
    ]
    bars = whiskers(values, [rate.low for rate in rates], [rate.high for rate in rates])
    top = min(1.0, 1.1 * max(*said, *(rate.high for rate in rates)))
    dashes = {"color": figures.GREY, "dash": "dash", "width": 1}
    style = {"mode": "lines+markers", "line": {"color": figures.BLUE}, "marker": {"size": 8}}
    traces = [
        trace("scatter", [0, top], [0, top], [], mode="lines", line=dashes),
        trace("scatter", said, values, hints, error_y=bars, **style),
    ]
    reach = [-0.03 * top, 1.03 * top]
    x, y = (
        share_axis("The model says", range=reach),
        share_axis(f"Share that are {are}", range=reach),
    )
    return figure(traces, x, y, 320)


def sheet(found: Calibration) -> Sheet:
    header = ["from", "to", "said", "count", "cases", "actual", "low", "high"]
    return [header, *([b.low, b.high, b.said, *astuple(b.actual)] for b in found.bands)]
