"""The result of explaining one sweep."""

import os
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any

import pandas as pd
from pydantic import Field

from runtale.errors import InputError
from runtale.files import check_output, user_path
from runtale.metrics import Direction
from runtale.sweeps import storage
from runtale.sweeps.model.records import Evidence
from runtale.sweeps.progress import Progress
from runtale.sweeps.results import (
    Best,
    Breakdown,
    DataSize,
    Declared,
    Explanation,
    Failures,
    RoleName,
    Run,
    RunCounts,
)
from runtale.sweeps.views.breakdown import break_down
from runtale.sweeps.views.data_size import data_size_curve
from runtale.sweeps.views.failures import explain_failures

IMPORTANCE = ["name", "column", "importance", "share", "share_low", "share_high", "verdict"]


@dataclass
class Views:
    """The slower views: None until they are first asked for."""

    data_size: DataSize | None = None
    failures: Failures | None = None


@dataclass(frozen=True, repr=False)
class Analysis(Explanation):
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
    views: Views = field(default_factory=Views)
    source: Annotated[Path | None, Field(exclude=True)] = field(default=None, compare=False)

    def __repr__(self) -> str:
        return f"<Analysis of {self.objective}: {self.summary}>"

    def _repr_html_(self) -> str:
        from runtale.render import to_notebook

        return to_notebook(self)

    @property
    def summary(self) -> str:
        return " ".join(self.sentences)

    @property
    def importance(self) -> pd.DataFrame:
        """One row for each hyperparameter, largest share first. Shares sum to 1."""
        rows = [[getattr(item, key) for key in IMPORTANCE] for item in self.hyperparameters]
        return pd.DataFrame(rows, columns=IMPORTANCE)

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

    def data_size(self, progress: Progress | None = None) -> DataSize:
        """Held-out error and stability of the ranking on growing subsamples. Computed once."""
        if self.views.data_size is None:
            design = self.require_evidence().design()
            shares = design.shares(self.require_evidence().model())
            self.views.data_size = data_size_curve(design, shares, self.fit.ranks, progress)
        return self.views.data_size

    def failures(self, progress: Progress | None = None) -> Failures:
        """What makes runs fail or collapse, and what matters among the rest. Computed once."""
        if self.views.failures is None:
            self.views.failures = explain_failures(self.require_evidence().records, progress)
        return self.views.failures

    def without_runs(self) -> "Analysis":
        """A copy to share: the effects, the views computed so far, and the best run's score."""
        best = replace(self.best, settings={}, ties=(), cheapest=None, scores={})
        return replace(self, evidence=None, best=best, views=replace(self.views))

    def to_dict(self) -> dict[str, Any]:
        """Strict JSON. `data_size` and `failures` are null until they have been computed."""
        plain = storage.to_plain(replace(self, evidence=None))
        views = plain.pop("views")
        del plain["evidence"]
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
