"""From a Sweep to an Analysis."""

from collections.abc import Iterator

from runtale.sweeps.analysis import Analysis
from runtale.sweeps.best import find_best
from runtale.sweeps.cautions import cautions, transform_note
from runtale.sweeps.evidence import Evidence
from runtale.sweeps.explainer import Explainer
from runtale.sweeps.failures import collapse_note
from runtale.sweeps.progress import Progress, portion
from runtale.sweeps.records import Records, left_out, record
from runtale.sweeps.results import RunCounts
from runtale.sweeps.summary import summarise
from runtale.sweeps.sweep import Sweep
from runtale.sweeps.target import choose_target


def analyse_in_stages(sweep: Sweep, progress: Progress | None = None) -> Iterator[Analysis]:
    """Yields a first look, then the same fit with cross-validation, intervals and verdicts."""
    if progress:
        progress(0.0, "Fitting")
    records = record(sweep)
    rows = records.rows("finished")
    target = choose_target(records.scores_of(rows), records.objective)
    design = records.design(rows, target.values)
    assert design is not None  # `record` has refused every sweep with nothing to explain
    explainer = Explainer(design, target, records.settings_of(rows), records.sign)
    yield _assemble(sweep, records, explainer)
    yield _assemble(sweep, records, explainer.check(portion(progress, 0.1, 1)))


def analyse(sweep: Sweep, progress: Progress | None = None) -> Analysis:
    """The same sweep always gives the same analysis."""
    *_, analysis = analyse_in_stages(sweep, progress)
    return analysis


def _assemble(sweep: Sweep, records: Records, explainer: Explainer) -> Analysis:
    explanation, design, target = explainer.explanation(), explainer.design, explainer.target
    held_out = explainer.held_out if explanation.fit.reliable else None
    best = find_best(sweep, records, design, held_out)
    note = transform_note(records, target) or collapse_note(records)
    used = {item.column for item in explanation.hyperparameters}
    constant = [column for column in records.names if column not in used]
    return Analysis(
        fit=explanation.fit,
        hyperparameters=explanation.hyperparameters,
        pairs=explanation.pairs,
        objective=sweep.objective,
        direction=sweep.direction,
        summary=summarise(explanation, sweep.objective, note, best),
        runs=RunCounts(len(records.states), explanation.fit.runs, left_out(records)),
        best=best,
        adaptive=records.adaptive,
        warnings=(*sweep.warnings, *cautions(sweep, records, design, target)),
        tool=sweep.tool,
        guesses=tuple(sweep.guesses),
        excluded=sweep.excluded | dict.fromkeys(constant, "the same in every finished run"),
        outcomes=tuple(sweep.outcomes),
        evidence=Evidence.of(records, design.space, target.transform, explainer.model),
        source=sweep.source,
    )
