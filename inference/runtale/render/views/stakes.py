"""What each hyperparameter is worth near the best configuration."""

from collections.abc import Sequence

from runtale.render import figures
from runtale.render.figures import axis, band, figure, row_axis, trace, whiskers
from runtale.render.outline import Figure, Plot, Section, Sheet, Tabular
from runtale.render.scales import padded, setting_axis
from runtale.render.views import Shown, fields, some_open
from runtale.sweeps.analysis import STAKES
from runtale.sweeps.model.axes import written
from runtale.sweeps.results import ADVICE_LABELS, Hyperparameter
from runtale.sweeps.views.near_best import by_stake
from runtale.wording import number

PLACE = 2
OPEN_CURVES, MOST_BARS = 4, 12


def staked(shown: Shown) -> list[Hyperparameter]:
    return [item for item in by_stake(shown.analysis.hyperparameters) if shown.is_advised(item)]


def is_shown(shown: Shown) -> bool:
    return any(item.advice != "unknown" for item in staked(shown))


def section(shown: Shown) -> Section | None:
    if not (items := staked(shown)):
        return None
    objective, settings = shown.analysis.objective, shown.analysis.best.settings
    rows = [
        [
            item.name,
            written(settings.get(item.name, _best_label(item)), 4),
            number(item.at_stake or 0, 2),
            f"{number(item.at_stake_low or 0, 2)} to {number(item.at_stake_high or 0, 2)}",
            ADVICE_LABELS[item.advice],
        ]
        for item in items
        if item.curve or item.at_stake_high
    ]
    header = ["Hyperparameter", "At the best", "At stake", "90% interval", "Advice"]
    curved = [item for item in items if item.curve]
    scale = padded([point.score for item in curved for point in item.curve])
    plots = [Plot(i.name, _curve(i, objective, scale), _caption(i)) for i in curved]
    blocks = [Tabular(header, rows, (2, 3)), *some_open(plots, OPEN_CURVES, "hyperparameter")]
    return Section(
        "stakes",
        "Near the best run",
        blocks if is_shown(shown) else shown.unless_unreliable(blocks),
        f"How far {objective} moves over each hyperparameter's range, while the others stay as in "
        "the best configuration.",
    )


def _best_label(item: Hyperparameter) -> str:
    """A study without its runs still has the curve."""
    return next((point.label for point in item.curve if point.is_best), "")


def _caption(item: Hyperparameter) -> str:
    parts = ["Every point was run." if item.from_runs else "Estimated, with a 90% band."]
    if item.best_at_edge:
        parts.append(f"Still improving at the {item.best_at_edge} value tried.")
    return " ".join([*parts, "Orange is the best configuration."])


def _curve(item: Hyperparameter, objective: str, scale: list[float]) -> Figure:
    points = item.curve
    places, x, is_curve = setting_axis(item, points)
    scores, lows, highs = ([getattr(p, key) for p in points] for key in ("score", "low", "high"))
    hints = [f"{point.label}: {number(point.score, 4)}" for point in points]
    colours = [figures.ORANGE if point.is_best else figures.BLUE for point in points]
    sizes = [11 if point.is_best else 5 if is_curve else 9 for point in points]
    marker = {"color": colours, "size": sizes, "opacity": 1, "line": {"width": 0}}
    marks = trace("scatter", places, scores, hints, marker=marker)
    if is_curve:
        marks |= {"mode": "lines+markers", "line": {"color": figures.BLUE}}
    else:
        marks["error_y"] = whiskers(scores, lows, highs)
    bands = [band(places, lows, highs)] if is_curve else []
    return figure([*bands, marks], x, axis(objective, 28, range=scale, zeroline=False), 230)


def stakes_plot(shown: Shown) -> Plot:
    caption = "Lines are 90% intervals. Blue is worth tuning."
    if len(items := staked(shown)) > MOST_BARS:
        caption += f" The largest {MOST_BARS} of {len(items)}."
    return Plot("At stake near the best run", _bars(items[:MOST_BARS], shown), caption)


def _bars(items: Sequence[Hyperparameter], shown: Shown) -> Figure:
    stakes = [item.at_stake or 0 for item in items]
    colours = [figures.BLUE if item.advice == "tune" else figures.GREY for item in items]
    hints = [f"{i.name}: {number(i.at_stake or 0, 3)}, {ADVICE_LABELS[i.advice]}" for i in items]
    errors = whiskers(stakes, [i.at_stake_low for i in items], [i.at_stake_high for i in items])
    bars = trace("bar", stakes, None, hints, width=0.6, marker={"color": colours}, error_x=errors)
    x = axis(f"Change in {shown.analysis.objective}", rangemode="tozero", nticks=6)
    return figure([bars], x, row_axis([item.name for item in items]), 60 + 36 * len(items))


def _curves(shown: Shown) -> Sheet | None:
    names = "label", "value", "score", "low", "high"
    rows = [(item.name, *row) for item in staked(shown) for row in fields(item.curve, names)[1:]]
    return [("hyperparameter", *names), *rows] if rows else None


SHEETS = {
    "stakes": lambda shown: staked(shown) and fields(staked(shown), ["name", *STAKES]),
    "curves": _curves,
}
