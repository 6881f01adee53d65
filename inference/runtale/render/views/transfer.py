"""Whether what one sweep shows carries over to the others."""

from itertools import product

from runtale.render import figures
from runtale.render.figures import figure, named_axis, row_axis
from runtale.render.outline import Folded, Paragraph, Plot, Section, Sheet, Tabular
from runtale.render.views import Shown
from runtale.sweeps.results import Transfer

PLACE = 60


def section(shown: Shown) -> Section | None:
    return transfer_section(shown.transfer) if shown.transfer else None


def transfer_section(transfer: Transfer) -> Section:
    names = transfer.names
    texts = [["" if v is None else f"{v:.2f}" for v in row] for row in transfer.correlation]
    rows = [[name, *row] for name, row in zip(names, texts, strict=True)]
    hints = [
        [f"Fitted on {source}, tested on {t}: {text}" for t, text in zip(names, row, strict=True)]
        for source, *row in rows
    ]
    colours = {"colorscale": figures.DIVERGING, "zmin": -1, "zmax": 1}
    cells = figures.heat_map(transfer.correlation, texts, hints, **colours)
    x, y = named_axis(names, "Tested on", 14), row_axis(names, "Fitted on", 14)
    plot = Plot(
        "Rank correlation of predicted and real results",
        figure([cells], x, y, 110 + 34 * len(names)),
        "1 ranks the runs perfectly, and 0 no better than chance. The diagonal is cross-validated.",
    )
    table = Tabular(["Fitted on", *names], rows, range(1, len(rows) + 1))
    blocks = Paragraph(transfer.summary), plot, Folded("As a table", [table], in_terminal=True)
    return Section("transfer", "Does it carry over to other sweeps?", blocks)


def transfer_sheet(transfer: Transfer) -> Sheet:
    pairs = product(enumerate(transfer.names), repeat=2)
    rows = ((source, target, transfer.correlation[i][j]) for (i, source), (j, target) in pairs)
    return [("fitted_on", "tested_on", "rank_correlation"), *rows]


SHEETS = {"transfer": lambda shown: shown.transfer and transfer_sheet(shown.transfer)}
