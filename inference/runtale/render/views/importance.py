"""Each hyperparameter's share, as bars and as a table."""

from collections.abc import Sequence

from runtale.render import figures
from runtale.render.figures import axis, figure, row_axis, trace, whiskers
from runtale.render.outline import Figure, Plot, Section, Tabular
from runtale.render.views import Shown, fields, stakes
from runtale.sweeps.analysis import IMPORTANCE
from runtale.sweeps.results import RELEVANCE_LABELS, Explanation, Hyperparameter
from runtale.wording import number, rough_share

PLACE = 10
MOST_BARS = 12


def section(shown: Shown) -> Section:
    units = shown.analysis.fit.units
    rows = [
        [
            item.name,
            rough_share(item.share),
            _interval(item),
            RELEVANCE_LABELS[item.verdict],
            number(item.importance, 3),
            item.best if item.verdict in ("important", "minor") and shown.is_advised(item) else "",
        ]
        for item in shown.analysis.hyperparameters
    ]
    header = [
        "Hyperparameter",
        "Share",
        "90% interval",
        "Verdict",
        "Mean effect",
        "Best on average",
    ]
    if not shown.analysis.direction_known:
        header[-1] = f"{'Highest' if shown.sign > 0 else 'Lowest'} at"
    table = Tabular(header, rows, numeric=(1, 2, 4))
    # Without stakes to show, the answer at the top already has this plot.
    plots = [shares_plot("Shares", shown.analysis)] * stakes.is_shown(shown)
    return Section(
        "importance",
        "Importance over the whole space",
        shown.unless_unreliable([*plots, table]),
        "The share is a hyperparameter's part of the variation that the model explains. The mean "
        f"effect is how far it moves {units} by itself, up or down, in a typical run.",
    )


def shares_plot(title: str, explanation: Explanation) -> Plot:
    caption = "Lines are 90% intervals. A grey bar cannot be told from noise."
    if explanation.fit.trust == "pending":
        caption = "Not checked yet: the intervals are on their way."
    if len(explanation.hyperparameters) > MOST_BARS:
        caption += f" The largest {MOST_BARS} of {len(explanation.hyperparameters)}."
    return Plot(title, _bars(explanation.hyperparameters[:MOST_BARS]), caption)


def _interval(item: Hyperparameter) -> str:
    if item.share_low is None or item.share_high is None:
        return ""
    return f"{rough_share(item.share_low)} to {rough_share(item.share_high)}"


def _bars(items: Sequence[Hyperparameter]) -> Figure:
    shares = [item.share for item in items]
    colours = [figures.BLUE if i.verdict in ("important", "minor") else figures.GREY for i in items]
    hints = [f"{i.name}: {rough_share(i.share)}, {RELEVANCE_LABELS[i.verdict]}" for i in items]
    errors = whiskers(shares, [i.share_low for i in items], [i.share_high for i in items])
    bars = trace("bar", shares, None, hints, width=0.6, marker={"color": colours}, error_x=errors)
    x = axis("Share of explained variation", tickformat=".0%", rangemode="tozero", nticks=6)
    return figure([bars], x, row_axis([item.name for item in items]), 60 + 36 * len(items))


SHEETS = {"importance": lambda shown: fields(shown.analysis.hyperparameters, IMPORTANCE)}
