"""What makes runs fail or collapse, and what matters among the healthy ones."""

from dataclasses import replace

import numpy as np

from runtale.progress import Progress, portion
from runtale.sweeps.model.records import Records
from runtale.sweeps.model.target import Target, choose_target
from runtale.sweeps.results import Explanation, Failures, tally
from runtale.sweeps.sweep import RunState
from runtale.sweeps.views.importance import Explainer
from runtale.sweeps.views.risks import find_casualties, find_risks
from runtale.sweeps.views.summary import (
    beyond,
    leading,
    ranking_sentence,
    risk_clauses,
    trust_sentence,
)
from runtale.wording import counted, listed

GONE_WRONG: tuple[RunState, ...] = ("failed", "pruned", "non_finite")
FEWEST_TO_EXPLAIN = 3


def explain_failures(records: Records, progress: Progress | None = None) -> Failures:
    casualties = find_casualties(records, records.main_design()[0])
    kinds = casualties.by_kind | {"pruned": records.rows("pruned")}
    counts = {kind: len(rows) for kind, rows in kinds.items() if len(rows)}
    if not counts:
        return Failures({}, None, None, None, "No run failed, was pruned or collapsed.")
    ended, finished = records.rows("finished", *GONE_WRONG), records.rows("finished")
    sound = np.setdiff1d(finished, casualties.rows)
    sentences = [f"Of {counted(len(ended), 'run')} that ended, {tally(counts)}."]
    if casualties.threshold is not None:
        sentences.append(f"Collapsed means {beyond(records, casualties.threshold)}.")
    causes, said = _causes(records, ended, ~np.isin(ended, sound), portion(progress, 0, 0.5))
    if risks := find_risks(records, casualties):
        said = f"{said} " * bool(causes and leading(causes)) + f"With {risk_clauses(risks)}."
    sentences.append(said)
    healthy = None
    if len(sound) < len(finished):
        healthy, said = _healthy(records, sound, portion(progress, 0.5, 1))
        sentences.append(said)
    return Failures(counts, casualties.threshold, causes, healthy, " ".join(sentences))


def _causes(
    records: Records, rows: np.ndarray, wrong: np.ndarray, progress: Progress | None
) -> tuple[Explanation | None, str]:
    target = Target(100.0 * wrong, "none", "chance of going wrong (%)")
    # A run that went wrong never earns a later rung, so its budget is no cause.
    design = replace(records, held={}).design(rows, target.values, sign=-1)
    if design is None or wrong.sum() < FEWEST_TO_EXPLAIN:
        return None, "That is too few to look for a cause."
    causes = Explainer(design, target, records.settings_of(rows)).check(progress).explanation()
    if not (leaders := leading(causes)[:2]):
        return causes, "No hyperparameter reliably predicts which runs go wrong."
    return causes, f"Going wrong is tied most to {listed([item.name for item in leaders])}."


def _healthy(
    records: Records, rows: np.ndarray, progress: Progress | None
) -> tuple[Explanation | None, str]:
    target = choose_target(records.scores_of(rows), records.objective, records.sign)
    design = records.design(rows, target.values)
    if design is None:
        return None, "The healthy runs are too few, or too alike, to compare."
    explainer = Explainer(design, target, records.settings_of(rows)).check(progress)
    healthy = explainer.explanation()
    said = [trust_sentence(healthy.fit, target.units)]
    if healthy.fit.reliable:
        said.append(ranking_sentence(healthy))
    return healthy, f"Among the healthy runs alone: {said[0][0].lower()}{' '.join(said)[1:]}"
