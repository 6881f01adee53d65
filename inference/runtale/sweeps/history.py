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
    by_key = {
        column.name.key: column
        for column in reversed(columns.values())
        if column.prefix != "setting"
    }
    step = next((by_key[key] for key in _STEPS if key in by_key and by_key[key].is_numeric), None)
    if (
        step is None
        or "n_resources" in by_key
        or (runs := _runs(step, by_key, list(columns.values()))) is None
    ):
        return None
    scores = [
        c for c in columns.values() if c.name.is_metric and c.is_numeric and c.prefix != "setting"
    ]
    if step.name.key in _MAYBE_REPEATS and not any(
        _trends(step, score, runs) for score in scores[:5]
    ):
        return None
    cells = table.frame.astype(object).iloc[np.argsort(step.scores, kind="stable")]
    ordered = runs[np.argsort(step.scores, kind="stable")]
    # Some loggers write an epoch's training and validation scores on rows of their own.
    last = cells.mask(cells == "").groupby(ordered).last().fillna("")
    guide = _guide(scores, columns.get(objective or ""))
    start = f'The table has a row for each "{step.title}" of each run'
    if guide is None:
        note = f"{start}. No validation score says which is best, so the last was kept."
    else:
        way = (guide.title == objective or objective is None) and direction
        sign = 1 if (way or guide.name.direction) == "maximize" else -1
        merit = pd.Series(np.nan_to_num(sign * guide.scores, nan=-np.inf))
        peaks = merit.groupby(runs).idxmax().to_numpy()
        for column in (c for c in columns.values() if c in scores or c is guide):
            at_peak = table.frame[column.title].to_numpy(object)[peaks]
            last[column.title] = np.where(
                (at_peak == "") & (column is not guide), last[column.title], at_peak
            )
        if f"best_{step.name.key}" not in by_key:
            last[f"best_{step.name.key}"] = step.scores[peaks]
        note = f'{start}, so each run\'s scores are taken where its "{guide.title}" was best.'
    last.index = table.frame.index[np.unique(runs, return_index=True)[1]]
    return replace(table, frame=last, notes=(*table.notes, note)), step.title


def _runs(step: Column, by_key: dict[str, Column], columns: list[Column]) -> np.ndarray | None:
    """Each row's run, numbered in order of appearance. None if the rows are runs already."""
    if np.isnan(step.scores).all():
        return None
    run = next((by_key[key] for key in RUN_IDS if key in by_key), None)
    if (
        (run is None or run.distinct == 1)
        and step.is_counter
        and step.name.key not in _MAYBE_REPEATS
    ):
        raise InputError(
            f'This is the history of one run, with a row for each "{step.title}". '
            "A sweep needs a row for each run, with its settings and its final score."
        )
    fixed = [c for c in columns if c is not step and not _is_logged(c)]
    keys = [[run, *filter(is_repeat, columns)]] * (run is not None) + [fixed] * bool(fixed)
    options = [pd.DataFrame({c.title: c.codes for c in key if c}) for key in keys]
    candidates = [frame.groupby(list(frame), sort=False).ngroup().to_numpy() for frame in options]
    starts = np.diff(np.nan_to_num(step.scores), prepend=np.finfo(float).max) < 0
    if (
        fixed and starts.sum() > 1
    ):  # a decayed rate changes within a run, but the count starts again
        candidates.append(np.cumsum(starts) - 1)
    for place, runs in enumerate(candidates):
        gaps = pd.Series(step.scores).groupby(runs).diff().dropna()
        count, is_named = runs.max() + 1, run is not None and place == 0
        # Without a run's id, only a count by ones tells a history from a grid over epochs.
        steady = (gaps >= 0).all() if is_named else gaps.isin([0, 1]).all()
        if place == len(options):  # then some setting must hold within each run
            steady = steady and any(
                pd.Series(c.codes).groupby(runs).nunique().max() == 1 < c.distinct for c in fixed
            )
        if count > 1 and steady and (gaps > 0).sum() >= (count / 2 if is_named else 1.5 * count):
            return runs
    return None


def _is_logged(column: Column) -> bool:
    name = column.name
    if column.prefix == "setting":
        return False
    is_measure = name.is_metric or name.is_resource or name.is_hindsight or name.key in _STEPS
    return (is_measure and column.is_numeric) or column.is_unique


def _trends(step: Column, score: Column, runs: np.ndarray) -> bool:
    """Whether a score moves with the count within runs, as it would not over repeats."""
    frame = (
        pd.DataFrame({"step": step.scores, "score": score.scores})
        .groupby(runs)
        .rank(pct=True)
        .dropna()
    )
    return frame.nunique().min() > 1 and stats.pearsonr(frame["step"], frame["score"]).pvalue < 1e-3


def _guide(scores: list[Column], objective: Column | None) -> Column | None:
    """Only a validation score may choose the epoch: by a test score, that would be cheating."""
    if objective and objective.name.is_validation and objective.name.direction:
        return objective
    held_out = [column for column in scores if column.name.is_validation and column.name.direction]
    return min(held_out, key=preference, default=None)
