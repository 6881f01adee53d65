"""What each value of a hyperparameter did."""

from dataclasses import replace

from runtale.render import figures
from runtale.render.figures import Part, axis, band, figure, trace, whiskers
from runtale.render.outline import Figure, Plot, Section, Sheet
from runtale.render.scales import padded, setting_axis
from runtale.render.views import MOST_DOTS, Shown, fields, signed, some_open
from runtale.sweeps.results import RELEVANCE_LABELS, EffectPoint, Hyperparameter
from runtale.sweeps.views.breakdown import Dot, run_dots
from runtale.wording import counted, listed

PLACE = 20
OPEN_EFFECTS, MOST_LEVELS = 6, 16
LEADERS = 5


def section(shown: Shown) -> Section:
    analysis, units = shown.analysis, shown.analysis.fit.units
    items = [item for item in analysis.hyperparameters if item.effect]
    dots = run_dots(analysis.evidence, MOST_DOTS) if analysis.evidence else {}
    # One scale for every effect, so that a small one looks small.
    ends = [point.effect for item in items for point in item.effect]
    y_range = padded([0, *ends, *(dot.change for own in dots.values() for dot in own)])
    drawn = [
        Plot(i.name, effect_plot(i, units, y_range, dots.get(i.column, [])), _caption(i))
        for i in items
    ]
    return Section(
        "effects",
        "What each value did, over the whole space",
        shown.unless_unreliable(some_open(drawn, OPEN_EFFECTS, "hyperparameter")),
        f"How much each value adds to the average {units}, with a 90% band"
        + f": {shown.better} is better" * analysis.direction_known
        + ". All plots share one scale."
        + f" Grey dots are runs, and orange ones the {LEADERS} {shown.better[:-2]}est."
        * bool(dots),
    )


def _caption(item: Hyperparameter) -> str:
    parts = [f"{RELEVANCE_LABELS[item.verdict].capitalize()}."]
    if item.condition:
        parts.append(f"Only where {item.condition}.")
    if item.inseparable_from:
        parts.append(f"Always moved with {listed(item.inseparable_from)}: this is their sum.")
    return " ".join(parts)


def effect_plot(item: Hyperparameter, units: str, y_range: list[float], dots: list[Dot]) -> Figure:
    points = item.effect
    places, x, is_curve = setting_axis(item, points)
    if not is_curve and len(points) > MOST_LEVELS:
        points = _commonest(points)
        places, x, _ = setting_axis(
            replace(item, scale="category"), points, f" (its {len(points)} commonest values)"
        )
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
    return figure(
        [*bands, *_runs(dots, points, is_curve), marks, counts],
        x | {"anchor": "y2"},
        y,
        280,
        yaxis2=y2,
    )


def _commonest(points: tuple[EffectPoint, ...]) -> tuple[EffectPoint, ...]:
    kept = sorted(points, key=lambda point: -point.runs)[:MOST_LEVELS]
    return tuple(point for point in points if point in kept)


def _runs(dots: list[Dot], points: tuple[EffectPoint, ...], is_curve: bool) -> list[Part]:
    """`dots` come best first."""
    places = {point.label: place for place, point in enumerate(points)}
    traces = []
    for own, colour, size in (
        (dots[LEADERS:], figures.GREY, 4),
        (dots[:LEADERS], figures.ORANGE, 7),
    ):
        if own := [dot for dot in own if dot.cell in places]:
            # Beside the marker of their level, not under it.
            xs = [dot.value if is_curve else places[dot.cell] + 0.15 for dot in own]
            hints = [f"{dot.run}: {signed(dot.change)}" for dot in own]
            marker = {"color": colour, "size": size}
            traces.append(trace("scatter", xs, [dot.change for dot in own], hints, marker=marker))
    return traces


def _sheet(shown: Shown) -> Sheet:
    names = "label", "value", "effect", "low", "high", "runs"
    items = shown.analysis.hyperparameters
    rows = ((item.name, *row) for item in items for row in fields(item.effect, names)[1:])
    return [("hyperparameter", *names), *rows]


SHEETS = {"effects": _sheet}
