"""Corrects, by their values, the roles that columns got from their names and places.

Following the score closely proves little: so does a setting that decides it. But a sampler spreads
a setting evenly and independently of the others, and an outcome comes out of them.
"""

import math

import numpy as np
import pandas as pd
from scipy import stats

from runtale.quantities import SPEEDS, TIMES
from runtale.sweeps.columns.column import Column, Floats
from runtale.sweeps.columns.derived import (
    find_followers,
    find_formulas,
    holds_shares,
    predictability,
)
from runtale.sweeps.columns.roles import BY_PLACE, MAY_BE_FOUND, Role
from runtale.wording import named, quoted

_CLOSE = 0.9  # a rank correlation from which a column that looks measured is left out
_SUSPECT = 0.6  # and one from which it is kept, in doubt
_PREDICTED = 0.75
_MOST_COMPARED = 30
_MOST_RUNS = 2000


def find_leaks(
    columns: list[Column], roles: dict[str, Role], objective: Column
) -> tuple[dict[str, Role], list[str]]:
    """New roles for the unmarked columns that act like outcomes, and those that are in doubt."""
    candidates = [c for c in columns if roles[c.title].kind in ("setting", "unknown")]
    unmarked = {c.title for c in candidates if not roles[c.title].is_stated}
    leaks = {
        title: Role("detail", f"is computed from {named(inputs)}")
        for title, inputs in (find_formulas(candidates) if unmarked else {}).items()
        if title in unmarked
    }
    leaks |= {
        title: Role("record", f"only follows {quoted(leader)}")
        for title, leader in (find_followers(candidates) if unmarked else {}).items()
        if title in unmarked and title not in leaks
    }
    shares = [c.title for c in candidates if roles[c.title].kind == "unknown" and holds_shares(c)]
    leaks |= dict.fromkeys(
        shares, Role("score", "holds shares of a count, so is taken for an outcome")
    )
    candidates = [c for c in candidates if c.title not in leaks]
    scores = [objective, *(c for c in columns if roles[c.title].kind == "score")][:4]
    unsure = [c for c in candidates if c.title in unmarked and _is_unsure(c, roles[c.title])]
    suspects: list[str] = []
    repeats = [c for c in columns if roles[c.title].kind == "repeat" and c.distinct > 1]
    grid = _grid([c for c in candidates if c not in unsure], repeats, roles)
    after_grid = candidates[candidates.index(grid[-1]) + 1 :] if grid else []
    # Of two columns that follow each other, the outcome is the uneven one, or else the later.
    unsure.reverse()
    for column in sorted(unsure, key=lambda column: not _is_uneven(column.scores)):
        others = [c for c in candidates if c is not column and c.title not in leaks]
        is_unknown = roles[column.title].kind == "unknown"
        agreements = {s.title: column.follows(s.scores) for s in scores}
        followed = max(agreements, key=lambda title: abs(agreements[title][0]))
        agreement, count = agreements[followed]
        follows = abs(agreement) > max(_SUSPECT, 2.8 / max(count, 1) ** 0.5)
        measured = (follows or column in after_grid) and _looks_measured(column, others)
        if _missing_with_score(column, others, objective):
            reason = "is missing exactly where the score is"
        elif is_unknown and follows and measured and abs(agreement) > _CLOSE:
            reason = f'follows "{followed}" closely (rank correlation {agreement:.2f})'
        elif column in after_grid and ((is_unknown and measured) or _is_full(grid + repeats)):
            reason = "takes many values after a grid of settings that take few"
        elif _is_uneven(column.scores) and predictability(column.scores, others) > _PREDICTED:
            reason = "can be predicted from the settings"
        else:
            suspects += [column.title] * measured
            continue
        leaks[column.title] = Role("score", f"{reason}, so is taken for an outcome")
    return leaks, suspects


def _is_unsure(column: Column, role: Role) -> bool:
    if role.kind == "unknown" or len(column.name.key) == 1:
        return not column.looks_chosen
    may_be_found = column.name.words & MAY_BE_FOUND and not column.name.words & {"max", "min"}
    is_round = column.is_numeric and (np.nan_to_num(column.scores) % 5 == 0).all()
    return bool(may_be_found and column.is_numeric and column.distinct > 8 and not is_round)


def find_lost_settings(
    columns: list[Column], roles: dict[str, Role], objective: Column
) -> tuple[dict[str, Role], list[str]]:
    """Columns that only a name or a place spoke against, and those of them still in doubt."""
    varied = [column for column in columns if column.distinct > 1]
    settings = [c for c in varied if roles[c.title].kind in ("setting", "unknown")]
    placed = [c for c in varied if roles[c.title] == BY_PLACE][:_MOST_COMPARED]
    if not settings:
        return dict.fromkeys((c.title for c in placed[:1]), Role("unknown")), []
    # A place is overruled only for a column that the score depends on: no other would be missed.
    placed = [column for column in placed if _depends_on(objective.scores, column)]
    namesakes = [c for c in varied if roles[c.title].kind == "resource" and not c.prefix]
    namesakes = [c for c in namesakes if c.name.words & (TIMES | SPEEDS)][:_MOST_COMPARED]
    chosen = [column for column in namesakes + placed if _is_on_a_grid(column)]
    sampled = [column for column in placed if column not in chosen and _is_flat(column.scores)]
    free = [
        column
        for column in chosen + sampled
        if not any(_depends_on(column.scores, other) for other in settings[:_MOST_COMPARED])
    ]
    doubtful = [column.title for column in free if column in sampled]
    return dict.fromkeys((column.title for column in free), Role("setting")), doubtful


def _is_on_a_grid(column: Column) -> bool:
    """A few round values, far apart and evenly used. A rounded measurement bunches."""
    values, counts = np.unique(column.scores, return_counts=True)
    if not 1 < len(values) <= min(8, counts.sum() / 4) or not np.isfinite(values).all():
        return False
    is_round = all(
        float(f"{value:.2g}") == value or math.log2(abs(value)) % 1 == 0 for value in values
    )
    is_spread = (
        values[0] >= 0 and values[-1] >= 1.5 * values[0] and not (np.diff(values) == 1).all()
    )
    return is_round and is_spread and stats.chisquare(counts).pvalue > 0.01


def _is_flat(values: Floats) -> bool:
    """Whether they fill their range as a sampler's do, without a measurement's thin tails."""
    if len(values) < 30 or not (np.abs(values) < 1e100).all():
        return False
    scales = [values, np.log(values)] if values.min() > 0 else [values]
    return any(
        np.ptp(x) < 3.75 * x.std()
        and stats.kstest(x, "uniform", (x.min(), np.ptp(x))).pvalue > 0.05
        for x in scales
    )


def _grid(candidates: list[Column], repeats: list[Column], roles: dict[str, Role]) -> list[Column]:
    """The settings of a grid search; none if a sure setting was sampled from a range."""
    if any(roles[c.title].kind == "setting" and not c.looks_chosen for c in candidates):
        return []
    grid = [column for column in candidates if column.looks_chosen and column.distinct > 1]
    return grid if len(grid) + len(repeats) > 1 else []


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
