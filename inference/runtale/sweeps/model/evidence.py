"""The runs and the fitted models behind an analysis, as plain data for views asked for later."""

from dataclasses import dataclass, field

import numpy as np

from runtale.sweeps.model.design import Design
from runtale.sweeps.model.records import Records
from runtale.sweeps.model.space import Space
from runtale.sweeps.model.surrogate import Surrogate
from runtale.sweeps.model.target import transformed
from runtale.sweeps.model.terms import Model
from runtale.sweeps.results import Transform


@dataclass(frozen=True)
class StoredTerm:
    axes: tuple[int, ...]
    scores: list[float] | list[list[float]]


@dataclass(frozen=True)
class Evidence:
    records: Records
    space: Space
    transform: Transform
    intercept: float
    tables: tuple[StoredTerm, ...]
    kernels: list[list[float]] = field(default_factory=list)  # none in format 1
    shifts: list[float] = field(default_factory=list)  # of finished runs, by budget and commit

    @classmethod
    def of(
        cls, records: Records, transform: Transform, model: Model, surrogate: Surrogate
    ) -> "Evidence":
        design = surrogate.design
        tables = tuple(StoredTerm(term, table.tolist()) for term, table in model.tables.items())
        shifts = (design.sign * design.span * surrogate.shifts()).tolist() if records.held else []
        kernels = surrogate.kernels.tolist()
        return cls(records, design.space, transform, model.intercept, tables, kernels, shifts)

    def model(self) -> Model:
        return Model(self.intercept, {table.axes: np.array(table.scores) for table in self.tables})

    def design(self) -> Design:
        records, rows = self.records, self.records.rows("finished")
        scores = records.scores_of(rows)
        target = transformed(scores, records.objective, self.transform, records.sign)
        return records.laid_out(self.space, rows, target.values)

    def surrogate(self) -> Surrogate:
        if self.kernels:
            return Surrogate.of(self.design(), np.array(self.kernels))
        return Surrogate.likeliest(self.records.main_design()[0]).with_doubt()
