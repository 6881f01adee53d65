"""Ray Tune's folders, its `get_dataframe()`, its joined `result.json`, and its status table."""

from pathlib import PurePosixPath
from typing import Any

from runtale.sweeps.sources.source import Log, Source, by_parent, pick_study
from runtale.tables import Document, read_table
from runtale.tables.folder import Folder
from runtale.tables.json_text import parse_json


class Ray(Source):
    name = "Ray Tune"
    progress = frozenset({"iter"})
    export = "`results.get_dataframe().to_csv(...)`"

    def wrote(self, keys: set[str]) -> bool:
        own = keys & {"time_total_s", "trial_name"}
        return bool(own) or {"trial_id", "training_iteration"} <= keys

    def wrote_in(self, folder: Folder) -> bool:
        return bool(_trials(folder))

    def open(self, given: Any, study: str | None) -> Log | None:
        if (
            isinstance(given, Document)
            and b'"runner_data"' in given.data
            and given.data.startswith(b"{")
        ):
            raise self.part_only(given.name, "the experiment's folder")
        if not isinstance(given, Folder) or not (trials := _trials(given)):
            return None
        experiments = by_parent(trials, given.name)
        name, choice = pick_study({n: len(found) for n, found in experiments.items()}, study)
        states = _states(given, experiments[name][0].parent)
        rows = [row for trial in experiments[name] for row in _rows(given, trial, states)]
        return Log(read_table(rows), **choice)


def _trials(folder: Folder) -> list[PurePosixPath]:
    return [
        p.parent
        for p in folder.named("params.json")
        if p.with_name("params.pkl") in folder.paths or p.with_name("result.json") in folder.paths
    ]


def _states(folder: Folder, experiment: PurePosixPath) -> dict[str, str]:
    """Each trial's state by its id, from the latest snapshot. Its pickled parts stay as text."""
    saved = [
        p for p in folder.paths if p.parent == experiment and p.name.startswith("experiment_state")
    ]
    snapshot = folder.json(saved[-1]) if saved else {}
    trials = (parse_json(parts[0]) for parts in snapshot.get("trial_data", ()))
    return {trial["trial_id"]: trial["status"] for trial in trials}


def _rows(folder: Folder, trial: PurePosixPath, states: dict[str, str]) -> list[dict[str, Any]]:
    """One for each report, or a bare one for a trial that made none."""
    reports = folder.json(trial / "result.json")
    reports = [reports] if isinstance(reports, dict) else reports
    trial_id = next((key for key in states if f"_{key}_" in trial.name), trial.name)
    guessed = "ERROR" if trial / "error.txt" in folder.paths else "TERMINATED"
    bare = {
        "trial_id": trial_id,
        "training_iteration": 0,
        "config": folder.json(trial / "params.json"),
    }
    return [report | {"status": states.get(trial_id, guessed)} for report in reports or [bare]]
