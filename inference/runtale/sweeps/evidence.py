"""The runs and the fitted tables, as plain data: all that the on-demand views need."""

from dataclasses import dataclass

import numpy as np

from runtale.errors import InputError
from runtale.sweeps.axes import describe
from runtale.sweeps.model import Model
from runtale.sweeps.records import Records
from runtale.sweeps.results import Breakdown, Contribution, Transform
from runtale.sweeps.space import Space, configurations
from runtale.sweeps.target import transformed
from runtale.sweeps.validation import Design


@dataclass(frozen=True)
class Table:
    axes: tuple[int, ...]
    scores: list[float] | list[list[float]]


@dataclass(frozen=True)
class Evidence:
    records: Records
    space: Space
    transform: Transform
    intercept: float
    tables: tuple[Table, ...]

    @classmethod
    def of(cls, records: Records, space: Space, transform: Transform, model: Model) -> "Evidence":
        tables = tuple(Table(term, table.tolist()) for term, table in model.tables.items())
        return cls(records, space, transform, model.intercept, tables)

    def model(self) -> Model:
        return Model(self.intercept, {table.axes: np.array(table.scores) for table in self.tables})

    def design(self) -> Design:
        rows = self.records.rows("finished")
        settings = self.records.settings_of(rows)
        target = transformed(self.records.scores_of(rows), self.records.objective, self.transform)
        return Design(
            self.space, self.space.encode(settings), target.values, configurations(settings)
        )

    def breakdown(self, which: int | str) -> Breakdown:
        run = self.records.run(self._row(which))
        design, model = self.design(), self.model()
        position = int(np.searchsorted(self.records.rows("finished"), run.index))
        cells = design.cells[position]
        contributions = []
        for term in model.tables:
            axes = [self.space.axes[index] for index in term]
            if all(cells[i] < axis.active_cells for i, axis in zip(term, axes, strict=True)):
                values = (describe(self.records.settings[axis.column][run.index]) for axis in axes)
                effect = float(model.contribution(term, cells))
                contributions.append(Contribution(tuple(a.name for a in axes), (*values,), effect))
        contributions.sort(key=lambda contribution: -abs(contribution.effect))
        predicted, actual = float(model.predict(cells)), float(design.target[position])
        return Breakdown(
            run, model.intercept, tuple(contributions), predicted, actual - predicted, actual
        )

    def _row(self, which: int | str) -> int:
        labels = self.records.labels
        if isinstance(which, str):
            if labels.count(which) == 1:
                return labels.index(which)
        elif 0 <= which < len(labels):
            return which
        raise InputError(
            f"{which!r} does not name exactly one run. Pass a run's label as text, or its row "
            f"from 0 to {len(labels) - 1}."
        )
