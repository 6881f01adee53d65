"""The Pareto front of several objectives."""

from runtale.render import figures
from runtale.render.figures import axis, figure, trace
from runtale.render.outline import Figure, Folded, Paragraph, Plot, Section, Sheet, Tabular
from runtale.render.views import MOST_DOTS, Shown
from runtale.sweeps.model.axes import written
from runtale.sweeps.results import TradeOff
from runtale.wording import number

PLACE = 8
MOST_ROWS = 60


def section(shown: Shown) -> Section | None:
    found = shown.analysis.views.trade_off
    return trade_off_section(found, shown) if found else None


def trade_off_section(found: TradeOff, shown: Shown | None = None) -> Section:
    header, *rows = _table(found)
    cells = [["" if value is None else written(value, 4) for value in row] for row in rows]
    step = len(cells) // (MOST_ROWS + 1) + 1
    table = Tabular(list(map(str, header)), cells[::step], range(1, len(found.objectives) + 1))
    ways = (
        f"{'higher' if way == 'maximize' else 'lower'} {name}"
        for name, way in zip(found.objectives, found.directions, strict=True)
    )
    caption = f"Better is {' and '.join(ways)}. No other run beats a blue one in all of them."
    title = "The front, as a table" + f" (one row in {step})" * (step > 1)
    blocks = Paragraph(found.summary), Plot("The Pareto front", _plot(found, shown), caption)
    return Section("trade-off", "What is traded", [*blocks, Folded(title, [table], True)])


def _plot(found: TradeOff, shown: Shown | None) -> Figure:
    first, second = found.objectives[:2]
    ys, xs = ([point.scores[index] for point in found.front] for index in (0, 1))
    hints = [
        f"{p.label}: " + ", ".join(f"{n} {written(v, 3)}" for n, v in p.settings.items())
        for p in found.front
    ]
    front = trace("scatter", xs, ys, hints, marker={"color": figures.BLUE, "size": 9})
    if len(found.objectives) == 2:
        front |= {"mode": "lines+markers", "line": {"color": figures.BLUE, "width": 1}}
    others = []
    if evidence := shown and shown.analysis.evidence:
        pairs = zip(evidence.records.outcomes[second], evidence.records.scores, strict=True)
        known = [(x, y) for x, y in pairs if x is not None and y is not None]
        xs, ys = map(list, zip(*known[:: len(known) // MOST_DOTS + 1], strict=True))
        hints = [f"{number(x, 4)}, {number(y, 4)}" for x, y in zip(xs, ys, strict=True)]
        others = [trace("scatter", xs, ys, hints, marker={"color": figures.GREY, "size": 5})]
    x, y = axis(second, zeroline=False), axis(first, 28, zeroline=False)
    return figure([*others, front], x, y, 300)


def _table(found: TradeOff) -> Sheet:
    names = list(dict.fromkeys(name for point in found.front for name in point.settings))
    rows = ([p.label, *p.scores, *(p.settings.get(name) for name in names)] for p in found.front)
    return [["run", *found.objectives, *names], *rows]


SHEETS = {"front": lambda shown: (found := shown.analysis.views.trade_off) and _table(found)}
