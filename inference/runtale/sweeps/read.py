"""From a source to a `Sweep`: the user's choices first, then the file's word, then a guess."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from os import PathLike
from typing import Any

import numpy as np
import pandas as pd

from runtale.errors import InputError
from runtale.files import user_path
from runtale.metrics import Direction
from runtale.redaction import clean
from runtale.sweeps.columns import bookkeeping, selection
from runtale.sweeps.columns.choices import Choices, find_choices
from runtale.sweeps.columns.column import Column
from runtale.sweeps.columns.leaks import find_leaks, find_lost_settings
from runtale.sweeps.columns.objective import choose_direction, choose_objective
from runtale.sweeps.columns.roles import MEASURES, OUTCOMES, Role, assign_roles, declares_settings
from runtale.sweeps.columns.states import holds_states, run_states
from runtale.sweeps.eligibility import eligible_runs
from runtale.sweeps.history import one_row_for_each_run
from runtale.sweeps.misfits import one_table
from runtale.sweeps.results import STATE_PHRASES, Declared, RoleName
from runtale.sweeps.sources import open_log, source_of
from runtale.sweeps.sources.source import Log
from runtale.sweeps.sweep import RunState, Sweep
from runtale.sweeps.tidy import tidy
from runtale.tables import Table
from runtale.tables.numbers import is_number
from runtale.wording import listed, named

_BOOKKEEPING: RoleName = "bookkeeping"
_DIRECTIONS: dict[str, Direction] = {"max": "maximize", "min": "minimize"}


def read_sweep(
    given: Any,
    objective: str | None = None,
    direction: str | None = None,
    hyperparameters: Iterable[str] | None = None,
    ignore: Iterable[str] | None = None,
    study: str | None = None,
    roles: Mapping[str, str] | None = None,
) -> Sweep:
    """Takes what `explain` takes. Columns may be named with or without the tool's prefix."""
    way = _DIRECTIONS.get(re.sub("imi[sz]e$", "", str(direction).lower()))
    if direction is not None and way is None:
        raise InputError(f'The direction cannot be "{direction}". Use "maximize" or "minimize".')
    if not isinstance(roles or {}, Mapping):
        raise InputError('roles must be a dict, such as {"seed": "repeat"}.')
    log = open_log(given, study)
    table, doubts = one_table(log.table)
    table = tidy(table)
    numbered = sum(is_number(title.split(" (")[0]) for title in table.header)
    if objective is None and numbered > len(table.header) / 2:
        raise InputError("The first row holds numbers, not names. Add a header above it.")
    columns = _columns(table, log)
    request = objective, _listed(hyperparameters), _listed(ignore), roles or {}
    asked = Choices()
    with suppress(InputError):  # the user may name a column that only the next step makes
        asked = find_choices(columns, *request)
    if history := one_row_for_each_run(table, asked.without_steps(columns), asked.objective, way):
        table, step = history
        columns = _columns(table, log)
        columns[step].prefix = "step"
    log = replace(log, warnings=(*log.warnings, *doubts))
    sweep = _understand(table, columns, log, find_choices(columns, *request), way)
    is_path = isinstance(given, str | PathLike)
    return replace(sweep, source=user_path(given).resolve()) if is_path else sweep


def _listed(names: Iterable[str] | None) -> list[str]:
    return [] if names is None else [names] if isinstance(names, str) else list(names)


def _columns(table: Table, log: Log) -> dict[str, Column]:
    _, prefixes = source_of(table.header)
    if log.settings:
        prefixes = {title: ("setting", title.removeprefix("params.")) for title in log.settings}
    return {title: Column(table, title, *prefixes.get(title, ())) for title in table.header}


def _understand(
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
    eligible, notes = eligible_runs(
        constraints, columns[budget] if budget else None, bool(stated), finished
    )
    scored = {c.title for c in everything if c.is_numeric and roles[c.title].kind in OUTCOMES}
    runs = {t: c.scores if c is target or t in scored else c.values() for t, c in columns.items()}
    names = {t: selection.role_name(roles[t]) for t, column in columns.items() if column.distinct}
    names[target.title] = "outcome"
    if budget and budget != target.title:
        names[budget] = "budget"
    order = bookkeeping.start_order(everything)
    return Sweep(
        runs=pd.DataFrame(runs),
        objective=target.title,
        direction=way,
        hyperparameters=_display_names(settings),
        states=states,
        labels=bookkeeping.run_labels(everything, table.frame.index),
        excluded=excluded,
        outcomes=[c.title for c in measures if c is not target and c.distinct > 1],
        cost=selection.cost_column(measures),
        budget=budget,
        roles=dict.fromkeys(columns, _BOOKKEEPING) | names,
        declared={
            c.title: _masked(log.declared[c.title]) for c in settings if c.title in log.declared
        },
        barred=frozenset(np.flatnonzero(~eligible).tolist()),
        doubtful=tuple(suspects),
        direction_known=not is_guess,
        in_order=order is not None and bool((order[1:] >= order[:-1]).all()),
        tool=source.name,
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


def _of_kind(columns: list[Column], roles: dict[str, Role], kind: str) -> list[Column]:
    return [column for column in columns if roles[column.title].kind == kind]


def _masked(declared: Declared) -> Declared:
    """Choices are the user's text. Numbers that JSON cannot hold become text too."""
    choices = (
        choice
        if isinstance(choice, int | None) or (isinstance(choice, float) and math.isfinite(choice))
        else clean(choice)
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
