"""From a source to a `Sweep`: the user's choices first, then the file's word, then a guess."""

import re
from collections import Counter
from collections.abc import Iterable
from os import PathLike
from typing import Any

import numpy as np
import pandas as pd

from runtale.errors import InputError
from runtale.files import user_path
from runtale.metrics import Direction
from runtale.sweeps.columns import bookkeeping, selection
from runtale.sweeps.columns.column import Column
from runtale.sweeps.columns.leaks import find_leaks
from runtale.sweeps.columns.names import find_column
from runtale.sweeps.columns.objective import choose_direction, choose_objective
from runtale.sweeps.columns.roles import MEASURES, OUTCOMES, assign_roles, declares_settings
from runtale.sweeps.columns.states import holds_states, run_states
from runtale.sweeps.results import STATE_PHRASES
from runtale.sweeps.sources import open_log, source_of
from runtale.sweeps.sweep import RunState, Sweep
from runtale.sweeps.tidy import tidy
from runtale.tables.numbers import is_number
from runtale.wording import listed, named

_DIRECTIONS: dict[str, Direction] = {"max": "maximize", "min": "minimize"}


def read_sweep(
    given: Any,
    objective: str | None = None,
    direction: str | None = None,
    hyperparameters: Iterable[str] | None = None,
    ignore: Iterable[str] | None = None,
    study: str | None = None,
) -> Sweep:
    """Takes what `explain` takes. Columns may be named with or without the tool's prefix."""
    way = _DIRECTIONS.get(re.sub("imi[sz]e$", "", str(direction).lower()))
    if direction is not None and way is None:
        raise InputError(f'The direction cannot be "{direction}". Use "maximize" or "minimize".')
    log = open_log(given, study)
    table = tidy(log.table)
    numbered = sum(is_number(title.split(" (")[0]) for title in table.header)
    if objective is None and numbered > len(table.header) / 2:
        raise InputError("The first row holds numbers, not names. Add a header above it.")
    source, prefixes = source_of(table.header)
    columns = {title: Column(table, title, *prefixes.get(title, ())) for title in table.header}
    short_names = {title: column.name.text for title, column in columns.items()}
    ignored, chosen = _find_all(ignore, short_names), _find_all(hyperparameters, short_names)
    wanted = None if objective is None else find_column(objective, short_names)
    if wanted in ignored + chosen:
        raise InputError(
            f'"{wanted}" is the objective, so it cannot be ignored or be a hyperparameter. '
            "Remove it from that list."
        )

    guesses = [f"The columns are those that {source.name} writes."] * (source.name != "table")
    guesses, warnings = [*guesses, *table.notes], list(log.warnings)
    everything = list(columns.values())
    kept = [column for column in everything if column.title not in ignored]
    roles = assign_roles(everything, source, wanted)
    if wanted is not None:
        target = columns[wanted]
    elif log.objective in columns and log.objective not in ignored:
        target = columns[log.objective]
        guesses.append(f'The objective is "{target.title}", by which the search chose its best.')
    else:
        free = [column for column in kept if column.title not in chosen]
        target, why, doubtful = choose_objective(free, roles, source)
        (warnings if doubtful else guesses).append(why)

    state = next(filter(holds_states, kept), None)
    states, state_warnings = run_states(target, state)
    if source.unscored_runs_failed:
        states = ["failed" if s in ("no_score", "non_finite") else s for s in states]
    _check_finished(states, target, state)
    order = bookkeeping.start_order(everything)
    way = way or log.directions.get(target.title)
    if way is None:
        way, why, doubtful = choose_direction(target, everything, source, states)
        (warnings if doubtful else guesses).append(why)

    if chosen:
        roles |= selection.chosen_roles(roles, chosen)
    roles |= dict.fromkeys(ignored, selection.IGNORED)
    leaks, doubts = find_leaks([c for c in kept if c is not target], roles, target)
    roles |= leaks
    marked = bool(chosen) or declares_settings(everything)
    searched = bool(chosen) or (marked and source.searches)
    settings, excluded = selection.select(everything, roles, target, states, searched)
    guesses += selection.guesses(settings, marked)
    warnings += doubts + state_warnings + selection.warnings(settings, target, states)
    scored = {c.title for c in everything if c.is_numeric and roles[c.title].kind in OUTCOMES}
    runs = {t: c.scores if c is target or t in scored else c.values() for t, c in columns.items()}
    measures = [c for c in kept if c.is_numeric and roles[c.title].kind in MEASURES]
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
        budget=selection.budget_column([c for c in measures if roles[c.title].kind == "progress"]),
        in_order=order is not None and bool((order[1:] >= order[:-1]).all()),
        tool=source.name,
        guesses=guesses + [note for c in (target, *settings) for note in dict.fromkeys(c.notes)],
        warnings=warnings,
        source=user_path(given).resolve() if isinstance(given, str | PathLike) else None,
    )


def _find_all(wanted: Iterable[str] | None, short_names: dict[str, str]) -> list[str]:
    names = () if wanted is None else [wanted] if isinstance(wanted, str) else wanted
    return [find_column(name, short_names) for name in names]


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
