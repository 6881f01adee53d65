"""SMAC's `runhistory.json`, alone or in its folder."""

import re
from typing import Any

from runtale.sweeps.results import Declared
from runtale.sweeps.sources.source import Log, Source, Trial, pick_study, trial_log
from runtale.tables import Document
from runtale.tables.folder import Folder
from runtale.tables.json_text import parse_json

_FIELDS = ("config_id", "instance", "seed", "budget", "cost", "time", "status", "starttime")
_STATES = {0: "RUNNING", 1: "SUCCESS", 2: "CRASHED", 3: "TIMEOUT", 4: "OOM"}


class SMAC(Source):
    name = "SMAC"
    searches = True
    progress = frozenset({"budget"})
    export = "a row for each item of `smac.runhistory`, with its configuration and cost"

    def wrote(self, keys: set[str]) -> bool:
        return {"config_id", "starttime"} <= keys

    def wrote_in(self, folder: Folder) -> bool:
        return bool(folder.named("runhistory.json"))

    def open(self, given: Any, study: str | None) -> Log | None:
        if isinstance(given, Document) and re.search(rb'"config_origins"\s*:', given.data):
            return _log(parse_json(given.text), {})
        if not isinstance(given, Folder) or not (paths := given.named("runhistory.json")):
            return None
        found = {str(path.parent) if path.parent.name else given.name: path for path in paths}
        histories = {name: given.json(path) for name, path in found.items()}
        name, choice = pick_study({n: len(h["data"]) for n, h in histories.items()}, study)
        space = given.json(found[name].with_name("configspace.json")) or {}
        declared = {
            p["name"]: Declared(
                p.get("lower"), p.get("upper"), bool(p.get("log")), tuple(p.get("choices", ()))
            )
            for p in space.get("hyperparameters", ())
        }
        return _log(histories[name], declared, **choice)


def _log(history: dict[str, Any], declared: dict[str, Declared], **rest: Any) -> Log:
    trials = []
    for row in history["data"]:
        if not isinstance(row, dict):  # before 2.3; and before 2, in two halves
            row = dict(zip(_FIELDS, row[0] + row[1] if len(row) == 2 else row, strict=False))
        record = {name: row[name] for name in _FIELDS if name != "cost"}
        status, cost = row["status"], row["cost"]
        is_named = isinstance(status, dict)
        record["status"] = status["__enum__"].rpartition(".")[2] if is_named else _STATES[status]
        costs = (
            {f"cost_{i}": c for i, c in enumerate(cost)}
            if isinstance(cost, list)
            else {"cost": cost}
        )
        trials.append(Trial(record, history["configs"][str(row["config_id"])], costs))
    names = list(dict.fromkeys(name for trial in trials for name in trial.scores))
    ways = dict.fromkeys(names, "minimize")
    return trial_log(trials, declared, directions=ways, objective=next(iter(names), None), **rest)
