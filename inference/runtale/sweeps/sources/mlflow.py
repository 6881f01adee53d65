"""MLflow's `mlruns/` and `mlflow.db`, its `search_runs()`, and the CSV of its UI."""

import re
from typing import Any

from runtale.sweeps.columns.names import Name, Prefixes
from runtale.sweeps.sources.database import Database
from runtale.sweeps.sources.mlflow_store import TrackedRun, runs_in_database, runs_in_folder
from runtale.sweeps.sources.source import Log, Source, pick_study
from runtale.tables import read_table
from runtale.tables.folder import Folder


class MLflow(Source):
    name = "MLflow"
    tracks = True
    export = "`mlflow.search_runs().to_csv(...)`"
    records = dict.fromkeys(("models", "dataset", "version"), "is a record that the tool keeps")

    def wrote(self, keys: set[str]) -> bool:
        own = {"source_type", "experiment_id", "artifact_uri", "start_time"}
        return "run_id" in keys and bool(keys & own)

    def wrote_in(self, folder: Folder) -> bool:
        runs = {path.parent.parent for path in folder.paths if path.parent.name == "params"}
        return bool(folder.named("mlflow.db")) or any(r / "meta.yaml" in folder.paths for r in runs)

    def open(self, given: Any, study: str | None) -> Log | None:
        if isinstance(given, Database) and "latest_metrics" in given.schema:
            runs = runs_in_database(given)
        elif not isinstance(given, Folder) or not (runs := runs_in_folder(given)):
            return None
        experiments: dict[str, list[TrackedRun]] = {}
        for run in sorted(_trials(runs), key=lambda run: run.start):
            experiments.setdefault(run.experiment, []).append(run)
        name, choice = pick_study({n: len(own) for n, own in experiments.items()}, study)
        rows = [row for run in experiments[name] for row in _rows(run)]
        return Log(read_table(rows), **choice)

    def prefixes(self, found: Prefixes) -> Prefixes:
        """Its own are dotted, and its UI export has none."""
        return {title: found[title] for title in found if not re.match(r"\w+_", title)}


def _trials(runs: list[TrackedRun]) -> list[TrackedRun]:
    """A parent only sums up its children, unless they have no settings and are its folds."""
    ids = {run.id for run in runs}
    parents = {run.id: run.tags.get("mlflow.parentRunId") for run in runs}
    summaries = {parents[run.id] for run in runs if run.params}
    return [r for r in runs if r.id not in summaries and (r.params or parents[r.id] not in ids)]


def _rows(run: TrackedRun) -> list[dict[str, object]]:
    """As `search_runs` has it, but once for each step that has a validation score."""
    row: dict[str, object] = {"run_id": run.id, "status": run.status, "start_time": run.start}
    row["duration"] = (run.end - run.start) / 1000 if run.end else ""
    row |= {f"params.{name}": value for name, value in sorted(run.params.items())}
    row |= {f"metrics.{name}": steps[max(steps)] for name, steps in sorted(run.metrics.items())}
    row |= {f"tags.{name}": value for name, value in sorted(run.tags.items())}
    curves = {
        n: steps for n, steps in run.metrics.items() if Name(n).is_validation and len(steps) > 1
    }
    return [
        row
        | {"step": step}
        | {f"metrics.{name}": curve.get(step, "") for name, curve in curves.items()}
        for step in sorted({step for curve in curves.values() for step in curve})
    ] or [row]
