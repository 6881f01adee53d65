"""The slider, the curves, and a few operating points."""

from dataclasses import astuple

from runtale.render import figures
from runtale.render.cards.parts import BY_WEIGHT, share_axis, whole_axis
from runtale.render.figures import Part, axis, figure, trace
from runtale.render.outline import (
    Block,
    Figure,
    Grid,
    Paragraph,
    Plot,
    Section,
    Sheet,
    Slider,
    Tabular,
)
from runtale.scorecards.plain import point_to_dict
from runtale.scorecards.views import OperatingPoint, Thresholds
from runtale.wording import number, quoted, share

_SCORES = ("precision", "recall", "f1")


def section(found: Thresholds) -> Section:
    positives = found.current.hits + found.current.misses
    rate = positives / (positives + found.current.false_alarms + found.current.rejections)
    trade = _curve(found, "recall", "precision", "Recall", "Precision", (rate, rate))
    roc = _curve(found, "fpr", "recall", "False positive rate", "Recall", (0, 1))
    plots: list[Block] = [
        _slider(found),
        Plot("Scores by threshold", _by_threshold(found), "The upright line is the one in use."),
        Plot(
            "Precision against recall",
            trade,
            f"Guessing stays on the dashed line, at {share(rate)}.",
        ),
        Plot("ROC curve", roc, "Guessing stays on the dashed line."),
    ]
    blocks: list[Block] = [*_verdict(found), _table(found), Grid(plots)]
    return Section("thresholds", "Where to put the threshold", blocks)


def _verdict(found: Thresholds) -> list[Paragraph]:
    text = f"A case is called {quoted(found.positive)} from the threshold up."
    if found.goal.is_met_by(found.current) and not found.recommended:
        text += " No other threshold is clearly better on cases that did not choose it."
    return [Paragraph(text + " Counts and shares follow the weights." * found.weighted)]


def _threshold(point: OperatingPoint) -> str:
    return "its own answers" if point.threshold is None else number(point.threshold, 15)


def _scores(point: OperatingPoint) -> list[str]:
    shown = [share(getattr(point, key)) for key in _SCORES]
    return shown if point.hits + point.false_alarms else ["–", *shown[1:]]


def _table(found: Thresholds) -> Tabular:
    cost = found.goal.miss_cost
    rows = []
    for name, point in found.landmarks.items():
        counts = [
            point.hits,
            point.misses,
            point.false_alarms,
            *([point.cost(cost)] if cost else []),
        ]
        rows.append(
            [
                name[0].upper() + name[1:],
                _threshold(point),
                *_scores(point),
                *(f"{n:,.0f}" for n in counts),
            ]
        )
    header = ["Choice", "Threshold", "Precision", "Recall", "F1", "Found", "Missed", "False alarms"]
    header += ["Cost"] * bool(cost)
    return Tabular(header, rows, range(1, len(header)))


def _slider(found: Thresholds) -> Slider:
    stops = [
        [_threshold(point), *(round(n, 1) for n in astuple(point)[1:]), *_scores(point)]
        for point in found.points
    ]
    now = found.current
    gaps = [
        (
            abs(p.hits - now.hits) + abs(p.false_alarms - now.false_alarms),
            p.threshold != now.threshold,
        )
        for p in found.points
    ]
    caption = "The rest of the page stays at the threshold in use."
    caption += f" {BY_WEIGHT}" * found.weighted
    return Slider(
        quoted(found.negative), quoted(found.positive), stops, gaps.index(min(gaps)), caption
    )


def _hint(point: OperatingPoint) -> str:
    return f"{_threshold(point)}: precision {share(point.precision)}, recall {share(point.recall)}"


def _line(points: list[OperatingPoint], x: str, y: str, **style: object) -> Part:
    xs, ys = ([float(f"{getattr(point, key):.5g}") for point in points] for key in (x, y))
    return trace("scatter", xs, ys, list(map(_hint, points)), **({"mode": "lines"} | style))


def _curve(
    found: Thresholds, x: str, y: str, across: str, up: str, guess: tuple[float, float]
) -> Figure:
    # Precision means nothing where nothing is flagged.
    points = [p for p in found.points if p.hits + p.false_alarms or y != "precision"]
    dashes = {"color": figures.GREY, "dash": "dash", "width": 1}
    traces = [
        trace("scatter", [0, 1], guess, [], mode="lines", line=dashes, showlegend=False),
        _line(points, x, y, line={"color": figures.BLUE}, showlegend=False),
    ]
    marks = [("In use", found.current, figures.TEXT, "circle")]
    if found.recommended and found.best:
        marks.append(("Advised", found.best, figures.ORANGE, "diamond"))
    for name, point, colour, symbol in marks:
        marker = {"color": colour, "symbol": symbol, "size": 11}
        if point.hits + point.false_alarms or y != "precision":
            traces.append(_line([point], x, y, mode="markers", marker=marker, name=name))
    return figure(traces, whole_axis(across), whole_axis(up), 280, legend=figures.LEGEND)


def _by_threshold(found: Thresholds) -> Figure:
    flagging = [point for point in found.points if point.hits + point.false_alarms]
    styles = (figures.BLUE, "solid"), (figures.ORANGE, "solid"), (figures.TEXT, "dot")
    traces = [
        _line(
            flagging, "threshold", key, name=key.capitalize(), line={"color": colour, "dash": dash}
        )
        for key, (colour, dash) in zip(_SCORES, styles, strict=True)
    ]
    if (now := found.current.threshold) is not None:
        upright = {"mode": "lines", "line": {"color": figures.GREY}, "showlegend": False}
        traces.insert(0, trace("scatter", [now, now], [0, 1], [], **upright))
    y = share_axis("", range=[-0.03, 1.03], dtick=0.25)
    return figure(traces, axis("Threshold", zeroline=False), y, 260, legend=figures.LEGEND)


def sheet(found: Thresholds) -> Sheet:
    rows = list(map(point_to_dict, found.points))
    return [list(rows[0]), *(list(row.values()) for row in rows)]
