"""What the views of a scorecard share."""

from collections.abc import Sequence
from typing import Any

from runtale.metrics import default_term, metric_for
from runtale.render import figures
from runtale.render.figures import Part, axis, figure, row_axis, trace, whiskers
from runtale.render.outline import Figure
from runtale.scorecards.views import Interval
from runtale.wording import share

BY_WEIGHT = "Shares follow the weights."


def is_share(key: str) -> bool:
    return (metric_for(key).low, metric_for(key).high) == (0, 1)


def title(key: str) -> str:
    term = default_term(key)
    return term[0].upper() + term[1:]


def span(key: str, interval: Interval | None) -> str:
    if interval is None:
        return ""
    low, high = interval
    if not is_share(key):
        return f"{low:.3g} to {high:.3g}"
    places = 0 if high - low > 0.1 else 1 if high - low > 0.005 else 2
    return f"{max(0, low) * 100:.{places}f} to {min(1, high):.{places}%}"


def share_axis(name: str, **settings: Any) -> Part:
    return axis(name, 28, tickformat="~%", zeroline=False, tickangle=0, **settings)


def whole_axis(name: str) -> Part:
    return share_axis(name, range=[-0.03, 1.03], dtick=0.25)


def dots(
    values: Sequence[float],
    intervals: Sequence[Interval | None],
    names: Sequence[str],
    **style: Any,
) -> Part:
    """One under another, each with its interval."""
    lows, highs = ([found and found[end] for found in intervals] for end in (0, 1))
    hints = [
        f"{name}: {share(v) if 0 <= v <= 1 else f'{v:.3g}'}"
        for name, v in zip(names, values, strict=True)
    ]
    bars = whiskers(values, lows, highs)
    return trace("scatter", values, range(len(values)), hints, error_x=bars, **style)


def dot_plot(
    key: str, names: Sequence[str], values: Sequence[float], intervals: Sequence[Interval | None]
) -> Figure:
    marks = dots(values, intervals, names, marker={"color": figures.BLUE, "size": 10})
    x = share_axis(title(key)) if is_share(key) else axis(title(key), zeroline=False)
    return figure([marks], x, row_axis(names, width=18), 80 + 34 * len(names))
