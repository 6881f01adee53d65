"""Which runs may be called best."""

import numpy as np

from runtale.errors import InputError
from runtale.sweeps.columns.column import Column, Mask
from runtale.sweeps.columns.purposes import satisfied
from runtale.wording import counted, named, number

# Budgets that a scheduler hands out. A count of epochs may only show where a run stopped early.
_RUNGS = ("n_resources", "budget", "rung", "fidelity", "resource", "tuner_epochs")


def eligible_runs(
    constraints: list[Column], budget: Column | None, is_stated: bool, finished: Mask
) -> tuple[Mask, Mask, list[str]]:
    """Those that keep every constraint, and those in the last rung. `is_stated` by the user."""
    eligible, is_last, notes = np.ones(len(finished), bool), np.ones(len(finished), bool), []
    for column in constraints:
        if (kept := satisfied(column)) is None:
            raise InputError(
                f'"{column.title}" cannot be a constraint. It must hold true where a run may win, '
                "or a number that is then 0 or less."
            )
        eligible &= kept
    titles = named(column.title for column in constraints)
    if not (eligible & finished).any():
        eligible[:] = True
        notes.append(f"No finished run keeps the constraint {titles}, so the best run breaks it.")
    elif broken := int((finished & ~eligible).sum()):
        notes.append(f"{counted(broken, 'run')} broke the constraint {titles}, and cannot be best.")
    if budget and (is_stated or budget.name.key in _RUNGS or _is_ladder(budget, finished)):
        given = np.nan_to_num(budget.scores, nan=-np.inf)
        last = given[eligible & finished].max()
        if (given[eligible & finished] < last).any():
            is_last = given == last
            notes.append(
                f'Only the runs with the full "{budget.title}", {number(last)}, can be best.'
            )
    return eligible, is_last, notes


def _is_ladder(budget: Column, finished: Mask) -> bool:
    """Such as 1, 3, 9 and 27, which early stopping would not leave. The last step may be cut."""
    rungs, runs = np.unique(budget.scores[finished & (budget.scores > 0)], return_counts=True)
    if not 3 <= len(rungs) <= 10 or runs.sum() < 3 * len(rungs):
        return False
    steps = rungs[1:] / rungs[:-1]
    return bool(steps[:-1].min() >= 1.9 and steps.max() <= 1.2 * steps[:-1].min())
