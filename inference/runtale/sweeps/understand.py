"""From a table with a row for each run to a `Sweep`.

The user's choices come first, then the file's word, then a guess.
"""

import math
from collections import Counter
from dataclasses import replace

import numpy as np
import pandas as pd

from runtale.errors import InputError
from runtale.metrics import Direction
from runtale.redaction import Masks, printable
from runtale.sweeps.columns import bookkeeping, selection
from runtale.sweeps.columns.choices import Choices
from runtale.sweeps.columns.column import Column
from runtale.sweeps.columns.leaks import find_leaks, find_lost_settings
from runtale.sweeps.columns.objective import choose_direction, choose_objective
from runtale.sweeps.columns.roles import MEASURES, OUTCOMES, Role, assign_roles, declares_settings
from runtale.sweeps.columns.states import holds_states, run_states
from runtale.sweeps.eligibility import eligible_runs
from runtale.sweeps.results import STATE_PHRASES, Declared, RoleName
from runtale.sweeps.sources import source_of
from runtale.sweeps.sources.source import Log
from runtale.sweeps.sweep import RunState, Sweep
from runtale.tables import Table
from runtale.wording import listed, named


def understand(
    table: Table, columns: dict[str, Column], log: Log, asked: Choices, way: Direction | None
) -> Sweep:
    source, _ = source_of(table.header)
    guesses = [f"The columns are those that {source.name} writes."] * (source.name != "table")
    guesses, warnings = [*guesses, *table.notes], list(log.warnings)
    everything = list(columns.values())
    kept = [column for column in everything if column.title not in asked.ignored]
    own = log.objective if log.objective in columns and log.objective not in asked.ignored else None
    roles = assign_roles(everything, source, asked.objective or own)
    if asked.objective is not None:
        target = columns[asked.objective]
    elif own is not None:
        target = columns[own]
        guesses.append(f'The objective is "{target.title}", by which the search chose its best.')
    else:
        free = [column for column in kept if asked.may_be_objective(column.title)]
        target, why, doubtful = choose_objective(free, roles | asked.roles, source)
        (warnings if doubtful else guesses).append(why)

    state = next(filter(holds_states, kept), None)
    states, state_warnings = run_states(target, state)
    if source.unscored_runs_failed:
        states = ["failed" if s in ("no_score", "non_finite") else s for s in states]
    _check_finished(states, target, state)
    way, is_guess = way or log.directions.get(target.title), False
    if way is None:
        way, why, is_guess = choose_direction(target, everything, source, states)
        (warnings if is_guess else guesses).append(why)

    roles, suspects = _settled_roles([c for c in kept if c is not target], roles, asked, target)
    marked = bool(asked.settings) or declares_settings(everything)
    searched = bool(asked.settings) or (marked and source.searches)
    settings, excluded = selection.select(everything, roles, target, states, searched)
    guesses += selection.guesses([c for c in settings if roles[c.title].kind != "context"], marked)
    warnings += selection.doubts(suspects, target) + state_warnings
    warnings += selection.warnings(settings + _of_kind(kept, roles, "repeat"), target, states)
    measures = [c for c in kept if c.is_numeric and roles[c.title].kind in MEASURES]
    progress = _of_kind(measures, roles, "progress")
    stated = [column for column in progress if roles[column.title].is_stated]
    budget = stated[0].title if stated else selection.budget_column(progress)
    finished = np.array(states) == "finished"
    constraints = _of_kind(kept, roles, "constraint")
    feasible, is_last, notes = eligible_runs(
        constraints, columns[budget] if budget else None, bool(stated), finished
    )
    scored = {c.title for c in everything if c.is_numeric and roles[c.title].kind in OUTCOMES}
    runs = {t: c.scores if c is target or t in scored else c.values() for t, c in columns.items()}
    order = bookkeeping.start_order(everything)
    others = [c for c in measures if c is not target and c.distinct > 1]
    ways = {c.title: log.directions.get(c.title) or c.name.direction for c in others}
    directions = {title: own for title, own in ways.items() if own}
    goals = [c.title for c in kept if source.is_objective(c.key, c.title in log.directions)]
    return Sweep(
        runs=pd.DataFrame(runs),
        objective=target.title,
        direction=way,
        hyperparameters=_display_names(settings),
        states=states,
        labels=bookkeeping.run_labels(everything, table.frame.index),
        excluded=excluded,
        outcomes=[column.title for column in others],
        cost=selection.cost_column(measures),
        budget=budget,
        roles=_role_names(everything, roles, target.title, budget),
        declared={
            c.title: _masked(c.title, log.declared[c.title])
            for c in settings
            if c.title in log.declared
        },
        infeasible=frozenset(np.flatnonzero(~feasible).tolist()),
        early=frozenset(np.flatnonzero(~is_last).tolist()),
        directions=directions,
        rivals=tuple(title for title in goals if title in directions and target.title in goals),
        doubtful=tuple(suspects),
        direction_known=not is_guess,
        started=tuple(order.tolist()) if order is not None and np.isfinite(order).all() else (),
        tool=source.name,
        study=log.study,
        studies=log.studies,
        guesses=guesses + [note for c in (target, *settings) for note in dict.fromkeys(c.notes)],
        warnings=warnings + notes,
    )


def _settled_roles(
    columns: list[Column], roles: dict[str, Role], asked: Choices, objective: Column
) -> tuple[dict[str, Role], list[str]]:
    """With the user's word and the evidence of the values, and the columns still in doubt."""
    lost, rescued = ({}, []) if asked.settings else find_lost_settings(columns, roles, objective)
    roles = roles | lost
    roles |= selection.chosen_roles(roles, asked.settings) if asked.settings else {}
    roles |= asked.roles | dict.fromkeys(asked.ignored, selection.IGNORED)
    selection.check_width(columns, roles)
    leaks, suspects = find_leaks(columns, roles, objective)
    rescued = [title for title in rescued if title not in leaks and title not in asked.roles]
    return roles | leaks, list(dict.fromkeys(suspects + rescued))


def _role_names(
    columns: list[Column], roles: dict[str, Role], objective: str, budget: str | None
) -> dict[str, RoleName]:
    names: dict[str, RoleName] = {
        c.title: selection.role_name(roles[c.title]) if c.distinct else "bookkeeping"
        for c in columns
    }
    if budget:
        names[budget] = "budget"
    names[objective] = "outcome"
    return names


def _of_kind(columns: list[Column], roles: dict[str, Role], kind: str) -> list[Column]:
    return [column for column in columns if roles[column.title].kind == kind]


def _masked(title: str, declared: Declared) -> Declared:
    """Choices are the user's text. Numbers that JSON cannot hold become text too."""
    masks = Masks()
    choices = (
        choice
        if isinstance(choice, int | None) or (isinstance(choice, float) and math.isfinite(choice))
        else printable(masks.hide(str(choice), name=title))
        for choice in declared.choices
    )
    return replace(declared, choices=tuple(choices))


def _check_finished(states: list[RunState], objective: Column, state: Column | None) -> None:
    if "finished" in states:
        return
    if objective.examples and np.isnan(objective.scores).all():
        raise InputError(
            f'"{objective.title}" holds text such as {named(objective.examples[:1])}, not '
            "numbers. Choose a column of scores as the objective."
        )
    phrases = STATE_PHRASES | {"non_finite": "with an infinite or NaN score"}
    counts = listed(f"{count:,} {phrases[kind]}" for kind, count in Counter(states).items())
    advice = "Check how the score is computed, or choose another objective."
    if state and np.isfinite(objective.scores).any():
        advice = f'To use the scores that they did reach, ignore "{state.title}".'
    raise InputError(f'No run finished with a finite "{objective.title}": {counts}. {advice}')


def _display_names(settings: list[Column]) -> dict[str, str]:
    """Names without prefixes, a pipeline's "model__" included, wherever they stay distinct."""
    names = {column.title: column.title for column in settings}
    for shorten in (lambda text: text, lambda text: text.rpartition("__")[2] or text):
        short = {column.title: shorten(column.name.text) for column in settings}
        counts = Counter([*short.values(), *(title for title in short if short[title] != title)])
        names |= {title: name for title, name in short.items() if counts[name] == 1}
    return names
