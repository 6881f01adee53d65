"""The runs of a sweep as plain data, and the designs that are made of them."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from scipy import stats

from runtale.errors import InputError
from runtale.metrics import Direction
from runtale.sweeps.model.axes import OPENING, Setting, as_setting, infer_axis
from runtale.sweeps.model.blocks import block_offsets
from runtale.sweeps.model.design import Design
from runtale.sweeps.model.space import Space, infer_space, varying
from runtale.sweeps.model.target import Target, choose_target
from runtale.sweeps.planning.bounds import is_count_or_fraction
from runtale.sweeps.results import STATE_PHRASES, Declared, Run, Value, tally
from runtale.sweeps.sweep import RunState, Sweep
from runtale.wording import counted, listed

FEWEST_RUNS = 3
_WORDS: dict[str, Value] = {"True": True, "False": False, "None": None}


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
    started: list[float] = field(default_factory=list)  # grows with the start, where it is known
    declared: dict[str, Declared] = field(default_factory=dict)
    contexts: tuple[str, ...] = ()  # those of `names` that nobody chooses
    held: dict[str, list[Setting]] = field(default_factory=dict)  # rungs and commits, by column
    repeats: dict[str, list[Setting]] = field(default_factory=dict)  # seeds and folds, by column
    infeasible: tuple[int, ...] = ()  # rows
    early: tuple[int, ...] = ()  # rows short of the last rung
    outcomes: dict[str, list[float | None]] = field(default_factory=dict)  # besides the objective
    directions: dict[str, Direction] = field(default_factory=dict)  # of those, where known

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

    def eligible(self, rows: np.ndarray) -> np.ndarray:
        """Which of these may be best. All may, in a part of a sweep that has no such run."""
        allowed = ~np.isin(rows, [*self.infeasible, *self.early])
        return allowed | (not allowed.any())

    def value(self, column: str, setting: Setting) -> Value:
        """A setting with the type that it was declared or written with."""
        for choice in self.declared.get(column, Declared()).choices:
            if as_setting("None" if choice is None else choice) == setting:
                return choice
        if isinstance(setting, float):
            is_count = setting > 1 and setting.is_integer() and is_count_or_fraction(column)
            return int(setting) if column in self._whole or is_count else setting
        return _WORDS.get(str(setting), setting)

    @cached_property
    def _whole(self) -> set[str]:
        return {
            column
            for column, settings in self.settings.items()
            if all(s.is_integer() and abs(s) < 1e15 for s in settings if isinstance(s, float))
        }

    def values(self, row: int) -> dict[str, Value]:
        """What it takes to run it again, by name."""
        return {
            name: self.value(column, self.settings[column][row])
            for column, name in self.names.items()
            if self.settings[column][row] is not None and column not in self.contexts
        }

    def run(self, row: int) -> Run:
        score = self.scores[row]
        if score is None:
            raise InputError(
                f"Run {self.labels[row]} {STATE_PHRASES[self.states[row]]}. Choose a finished run."
            )
        return Run(int(row), self.labels[row], score, self.costs[row])

    def design(
        self, rows: np.ndarray, target: np.ndarray, only: list[str] | None = None, sign: int = 0
    ) -> Design | None:
        """None if these runs leave nothing to explain.

        `only` limits the columns used. `sign` is the target's, if that is not the objective's.
        """
        settings = self.settings_of(rows)
        names = varying({c: self.names[c] for c in only or self.names}, settings)
        if len(rows) < FEWEST_RUNS or not names or not np.ptp(target):
            return None
        opening = self.settings_of(rows[self.start_order(rows)]) if self.adaptive else None
        design = self.laid_out(infer_space(names, settings, self.declared, opening), rows, target)
        return replace(design, sign=sign or self.sign)

    def main_design(self) -> tuple[Design, Target]:
        rows = self.rows("finished")
        target = choose_target(self.scores_of(rows), self.objective, self.sign)
        design = self.design(rows, target.values)
        assert design is not None  # `record` has refused every sweep with nothing to explain
        return design, target

    def laid_out(self, space: Space, rows: np.ndarray, target: np.ndarray) -> Design:
        settings = self.settings_of(rows)
        cells, held = space.encode(settings), np.zeros((len(rows), len(self.held)))
        for index, (column, values) in enumerate(self.held.items()):
            own = [values[row] for row in rows]
            axis = infer_axis(column, column, own)
            held[:, index] = axis.places(own, axis.encode(own))
        top = np.lexsort([*held.T, self.sign * target, self.eligible(rows)])[-1]
        contexts = {space.index(a.column) for a in space.members if a.column in self.contexts}
        places = space.places(settings, cells)
        design = Design(
            space, cells, places, target, self.sign, held, held[top], (*sorted(contexts),)
        )
        blocks = ([values[row] for row in rows] for values in self.repeats.values())
        offsets = block_offsets(target, design.replicates, blocks)
        # Where the folds are all that differs, they are all there is to explain.
        return (
            replace(design, offsets=offsets)
            if np.ptp(target - offsets) > 1e-9 * np.ptp(target)
            else design
        )

    def start_order(self, rows: np.ndarray) -> np.ndarray:
        return np.argsort(np.array(self.started)[rows], kind="stable")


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
        settings={column: _settings(sweep, column) for column in sweep.hyperparameters},
        states=states,
        labels=list(sweep.labels),
        scores=[
            s if state == "finished" else None for s, state in zip(scores, states, strict=True)
        ],
        costs=_finite(sweep, sweep.cost) if sweep.cost else [None] * len(states),
        started=list(sweep.started),
        declared=sweep.declared,
        contexts=tuple(c for c in sweep.hyperparameters if sweep.roles.get(c) == "context"),
        held=_held(sweep),
        repeats={c: _settings(sweep, c) for c, role in sweep.roles.items() if role == "repeat"},
        infeasible=tuple(sorted(sweep.infeasible)),
        early=tuple(sorted(sweep.early)),
        outcomes={column: _finite(sweep, column) for column in sweep.outcomes},
        directions=sweep.directions,
    )
    _check(records)
    if not records.started:
        return records
    rows = records.rows("finished")
    rows = rows[records.start_order(rows)]
    design = records.design(rows, stats.rankdata(records.scores_of(rows)))
    return replace(records, adaptive=bool(design and sampled_adaptively(design, records.sign)))


def _held(sweep: Sweep) -> dict[str, list[Setting]]:
    """Rungs, and contexts that are no hyperparameter, if enough runs share each value."""
    contexts = [c for c, role in sweep.roles.items() if role == "context"]
    columns = [c for c in contexts if c not in sweep.hyperparameters and c in sweep.runs]
    columns = [c for c in columns if 1 < sweep.runs[c].nunique() <= len(sweep.runs) / 4]
    columns += [sweep.budget] if sweep.budget and sweep.early else []
    return {column: _settings(sweep, column) for column in columns}


def _settings(sweep: Sweep, column: str) -> list[Setting]:
    return [as_setting(value) for value in sweep.runs[column].tolist()]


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
