"""One run's score, term by term."""

from runtale.render import figures
from runtale.render.figures import axis, figure, row_axis, trace
from runtale.render.outline import (
    Block,
    Figure,
    Folded,
    Grid,
    Paragraph,
    Plot,
    Section,
    Sheet,
    Tabular,
)
from runtale.render.views import Shown, signed
from runtale.sweeps.model.axes import written
from runtale.sweeps.results import Breakdown, run_names
from runtale.wording import counted, number

PLACE = 100  # last, since the app puts its choice of run below it


def section(shown: Shown) -> Section | None:
    analysis = shown.analysis
    if not analysis.has_runs:
        return None
    breakdown, units = analysis.breakdown(shown.run), analysis.fit.units
    is_best = breakdown.run.index == analysis.best.run.index
    name = run_names([breakdown.run.label])
    steps = [(step, signed(effect)) for step, effect in breakdown_steps(breakdown)]
    waterfall = breakdown_plot(breakdown, units, shown.sign)
    plot = Plot(f"From the average to {name}", waterfall, "Blue helped, and orange hurt.")
    values = [(setting, written(value)) for setting, value in analysis.best.settings.items()]
    settings = [Tabular(["Setting", "Value"], values)] * is_best
    blocks: list[Block] = [
        _expectation(breakdown, units),
        Grid([*shown.unless_unreliable([plot]), *settings]),
        Folded("Its terms, as a table", [Tabular(["Term", f"Change in {units}"], steps, (1,))]),
    ]
    doubt = "" if analysis.direction_known else f", if {shown.better} is better"
    return Section("run", f"The best run{doubt}" if is_best else f"One run: {name}", blocks)


def breakdown_section(breakdown: Breakdown) -> Section:
    """Apart from its analysis, which knows the units and which way is better."""
    name = run_names([breakdown.run.label])
    waterfall = breakdown_plot(breakdown, "score", 1)
    plot = Plot(f"From the average to {name}", waterfall, "Blue raised it, and orange lowered it.")
    return Section("run", f"One run: {name}", [_expectation(breakdown, "score"), plot])


def _expectation(breakdown: Breakdown, units: str) -> Paragraph:
    return Paragraph(
        f"The average {units} is {number(breakdown.baseline, 4)}. For "
        f"{run_names([breakdown.run.label])} the model expects {number(breakdown.predicted, 4)}, "
        f"and the result was {number(breakdown.actual, 4)}."
    )


def breakdown_steps(breakdown: Breakdown, most: int = 8) -> list[tuple[str, float]]:
    """They add up to the run's distance from the average."""
    steps = [
        (" × ".join(c.names) if c.names[1:] else f"{c.names[0]} = {c.values[0]}", c.effect)
        for c in breakdown.contributions
    ]
    if rest := steps[most:]:
        steps[most:] = [(counted(len(rest), "smaller term"), sum(effect for _, effect in rest))]
    return [*steps, ("not explained", breakdown.residual)]


def breakdown_plot(breakdown: Breakdown, units: str, sign: int) -> Figure:
    steps = breakdown_steps(breakdown)
    rising, falling = ({"marker": {"color": c}} for c in (figures.BLUE, figures.ORANGE)[::sign])
    hints = [f"{name}: {signed(effect)}" for name, effect in steps]
    waterfall = trace("waterfall", [effect for _, effect in steps], None, hints, width=0.6)
    waterfall |= {"base": breakdown.baseline, "increasing": rising, "decreasing": falling}
    waterfall["connector"] = {"line": {"color": figures.GREY, "width": 1}}
    y = row_axis([name for name, _ in steps], width=22)
    return figure([waterfall], axis(units, 26, zeroline=False), y, 70 + 34 * len(steps))


def _sheet(shown: Shown) -> Sheet | None:
    if not shown.analysis.has_runs:
        return None
    whole = shown.analysis.breakdown(shown.run)
    terms = [(" × ".join(c.names), " × ".join(c.values), c.effect) for c in whole.contributions]
    terms = [("(average)", "", whole.baseline), *terms, ("(not explained)", "", whole.residual)]
    return [("run", "term", "value", "effect"), *((whole.run.label, *term) for term in terms)]


SHEETS = {"breakdown": _sheet}
