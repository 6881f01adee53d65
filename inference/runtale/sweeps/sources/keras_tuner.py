"""A Keras Tuner project's folder."""

import re
from statistics import fmean
from typing import Any

from runtale.metrics import Direction
from runtale.sweeps.results import Declared
from runtale.sweeps.sources.source import Log, Source, Trial, by_parent, pick_study, trial_log
from runtale.tables import Document
from runtale.tables.folder import Folder

_ONE_FILE = re.compile(rb'\{"(?:ongoing_trials|trial_id)".{0,500}"hyperparameters": \{"space"')


class KerasTuner(Source):
    name = "Keras Tuner"
    searches = True
    export = (
        "a row for each of `tuner.oracle.trials`, with its `hyperparameters.values` and `score`"
    )

    def wrote(self, keys: set[str]) -> bool:
        return {"trial_id", "best_step"} <= keys

    def wrote_in(self, folder: Folder) -> bool:
        return bool(folder.named("trial.json"))

    def open(self, given: Any, study: str | None) -> Log | None:
        if isinstance(given, Document) and _ONE_FILE.match(given.data):
            raise self.part_only(given.name, "the project's folder")
        if not isinstance(given, Folder) or not (paths := given.named("trial.json")):
            return None
        projects = by_parent([path.parent for path in paths], given.name)
        name, choice = pick_study({n: len(folders) for n, folders in projects.items()}, study)
        saved = [given.json(folder / "trial.json") for folder in projects[name]]
        space = {p["config"]["name"]: p for one in saved for p in one["hyperparameters"]["space"]}
        ways: dict[str, Direction] = {
            metric: "maximize" if history["direction"] == "max" else "minimize"
            for one in saved
            for metric, history in one["metrics"]["metrics"].items()
        }
        trials = list(map(_trial, saved))
        scored = [(t, one["score"]) for t, one in zip(trials, saved, strict=True) if one["score"]]
        # The files keep each trial's score, but not the name of the metric that it is.
        own = (m for m in ways if all(abs(t.scores.get(m, s) - s) < 1e-9 for t, s in scored))
        return trial_log(
            trials,
            {name: _declared(parameter["config"]) for name, parameter in space.items()},
            directions=ways,
            objective=next(own, None),
            **choice,
        )


def _trial(saved: dict[str, Any]) -> Trial:
    values, step = saved["hyperparameters"]["values"], saved.get("best_step")
    scores = {}
    for metric, history in saved["metrics"]["metrics"].items():
        at_best = [seen for seen in history["observations"] if seen["step"] == step]
        for seen in (at_best or history["observations"])[-1:]:
            scores[metric] = fmean(seen["value"])  # one for each execution of the trial
    own = {name: value for name, value in values.items() if name.startswith("tuner/")}
    record = {"trial_id": saved["trial_id"], "status": saved["status"], "best_step": step, **own}
    return Trial(record, {name: values[name] for name in values if name not in own}, scores)


def _declared(config: dict[str, Any]) -> Declared:
    is_log = config.get("sampling") == "log"
    choices = tuple(config.get("values", ()))
    return Declared(config.get("min_value"), config.get("max_value"), is_log, choices)
