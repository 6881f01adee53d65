"""The work that jobs do, and the messages that they send. No Gradio is imported here."""

import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from runtale.errors import InputError, naming
from runtale.progress import Progress
from runtale.redaction import clean
from runtale.scorecards.api import read_scorecard
from runtale.sweeps.api import analyse, analyse_in_stages, transfer
from runtale.sweeps.read import read_sweep
from runtale.sweeps.split import split_if_asked
from runtale.sweeps.sweep import Sweep
from runtale.tables import Document, open_document, read_table
from runtale.ui import limits
from runtale.ui.jobs import Send

Given = Document | Path  # pasted text, or a file that the app itself stored
_REPORT_EVERY = 0.4  # seconds


@dataclass(frozen=True)
class SweepRequest:
    """The sources and the visitor's corrections. What is None or empty is inferred."""

    sources: tuple[Given, ...]
    objective: str | None = None
    direction: str | None = None
    hyperparameters: tuple[str, ...] = ()  # of the part shown
    ignore: tuple[str, ...] = ()  # likewise
    roles: tuple[tuple[str, str], ...] = ()  # likewise
    study: str | None = None
    by: str | None = None
    part: str | None = None


@dataclass(frozen=True)
class Step:
    done: float
    text: str


@dataclass(frozen=True)
class Understood:
    """As much as could be read: after an error, only the columns."""

    columns: list[str]
    objective: str | None = None
    direction: str | None = None
    hyperparameters: tuple[str, ...] = ()
    parts: tuple[str, ...] = ()
    part: str | None = None
    excluded: dict[str, str] = field(default_factory=dict)
    roles: Mapping[str, str] = field(default_factory=dict)


def opened(source: Given) -> Document:
    if isinstance(source, Document):
        return source
    if not source.exists():
        raise InputError(
            f"Uploads are deleted after {limits.UPLOAD_SECONDS // 60} minutes. "
            f"Upload {source.name} again."
        )
    return open_document(source)


def read_results(send: Send, source: Given, options: dict[str, Any]) -> None:
    send(read_scorecard(opened(source), _steps(send, 0, 1), **options))


def explain_once(send: Send, source: Given) -> None:
    send(analyse(read_sweep(opened(source))).to_dict())


def explain_in_stages(send: Send, request: SweepRequest) -> None:
    """Sends what was understood, the analysis each time it has grown, then any transfer."""
    send(Step(0.02, "Reading"))
    sweeps = _read(send, request)
    name = request.part if request.part in sweeps else next(iter(sweeps))
    sweep = sweeps[name]
    columns, settings = list(sweep.runs.columns), tuple(sweep.hyperparameters)
    parts = tuple(sweeps)
    way = sweep.direction if sweep.direction_known else None  # so that either can be chosen
    read = sweep.objective, way, settings, parts, name, sweep.excluded, sweep.roles
    send(Understood(columns, *read))
    for analysis in analyse_in_stages(sweep, _steps(send, 0.05, 0.45)):
        send(analysis)
    analysis.failures(_steps(send, 0.45, 0.7))
    send(analysis)
    analysis.data_size(_steps(send, 0.7, 0.9))
    send(analysis)
    if len(sweeps) > 1:
        send(transfer(sweeps, progress=_steps(send, 0.9, 1)))


def _read(send: Send, request: SweepRequest) -> dict[str, Sweep]:
    sources: dict[str, Given] = {}
    for number, source in enumerate(request.sources, 1):
        sources[f"{source.name} ({number})" if source.name in sources else source.name] = source
    shown = request.part if request.part in sources else next(iter(sources))
    sweeps = {}
    for name, source in sources.items():
        document = opened(source)
        with naming(name, len(sources) > 1):
            try:
                sweeps[name] = read_sweep(
                    document,
                    objective=request.objective,
                    direction=request.direction,
                    hyperparameters=request.hyperparameters if name == shown else None,
                    ignore=request.ignore if name == shown else None,
                    study=request.study,
                    roles=dict(request.roles) if name == shown else None,
                )
            except InputError:
                with suppress(InputError):  # so that the visitor can choose among the columns
                    send(Understood(list(map(clean, read_table(document).header))))
                raise
    return split_if_asked(sweeps, request.by)


def _steps(send: Send, start: float, end: float) -> Progress:
    last = 0.0

    def report(done: float, text: str) -> None:
        nonlocal last
        if time.monotonic() - last > _REPORT_EVERY:
            last = time.monotonic()
            send(Step(start + done * (end - start), text))

    return report
