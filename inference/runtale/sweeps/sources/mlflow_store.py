"""The runs in MLflow's two stores. Its own client would migrate a store, and is a large install."""

import math
import sqlite3
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any

import yaml

from runtale.sweeps.columns.names import Name
from runtale.sweeps.sources.database import Database
from runtale.tables.folder import Folder

_STATES = {"1": "RUNNING", "2": "SCHEDULED", "3": "FINISHED", "4": "FAILED", "5": "KILLED"}
_TAGS = ("mlflow.runName", "mlflow.parentRunId", "mlflow.source.git.commit")
_RUNS = """SELECT run_uuid, e.name, status, start_time, end_time FROM runs r JOIN experiments e
    USING (experiment_id) WHERE r.lifecycle_stage = 'active' AND e.lifecycle_stage = 'active'"""


@dataclass(frozen=True)
class TrackedRun:
    id: str
    experiment: str
    status: str
    start: int  # milliseconds
    end: int
    params: dict[str, str] = field(default_factory=dict)
    tags: dict[str, str] = field(default_factory=dict)
    metrics: dict[str, dict[int, float]] = field(default_factory=dict)  # by step


def runs_in_folder(folder: Folder) -> list[TrackedRun]:
    """Deleted runs are left out."""
    metas = {path.parent: _meta(folder, path) for path in folder.named("meta.yaml")}
    runs = {}
    for place, meta in metas.items():
        if meta.keys() & {"run_id", "run_uuid"} and meta.get("lifecycle_stage") == "active":
            experiment = metas.get(place.parent, {}).get("name", place.parent.name)
            start, end = (
                int(t) if (t := meta[k]).isdigit() else 0 for k in ("start_time", "end_time")
            )
            runs[place] = TrackedRun(place.name, experiment, _STATES[meta["status"]], start, end)
    for path in folder.paths:
        if (owner := next((p for p in path.parents if p in runs), None)) is None:
            continue
        kind, *parts = path.relative_to(owner).parts
        run, name = runs[owner], "/".join(parts)
        if kind == "params":
            run.params[name] = folder.text(path)
        elif kind == "tags" and name in _TAGS:
            run.tags[name] = folder.text(path)
        elif kind == "metrics" and (lines := folder.text(path).strip()):
            readings = ([*line.split(), "0"] for line in lines.split("\n"))
            run.metrics[name] = {int(step): float(value) for _, value, step, *_ in readings}
    return list(runs.values())


def _meta(folder: Folder, path: PurePosixPath) -> dict[str, Any]:
    try:
        meta = yaml.load(folder.text(path)[:10_000], yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError):
        return {}
    pairs = meta.items() if isinstance(meta, dict) else ()
    return {key: value for key, value in pairs if isinstance(value, str)}


def runs_in_database(database: Database) -> list[TrackedRun]:
    if not database.is_plain(
        ("runs", "experiments", "params", "tags", "metrics", "latest_metrics")
    ):
        raise ValueError("its tables are not MLflow's")
    try:
        with closing(sqlite3.connect(database.path)) as store:
            return _query(store)
    except sqlite3.Error as error:
        raise ValueError("its tables cannot be read") from error


def _query(store: sqlite3.Connection) -> list[TrackedRun]:
    runs = {
        key: TrackedRun(key, experiment, status, start or 0, end or 0)
        for key, experiment, status, start, end in store.execute(_RUNS)
    }
    for key, name, value in store.execute("SELECT run_uuid, key, value FROM params"):
        if key in runs:
            runs[key].params[name] = value
    for key, name, value in store.execute("SELECT run_uuid, key, value FROM tags"):
        if key in runs and name in _TAGS:
            runs[key].tags[name] = value
    select = "SELECT run_uuid, key, step, value, is_nan FROM"
    readings = store.execute(f"{select} latest_metrics").fetchall()
    for name in {name for _, name, *_ in readings if Name(name).is_validation}:
        readings += store.execute(f"{select} metrics WHERE key = ? ORDER BY timestamp", [name])
    for key, name, step, value, is_nan in readings:
        if key in runs:
            runs[key].metrics.setdefault(name, {})[step] = math.nan if is_nan else value
    return list(runs.values())
