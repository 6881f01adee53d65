"""The course of training."""

import re

from runtale.render import figures
from runtale.render.cards.parts import is_share, share_axis, title
from runtale.render.figures import Part, axis, figure, trace
from runtale.render.outline import Figure, Grid, Plot, Section, Sheet
from runtale.scorecards.views import History, LogStep

MOST_POINTS = 300


def section(log: History) -> Section:
    y = share_axis(title(log.metric)) if is_share(log.metric) else axis(title(log.metric))
    plots = [
        Plot(
            f"{title(log.metric)} during training",
            _plot(log, log.metric, y),
            "The ring marks the best.",
        )
    ]
    if log.series("loss"):
        plots.append(
            Plot("Loss during training", _plot(log, "loss", axis("Loss")), "Lower is better.")
        )
    return Section("history", "The course of training", [Grid(plots)])


def _plot(log: History, key: str, y: Part) -> Figure:
    numbers = [re.search(r"\d+(?:\.\d+)?", step.name) for step in log.steps]
    places = {
        step.name: float(number[0]) if number and all(numbers) else place
        for place, (step, number) in enumerate(zip(log.steps, numbers, strict=True), 1)
    }

    def line(steps: tuple[LogStep, ...], **style: object) -> Part:
        known = [step for step in steps if key in step.scores and step.name in places]
        known = known[:: -(len(known) // MOST_POINTS + 1)][::-1]
        xs, ys = [places[step.name] for step in known], [step.scores[key] for step in known]
        hints = [f"{step.name}: {step.scores[key]:.4g}" for step in known]
        mode = "lines+markers" if len(known) <= 30 else "lines"
        return trace("scatter", xs, ys, hints, **({"mode": mode} | style))

    own = log.data.capitalize() or "Logged"
    traces = [line(log.steps, name=own, line={"color": figures.BLUE})]
    if (
        trained := line(log.training, name="Training", line={"color": figures.GREY, "dash": "dot"})
    )["x"]:
        traces.insert(0, trained)
    ring = {"symbol": "circle-open", "size": 16, "color": figures.ORANGE, "line": {"width": 2}}
    traces.append(line(log.steps[log.best :][:1], marker=ring, showlegend=False))
    unit = re.sub(r"[^a-z].*", "", log.steps[0].name).capitalize()
    x = axis(
        unit,
        40,
        zeroline=False,
        showgrid=False,
        **({"tickvals": [*places.values()]} if len(places) <= 6 else {}),
    )
    return figure(traces, x, y, 260, legend=figures.LEGEND)


def sheet(log: History) -> Sheet:
    keys = list(dict.fromkeys(key for step in log.steps for key in step.scores))
    sides = {str(log.data): log.steps}
    sides |= {"training": log.training} if log.training else {}
    rows = (
        [side, s.name, *map(s.scores.get, keys)] for side, steps in sides.items() for s in steps
    )
    return [["data", "step", *keys], *rows]
