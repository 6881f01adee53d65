"""From a source to a `Sweep`: opened, brought to a row for each run, and understood."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from os import PathLike
from typing import Any

from runtale.errors import InputError
from runtale.files import user_path
from runtale.metrics import Direction
from runtale.sweeps.columns.choices import Choices, find_choices
from runtale.sweeps.columns.column import Column
from runtale.sweeps.history import one_row_for_each_run
from runtale.sweeps.misfits import one_table
from runtale.sweeps.sources import open_log, source_of
from runtale.sweeps.sources.source import Log
from runtale.sweeps.sweep import Sweep
from runtale.sweeps.tidy import tidy
from runtale.sweeps.understand import understand
from runtale.tables import Table
from runtale.tables.numbers import is_number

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
    sweep = understand(table, columns, log, find_choices(columns, *request), way)
    is_path = isinstance(given, str | PathLike)
    return replace(sweep, source=user_path(given).resolve()) if is_path else sweep


def _listed(names: Iterable[str] | None) -> list[str]:
    return [] if names is None else [names] if isinstance(names, str) else list(names)


def _columns(table: Table, log: Log) -> dict[str, Column]:
    _, prefixes = source_of(table.header)
    if log.settings:
        prefixes = {title: ("setting", title.removeprefix("params.")) for title in log.settings}
    return {title: Column(table, title, *prefixes.get(title, ())) for title in table.header}
