"""A log with a row for each epoch of each run, as a row for each run."""

from dataclasses import replace

import numpy as np
import pandas as pd
from scipy import stats

from runtale.errors import InputError
from runtale.metrics import Direction
from runtale.sweeps.columns.bookkeeping import RUN_IDS
from runtale.sweeps.columns.column import Column
from runtale.sweeps.columns.objective import preference
from runtale.sweeps.columns.purposes import is_repeat
from runtale.tables import Table

_STEPS = ("training_iteration", "epoch", "ep", "step", "global_step", "iteration", "iter")
_MAYBE_REPEATS = ("iteration", "iter")


def one_row_for_each_run(
    table: Table, columns: dict[str, Column], objective: str | None, direction: Direction | None
) -> tuple[Table, str] | None:
    """The table and its column of steps, or None if the rows are runs already.

    Scores are those of the epoch with the best validation score, and the rest is the last's.
    """
    logged = [column for column in columns.values() if column.prefix != "setting"]
    by_key = {column.name.key: column for column in reversed(logged)}
    step = next((by_key[key] for key in _STEPS if key in by_key and by_key[key].is_numeric), None)
    if step is None or "n_resources" in by_key:  # a halving search's rungs are runs of their own
        return None
    scores = [column for column in logged if column.name.is_metric and column.is_numeric]
    runs = _runs(step, by_key, list(columns.values()))
    if runs is None:
        return None
    if step.name.key in _MAYBE_REPEATS and not any(_trends(step, s, runs) for s in scores[:5]):
        return None
    order = np.argsort(step.scores, kind="stable")
    cells = table.frame.astype(object).iloc[order]
    # Some loggers write an epoch's training and validation scores on rows of their own.
    last = cells.mask(cells == "").groupby(runs[order]).last().fillna("")
    note = f'The table has a row for each "{step.title}" of each run'
    if guide := _guide(scores, columns.get(objective or "")):
        way = direction if direction and objective in (None, guide.title) else guide.name.direction
        merit = np.nan_to_num(guide.scores * (1 if way == "maximize" else -1), nan=-np.inf)
        peaks = pd.Series(merit).groupby(runs).idxmax().to_numpy()
        for title in {column.title for column in (guide, *scores)}:
            at_peak = table.frame[title].to_numpy(object)[peaks]
            last[title] = np.where(at_peak == "", last[title], at_peak)
        if f"best_{step.name.key}" not in by_key:
            last[f"best_{step.name.key}"] = step.scores[peaks]
        note += f', so each run\'s scores are taken where its "{guide.title}" was best.'
    else:
        note += ". No validation score says which is best, so the last was kept."
    last.index = table.frame.index[np.unique(runs, return_index=True)[1]]
    return replace(table, frame=last, notes=(*table.notes, note)), step.title


def _runs(step: Column, by_key: dict[str, Column], columns: list[Column]) -> np.ndarray | None:
    """Each row's run, numbered in order of appearance. None if the rows are runs already."""
    run = next((by_key[key] for key in RUN_IDS if key in by_key), None)
    is_one_run = run is None or run.distinct == 1
    if is_one_run and step.is_counter and step.name.key not in _MAYBE_REPEATS:
        raise InputError(
            f'This is the history of one run, with a row for each "{step.title}". '
            "A sweep needs a row for each run, with its settings and its final score."
        )
    if run is not None:
        runs = _numbered([run, *filter(is_repeat, columns)])
        gaps = _gaps(step, runs)
        # A scheduler stops most runs at their first rung.
        if (
            runs.max()
            and (gaps >= 0).all()
            and (gaps > 0).sum() > min(runs.max() / 2, max(5, runs.max() / 5))
        ):
            return runs
    fixed = [column for column in columns if column is not step and not _is_logged(column)]
    if not fixed:
        return None
    # A decayed rate changes within a run, but the count still starts again with the next.
    restarts = np.cumsum(np.append(False, step.scores[1:] < step.scores[:-1]))
    holds = (pd.Series(c.codes).groupby(restarts).nunique().max() == 1 < c.distinct for c in fixed)
    for runs in [_numbered(fixed), *[restarts] * any(holds)]:
        # Without a run's id, only a count by ones tells a history from a grid over epochs.
        gaps = _gaps(step, runs)
        if runs.max() and gaps.isin([0, 1]).all() and gaps.sum() >= 1.5 * (runs.max() + 1):
            return runs
    return None


def _numbered(key: list[Column]) -> np.ndarray:
    frame = pd.DataFrame({column.title: column.codes for column in key})
    return frame.groupby(list(frame), sort=False).ngroup().to_numpy()


def _gaps(step: Column, runs: np.ndarray) -> pd.Series:
    return pd.Series(step.scores).groupby(runs).diff().dropna()


def _is_logged(column: Column) -> bool:
    name = column.name
    if column.prefix == "setting":
        return False
    is_measure = name.is_metric or name.is_resource or name.is_hindsight or name.key in _STEPS
    return (is_measure and column.is_numeric) or column.is_unique


def _trends(step: Column, score: Column, runs: np.ndarray) -> bool:
    """Whether a score moves with the count within runs, as it would not over repeats."""
    pairs = pd.DataFrame({"step": step.scores, "score": score.scores})
    frame = pairs.groupby(runs).rank(pct=True).dropna()
    return frame.nunique().min() > 1 and stats.pearsonr(frame["step"], frame["score"]).pvalue < 1e-3


def _guide(scores: list[Column], objective: Column | None) -> Column | None:
    """Only a validation score may choose the epoch: by a test score, that would be cheating."""
    if objective and objective.name.is_validation and objective.name.direction:
        return objective
    held_out = [column for column in scores if column.name.is_validation and column.name.direction]
    return min(held_out, key=preference, default=None)
