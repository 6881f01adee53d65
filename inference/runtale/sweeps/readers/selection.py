"""Settle which columns are analysed as hyperparameters, and say what is odd about them."""

import numpy as np
import pandas as pd

from runtale.errors import InputError
from runtale.sweeps.readers.column import Column, Mask
from runtale.sweeps.readers.names import listed
from runtale.sweeps.readers.roles import Role
from runtale.sweeps.readers.tools import Layout
from runtale.sweeps.sweep import RunState

IGNORED = Role("record", "was ignored, as you asked")
_OFF = ("false", "no", "none", "null")


def chosen_roles(roles: dict[str, Role], chosen: list[str]) -> dict[str, Role]:
    """The roles that change when the user names the hyperparameters."""
    unnamed = Role("record", "is not among the hyperparameters you named")
    guessed = [title for title, role in roles.items() if role.kind in ("setting", "unknown")]
    return dict.fromkeys(guessed, unnamed) | dict.fromkeys(chosen, Role("setting"))


def select(
    columns: list[Column],
    roles: dict[str, Role],
    layout: Layout,
    objective: Column,
    states: list[RunState],
    chosen: list[str] | None,
) -> tuple[list[Column], dict[str, str]]:
    """The hyperparameters, and why each other column is not one."""
    others = [column for column in columns if column is not objective]
    # A run that failed can still show what makes runs fail; one with no score shows nothing.
    counted = np.array(states) != "no_score"
    searched = layout.searched_settings or chosen is not None
    # Optuna and scikit-learn always log a setting, unless the run broke before choosing it.
    logged = np.array(states) == "finished" if searched else counted
    settings = [
        column
        for column in others
        if roles[column.title].kind in ("setting", "unknown")
        and (
            len(pd.unique(column.groups[column.filled & counted])) > 1
            or _varies_by_presence(column, logged, searched)
        )
    ]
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
    if role.reason:
        return role.reason
    if column.distinct > 1:
        return "varies only among runs that have no score"
    return "has the same value in every run" + " that has it" * (not column.filled.all())


def guesses(settings: list[Column], layout: Layout, chosen: list[str] | None) -> list[str]:
    sentences = []
    if chosen is None and not layout.declares_settings:
        sentences.append(
            "The file does not mark its hyperparameters, so they were told from outcomes by their "
            f"names, places and values: {listed((c.title for c in settings), most=12)}."
        )
    if gaps := [column.title for column in settings if not column.filled.all()]:
        sentences.append(f"An empty cell in {listed(gaps, 'or')} means unset or not applicable.")
    return sentences


def warnings(settings: list[Column], objective: Column, states: list[RunState]) -> list[str]:
    return [
        *_scale_warnings(objective),
        *_copy_warnings(settings, objective, np.array(states) == "finished"),
    ]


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
