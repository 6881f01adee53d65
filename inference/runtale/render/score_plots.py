"""The plots of a classifier's results."""

from collections.abc import Sequence

from runtale.narrator.table import Entry
from runtale.render import figures
from runtale.render.figures import Part, axis, figure, hover, named_axis, row_axis
from runtale.render.outline import Figure
from runtale.reports.findings.phrases import class_percent
from runtale.reports.ratings import guessing_score
from runtale.reports.scorecard import ClassScores, Scorecard
from runtale.reports.wording import share

_CLASS_MARKS = (
    ("precision", "Precision", figures.BLUE, "circle", -0.18),
    ("recall", "Recall", figures.ORANGE, "diamond", 0),
    ("f1", "F1", figures.TEXT, "square-open", 0.18),
)


def _score_axis() -> Part:
    return axis("Score", tickformat=".0%", range=[-0.03, 1.03], dtick=0.25, tickangle=0)


def scores_plot(card: Scorecard, entries: Sequence[Entry]) -> Figure:
    traces: list[Part] = [
        {
            "type": "bar",
            "orientation": "h",
            "name": "This model",
            "x": [entry.value for entry in entries],
            "width": 0.5,
            "marker": {"color": figures.BLUE},
            **hover([f"{entry.term}: {entry.shown}" for entry in entries]),
        }
    ]
    guesses = {
        place: guess
        for place, entry in enumerate(entries)
        if (guess := guessing_score(card, entry.key)) is not None
    }
    if guesses:
        line = {"color": figures.ORANGE, "width": 3}
        traces.append(
            {
                "type": "scatter",
                "mode": "markers",
                "name": "Guessing",
                "x": list(guesses.values()),
                "y": list(guesses),
                "marker": {"symbol": "line-ns", "size": 20, "line": line},
                **hover([f"Guessing scores {share(guess)}" for guess in guesses.values()]),
            }
        )
    y = row_axis([entry.term for entry in entries], width=16)
    return figure(traces, _score_axis(), y, 90 + 36 * len(entries), legend=figures.LEGEND)


def class_plot(card: Scorecard, rows: Sequence[ClassScores]) -> Figure:
    traces = []
    for key, name, colour, symbol, offset in _CLASS_MARKS:
        known = {i: value for i, row in enumerate(rows) if (value := getattr(row, key)) is not None}
        traces.append(
            {
                "type": "scatter",
                "mode": "markers",
                "name": name,
                "x": list(known.values()),
                "y": [place + offset for place in known],
                "marker": {"color": colour, "symbol": symbol, "size": 9},
                **hover(
                    [f"{rows[i].name}: {name} {class_percent(card, v)}" for i, v in known.items()]
                ),
            }
        )
    y = row_axis([row.name for row in rows], width=16) | {"showgrid": True}
    return figure(traces, _score_axis(), y, 100 + 34 * len(rows), legend=figures.LEGEND)


def confusion_plot(classes: Sequence[str], confusion: Sequence[Sequence[int]]) -> Figure:
    """Coloured by the share of each true class, so that a rare class shows as well as any."""
    shares = [[cases / (sum(row) or 1) for cases in row] for row in confusion]
    texts = [[f"{cases:,}" for cases in row] for row in confusion]
    hints = [
        [f"{true}, called {said}: {cases}" for said, cases in zip(classes, row, strict=True)]
        for true, row in zip(classes, texts, strict=True)
    ]
    colours = {"colorscale": [[0, figures.NEUTRAL], [1, figures.BETTER]], "zmin": 0, "zmax": 1}
    cells = figures.heat_map(shares, texts, hints, **colours)
    cells["colorbar"]["tickformat"] = ".0%"
    x, y = named_axis(classes, "Predicted class", 14), row_axis(classes, "True class", 14)
    return figure([cells], x, y, max(220, 110 + 30 * len(classes)))
