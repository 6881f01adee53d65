"""What each value of a hyperparameter did."""

import math
from collections.abc import Sequence
from itertools import pairwise

from runtale.render import figures
from runtale.render.figures import Part, axis, band, figure, named_axis, trace, whiskers
from runtale.render.outline import Figure, Plot, Section, Sheet
from runtale.render.views import Shown, fields, signed, some_open
from runtale.sweeps.results import RELEVANCE_LABELS, EffectPoint, Hyperparameter
from runtale.wording import counted, listed, number

PLACE = 20
OPEN_EFFECTS, MOST_LEVELS = 6, 16


def section(shown: Shown) -> Section:
    units, y_range = shown.analysis.fit.units, _shared_range(shown.analysis.hyperparameters)
    items = [item for item in shown.analysis.hyperparameters if item.effect]
    drawn = [Plot(i.name, effect_plot(i, units, y_range), _caption(i, shown)) for i in items]
    return Section(
        "effects",
        "What each value did",
        shown.unless_unreliable(some_open(drawn, OPEN_EFFECTS, "hyperparameter")),
        f"How much each value adds to the average {units}, with a 90% band"
        + f": {shown.better} is better" * shown.analysis.direction_known
        + ". All plots share one scale.",
    )


def _caption(item: Hyperparameter, shown: Shown) -> str:
    parts = [f"{RELEVANCE_LABELS[item.verdict].capitalize()}."]
    if item.best_at_edge and shown.analysis.direction_known and shown.is_advised(item):
        parts.append(f"The best value is the {item.best_at_edge} tried.")
    if item.condition:
        parts.append(f"Only where {item.condition}.")
    if item.inseparable_from:
        parts.append(f"Always moved with {listed(item.inseparable_from)}: this is their sum.")
    return " ".join(parts)


def _shared_range(hyperparameters: Sequence[Hyperparameter]) -> list[float]:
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
    hints = [f"{p.label}: {signed(p.effect)}, from {counted(p.runs, 'run')}" for p in points]
    marks = trace("scatter", places, effects, hints, marker={"color": figures.BLUE, "size": 9})
    if is_curve:
        marks |= {"mode": "lines+markers", "line": {"color": figures.BLUE}, "marker": {"size": 5}}
    else:
        marks["error_y"] = whiskers(effects, lows, highs)
    runs, grey = [point.runs for point in points], {"color": figures.GREY}
    stems = whiskers(runs, [0] * len(runs), runs) | grey | {"thickness": 4, "width": 0}
    counts = trace(
        "scatter", places, runs, hints, yaxis="y2", marker=grey | {"size": 4}, error_y=stems
    )
    bands = [band(places, lows, highs)] if is_curve and None not in lows else []
    y = axis(f"Change in {units}", 28, range=y_range, domain=[0.2, 1])
    y2 = axis("Runs", domain=[0, 0.13], range=[0, 1.15 * max(runs)], tickvals=[max(runs)])
    return figure([*bands, marks, counts], x | {"anchor": "y2"}, y, 280, yaxis2=y2)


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


def _sheet(shown: Shown) -> Sheet:
    names = "label", "value", "effect", "low", "high", "runs"
    items = shown.analysis.hyperparameters
    rows = ((item.name, *row) for item in items for row in fields(item.effect, names)[1:])
    return [("hyperparameter", *names), *rows]


SHEETS = {"effects": _sheet}
