"""The JSON of an Ax client or experiment, and its table of trials."""

import re
from collections.abc import Iterator
from typing import Any

from runtale.metrics import Direction
from runtale.sweeps.results import Declared
from runtale.sweeps.sources.source import Log, Source, Trial, trial_log
from runtale.tables import Document
from runtale.tables.json_text import parse_json


class Ax(Source):
    name = "Ax"
    searches = True
    export = "`client.summarize().to_csv(...)`"
    records = dict.fromkeys(("status_reason", "fail_reason"), "is a record that the tool keeps")

    def is_objective(self, key: str, has_direction: bool) -> bool:
        return has_direction

    def wrote(self, keys: set[str]) -> bool:
        return {"trial_index", "arm_name"} <= keys

    def open(self, given: Any, study: str | None) -> Log | None:
        if not isinstance(given, Document) or not re.search(
            rb'"__type":\s*"Experiment"', given.data
        ):
            return None
        saved = parse_json(given.text)
        experiment = saved.get("experiment", saved)
        goal = experiment["optimization_config"] or {}
        scores = _scores(experiment["data_by_trial"])
        trials = []
        for index, trial in experiment["trials"].items():
            arms = {arm["name"]: arm["parameters"] for arm in _parts(trial, "Arm")}
            for name, settings in arms.items():
                own = scores.get((int(index), name), {})
                record = {"trial_index": int(index), "arm_name": name}
                record |= {"trial_status": trial["status"]["name"]}
                record |= _feasibility(goal.get("outcome_constraints") or [], own)
                trials.append(Trial(record, settings, own))
        declared = {
            p["name"]: Declared(
                p.get("lower"), p.get("upper"), bool(p.get("log_scale")), tuple(p.get("values", ()))
            )
            for p in experiment["search_space"]["parameters"]
        }
        ways = _directions(goal.get("objective") or {})
        return trial_log(trials, declared, directions=ways, objective=next(iter(ways), None))


def _parts(value: Any, kind: str) -> Iterator[dict[str, Any]]:
    """Ax has moved its objects about between versions, but always marks their type."""
    if isinstance(value, dict) and value.get("__type") == kind:
        yield value
    elif isinstance(value, dict):
        for key, item in value.items():
            if key != "best_arm_predictions":
                yield from _parts(item, kind)
    elif isinstance(value, list):
        for item in value:
            yield from _parts(item, kind)


def _scores(data: Any) -> dict[tuple[int, str], dict[str, float]]:
    """By trial and arm. A later reading replaces an earlier one."""
    scores: dict[tuple[int, str], dict[str, float]] = {}
    for frame in _parts(data, "DataFrame"):
        columns = parse_json(frame["value"])
        for row, mean in columns["mean"].items():
            arm = columns["trial_index"][row], columns["arm_name"][row]
            scores.setdefault(arm, {})[columns["metric_name"][row]] = mean
    return scores


def _directions(objective: dict[str, Any]) -> dict[str, Direction]:
    ways: dict[str, Direction] = {}
    for term in map(str.strip, objective.get("expression", "").split(",")):
        if term:
            ways[term.removeprefix("-")] = "minimize" if term.startswith("-") else "maximize"
    for part in objective.get("objectives", [objective]):
        if "metric" in part:
            ways[part["metric"]["name"]] = "minimize" if part["minimize"] else "maximize"
    return ways


def _feasibility(constraints: list[dict[str, Any]], scores: dict[str, float]) -> dict[str, bool]:
    """A bound that is relative to another arm is not checked."""
    kept = []
    for rule in constraints:
        value = scores.get(rule["metric"]["name"])
        if value is not None and not rule["relative"]:
            kept.append(
                value <= rule["bound"] if rule["op"]["name"] == "LEQ" else value >= rule["bound"]
            )
    return {"feasible": all(kept)} if kept else {}
