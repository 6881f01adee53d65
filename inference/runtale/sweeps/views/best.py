"""The best run, the runs that tie with it, and its classifier scores."""

import numpy as np

from runtale.metrics import SPLITS, identify, metric_for
from runtale.sweeps.model.axes import describe
from runtale.sweeps.model.records import Records
from runtale.sweeps.model.validation import Design
from runtale.sweeps.results import Best
from runtale.sweeps.sweep import Sweep

FEWEST_REPEATS = 5


def find_best(sweep: Sweep, records: Records, design: Design, held_out: np.ndarray | None) -> Best:
    """`held_out` are cross-validated predictions, if they can be trusted."""
    rows = records.rows("finished")
    order = np.argsort(-records.sign * records.scores_of(rows), kind="stable")
    allowed = ~np.isin(rows[order], list(sweep.barred))
    order = order[allowed] if allowed.any() else order  # a part of a sweep may have none
    behind = records.sign * (design.target[order[0]] - design.target[order])
    tolerance = _noise(design, order[: max(len(order) // 4, 2 * FEWEST_REPEATS)], held_out)
    best, *ties = (records.run(row) for row in rows[order[behind <= tolerance]])
    costed = [run for run in (best, *ties) if run.cost is not None]
    settings = {name: records.settings[c][best.index] for c, name in records.names.items()}
    return Best(
        run=best,
        settings={name: describe(value) for name, value in settings.items() if value is not None},
        ties=tuple(ties),
        cheapest=min(costed, key=lambda run: run.cost or 0, default=None),
        scores=_classifier_scores(sweep, best.index),
    )


def _noise(design: Design, leaders: np.ndarray, held_out: np.ndarray | None) -> float:
    """The typical gap that chance alone opens between two good runs."""
    gaps = []
    for group in np.unique(design.groups[leaders]):
        gaps += abs(np.diff(design.target[design.groups == group])).tolist()
    if len(gaps) >= FEWEST_REPEATS:
        return float(np.median(gaps))
    if held_out is None:
        return 0.0
    # The model's own misfit would count as noise, so the spread of the leaders caps the estimate.
    errors = (design.target - held_out)[leaders]
    return float(min(np.median(abs(errors - np.median(errors))), design.target[leaders].std()))


def _classifier_scores(sweep: Sweep, row: int) -> dict[str, float]:
    """From one split only: the objective's if it has scores, else the most trustworthy."""
    by_split: dict[str | None, dict[str, tuple[str, float]]] = {}
    for column in (sweep.objective, *sweep.outcomes):
        name = identify(column)
        value = sweep.runs[column].to_numpy(dtype=float, na_value=np.nan)[row]
        if name and np.isfinite(value) and value >= metric_for(name.key).low:
            by_split.setdefault(name.split, {}).setdefault(name.key, (column, float(value)))
    objective = identify(sweep.objective)
    preferred = (*([objective.split] if objective else []), *reversed(SPLITS[1:]), None)
    return next((dict(by_split[s].values()) for s in preferred if len(by_split.get(s, ())) > 1), {})
