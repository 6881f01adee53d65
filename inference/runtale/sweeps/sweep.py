"""A sweep as the readers understood it: what the analysis starts from."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import numpy as np
import pandas as pd

from runtale.metrics import Direction
from runtale.sweeps.results import Declared, RoleName

RunState = Literal["finished", "failed", "pruned", "running", "non_finite", "no_score", "early"]


@dataclass(frozen=True, eq=False)
class Sweep:
    """One row of `runs` for each run in the file, finished or not, under a 0-based index.

    Columns are spelt as in the file. The objective and the other outcomes are floats. A
    hyperparameter's cells are numbers, booleans or text: the text "None" is a real level, and a
    missing cell means that the setting was inactive or not recorded.
    """

    runs: pd.DataFrame
    objective: str
    direction: Direction
    hyperparameters: dict[str, str]  # column -> name, without prefixes such as "params_"
    states: list[RunState]  # "finished" implies a finite objective
    labels: list[str]  # what the user calls each run: its name or number, else its row
    excluded: dict[str, str] = field(default_factory=dict)  # column -> reason
    outcomes: list[str] = field(default_factory=list)  # other columns fit to be the objective
    cost: str | None = None  # a column of seconds taken
    budget: str | None = None  # a column of epochs or iterations really trained
    roles: dict[str, RoleName] = field(default_factory=dict)  # of every column
    declared: dict[str, Declared] = field(default_factory=dict)  # by column
    infeasible: frozenset[int] = frozenset()  # rows that break a constraint
    early: frozenset[int] = frozenset()  # rows short of the last rung
    directions: dict[str, Direction] = field(default_factory=dict)  # of outcomes, where known
    rivals: tuple[str, ...] = ()  # the search's other objectives
    doubtful: tuple[str, ...] = ()  # hyperparameters' columns that may be outcomes
    direction_known: bool = True
    started: tuple[float, ...] = ()  # for each run, a number that grows with its start, if known
    tool: str = "table"
    study: str | None = None
    studies: tuple[str, ...] = ()  # all that its database or folder holds
    guesses: list[str] = field(default_factory=list)  # what was inferred, a sentence each
    warnings: list[str] = field(default_factory=list)
    source: Path | None = None  # the file that it was read from


def rank_correlation(first: np.ndarray, second: np.ndarray) -> float | None:
    """Spearman's; None if either side is constant."""
    ranks = [pd.Series(values).rank().to_numpy() for values in (first, second)]
    return float(np.corrcoef(*ranks)[0, 1]) if all(map(np.ptp, ranks)) else None
