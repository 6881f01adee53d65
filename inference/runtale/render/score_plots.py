"""The plots of a classifier's results."""

from collections.abc import Sequence

from runtale.narrator.table import Entry
from runtale.render import figures
from runtale.render.figures import Part, axis, figure, named_axis, row_axis, trace
from runtale.render.outline import Figure
from runtale.scorecards.findings.finding import class_percent
from runtale.scorecards.ratings import guessing_score
from runtale.scorecards.scorecard import ClassScores, Scorecard
from runtale.wording import share

_CLASS_MARKS = (
    ("precision", "Precision", figures.BLUE, "circle", -0.18),
    ("recall", "Recall", figures.ORANGE, "diamond", 0),
    ("f1", "F1", figures.TEXT, "square-open", 0.18),
)


def _score_axis() -> Part:
    return axis("Score", tickformat=".0%", range=[-0.03, 1.03], dtick=0.25, tickangle=0)


def scores_plot(card: Scorecard, entries: Sequence[Entry]) -> Figure:
    values, hints = [e.value for e in entries], [f"{e.term}: {e.shown}" for e in entries]
    blue = {"color": figures.BLUE}
    traces = [trace("bar", values, None, hints, name="This model", width=0.5, marker=blue)]
    scores = enumerate(guessing_score(card, entry.key) for entry in entries)
    if guesses := {place: guess for place, guess in scores if guess is not None}:
        tick = {"symbol": "line-ns", "size": 20, "line": {"color": figures.ORANGE, "width": 3}}
        hints = [f"Guessing scores {share(guess)}" for guess in guesses.values()]
        traces.append(
            trace("scatter", [*guesses.values()], [*guesses], hints, name="Guessing", marker=tick)
        )
    y = row_axis([entry.term for entry in entries], width=16)
    return figure(traces, _score_axis(), y, 90 + 36 * len(entries), legend=figures.LEGEND)


def class_plot(card: Scorecard, rows: Sequence[ClassScores]) -> Figure:
    traces = []
    for key, name, colour, symbol, offset in _CLASS_MARKS:
        known = {i: value for i, row in enumerate(rows) if (value := getattr(row, key)) is not None}
        hints = [f"{rows[i].name}: {name} {class_percent(card, v)}" for i, v in known.items()]
        x, y = list(known.values()), [place + offset for place in known]
        marker = {"color": colour, "symbol": symbol, "size": 9}
        traces.append(trace("scatter", x, y, hints, name=name, marker=marker))
    names = row_axis([row.name for row in rows], width=16) | {"showgrid": True}
    return figure(traces, _score_axis(), names, 100 + 34 * len(rows), legend=figures.LEGEND)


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
