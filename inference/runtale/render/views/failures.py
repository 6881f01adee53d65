"""The runs that went wrong, and what matters among the rest."""

from functools import partial

from runtale.render.outline import Block, Grid, Paragraph, Section, Sheet
from runtale.render.views import Shown, fields
from runtale.render.views.importance import shares_plot
from runtale.sweeps.analysis import IMPORTANCE
from runtale.sweeps.results import Failures

PLACE = 40


def section(shown: Shown) -> Section | None:
    failures = shown.analysis.views.failures
    return failures_section(failures) if failures else None


def failures_section(failures: Failures) -> Section:
    views = {"What makes runs go wrong": failures.causes, "Among healthy runs": failures.healthy}
    drawn = [
        shares_plot(title, view) for title, view in views.items() if view and view.fit.reliable
    ]
    blocks: list[Block] = [Paragraph(failures.summary)]
    return Section("failures", "Runs that went wrong", blocks + [Grid(drawn)] * bool(drawn))


def _sheet(shown: Shown, part: str) -> Sheet | None:
    explanation = getattr(shown.analysis.views.failures, part, None)
    return explanation and fields(explanation.hyperparameters, IMPORTANCE)


SHEETS = {
    "failure-causes": partial(_sheet, part="causes"),
    "healthy": partial(_sheet, part="healthy"),
}
