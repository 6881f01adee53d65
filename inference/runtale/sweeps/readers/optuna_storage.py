"""Optuna's SQLite and journal files, read without Optuna and never written to."""

import math
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from enum import IntEnum
from pathlib import Path
from typing import Any

from runtale.errors import InputError
from runtale.sweeps.readers.log import RunLog
from runtale.sweeps.readers.optuna_study import METRIC_NAMES, Study, Trial, stored_value, study_log
from runtale.tables import Document, decode, parse_json
from runtale.tables.json_text import parse_json_values
from runtale.tables.limits import MAX_DATABASE_BYTES

_TABLES = {
    "studies",
    "study_directions",
    "study_system_attributes",
    "trials",
    "trial_params",
    "trial_user_attributes",
    "trial_values",
}
_INFINITIES = {"INF_POS": math.inf, "INF_NEG": -math.inf}
_WAL_VERSIONS = b"\x02\x02"  # bytes 18 and 19 of a database in write-ahead mode
_STATES = ["RUNNING", "COMPLETE", "PRUNED", "FAIL", "WAITING"]
_DIRECTIONS = ["NOT_SET", "MINIMIZE", "MAXIMIZE"]


class _Operation(IntEnum):
    CREATE_STUDY = 0
    DELETE_STUDY = 1
    SET_STUDY_SYSTEM_ATTR = 3
    CREATE_TRIAL = 4
    SET_TRIAL_PARAM = 5
    SET_TRIAL_STATE_VALUES = 6
    SET_TRIAL_USER_ATTR = 8


@contextmanager
def _refusing_damage(name: str) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except (
        sqlite3.Error,
        ArithmeticError,
        AttributeError,
        LookupError,
        MemoryError,  # how SQLite reports some impossible sizes
        OSError,
        RecursionError,
        TypeError,
        ValueError,
    ) as error:
        raise InputError(
            f"{name} cannot be read as Optuna storage: it is damaged, locked or incomplete. "
            "Save `study.trials_dataframe()` as CSV instead."
        ) from error


def read_database(source: Path | Document, study: str | None) -> RunLog:
    with _refusing_damage(source.name), closing(_connect(source)) as database:
        database.row_factory = sqlite3.Row
        database.execute("BEGIN")  # one snapshot, though a sweep may still be writing
        # Views and computed columns would run the file's own SQL.
        schema = database.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'")
        tables = {name for name, sql in schema if not re.search(r"\b(AS|USING)\b", sql, re.I)}
        if not tables >= _TABLES:
            raise InputError(
                f"{source.name} is a SQLite database, but not the storage of Optuna 2.4 or later. "
                "Export its runs as CSV, or run `optuna storage upgrade` on a copy."
            )
        return study_log(_stored_studies(database), study)


def _connect(source: Path | Document) -> sqlite3.Connection:
    if isinstance(source, Document):
        database = sqlite3.connect(":memory:")
        # A database in memory cannot be in write-ahead mode.
        database.deserialize(source.data[:18] + b"\x01\x01" + source.data[20:])
        return database
    if source.stat().st_size > MAX_DATABASE_BYTES:
        raise InputError(
            f"{source.name} is larger than the limit of {MAX_DATABASE_BYTES // 10**6} MB. "
            "Save `study.trials_dataframe()` as CSV instead."
        )
    with source.open("rb") as stream:
        write_ahead = stream.read(20)[18:] == _WAL_VERSIONS
    # Even a reader would leave two files beside an idle write-ahead database.
    idle = write_ahead and not Path(f"{source}-wal").exists()
    return sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro&immutable={idle:d}", uri=True)


def _stored_studies(database: sqlite3.Connection) -> list[Study]:
    def rows(table: str, order: str = "rowid") -> sqlite3.Cursor:
        return database.execute(f"SELECT * FROM {table} ORDER BY {order}")

    studies = {row["study_id"]: Study(row["study_name"]) for row in rows("studies")}
    for row in rows("study_directions", "objective"):
        if study := studies.get(row["study_id"]):
            study.directions.append(row["direction"])
    for row in rows("study_system_attributes"):
        if row["key"] == METRIC_NAMES and (study := studies.get(row["study_id"])):
            study.metric_names = parse_json_values(row["value_json"])[0]
    trials = {}
    for row in rows("trials"):
        if study := studies.get(row["study_id"]):
            times = row["datetime_start"], row["datetime_complete"]
            trials[row["trial_id"]] = Trial(row["number"], row["state"], [], *times)
            study.trials.append(trials[row["trial_id"]])
    for row in map(dict, rows("trial_values", "objective")):
        if trial := trials.get(row["trial_id"]):
            trial.values.append(_INFINITIES.get(row.get("value_type", ""), row["value"]))
    for row in rows("trial_params"):
        if trial := trials.get(row["trial_id"]):
            value = stored_value(row["param_value"], row["distribution_json"])
            trial.params[row["param_name"]] = value
    for row in rows("trial_user_attributes"):
        if trial := trials.get(row["trial_id"]):
            trial.user_attrs[row["key"]] = parse_json(row["value_json"])
    return list(studies.values())


def is_journal(document: Document) -> bool:
    return re.match(rb'\W{0,8}op_code"', document.data) is not None


def read_journal(document: Document, study: str | None) -> RunLog:
    text = _without_torn_line(decode(document))
    journal = _Journal()
    with _refusing_damage(document.name):
        for entry in parse_json_values(text):
            journal.replay(entry)
        return study_log(list(journal.studies.values()), study)


def _without_torn_line(text: str) -> str:
    """A worker may be in the middle of writing the last line."""
    complete, _, last = text.rstrip().rpartition("\n")
    try:
        parse_json(last)
    except InputError:
        return complete
    return text


class _Journal:
    """Ids are not written down: they count the operations that Optuna accepted."""

    def __init__(self) -> None:
        self.studies: dict[int, Study] = {}
        self._names: set[str] = set()
        self._created = 0
        self._trials: dict[int, Trial] = {}

    def replay(self, entry: dict[str, Any]) -> None:
        operation = entry["op_code"]
        if operation == _Operation.CREATE_STUDY:
            if entry["study_name"] not in self._names:
                directions = [_DIRECTIONS[direction] for direction in entry["directions"]]
                self.studies[self._created] = Study(entry["study_name"], directions)
                self._names.add(entry["study_name"])
                self._created += 1
        elif study := self.studies.get(entry.get("study_id", -1)):
            if operation == _Operation.DELETE_STUDY:
                self._names.remove(self.studies.pop(entry["study_id"]).name)
            elif operation == _Operation.SET_STUDY_SYSTEM_ATTR:
                study.metric_names = entry["system_attr"].get(METRIC_NAMES, study.metric_names)
            elif operation == _Operation.CREATE_TRIAL:
                study.trials.append(_created_trial(entry, len(study.trials)))
                self._trials[len(self._trials)] = study.trials[-1]
        elif trial := self._trials.get(entry.get("trial_id", -1)):
            _update_trial(trial, entry)


def _created_trial(entry: dict[str, Any], number: int) -> Trial:
    params = entry.get("params", {}).items()
    return Trial(
        number,
        _STATES[entry.get("state", 0)],
        entry.get("values") or [entry.get("value")],
        entry.get("datetime_start"),
        entry.get("datetime_complete"),
        {name: stored_value(value, entry["distributions"][name]) for name, value in params},
        entry.get("user_attrs", {}),
    )


def _update_trial(trial: Trial, entry: dict[str, Any]) -> None:
    if trial.state not in ("RUNNING", "WAITING"):
        return  # Optuna rejects a change to a finished trial, but it stays in the file
    if entry["op_code"] == _Operation.SET_TRIAL_PARAM:
        value = stored_value(entry["param_value_internal"], entry["distribution"])
        trial.params[entry["param_name"]] = value
    elif entry["op_code"] == _Operation.SET_TRIAL_USER_ATTR:
        trial.user_attrs.update(entry["user_attr"])
    elif entry["op_code"] == _Operation.SET_TRIAL_STATE_VALUES:
        trial.state = _STATES[entry["state"]]
        trial.values = entry["values"] or trial.values
        trial.start = trial.start or entry.get("datetime_start")
        trial.end = entry.get("datetime_complete")
