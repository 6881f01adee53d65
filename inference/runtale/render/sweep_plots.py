"""The plots of a sweep's analysis."""

import math
from collections.abc import Sequence
from itertools import pairwise

from runtale.render import figures
from runtale.render.figures import Part, axis, figure, hover, named_axis, row_axis, whiskers
from runtale.render.outline import Figure
from runtale.sweeps.results import (
    VERDICT_LABELS,
    Breakdown,
    DataSize,
    EffectPoint,
    Hyperparameter,
    Pair,
    Transfer,
)
from runtale.sweeps.wording import count, number, percent

MOST_BARS = 12
MOST_LEVELS = 16


def signed(value: float) -> str:
    return f"{'+' * (value > 0)}{number(value, 3)}"


def interval(item: Hyperparameter) -> str:
    if item.share_low is None or item.share_high is None:
        return ""
    return f"{percent(item.share_low)} to {percent(item.share_high)}"


def importance_plot(hyperparameters: Sequence[Hyperparameter]) -> Figure:
    items = hyperparameters[:MOST_BARS]
    shares = [item.share for item in items]
    real = [item.verdict in ("important", "minor") for item in items]
    bars = {
        "type": "bar",
        "orientation": "h",
        "x": shares,
        "width": 0.6,
        "marker": {"color": [figures.BLUE if is_real else figures.GREY for is_real in real]},
        "error_x": whiskers(shares, [i.share_low for i in items], [i.share_high for i in items]),
        **hover([f"{i.name}: {percent(i.share)}, {VERDICT_LABELS[i.verdict]}" for i in items]),
    }
    x = axis("Share of explained variation", tickformat=".0%", rangemode="tozero", nticks=6)
    return figure([bars], x, row_axis([item.name for item in items]), 60 + 36 * len(items))


def effect_range(hyperparameters: Sequence[Hyperparameter]) -> list[float]:
    """One scale for every effect, so that a small one looks small. Run counts go underneath."""
    points = [point for item in hyperparameters for point in item.effect]
    ends = [0, *(v for p in points for v in (p.effect, p.low, p.high) if v is not None)]
    slack = 0.06 * (max(ends) - min(ends)) or 1
    return [min(ends) - slack, max(ends) + slack]


def effect_plot(item: Hyperparameter, units: str, y_range: list[float]) -> Figure:
    points = item.effect
    values = [point.value for point in points if point.value is not None]
    is_curve = item.scale != "category" and len(values) == len(points) > 2
    if is_curve:
        places, x = values, _value_axis(item, values)
    else:
        points = _commonest(points)
        places = list(range(len(points)))
        left_out = f" (its {len(points)} commonest values)" * (len(points) < len(item.effect))
        x = named_axis([point.label for point in points], item.name + left_out, width=14)
        x["range"] = [-0.5, len(points) - 0.5]
    effects, lows, highs = ([getattr(p, key) for p in points] for key in ("effect", "low", "high"))
    hints = hover([f"{p.label}: {signed(p.effect)}, from {count(p.runs, 'run')}" for p in points])
    marks: Part = {"type": "scatter", "x": places, "y": effects, **hints}
    if is_curve:
        marks |= {"mode": "lines+markers", "line": {"color": figures.BLUE}, "marker": {"size": 5}}
    else:
        marks |= {"mode": "markers", "marker": {"color": figures.BLUE, "size": 9}}
        marks["error_y"] = whiskers(effects, lows, highs)
    runs = [point.runs for point in points]
    counts = {
        "type": "scatter",
        "mode": "markers",
        "x": places,
        "y": runs,
        "yaxis": "y2",
        "marker": {"color": figures.GREY, "size": 4},
        "error_y": whiskers(runs, [0] * len(runs), runs)
        | {"color": figures.GREY, "thickness": 4, "width": 0},
        **hints,
    }
    band = [_band(places, lows, highs)] if is_curve and None not in lows else []
    y = axis(f"Change in {units}", 28, range=y_range, domain=[0.2, 1])
    y2 = axis("Runs", domain=[0, 0.13], range=[0, 1.15 * max(runs)], tickvals=[max(runs)])
    return figure([*band, marks, counts], x | {"anchor": "y2"}, y, 280, yaxis2=y2)


def _commonest(points: tuple[EffectPoint, ...]) -> tuple[EffectPoint, ...]:
    kept = sorted(points, key=lambda point: -point.runs)[:MOST_LEVELS]
    return tuple(point for point in points if point in kept)


def _value_axis(item: Hyperparameter, values: list[float]) -> Part:
    is_log = item.scale == "log" and values[0] > 0
    title = item.name + " (log scale)" * is_log
    x = axis(title, type="log" if is_log else "linear", showgrid=False, zeroline=False, nticks=6)
    places = [math.log10(value) for value in values] if is_log else values
    span = places[-1] - places[0]
    if min(b - a for a, b in pairwise(places)) > span / 7:
        return x | {"tickvals": values, "ticktext": [number(value, 3) for value in values]}
    if is_log and span > 1:
        return x | {"dtick": math.ceil(span / 5) if span > 2 else "D2", "tickformat": "~g"}
    return x


def _band(places: Sequence[float], lows: list[float], highs: list[float]) -> Part:
    return {
        "type": "scatter",
        "mode": "none",
        "x": [*places, *places[::-1]],
        "y": [*highs, *lows[::-1]],
        "fill": "toself",
        "fillcolor": figures.BAND,
        "hoverinfo": "skip",
    }


def pair_plot(pair: Pair, units: str, sign: int, limit: float) -> Figure:
    """`limit` is the effect that gets the strongest colour, and `sign` makes blue the better."""
    places = max(0, 1 - math.floor(math.log10(limit)))
    texts = [["" if v is None else _cell(v, places) for v in row] for row in pair.effect]
    hints = [
        [
            f"{row} with {column}: {signed(value or 0)} in {units}, from {count(runs, 'run')}"
            for column, value, runs in zip(pair.columns, values, counts, strict=True)
        ]
        for row, values, counts in zip(pair.rows, pair.effect, pair.runs, strict=True)
    ]
    colours = {"colorscale": figures.DIVERGING, "reversescale": sign < 0}
    cells = figures.heat_map(pair.effect, texts, hints, zmin=-limit, zmax=limit, **colours)
    x, y = named_axis(pair.columns, pair.names[1], 12), named_axis(pair.rows, pair.names[0], 12)
    return figure([cells], x, y, max(250, 110 + 32 * len(pair.rows)))


def _cell(value: float, places: int) -> str:
    if places > 4 or abs(value) >= 1e5:
        return f"{value:+.0e}"
    return f"{value:+.{places}f}" if round(value, places) else "0"


def size_plots(curve: DataSize, units: str) -> tuple[Figure, Figure]:
    """The held-out error, and the agreement of the ranking."""
    runs = [point.runs for point in curve.points]

    def plot(measure: str, y: Part, ceiling: float) -> Figure:
        means = [getattr(point, measure) for point in curve.points]
        spreads = [getattr(point, f"{measure}_spread") for point in curve.points]
        lows = [mean - spread for mean, spread in zip(means, spreads, strict=True)]
        highs = [min(ceiling, mean + spread) for mean, spread in zip(means, spreads, strict=True)]
        line = {"type": "scatter", "x": runs, "y": means, "line": {"color": figures.BLUE}}
        line |= hover([f"{n:,} runs: {number(m, 3)}" for n, m in zip(runs, means, strict=True)])
        x = axis("Runs used (log scale)", type="log", tickvals=runs, showgrid=False)
        return figure([_band(runs, lows, highs), line], x, y, 230)

    return (
        plot("error", axis(f"Error in {units}", 24, rangemode="tozero"), math.inf),
        plot("agreement", axis("Rank correlation", rangemode="tozero"), 1),
    )


def transfer_plot(transfer: Transfer) -> Figure:
    names = transfer.names
    texts = [["" if v is None else f"{v:.2f}" for v in row] for row in transfer.correlation]
    hints = [
        [f"Fitted on {source}, tested on {t}: {text}" for t, text in zip(names, row, strict=True)]
        for source, row in zip(names, texts, strict=True)
    ]
    colours = {"colorscale": figures.DIVERGING, "zmin": -1, "zmax": 1}
    cells = figures.heat_map(transfer.correlation, texts, hints, **colours)
    x, y = named_axis(names, "Tested on", 14), row_axis(names, "Fitted on", 14)
    return figure([cells], x, y, 110 + 34 * len(names))


def breakdown_steps(breakdown: Breakdown, most: int = 8) -> list[tuple[str, float]]:
    """They add up to the run's distance from the average."""
    steps = [
        (
            " × ".join(term.names) if term.names[1:] else f"{term.names[0]} = {term.values[0]}",
            term.effect,
        )
        for term in breakdown.contributions
    ]
    if rest := steps[most:]:
        steps[most:] = [(count(len(rest), "smaller term"), sum(effect for _, effect in rest))]
    return [*steps, ("not explained", breakdown.residual)]


def breakdown_plot(breakdown: Breakdown, units: str, sign: int) -> Figure:
    steps = breakdown_steps(breakdown)
    rising, falling = (figures.BLUE, figures.ORANGE)[::sign]
    waterfall = {
        "type": "waterfall",
        "orientation": "h",
        "base": breakdown.baseline,
        "x": [effect for _, effect in steps],
        "width": 0.6,
        "increasing": {"marker": {"color": rising}},
        "decreasing": {"marker": {"color": falling}},
        "connector": {"line": {"color": figures.GREY, "width": 1}},
        **hover([f"{name}: {signed(effect)}" for name, effect in steps]),
    }
    y = row_axis([name for name, _ in steps], width=22)
    return figure([waterfall], axis(units, 26, zeroline=False), y, 70 + 34 * len(steps))
