"""The tools that sweeps come from. The first that knows an input, or a header, has it."""

import os
import tempfile
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any

from runtale.errors import InputError
from runtale.files import user_path
from runtale.sweeps.columns.names import Prefixes, find_prefixes, key_of
from runtale.sweeps.sources.ax import Ax
from runtale.sweeps.sources.bayes_opt import BayesOpt
from runtale.sweeps.sources.database import Database, copy_database
from runtale.sweeps.sources.keras_tuner import KerasTuner
from runtale.sweeps.sources.mlflow import MLflow
from runtale.sweeps.sources.named_values import NamedValues
from runtale.sweeps.sources.optuna import Optuna
from runtale.sweeps.sources.optuna_console import OptunaConsole
from runtale.sweeps.sources.printed_tuning import PrintedTuning
from runtale.sweeps.sources.ray import Ray
from runtale.sweeps.sources.sklearn import ScikitLearn
from runtale.sweeps.sources.sklearn_console import ScikitLearnConsole
from runtale.sweeps.sources.smac import SMAC
from runtale.sweeps.sources.source import Log, Source
from runtale.sweeps.sources.table import AnyTable
from runtale.sweeps.sources.wandb import WandB
from runtale.tables import Document, open_document
from runtale.tables.document import SQLITE
from runtale.tables.folder import Folder, open_archive, open_folder
from runtale.wording import listed

SOURCES = (
    *(ScikitLearn(), Ray(), MLflow(), Optuna(), WandB(), KerasTuner(), Ax(), SMAC()),
    *(OptunaConsole(), ScikitLearnConsole(), BayesOpt(), PrintedTuning(), NamedValues()),
    AnyTable(),
)


def open_log(given: Any, study: str | None) -> Log:
    with ExitStack() as stack:
        given = _opened(given, stack)
        tool, log = next((s, found) for s in SOURCES if (found := _offer(s, given, study)))
    if study is not None and log.study is None:
        raise InputError(
            "Only a tool's database or folder holds studies. Leave the study's name out."
        )
    if isinstance(given, Folder):
        return replace(log, warnings=_other_tools(given, tool) + log.warnings)
    is_database = isinstance(given, Database)
    return replace(log, warnings=given.warnings + log.warnings) if is_database else log


def _other_tools(folder: Folder, read: Source) -> tuple[str, ...]:
    others = [source.name for source in SOURCES if source is not read and source.wrote_in(folder)]
    warning = (
        f"Only the runs of {read.name} were read, but the folder holds those of {listed(others)} "
        "too. To read another tool's, give its own folder or file."
    )
    return (warning,) * bool(others)


def _opened(given: Any, stack: ExitStack) -> Any:
    """A path or an upload as a Folder, a Database or a Document. Anything else stays."""
    if isinstance(given, str | os.PathLike):
        path = user_path(given)
        if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a long name)
            return open_folder(path)
        given = path if _start_of(path).startswith(SQLITE) else open_document(given)
    if (start := _start_of(given)).startswith(SQLITE):
        return copy_database(given, start, Path(stack.enter_context(tempfile.TemporaryDirectory())))
    return (isinstance(given, Document) and open_archive(given)) or given


def _start_of(given: object) -> bytes:
    if isinstance(given, Path) and os.path.isfile(given) and os.access(given, os.R_OK):  # noqa: PTH113
        with given.open("rb") as stream:  # never a pipe, which a look would consume
            return stream.read(20)
    return given.data[:20] if isinstance(given, Document) else b""


def _offer(source: Source, given: Any, study: str | None) -> Log | None:
    """A source takes its tool's files to have the shape that the tool gives them."""
    try:
        return source.open(given, study)
    except InputError:
        raise
    except (LookupError, TypeError, ValueError, AttributeError, OSError) as error:
        if not source.export:
            raise
        raise InputError(
            f"This is from {source.name}, but is damaged or from a version that Runtale cannot "
            f"read. Export a table instead: {source.export}."
        ) from error


def source_of(header: list[str]) -> tuple[Source, Prefixes]:
    keys = set(map(key_of, header))
    source = next(source for source in SOURCES if source.wrote(keys))
    return source, source.prefixes(find_prefixes(header))
