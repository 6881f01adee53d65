"""The tools that sweeps come from. The first that knows an input, or a header, has it."""

from typing import Any

from runtale.errors import InputError
from runtale.sweeps.columns.names import Prefixes, find_prefixes, key_of
from runtale.sweeps.sources.mlflow import MLflow
from runtale.sweeps.sources.optuna import Optuna
from runtale.sweeps.sources.ray import Ray
from runtale.sweeps.sources.sklearn import ScikitLearn
from runtale.sweeps.sources.source import Log, Source
from runtale.sweeps.sources.table import AnyTable
from runtale.sweeps.sources.wandb import WandB

SOURCES = (ScikitLearn(), Ray(), MLflow(), Optuna(), WandB(), AnyTable())


def open_log(given: Any, study: str | None) -> Log:
    log = next(filter(None, (source.open(given, study) for source in SOURCES)))
    if study is not None and log.study is None:
        raise InputError("Only Optuna storage holds studies. Leave the study's name out.")
    return log


def source_of(header: list[str]) -> tuple[Source, Prefixes]:
    keys = set(map(key_of, header))
    source = next(source for source in SOURCES if source.wrote(keys))
    return source, source.prefixes(find_prefixes(header))
