"""The result of explaining one sweep."""

import os
import re
from dataclasses import dataclass, field, replace
from numbers import Integral
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import pandas as pd
from pydantic import Field

from runtale.display import Displayed
from runtale.errors import InputError
from runtale.files import check_output, user_path
from runtale.metrics import Direction
from runtale.progress import Progress
from runtale.sweeps import storage
from runtale.sweeps.columns.names import find_column
from runtale.sweeps.model.evidence import Evidence
from runtale.sweeps.planning.plan import DEFAULT_RUNS, MOST_RUNS, Plan
from runtale.sweeps.planning.planner import Planner
from runtale.sweeps.results import (
    Best,
    Breakdown,
    DataSize,
    Declared,
    Explanation,
    Failures,
    Risk,
    RoleName,
    Run,
    RunCounts,
    Tabulation,
    TradeOff,
)
from runtale.sweeps.views.breakdown import break_down
from runtale.sweeps.views.data_size import data_size_curve
from runtale.sweeps.views.failures import explain_failures
from runtale.sweeps.views.trade_off import find_trade_off
from runtale.wording import named

IMPORTANCE = ["name", "column", "importance", "share", "share_low", "share_high", "verdict"]
STAKES = ["at_stake", "at_stake_low", "at_stake_high", "advice"]


@dataclass
class Views:
    """The slower views: None until they are first asked for."""

    data_size: DataSize | None = None
    failures: Failures | None = None
    trade_off: TradeOff | None = None  # the last one asked for


@dataclass(frozen=True, repr=False)
class Analysis(Explanation, Displayed):
    """`fit`, `hyperparameters` and `pairs`, with what was understood and what it means."""

    objective: str
    direction: Direction
    sentences: tuple[str, ...]  # of the summary
    runs: RunCounts
    best: Best
    adaptive: bool  # whether the sampler was seen to follow its own results
    warnings: tuple[str, ...]
    tool: str
    guesses: tuple[str, ...]
    excluded: dict[str, str]  # column -> reason
    outcomes: tuple[str, ...]  # other columns fit to be the objective
    evidence: Evidence | None  # None in a study shipped without its runs
    roles: dict[str, RoleName] = field(default_factory=dict)  # of every column
    declared: dict[str, Declared] = field(default_factory=dict)  # by column, where the file has it
    direction_known: bool = True
    doubtful: str | None = None  # a hyperparameter that takes most credit, but may be an outcome
    risks: tuple[Risk, ...] = ()
    tabulation: Tabulation | None = None
    plan: Plan | None = None  # what `next_sweep()` gives by default
    views: Views = field(default_factory=Views)
    source: Annotated[Path | None, Field(exclude=True)] = field(default=None, compare=False)

    def __repr__(self) -> str:
        return f"<Analysis of {self.objective}: {self.summary}>"

    @property
    def summary(self) -> str:
        return " ".join(self.sentences)

    @property
    def importance(self) -> pd.DataFrame:
        """One row for each hyperparameter, largest share first. Shares sum to 1."""
        columns = [*IMPORTANCE, *STAKES]
        rows = [[getattr(item, key) for key in columns] for item in self.hyperparameters]
        return pd.DataFrame(rows, columns=columns)

    @property
    def has_runs(self) -> bool:
        """Whether breakdowns, and views not yet computed, are available."""
        return self.evidence is not None

    def finished_runs(self) -> list[Run]:
        """Best first."""
        records = self.require_evidence().records
        runs = [records.run(row) for row in records.rows("finished")]
        return sorted(runs, key=lambda run: -records.sign * run.score)

    def breakdown(self, run: int | str | None = None) -> Breakdown:
        """One run's score as a sum of terms: by 0-based row or by label, else the best run."""
        return break_down(self.require_evidence(), self.best.run.index if run is None else run)

    def next_sweep(self, runs: int = DEFAULT_RUNS, widen: bool = True) -> Plan:
        """What to run next. Without `widen`, it stays inside the ranges declared or tried."""
        if not isinstance(runs, Integral) or not 1 <= runs <= MOST_RUNS:
            raise InputError(f"runs must be a whole number from 1 to {MOST_RUNS:,}, not {runs!r}.")
        if not self.direction_known:
            raise InputError(
                f"The file does not say which way {self.objective} is better. Set the direction."
            )
        if self.doubtful:
            raise InputError(
                f"{self.doubtful} may have been measured and not chosen. Give it the role of "
                "outcome or of setting first."
            )
        is_alike = widen or not any(item.best_at_edge for item in self.hyperparameters)
        if self.plan and runs == DEFAULT_RUNS and is_alike:
            return self.plan
        evidence = self.require_evidence()
        return Planner(evidence.records, evidence.surrogate(), self, widen).plan(int(runs))

    def trade_off(self, against: str | None = None, direction: Direction | None = None) -> TradeOff:
        """The Pareto front of the objective and another outcome, by default the search's others.

        `direction` is that outcome's, where the file and its name do not tell.
        """
        if against is None and self.views.trade_off:
            return self.views.trade_off
        records = self.require_evidence().records
        if not records.outcomes:
            raise InputError(f"This analysis has no outcome besides {self.objective}.")
        if against is None:
            raise InputError(f"Name the other outcome: {named(records.outcomes, 12, 'or')}.")
        short = {c: re.sub(r"^(values|metrics|user_attrs)[_.]", "", c) for c in records.outcomes}
        column = find_column(against, short)
        if (way := direction or records.directions.get(column)) not in ("maximize", "minimize"):
            raise InputError(f'Give the direction of "{column}": "maximize" or "minimize".')
        self.views.trade_off = find_trade_off(records, {column: way})
        return self.views.trade_off

    def data_size(self, progress: Progress | None = None) -> DataSize:
        """Held-out error and stability of the ranking on growing subsamples. Computed once."""
        if self.views.data_size is None:
            design = self.require_evidence().design()
            shares = np.zeros(len(design.space.axes))
            for item in self.hyperparameters:
                shares[design.space.index(item.column)] += item.share
            self.views.data_size = data_size_curve(design, shares, self.fit.ranks, progress)
        return self.views.data_size

    def failures(self, progress: Progress | None = None) -> Failures:
        """What makes runs fail or collapse, and what matters among the rest. Computed once."""
        if self.views.failures is None:
            self.views.failures = explain_failures(self.require_evidence().records, progress)
        return self.views.failures

    def without_runs(self) -> "Analysis":
        """A copy to share: the effects, the advice, the slower views, and the best run's score."""
        best = replace(self.best, settings={}, ties=(), cheapest=None, scores={})
        views = replace(self.views, trade_off=None)
        return replace(self, evidence=None, best=best, tabulation=None, views=views)

    def to_dict(self) -> dict[str, Any]:
        """Strict JSON. `data_size`, `failures` and `trade_off` are null until computed."""
        plain = storage.to_plain(replace(self, evidence=None))
        views = plain.pop("views")
        del plain["evidence"], plain["plan"]
        plain["next_sweep"] = self.plan.to_dict() if self.plan else None
        excluded = [{"column": column, "reason": why} for column, why in self.excluded.items()]
        return {**plain, **views, "summary": self.summary, "excluded": excluded}

    def save(self, path: str | os.PathLike[str], force: bool = False) -> None:
        """Writes versioned JSON, runs included, that `runtale.load` opens without a refit.

        Without `force`, it replaces only Runtale's own outputs. It never replaces the sweep's file.
        """
        path = user_path(path)
        check_output(path, filter(None, [self.source]), force)
        storage.write(path, "analysis", self)

    def require_evidence(self) -> Evidence:
        if self.evidence is None:
            raise InputError(
                "This analysis was saved without its runs. Explain the sweep itself for this view."
            )
        return self.evidence
