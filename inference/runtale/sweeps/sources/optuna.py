"""An Optuna study, its SQLite or journal file, and the tables that it exports."""

import logging
import re
import tempfile
import warnings
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any

from runtale.errors import InputError
from runtale.sweeps.results import Declared
from runtale.sweeps.sources.database import Database
from runtale.sweeps.sources.source import Log, Source, pick_study
from runtale.tables import Document, read_table

_JOURNAL = re.compile(rb'\W{0,8}op_code"')


class Optuna(Source):
    name = "Optuna"
    searches = True
    own_scores = r"values?(_.+)?|objective_\d+"
    usual_direction = "minimize"

    def open(self, given: Any, study: str | None) -> Log | None:
        if hasattr(type(given), "get_trials"):
            return _log([given], study)
        is_journal = isinstance(given, Document) and _JOURNAL.match(given.data)
        is_database = isinstance(given, Database) and "study_directions" in given.schema
        if not is_journal and not (is_database and given.is_plain(given.schema)):
            return None
        import optuna

        try:
            with ExitStack() as stack:
                storage = _journal(given, stack) if is_journal else _upgraded(given, stack)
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

    def is_objective(self, key: str, has_direction: bool) -> bool:
        return bool(re.fullmatch(self.own_scores, key))

    def wrote(self, keys: set[str]) -> bool:
        scored = any(re.fullmatch(self.own_scores, key) for key in keys)
        declared = scored and any(re.match("params?_", key) for key in keys)
        timed = "datetime_start" in keys and (scored or "number" in keys)
        return timed or (declared and bool(keys & {"number", "state", "value"}))


def _journal(document: Document, stack: ExitStack) -> Any:
    """Optuna opens a copy, since it locks wherever it reads."""
    from optuna import storages

    copy = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "journal"
    copy.write_text(document.text, "utf-8")
    return storages.JournalStorage(storages.journal.JournalFileBackend(str(copy)))


def _upgraded(database: Database, stack: ExitStack) -> Any:
    from optuna import storages

    storage = storages.RDBStorage(f"sqlite:///{database.path}", skip_compatibility_check=True)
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
    loaded = {s.study_name: s for s in studies}
    read = {n: s.get_trials(deepcopy=False) for n, s in loaded.items() if wanted in (None, n)}
    sizes = {n: sum(t.state.name == "COMPLETE" for t in read.get(n, ())) for n in loaded}
    name, choice = pick_study(sizes, wanted) if sizes else ("", {})
    if not (trials := read.get(name)):
        raise InputError("The Optuna study has no trials yet. Run some first.")
    study = loaded[name]
    stem, labels = "value" + "s" * (len(study.directions) > 1), getattr(study, "metric_names", None)
    titles = [f"{stem}_{label}".strip() for label in labels or range(len(study.directions))]
    titles = ["value"] if titles == ["value_0"] else titles
    ways = {title: way.name.lower() for title, way in zip(titles, study.directions, strict=True)}
    table = read_table([_record(trial, titles) for trial in trials])
    ranges: dict[str, list[Declared]] = {}
    for trial in trials:
        for setting, distribution in trial.distributions.items():
            ranges.setdefault(f"params_{setting}", []).append(_declared(distribution))
    declared = {column: _joined(own) for column, own in ranges.items()}
    return Log(table, ways, declared=declared, **choice)


def _declared(distribution: Any) -> Declared:
    if hasattr(distribution, "choices"):
        return Declared(choices=tuple(distribution.choices))
    is_plain = distribution.step == 1 and isinstance(distribution.low, int)
    step = None if is_plain else distribution.step
    return Declared(distribution.low, distribution.high, distribution.log, step=step)


def _joined(ranges: list[Declared]) -> Declared:
    lows, highs = ([r.low or 0 for r in ranges], [r.high or 0 for r in ranges])
    if ranges[-1].choices or (len(set(lows)), len(set(highs))) == (1, 1):
        return ranges[-1]
    return replace(ranges[-1], low=min(lows), high=max(highs), step=None, varies=True)


def _record(trial: Any, titles: list[str]) -> dict[str, object]:
    """As `trials_dataframe` has it, except that None is a level, and a mapping is one value."""
    values = {f"params_{name}": value for name, value in sorted(trial.params.items())}
    values |= {f"user_attrs_{name}": value for name, value in trial.user_attrs.items()}
    constraints = {n: v for n, v in trial.system_attrs.items() if n.startswith("constraints")}
    values |= {f"system_attrs_{n}": str(v) for n, v in constraints.items() if v is not None}
    return {
        "number": trial.number,
        **dict(zip(titles, trial.values or [None] * len(titles), strict=False)),
        "datetime_start": trial.datetime_start,
        "datetime_complete": trial.datetime_complete,
        "duration": trial.duration,
        **{key: str(v) if v is None or isinstance(v, dict) else v for key, v in values.items()},
        "state": trial.state.name,
    }
