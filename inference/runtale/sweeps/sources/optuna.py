"""An Optuna study, its SQLite or journal file, and the tables that it exports."""

import logging
import os
import re
import sqlite3
import tempfile
import warnings
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from runtale.errors import InputError
from runtale.files import user_path
from runtale.sweeps.sources.source import Log, Source
from runtale.tables import Document, open_document, read_table
from runtale.tables.document import SQLITE
from runtale.tables.limits import MAX_DATABASE_BYTES, check_size
from runtale.wording import named, quoted

_STORAGE = re.compile(SQLITE + rb'|\W{0,8}op_code"')
_CODE = re.compile(r"(?i)\b(AS|USING|TRIGGER)\b")  # views and the like would run the file's own SQL


class Optuna(Source):
    name = "Optuna"
    searches = ordered_scores = True
    own_scores = r"values?(_.+)?|objective_\d+"
    usual_direction = "minimize"

    def open(self, given: Any, study: str | None) -> Log | None:
        if hasattr(type(given), "get_trials"):
            return _log([given], study)
        if isinstance(given, str | os.PathLike):
            given = user_path(given)
        if not _STORAGE.match(_start_of(given)):
            return None
        import optuna

        try:
            with ExitStack() as stack:
                storage = _copied_storage(given, stack)
                names = optuna.get_all_study_names(storage)
                studies = [optuna.load_study(study_name=name, storage=storage) for name in names]
                return _log(studies, study)
        except InputError:
            raise
        except Exception as error:  # SQLite, SQLAlchemy and Optuna each have errors of their own
            raise InputError(
                f"{given.name} cannot be read as Optuna storage: it is damaged, locked or "
                "incomplete. Save `study.trials_dataframe()` as CSV instead."
            ) from error

    def wrote(self, keys: set[str]) -> bool:
        scored = any(re.fullmatch(self.own_scores, key) for key in keys)
        declared = scored and any(re.match("params?_", key) for key in keys)
        timed = "datetime_start" in keys and (scored or "number" in keys)
        return timed or (declared and bool(keys & {"number", "state", "value"}))


def _start_of(given: object) -> bytes:
    if isinstance(given, Path) and os.path.isfile(given) and os.access(given, os.R_OK):  # noqa: PTH113
        with given.open("rb") as stream:  # never a pipe, which a look would consume
            return stream.read(20)
    return given.data[:20] if isinstance(given, Document) else b""


def _copied_storage(given: Path | Document, stack: ExitStack) -> Any:
    """Optuna opens a copy, since it writes tables, upgrades and locks wherever it reads."""
    from optuna import storages

    copy = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "storage"
    if not _start_of(given).startswith(SQLITE):
        document = given if isinstance(given, Document) else open_document(given)
        copy.write_text(document.text, "utf-8")
        return storages.JournalStorage(storages.journal.JournalFileBackend(str(copy)))
    with closing(sqlite3.connect(copy)) as database:
        if isinstance(given, Document):
            copy.write_bytes(given.data)
        else:
            check_size(given.stat().st_size, given.name, MAX_DATABASE_BYTES)
            # Even a reader would leave two files beside an idle write-ahead database.
            idle = _start_of(given)[18:] == b"\x02\x02" and not Path(f"{given}-wal").exists()
            address = f"{given.resolve().as_uri()}?mode=ro&immutable={idle:d}"
            with closing(sqlite3.connect(address, uri=True)) as original:
                original.execute("BEGIN").execute("SELECT 1 FROM sqlite_master")  # fails if locked
                original.backup(database)  # one snapshot, though a sweep may still be writing
        schema = dict(database.execute("SELECT name, sql FROM sqlite_master WHERE sql NOT NULL"))
    if "study_directions" not in schema or any(map(_CODE.search, schema.values())):
        raise InputError(
            f"{given.name} is a SQLite database, but not the storage of Optuna 2.4 or later. "
            "Export its runs as CSV, or run `optuna storage upgrade` on a copy."
        )
    storage = storages.RDBStorage(f"sqlite:///{copy}", skip_compatibility_check=True)
    stack.callback(storage.engine.dispose)
    if storage.get_current_version() in storage.get_all_versions()[1:]:
        # Where logging has no handler, an upgrade would configure it for the whole process.
        logging.root.addHandler(quiet := logging.NullHandler())
        stack.callback(logging.root.removeHandler, quiet)
        stack.enter_context(warnings.catch_warnings(action="ignore", category=FutureWarning))
        storage.upgrade()
    return storage


def _log(studies: list[Any], wanted: str | None) -> Log:
    """Of the named study, or else of the one with the most complete trials."""
    names = [study.study_name for study in studies]
    if wanted is not None and wanted not in names:
        raise InputError(f'There is no study "{wanted}". Choose {named(names, 20, "or")}.')
    loaded = [(s, s.get_trials(deepcopy=False)) for s in studies if wanted in (None, s.study_name)]
    loaded.sort(key=lambda pair: sum(trial.state.name == "COMPLETE" for trial in pair[1]))
    study, trials = loaded[-1] if loaded else (None, [])
    if study is None or not trials:
        raise InputError("The Optuna study has no trials yet. Run some first.")
    warning = (
        f"Of {len(names)} studies, {quoted(study.study_name)} was read because it has the most "
        "complete trials. Name the study to read "
        f"{named((name for name in names if name != study.study_name), 6, 'or')} instead."
    )
    stem, labels = "value" + "s" * (len(study.directions) > 1), getattr(study, "metric_names", None)
    titles = [f"{stem}_{label}".strip() for label in labels or range(len(study.directions))]
    titles = ["value"] if titles == ["value_0"] else titles
    ways = {title: way.name.lower() for title, way in zip(titles, study.directions, strict=True)}
    table = read_table([_record(trial, titles) for trial in trials])
    return Log(table, ways, study=study.study_name, warnings=(warning,) * (len(loaded) > 1))


def _record(trial: Any, titles: list[str]) -> dict[str, object]:
    """As `trials_dataframe` has it, except that None is a level, and a mapping is one value."""
    values = {f"params_{name}": value for name, value in sorted(trial.params.items())}
    values |= {f"user_attrs_{name}": value for name, value in trial.user_attrs.items()}
    return {
        "number": trial.number,
        **dict(zip(titles, trial.values or [None] * len(titles), strict=False)),
        "datetime_start": trial.datetime_start,
        "datetime_complete": trial.datetime_complete,
        "duration": trial.duration,
        **{key: str(v) if v is None or isinstance(v, dict) else v for key, v in values.items()},
        "state": trial.state.name,
    }
