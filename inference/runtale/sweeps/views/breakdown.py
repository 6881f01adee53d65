"""The runs beside the model: one score as a sum of terms, and all of them around the average."""

from typing import NamedTuple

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


class Dot(NamedTuple):
    run: str
    cell: str  # the label of its effect's point
    value: float | None
    change: float  # of its score, from the model's average


def run_dots(evidence: Evidence, most: int) -> dict[str, list[Dot]]:
    """The runs to draw on each column's effect, best first."""
    records, design = evidence.records, evidence.design()
    changes = design.levelled - evidence.intercept - np.array(evidence.shifts or 0)
    rows = records.rows("finished")
    order = np.lexsort([-records.sign * changes, ~records.eligible(rows)])
    order = np.append(order[:10], order[10 :: len(order) // most + 1])
    dots = {}
    for axis in evidence.space.members:
        settings = [records.settings[axis.column][row] for row in rows[order]]
        cells = axis.encode(settings).tolist()
        labels = {cell: axis.label(cell) for cell in set(cells) if cell >= 0}
        dots[axis.column] = [
            Dot(
                records.labels[rows[run]],
                labels[cell],
                s if isinstance(s, float) else None,
                float(changes[run]),
            )
            for run, cell, s in zip(order, cells, settings, strict=True)
            if cell >= 0
        ]
    return dots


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
