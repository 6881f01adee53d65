"""Find outcomes by their values, where their names say nothing.

Following the score closely proves little: so does a setting that decides it. But a sampler spreads
a setting evenly and independently of the others, and an outcome comes out of them.
"""

import math

import numpy as np
import pandas as pd
from scipy import stats

from runtale.sweeps.columns.column import Column, Floats
from runtale.sweeps.columns.roles import Role
from runtale.wording import named

_CLOSE = 0.9  # a rank correlation from which a column that looks measured is left out
_SUSPECT = 0.6  # and one from which it is kept with a warning
_MOST_COMPARED = 30
_MOST_RUNS = 2000


def find_leaks(
    columns: list[Column], roles: dict[str, Role], objective: Column
) -> tuple[dict[str, Role], list[str]]:
    """New roles for the "unknown" columns that act like outcomes, and any lesser doubt."""
    candidates = [c for c in columns if roles[c.title].kind in ("setting", "unknown")]
    scores = [objective, *(c for c in columns if roles[c.title].kind == "score")][:4]
    unknown = [c for c in candidates if roles[c.title].kind == "unknown" and not c.looks_chosen]
    leaks = {}
    suspects: list[str] = []
    grid = _grid(candidates, roles)
    after_grid = candidates[candidates.index(grid[-1]) + 1 :] if grid else []
    # Of two columns that follow each other, the outcome is the uneven one, or else the later.
    unknown.reverse()
    for column in sorted(unknown, key=lambda column: not _is_uneven(column.scores)):
        others = [c for c in candidates if c is not column and c.title not in leaks]
        agreements = {s.title: column.follows(s.scores) for s in scores}
        followed = max(agreements, key=lambda title: abs(agreements[title][0]))
        agreement, count = agreements[followed]
        follows = abs(agreement) > max(_SUSPECT, 2.8 / max(count, 1) ** 0.5)
        measured = (follows or column in after_grid) and _looks_measured(column, others)
        if _missing_with_score(column, others, objective):
            reason = "is missing exactly where the score is"
        elif follows and measured and abs(agreement) > _CLOSE:
            reason = f'follows "{followed}" closely (rank correlation {agreement:.2f})'
        elif column in after_grid and (measured or _is_full(grid)):
            reason = "takes many values after a grid of settings that take few"
        else:
            suspects += [column.title] * measured
            continue
        leaks[column.title] = Role("score", f"{reason}, so is taken for an outcome")
    warning = (
        f"Check that {named(suspects)} had a value before each run began. A measurement taken "
        f'for a hyperparameter seems to explain "{objective.title}", and should be ignored.'
    )
    return leaks, [warning] if suspects else []


def _grid(candidates: list[Column], roles: dict[str, Role]) -> list[Column]:
    """The settings of a grid search; none if a sure setting was sampled from a range."""
    if any(roles[c.title].kind == "setting" and not c.looks_chosen for c in candidates):
        return []
    grid = [column for column in candidates if column.looks_chosen and column.distinct > 1]
    return grid if len(grid) > 1 else []


def _is_full(grid: list[Column]) -> bool:
    """Whether nearly every combination was run, and none more often than the rest."""
    counts = pd.DataFrame({column.title: column.groups for column in grid[:20]}).value_counts()
    combinations = math.prod(column.distinct for column in grid[:20])
    return counts.nunique() == 1 and len(counts) > max(5, 0.8 * combinations)


def _missing_with_score(column: Column, others: list[Column], objective: Column) -> bool:
    unscored = ~objective.filled
    if unscored.sum() < 2 or not np.array_equal(column.filled, objective.filled):
        return False
    return any(other.filled[unscored].any() for other in others)


def _looks_measured(column: Column, others: list[Column]) -> bool:
    if _is_uneven(column.scores):
        return True
    return any(_depends_on(column.scores, other) for other in others[:_MOST_COMPARED])


def _is_uneven(values: Floats) -> bool:
    """Whether Kolmogorov's test, at 1%, rejects both a uniform and a log-uniform spread."""
    finite = np.sort(values[np.isfinite(values)][:_MOST_RUNS]) / 2  # halved, so no range overflows
    if len(finite) < 3 or finite[0] == finite[-1]:
        return False
    even = np.linspace(0, 1, len(finite))
    scales = [finite, np.log(finite)] if finite[0] > 0 else [finite]
    distances = [np.abs((x - x[0]) / (np.ptp(x) or 1) - even).max() for x in scales]
    return bool(min(distances) * len(finite) ** 0.5 > 1.63)


def _depends_on(values: Floats, other: Column) -> bool:
    """A Kruskal-Wallis test across the other's levels, or quarters of its range."""
    rows = np.flatnonzero(np.isfinite(values))[:_MOST_RUNS]
    groups = other.groups[rows]
    if other.is_numeric and other.distinct > 6:
        groups = np.ceil(pd.Series(other.scores[rows]).rank(pct=True).fillna(0).to_numpy() * 4)
    parts = [values[rows][groups == group] for group in np.unique(groups)]
    varies = len(parts) > 1 and len(np.unique(values[rows])) > 1
    return varies and stats.kruskal(*parts).pvalue < 0.002
