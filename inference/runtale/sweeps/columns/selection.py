"""Settles which columns are the hyperparameters, the cost and the budget, and what is odd there."""

from typing import cast

import numpy as np
import pandas as pd

from runtale.errors import InputError
from runtale.quantities import TIMES
from runtale.sweeps.columns import cells, names
from runtale.sweeps.columns.column import Column, Mask
from runtale.sweeps.columns.roles import CHOSEN, OUTCOMES, Role
from runtale.sweeps.results import RoleName
from runtale.sweeps.sweep import RunState
from runtale.wording import named

IGNORED = Role("record", "was ignored, as you asked")
ALWAYS_ALLOWED = 100  # hyperparameters, however few the runs
_OFF = ("false", "no", "none", "null")


def chosen_roles(roles: dict[str, Role], chosen: list[str]) -> dict[str, Role]:
    """The roles that change when the user names the hyperparameters."""
    unnamed = Role("record", "is not among the hyperparameters you named")
    guessed = [title for title, role in roles.items() if _is_candidate(role)]
    return dict.fromkeys(guessed, unnamed) | dict.fromkeys(chosen, CHOSEN)


def role_name(role: Role) -> RoleName:
    named = {"unknown": "setting", "record": "bookkeeping"} | dict.fromkeys(OUTCOMES, "outcome")
    return cast(RoleName, named.get(role.kind, role.kind))


def check_width(columns: list[Column], roles: dict[str, Role]) -> None:
    varied = [c.title for c in columns if _is_candidate(roles[c.title]) and c.distinct > 1]
    runs = len(columns[0].codes) if columns else 0
    if len(varied) > (limit := max(runs, ALWAYS_ALLOWED)):
        raise InputError(
            f"{len(varied):,} columns vary and look like settings ({named(varied, 4)}), and the "
            f"limit for a table of {runs:,} rows is {limit}. Name the hyperparameters that the "
            "sweep varied."
        )


def _is_candidate(role: Role) -> bool:
    """The data set is a term of the model too, or its shift would be put down to the settings."""
    return role.kind in ("setting", "unknown") or (role.kind == "context" and not role.reason)


def select(
    columns: list[Column],
    roles: dict[str, Role],
    objective: Column,
    states: list[RunState],
    searched: bool,
) -> tuple[list[Column], dict[str, str]]:
    """The hyperparameters, and why no other column is one. `searched` settings were all chosen."""
    others = [column for column in columns if column is not objective]
    # A run that failed can still show what makes runs fail; one with no score shows nothing.
    counted = np.array(states) != "no_score"
    # Optuna and scikit-learn always log a setting, unless the run broke before choosing it.
    logged = np.array(states) == "finished" if searched else counted
    candidates = [c for c in others if _is_candidate(roles[c.title])]
    varied = [c for c in candidates if len(pd.unique(c.groups[c.filled & counted])) > 1]
    settings = [c for c in candidates if c in varied or _varies_by_presence(c, logged, searched)]
    titles = {column.title for column in settings}
    excluded = {c.title: _reason(c, roles[c.title]) for c in others if c.title not in titles}
    if not settings:
        reasons = "".join(f'"{t[:80]}" {why}. ' for t, why in list(excluded.items())[:5] if t)
        raise InputError(
            f'No hyperparameter varies between the runs that have "{objective.title}". '
            f"{reasons}Give a row for each run with its settings, or name the hyperparameters."
        )
    return settings, excluded


def _reason(column: Column, role: Role) -> str:
    if not column.distinct and role is not IGNORED:
        return "is empty"
    if role.reason and (column.distinct > 1 or role.kind not in ("repeat", "context")):
        return role.reason
    if column.distinct > 1:
        return "varies only among runs that have no score"
    return "has the same value in every run" + " that has it" * (not column.filled.all())


def guesses(settings: list[Column], marked: bool) -> list[str]:
    sentences = []
    if not marked:
        sentences.append(
            "The file does not mark its hyperparameters, so they were told from outcomes by their "
            f"names, places and values: {named((c.title for c in settings), most=12)}."
        )
    if gaps := [column.title for column in settings if not column.filled.all()]:
        sentences.append(f"An empty cell in {named(gaps, 7, 'or')} means unset or not applicable.")
    return sentences


def warnings(settings: list[Column], objective: Column, states: list[RunState]) -> list[str]:
    finished = np.array(states) == "finished"
    return _scale_warnings(objective) + _copy_warnings(settings, objective, finished)


def doubts(suspects: list[str], objective: Column) -> list[str]:
    warning = (
        f"Check that {named(suspects)} had a value before each run began. A measurement taken "
        f'for a hyperparameter seems to explain "{objective.title}", and should be ignored.'
    )
    return [warning] if suspects else []


def _scale_warnings(objective: Column) -> list[str]:
    if not objective.name.words & {"acc", "accuracy", "f1", "auc", "precision", "recall"}:
        return []
    scores = objective.scores[np.isfinite(objective.scores)]
    fractions, percentages = scores[(scores > 0.2) & (scores <= 1)], scores[scores > 1]
    if not fractions.size or not percentages.size or percentages.min() < 20:
        return []
    return [
        f'"{objective.title}" seems to mix fractions ({fractions[0]:g}) and percentages '
        f"({percentages[0]:g}). They are used as written; put them on one scale if that is wrong."
    ]


def _varies_by_presence(column: Column, counted: Mask, searched: bool) -> bool:
    """Whether one value against an empty cell is a choice, such as "balanced" against None.

    A fixed setting that a few runs failed to log is not.
    """
    present = column.filled[counted]
    if column.distinct != 1 or not present.any() or column.examples[0].lower() in _OFF:
        return False
    return (~present).sum() >= (1 if searched else max(2, len(present) / 5))


def _copy_warnings(settings: list[Column], objective: Column, finished: Mask) -> list[str]:
    # Equal scores are only telling when they are precise enough not to meet by chance.
    if np.mean([len(text) for text in objective.examples]) < 8:
        return []
    groups = {column.title: column.groups[finished] for column in [*settings, objective]}
    copies = int(pd.DataFrame(groups).duplicated().sum())
    total = int(finished.sum())
    if copies < max(2, total / 10):
        return []
    return [
        f"Only {total - copies:,} of the {total:,} finished runs are distinct: the rest repeat "
        "another's settings and exact score. All are kept; if they are copies, remove them."
    ]


_WHOLE_RUN = ("duration", "runtime", "time_total_s", "total_time_s", "mean_fit_time")
_PARTS = {"per", "this", "since", "step", "batch", "epoch", "iter", "score", "predict", "latency"}
_PARTS |= {"inference", "infer", "decode", "decoding"} | names.VALIDATION | names.TEST
_OTHER_UNITS = names.vocabulary("ms us ns m min mins minute minutes h hr hrs hour hours day days")
_TRAINING = {"total", "fit", "train", "training"}
_BUDGETS = ("n_resources", "training_iteration", "budget", "tuner_epochs")


def cost_column(measures: list[Column]) -> str | None:
    """A column of the seconds that the whole run took."""
    times = [c for c in measures if c.name.is_resource and c.name.words & TIMES]
    times = [c for c in times if not c.name.words & _PARTS and _is_in_seconds(c)]
    times.sort(key=lambda c: (c.name.key not in _WHOLE_RUN, not c.name.words & _TRAINING))
    return times[0].title if times else None


def _is_in_seconds(column: Column) -> bool:
    return not column.name.words & _OTHER_UNITS or cells.seconds(column.examples[:1])[0] > 0


def budget_column(progress: list[Column]) -> str | None:
    """The best epoch is not a budget: training went on after it."""
    trained = [column for column in progress if not column.name.words & {"best", "to", "since"}]
    trained.sort(key=lambda c: (c.name.key not in _BUDGETS, not c.name.words & {"epoch", "epochs"}))
    return trained[0].title if trained else None
