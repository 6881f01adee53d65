"""One run's score as a sum of the model's terms."""

import numpy as np

from runtale.errors import InputError
from runtale.sweeps.model.axes import describe
from runtale.sweeps.model.evidence import Evidence
from runtale.sweeps.results import Breakdown, Contribution


def break_down(evidence: Evidence, which: int | str) -> Breakdown:
    records = evidence.records
    run = records.run(_row(records.labels, which))
    design, model = evidence.design(), evidence.model()
    position = int(np.searchsorted(records.rows("finished"), run.index))
    cells = design.cells[position]
    contributions = []
    for term in model.tables:
        axes = [evidence.space.axes[index] for index in term]
        if all(cells[i] < axis.active_cells for i, axis in zip(term, axes, strict=True)):
            values = (describe(records.settings[axis.column][run.index]) for axis in axes)
            effect = float(model.contribution(term, cells))
            contributions.append(Contribution(tuple(a.name for a in axes), (*values,), effect))
    shift = evidence.shifts[position] if evidence.shifts else 0.0
    if shift:
        held = tuple(describe(values[run.index]) for values in records.held.values())
        contributions.append(Contribution(tuple(records.held), held, shift))
    contributions.sort(key=lambda contribution: -abs(contribution.effect))
    predicted, actual = float(model.predict(cells)) + shift, float(design.target[position])
    return Breakdown(
        run, model.intercept, tuple(contributions), predicted, actual - predicted, actual
    )


def _row(labels: list[str], which: int | str) -> int:
    if isinstance(which, str):
        if labels.count(which) == 1:
            return labels.index(which)
    elif 0 <= which < len(labels):
        return which
    raise InputError(
        f"{which!r} does not name exactly one run. Pass a run's label as text, or its row "
        f"from 0 to {len(labels) - 1}."
    )
