"""What two hyperparameters do together."""

import math
from itertools import product

from runtale.render import figures
from runtale.render.figures import figure, named_axis
from runtale.render.outline import Figure, Plot, Section, Sheet
from runtale.render.views import Shown, signed, some_open
from runtale.sweeps.results import RELEVANCE_LABELS, Pair
from runtale.wording import counted, number

PLACE = 30
OPEN_PAIRS, MOST_PAIRS = 2, 10


def section(shown: Shown) -> Section | None:
    pairs = shown.analysis.pairs[:MOST_PAIRS]
    limit = max((abs(v or 0) for pair in pairs for row in pair.effect for v in row), default=0)
    if not limit:
        return None
    units = shown.analysis.fit.units
    drawn = []
    for pair in pairs:
        verdict, mean = RELEVANCE_LABELS[pair.verdict].capitalize(), number(pair.importance, 3)
        cells = pair_plot(pair, units, shown.sign, limit)
        drawn.append(Plot(" × ".join(pair.names), cells, f"{verdict}. Mean effect {mean}."))
    return Section(
        "pairs",
        "Pairs that act together",
        shown.unless_unreliable(some_open(drawn, OPEN_PAIRS, "pair")),
        f"What two values add to {units} together, beyond their separate effects. Blue is better, "
        "orange is worse, and a blank cell was never tried.",
    )


def pair_plot(pair: Pair, units: str, sign: int, limit: float) -> Figure:
    """`limit` is the effect that gets the strongest colour, and `sign` makes blue the better."""
    places = max(0, 1 - math.floor(math.log10(limit)))
    texts = [["" if v is None else _cell(v, places) for v in row] for row in pair.effect]
    hints = [
        [
            f"{row} with {column}: {signed(value or 0)} in {units}, from {counted(runs, 'run')}"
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


def _sheet(shown: Shown) -> Sheet:
    header = ("first", "second", "importance", "first_value", "second_value", "effect", "runs")
    rows = (
        (*pair.names, pair.importance, row, column, pair.effect[i][j], pair.runs[i][j])
        for pair in shown.analysis.pairs
        for (i, row), (j, column) in product(enumerate(pair.rows), enumerate(pair.columns))
    )
    return [header, *rows]


SHEETS = {"pairs": _sheet}
