"""From a source to a `Sweep`: the user's choices first, then the file's word, then a guess."""

from collections import Counter
from collections.abc import Iterable
from os import PathLike
from typing import Any

import numpy as np
import pandas as pd

from runtale.errors import InputError
from runtale.files import input_path
from runtale.sweeps.readers import effort, records, selection
from runtale.sweeps.readers.column import Column
from runtale.sweeps.readers.leaks import find_leaks
from runtale.sweeps.readers.names import Name, find_column, listed
from runtale.sweeps.readers.objective import choose_direction, choose_objective
from runtale.sweeps.readers.roles import MEASURES, OUTCOMES, assign_roles
from runtale.sweeps.readers.sources import load_log
from runtale.sweeps.readers.states import holds_states, run_states
from runtale.sweeps.readers.tidy import tidy
from runtale.sweeps.readers.tools import SKLEARN, TABLE, Layout, find_layout
from runtale.sweeps.sweep import Direction, RunState, Sweep
from runtale.tables import parse_number

_DIRECTIONS: dict[str, Direction] = {
    **dict.fromkeys(("maximize", "maximise", "max"), "maximize"),
    **dict.fromkeys(("minimize", "minimise", "min"), "minimize"),
}


def read_sweep(
    source: Any,
    *,
    objective: str | None = None,
    direction: str | None = None,
    hyperparameters: Iterable[str] | None = None,
    ignore: Iterable[str] | None = None,
    study: str | None = None,
) -> Sweep:
    """Read a path, Document, DataFrame, Optuna study, fitted search or its `cv_results_`.

    Columns may be named with or without the tool's prefix. `hyperparameters` replaces the guess
    and `ignore` removes from it; ignoring the column of states counts every scored run as
    finished. `study` picks one of several in Optuna storage.
    """
    way = _DIRECTIONS.get(str(direction).lower())
    if direction is not None and way is None:
        raise InputError(f'The direction cannot be "{direction}". Use "maximize" or "minimize".')
    log = load_log(source, study)
    table, rows = tidy(log.table)
    layout = find_layout(table.header)
    if objective is None and _is_headless(table.header):
        raise InputError("The first row holds numbers, not names. Add a header above it.")
    columns = {}
    for title, texts in zip(table.header, table.columns, strict=True):
        columns[title] = Column(title, texts, table.decimal_comma)
        columns[title].name = Name(layout.short_names[title])
    ignored = _find_all(ignore, layout) or []
    chosen = _find_all(hyperparameters, layout)
    named = None if objective is None else find_column(objective, layout.short_names)
    if named in ignored or named in (chosen or []):
        raise InputError(
            f'"{named}" is the objective, so it cannot be ignored or be a hyperparameter. '
            "Remove it from that list."
        )

    guesses, warnings = list(table.notes), list(log.warnings)
    if layout.tool != TABLE:
        guesses.insert(0, f"The columns are those that {layout.tool} writes.")
    everything = list(columns.values())
    kept = [column for column in everything if column.title not in ignored]
    roles = assign_roles(everything, layout, named)
    if named is not None:
        target = columns[named]
    elif log.objective in columns and log.objective not in ignored:
        target = columns[log.objective]
        guesses.append(f'The objective is "{target.title}", by which the search chose its best.')
    else:
        free = [column for column in kept if column.title not in (chosen or [])]
        target, why, doubtful = choose_objective(free, roles, layout.tool)
        (warnings if doubtful else guesses).append(why)

    state = next(filter(holds_states, kept), None)
    states, state_warnings = run_states(target, state)
    if layout.tool == SKLEARN:  # it scores a fit that raised as NaN
        states = ["failed" if s in ("no_score", "non_finite") else s for s in states]
    _check_finished(states, target, state)
    order = records.start_order(everything)
    way = way or log.directions.get(target.title)
    if way is None:
        way, why, doubtful = choose_direction(target, everything, layout.tool, states, order)
        (warnings if doubtful else guesses).append(why)

    if chosen is not None:
        roles |= selection.chosen_roles(roles, chosen)
    roles |= dict.fromkeys(ignored, selection.IGNORED)
    leaks, doubts = find_leaks([c for c in kept if c is not target], roles, target)
    roles |= leaks
    settings, excluded = selection.select(everything, roles, layout, target, states, chosen)
    guesses += selection.guesses(settings, layout, chosen)
    warnings += doubts + state_warnings + selection.warnings(settings, target, states)
    runs = pd.DataFrame(
        {
            title: column.scores
            if column is target or (column.is_numeric and roles[title].kind in OUTCOMES)
            else column.values()
            for title, column in columns.items()
        }
    )
    measures = [c for c in kept if c.is_numeric and roles[c.title].kind in MEASURES]
    return Sweep(
        runs=runs,
        objective=target.title,
        direction=way,
        hyperparameters=_display_names(settings),
        states=states,
        labels=records.run_labels(everything, rows),
        excluded=excluded,
        outcomes=[c.title for c in measures if c is not target and c.distinct > 1],
        cost=effort.cost_column(measures),
        budget=effort.budget_column([c for c in measures if roles[c.title].kind == "progress"]),
        in_order=order is not None and bool((order[1:] >= order[:-1]).all()),
        tool=layout.tool,
        guesses=guesses + [note for c in (target, *settings) for note in dict.fromkeys(c.notes)],
        warnings=warnings,
        source=input_path(source).resolve() if isinstance(source, str | PathLike) else None,
    )


def _is_headless(header: list[str]) -> bool:
    return sum(parse_number(title.split(" (")[0], True) is not None for title in header) > (
        len(header) / 2
    )


def _find_all(wanted: Iterable[str] | None, layout: Layout) -> list[str] | None:
    if wanted is None:
        return None
    names = [wanted] if isinstance(wanted, str) else list(wanted)
    return [find_column(name, layout.short_names) for name in names] or None


def _check_finished(states: list[RunState], objective: Column, state: Column | None) -> None:
    if "finished" in states:
        return
    if objective.examples and np.isnan(objective.scores).all():
        raise InputError(
            f'"{objective.title}" holds text such as {listed(objective.examples[:1])}, not '
            "numbers. Choose a column of scores as the objective."
        )
    meanings = {
        "failed": "failed",
        "pruned": "pruned",
        "running": "still running",
        "non_finite": "with an infinite or NaN score",
        "no_score": "with no score",
    }
    counts = ", ".join(f"{count:,} {meanings[kind]}" for kind, count in Counter(states).items())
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
