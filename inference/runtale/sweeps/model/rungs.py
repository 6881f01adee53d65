"""Leaves out the early rungs whose lesson the later ones contradict."""

from dataclasses import replace

import numpy as np

from runtale.sweeps.model.design import within
from runtale.sweeps.model.records import Records
from runtale.sweeps.model.surrogate import Surrogate
from runtale.sweeps.model.validation import FEWEST_CONFIGURATIONS
from runtale.sweeps.sweep import RunState

MISLEADING = 2  # times the later runs' own spread, by which an early rung mispredicts them


def without_misleading_rungs(records: Records) -> Records:
    """What only speeds up the start decides an early rung, and would be carried to the last."""
    if not records.early or not records.held:
        return records
    rows, design = records.rows("finished"), records.main_design()[0]
    rungs, enough = design.held[:, -1], max(FEWEST_CONFIGURATIONS, 2 * len(design.space.axes))
    for rung in np.unique(rungs)[-2::-1]:
        own, later = rungs == rung, rungs > rung
        if len(np.unique(design.groups[later])) < enough or not np.ptp(design.gains[later]):
            continue
        early = design.only(own)
        predicted = Surrogate.likeliest(early).mean(
            design.places[later], early.held[[0] * later.sum()]
        )
        strata, actual = design.strata[later], design.gains[later]
        errors = within(strata, predicted * early.span / design.span - actual)
        if errors.std() > MISLEADING * within(strata, actual).std():
            dropped = set(rows[~later].tolist())
            states: list[RunState] = [
                "early" if row in dropped else state for row, state in enumerate(records.states)
            ]
            scores = [None if row in dropped else s for row, s in enumerate(records.scores)]
            return replace(records, states=states, scores=scores)
    return records
