"""An Optuna study, from any of its homes, laid out as `trials_dataframe` would."""

import json
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from typing import Any

from runtale.errors import InputError
from runtale.sweeps.readers.log import RunLog
from runtale.sweeps.readers.names import listed
from runtale.sweeps.sweep import Direction
from runtale.tables.json_text import table_from_records

METRIC_NAMES = "study:metric_names"


@dataclass(slots=True)
class Trial:
    number: int
    state: str
    values: list[float | None] = field(default_factory=list)
    start: str | None = None
    end: str | None = None
    params: dict[str, object] = field(default_factory=dict)
    user_attrs: dict[str, object] = field(default_factory=dict)


@dataclass
class Study:
    name: str
    directions: list[str] = field(default_factory=list)  # "MINIMIZE" or "MAXIMIZE"
    metric_names: list[str] | None = None
    trials: list[Trial] = field(default_factory=list)


def from_object(study: Any) -> Study:
    trials = [
        Trial(
            trial.number,
            trial.state.name,
            list(trial.values or []),
            trial.datetime_start and trial.datetime_start.isoformat(" "),
            trial.datetime_complete and trial.datetime_complete.isoformat(" "),
            trial.params,
            trial.user_attrs,
        )
        for trial in study.get_trials(deepcopy=False)
    ]
    directions = [direction.name for direction in study.directions]
    return Study(study.study_name, directions, getattr(study, "metric_names", None), trials)


def stored_value(internal: float, distribution: str) -> object:
    """Storage keeps a categorical value as its place among the choices."""
    choices = _choices(distribution)
    return internal if choices is None else choices[int(internal)]


@lru_cache(maxsize=256)
def _choices(distribution: str) -> list[object] | None:
    described = json.loads(distribution)
    return described.get("attributes", described).get("choices")


def study_log(studies: list[Study], wanted: str | None) -> RunLog:
    """The named study, or else the one with the most complete trials."""
    names = [study.name for study in studies]
    if wanted is not None and wanted not in names:
        raise InputError(f'There is no study "{wanted}". Choose {listed(names, "or", 20)}.')
    study = max(
        (study for study in reversed(studies) if wanted in (None, study.name)),
        key=lambda study: sum(trial.state == "COMPLETE" for trial in study.trials),
        default=None,
    )
    if study is None or not study.trials:
        raise InputError("The Optuna study has no trials yet. Run some first.")
    warnings = []
    if len(studies) > 1 and wanted is None:
        others = listed((name for name in names if name != study.name), "or")
        warnings.append(
            f"Of {len(studies)} studies, {listed([study.name])} was read because it has the most "
            f"complete trials. Name the study to read {others} instead."
        )
    count = len(study.directions)
    if study.metric_names:
        titles = [f"value{'s' * (count > 1)}_{name}" for name in study.metric_names]
    else:
        titles = [f"values_{index}" for index in range(count)] if count > 1 else ["value"]
    known: dict[str, Direction] = {"MINIMIZE": "minimize", "MAXIMIZE": "maximize"}
    stated = zip(titles, study.directions, strict=False)
    directions = {title.strip(): known[way] for title, way in stated if way in known}
    table = table_from_records(_record(trial, titles) for trial in study.trials)
    return RunLog(table, directions, warnings=warnings)


def _record(trial: Trial, titles: list[str]) -> dict[str, object]:
    duration = None
    if trial.start and trial.end:
        start, end = (
            datetime.fromisoformat(time).astimezone() for time in (trial.start, trial.end)
        )
        duration = (end - start).total_seconds()
    return {
        "number": trial.number,
        **dict.fromkeys(titles),
        **dict(zip(titles, trial.values, strict=False)),
        "datetime_start": trial.start,
        "datetime_complete": trial.end,
        "duration": duration,
        **{f"params_{name}": str(value) for name, value in sorted(trial.params.items())},
        **{f"user_attrs_{name}": str(value) for name, value in trial.user_attrs.items()},
        "state": trial.state,
    }
