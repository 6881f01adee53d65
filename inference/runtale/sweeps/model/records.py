"""The runs and the fitted terms behind an analysis, as plain data for the views asked for later."""

from collections import Counter
from dataclasses import dataclass, replace

import numpy as np
from scipy import stats

from runtale.errors import InputError
from runtale.metrics import Direction
from runtale.sweeps.model.axes import OPENING, Setting, as_setting
from runtale.sweeps.model.space import Space, configurations, infer_space, varying
from runtale.sweeps.model.target import transformed
from runtale.sweeps.model.terms import Model
from runtale.sweeps.model.validation import Design
from runtale.sweeps.results import STATE_PHRASES, Run, Transform, tally
from runtale.sweeps.sweep import RunState, Sweep
from runtale.wording import counted, listed

FEWEST_RUNS = 3


@dataclass(frozen=True)
class Records:
    """Each list has one entry for each run of the sweep, finished or not."""

    objective: str
    direction: Direction
    names: dict[str, str]  # column -> name
    settings: dict[str, list[Setting]]
    states: list[RunState]
    labels: list[str]
    scores: list[float | None]  # None unless the run finished
    costs: list[float | None]
    adaptive: bool = False

    @property
    def sign(self) -> int:
        """Multiplies a score so that higher is better."""
        return 1 if self.direction == "maximize" else -1

    def rows(self, *states: RunState) -> np.ndarray:
        return np.flatnonzero(np.isin(self.states, states))

    def scores_of(self, rows: np.ndarray) -> np.ndarray:
        return np.array([self.scores[row] for row in rows], dtype=float)

    def settings_of(self, rows: np.ndarray) -> dict[str, list[Setting]]:
        return {column: [cells[row] for row in rows] for column, cells in self.settings.items()}

    def run(self, row: int) -> Run:
        score = self.scores[row]
        if score is None:
            raise InputError(
                f"Run {self.labels[row]} {STATE_PHRASES[self.states[row]]}. Choose a finished run."
            )
        return Run(int(row), self.labels[row], score, self.costs[row])

    def design(
        self, rows: np.ndarray, target: np.ndarray, only: list[str] | None = None
    ) -> Design | None:
        """None if these runs leave nothing to explain. `only` limits the columns used."""
        settings = self.settings_of(rows)
        names = varying({c: self.names[c] for c in only or self.names}, settings)
        if len(rows) < FEWEST_RUNS or not names or not np.ptp(target):
            return None
        space = infer_space(names, settings, self.adaptive)
        groups = configurations({column: settings[column] for column in names})
        return Design(space, space.encode(settings), target, groups)


def record(sweep: Sweep) -> Records:
    """Raises InputError if the sweep cannot be analysed."""
    scores = _finite(sweep, sweep.objective)
    states: list[RunState] = [
        "non_finite" if state == "finished" and score is None else state
        for state, score in zip(sweep.states, scores, strict=True)
    ]
    records = Records(
        objective=sweep.objective,
        direction=sweep.direction,
        names=dict(sweep.hyperparameters),
        settings={
            c: [as_setting(v) for v in sweep.runs[c].tolist()] for c in sweep.hyperparameters
        },
        states=states,
        labels=list(sweep.labels),
        scores=[
            s if state == "finished" else None for s, state in zip(scores, states, strict=True)
        ],
        costs=_finite(sweep, sweep.cost) if sweep.cost else [None] * len(states),
    )
    _check(records)
    rows = records.rows("finished")
    design = (
        records.design(rows, stats.rankdata(records.scores_of(rows))) if sweep.in_order else None
    )
    return replace(records, adaptive=bool(design and sampled_adaptively(design, records.sign)))


def left_out(records: Records) -> dict[str, int]:
    counts = Counter[str](records.states)
    return {state: counts[state] for state in STATE_PHRASES if counts[state]}


def _finite(sweep: Sweep, column: str) -> list[float | None]:
    values = sweep.runs[column].to_numpy(dtype=float, na_value=np.nan)
    return [float(value) if np.isfinite(value) else None for value in values]


def _check(records: Records) -> None:
    rows = records.rows("finished")
    if len(rows) < FEWEST_RUNS:
        others = f" ({tally(left_out(records))})" if left_out(records) else ""
        raise InputError(
            f"The sweep has {counted(len(rows), 'finished run')} with a finite {records.objective}"
            f"{others}, and at least {FEWEST_RUNS} are needed. Add runs, or choose another "
            "objective."
        )
    if len({records.scores[row] for row in rows}) == 1:
        raise InputError(
            f"{records.objective} is the same in every finished run, so there is nothing to "
            "explain. Choose another objective."
        )
    if not varying(records.names, records.settings_of(rows)):
        tried = f" ({listed(list(records.names))})" if records.names else ""
        raise InputError(
            f"No hyperparameter varies among the finished runs{tried}. Name the columns that "
            "hold the settings, or add runs with other settings."
        )


STAGES = 8


def sampled_adaptively(design: Design, sign: int) -> bool:
    """Whether runs resemble the better of their predecessors more than the worse ones.

    Under random search they cannot, whatever the objective. The runs must be in starting order.
    """
    sizes = [axis.size for axis in design.space.axes]
    grid = design.configurations >= 0.8 * np.prod(sizes, dtype=float)
    if grid or len(design.target) < 25:
        return False
    leanings: list[float] = []
    for stage in np.array_split(np.arange(OPENING, len(design.target)), STAGES):
        merit = stats.rankdata(sign * design.target[: stage[0]])
        merit -= merit.mean()
        leaning = np.zeros(len(stage))
        for axis, cells in zip(design.space.axes, design.cells.T, strict=True):
            coarse = np.where(cells < len(axis.points), cells // 4, cells) if axis.edges else cells
            leaning += np.bincount(coarse[: stage[0]], merit, axis.size)[coarse[stage]]
        leanings += (leaning / (np.sqrt(np.mean(leaning**2)) or 1)).tolist()
    return bool(np.sum(leanings) / np.sqrt(len(leanings)) > 3)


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

    @classmethod
    def of(cls, records: Records, space: Space, transform: Transform, model: Model) -> "Evidence":
        tables = tuple(StoredTerm(term, table.tolist()) for term, table in model.tables.items())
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
