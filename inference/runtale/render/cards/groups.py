"""The scores for each value of a column."""

from runtale.render.cards.parts import dot_plot, title
from runtale.render.outline import Block, Grid, Paragraph, Plot, Section, Sheet, Tabular
from runtale.scorecards.views import Groups
from runtale.wording import share

MOST_ROWS, MOST_PLOTTED = 50, 20
_KEYS = ("accuracy", "precision", "recall", "f1", "macro_f1", "auc")


def _keys(found: Groups) -> list[str]:
    return [key for key in _KEYS if any(key in group.scores for group in found.groups)]


def section(found: Groups) -> Section:
    keys, by_size = _keys(found), sorted(found.groups, key=lambda group: -group.cases)
    rows = [
        [
            g.value,
            f"{g.cases:,}",
            *(share(g.scores[key]) if key in g.scores else "" for key in keys),
        ]
        for g in found.groups
        if g in by_size[:MOST_ROWS]
    ]
    header = [found.column, "Cases", *map(title, keys)]
    blocks: list[Block] = [Tabular(header, rows, range(1, len(header)))]
    if len(by_size) > MOST_ROWS:
        blocks.insert(
            0,
            Paragraph(
                f"The largest {MOST_ROWS} of {len(by_size):,}. The JSON and the CSV have all."
            ),
        )
    plots = []
    for key in ("accuracy", "recall"):
        if shown := [g for g in found.groups if g in by_size[:MOST_PLOTTED] and key in g.scores]:
            columns = zip(*((g.value, g.scores[key], g.intervals[key]) for g in shown), strict=True)
            caption = "Bars are 95% intervals." + f" The largest {MOST_PLOTTED} are shown." * (
                len(by_size) > MOST_PLOTTED
            )
            plots.append(Plot(f"{title(key)} by {found.column}", dot_plot(key, *columns), caption))
    return Section("groups", f"For each {found.column}", [*blocks, Grid(plots)])


def sheet(found: Groups) -> Sheet:
    keys = _keys(found)
    rows = ([g.value, g.cases, *map(g.scores.get, keys)] for g in found.groups)
    return [[found.column, "cases", *keys], *rows]
