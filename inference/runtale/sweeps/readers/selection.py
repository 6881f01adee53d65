"""Settle which columns are analysed as hyperparameters, and say what is odd about them."""

import numpy as np
import pandas as pd

from runtale.errors import InputError
from runtale.sweeps.readers.column import Column, Mask, rank_correlation
from runtale.sweeps.readers.names import listed
from runtale.sweeps.readers.roles import Role
from runtale.sweeps.readers.tools import Layout
from runtale.sweeps.sweep import RunState

IGNORED = Role("record", "was ignored, as you asked")
_COMPARED_SCORES = 8
_OFF = ("false", "no", "none", "null")


def select(
    columns: list[Column],
    roles: dict[str, Role],
    layout: Layout,
    objective: Column,
    states: list[RunState],
    chosen: list[str] | None,
) -> tuple[list[Column], dict[str, str]]:
    """The hyperparameters, and why each other column is not one. Brings `roles` up to date."""
    others = [column for column in columns if column is not objective]
    scores = [column for column in others if roles[column.title].kind == "score"]
    for column in others:
        role = roles[column.title]
        if chosen is not None and role is not IGNORED:
            if column.title in chosen:
                roles[column.title] = Role("setting")
            elif role.kind in ("setting", "unknown"):
                roles[column.title] = Role("record", "is not among the hyperparameters you named")
        elif role.kind == "unknown":
            roles[column.title] = _hidden_outcome(column, objective, scores) or role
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
            f'No hyperparameter varies between the runs, so nothing can explain "{objective.title}". '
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


def warnings(
    settings: list[Column], roles: dict[str, Role], objective: Column, states: list[RunState]
) -> list[str]:
    unknown = [column for column in settings if roles[column.title].kind == "unknown"]
    return [
        *_doubt_warnings(unknown, objective),
        *_scale_warnings(objective),
        *_twin_warnings(settings),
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


def _hidden_outcome(column: Column, objective: Column, scores: list[Column]) -> Role | None:
    """For a column of numbers with a name that says nothing: whether it acts like an outcome."""
    if column.looks_chosen:
        return None
    unscored = ~objective.filled
    if unscored.sum() >= 2 and np.array_equal(column.filled, objective.filled):
        return Role("score", "is missing exactly where the score is, so is taken for an outcome")
    for score in [objective, *scores[:_COMPARED_SCORES]]:
        agreement, count = rank_correlation(column.scores, score.scores)
        if count >= 8 and abs(agreement) > 0.9:
            reason = f'follows "{score.title}" so closely that it is taken for an outcome'
            return Role("score", f"{reason} (rank correlation {agreement:.2f})")
    return None


def _doubt_warnings(unknown: list[Column], objective: Column) -> list[str]:
    suspects = []
    for column in unknown:
        agreement, count = rank_correlation(column.scores, objective.scores)
        if not column.looks_chosen and abs(agreement) > max(0.6, 3 / max(count, 1) ** 0.5):
            suspects.append(column.title)
    if not suspects:
        return []
    return [
        f"Check that {listed(suspects)} had a value before each run began. A measurement taken "
        f'for a hyperparameter seems to explain "{objective.title}", and should be ignored.'
    ]


def _twin_warnings(settings: list[Column]) -> list[str]:
    twins: dict[bytes, list[str]] = {}
    for column in settings:
        if column.looks_chosen and len(column.groups) >= 10:
            twins.setdefault(column.groups.tobytes(), []).append(column.title)
    return [
        f"{listed(titles)} always change together, so their effects cannot be told apart. "
        "Ignore all but one to see their joint effect."
        for titles in twins.values()
        if len(titles) > 1
    ]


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
