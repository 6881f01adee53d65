"""A grid or a small sweep, straight from its runs."""

from statistics import median

from runtale.render import figures
from runtale.render.figures import figure, named_axis
from runtale.render.outline import Block, Figure, Folded, Plot, Section, Sheet, Tabular
from runtale.render.views import Shown, fields, signed
from runtale.sweeps.results import ScoreMap, Tabulation
from runtale.wording import number

PLACE = 4


def section(shown: Shown) -> Section | None:
    table, objective = shown.analysis.tabulation, shown.analysis.objective
    if table is None or not table.levels:
        return None
    if table.kind == "one_at_a_time":
        return Section("runs", "Each change from the baseline", [_changes(table, objective)])
    rows = [
        [level.name, level.label, number(level.mean, 4), number(level.best, 4), f"{level.runs:,}"]
        for level in table.levels
    ]
    end = "Highest" if shown.sign > 0 else "Lowest"
    means = Tabular(["Hyperparameter", "Value", f"Mean {objective}", end, "Runs"], rows, (2, 3, 4))
    blocks: list[Block] = [means]
    if table.heat_map:
        caption = f"The {end.lower()} {objective} with each pair of values. Blank was not run."
        plot = Plot(" × ".join(table.heat_map.names), _map(table.heat_map, shown.sign), caption)
        blocks = [plot, Folded("The mean for each value", blocks, in_terminal=True)]
    return Section("runs", "From the runs themselves", blocks)


def _changes(table: Tabulation, objective: str) -> Tabular:
    rows = [
        [
            level.name,
            level.label,
            number(level.mean, 4),
            "" if level.difference is None else signed(level.difference),
            f"{level.runs:,}",
        ]
        for level in table.levels
    ]
    if table.baseline is not None:
        rows.insert(0, ["(baseline)", "", number(table.baseline, 4), "", ""])
    return Tabular(["Changed", "To", objective, "Difference", "Runs"], rows, (2, 3, 4))


def _map(scores: ScoreMap, sign: int) -> Figure:
    texts = [["" if v is None else number(v, 4) for v in row] for row in scores.best]
    hints = [
        [f"{row} with {column}: {text}" for column, text in zip(scores.columns, own, strict=True)]
        for row, own in zip(scores.rows, texts, strict=True)
    ]
    known = [sign * value for row in scores.best for value in row if value is not None]
    # Centred on the typical cell, so that a collapse does not wash out the good ones.
    reach = max(known) - median(known) or max(known) - min(known) or 1
    low, high = sorted(sign * end for end in (max(known) - 2 * reach, max(known)))
    colours = {"colorscale": figures.DIVERGING, "reversescale": sign < 0, "zmin": low, "zmax": high}
    cells = figures.heat_map(scores.best, texts, hints, **colours)
    x, y = named_axis(scores.columns, scores.names[1], 12), named_axis(scores.rows, scores.names[0])
    return figure([cells], x, y, max(220, 100 + 32 * len(scores.rows)))


def _sheet(shown: Shown) -> Sheet | None:
    table = shown.analysis.tabulation
    names = "name", "label", "mean", "best", "runs", "difference"
    return fields(table.levels, names) if table else None


SHEETS = {"levels": _sheet}
