"""A visitor's inputs, and the work that jobs do on them. No Gradio is imported here."""

import os
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from runtale.errors import InputError
from runtale.hub import BUNDLED
from runtale.progress import Progress
from runtale.scorecards.api import read_comparison
from runtale.scorecards.scorecard import Scorecard
from runtale.sweeps.api import analyse
from runtale.sweeps.read import read_sweep
from runtale.tables import Document, open_document
from runtale.tables.table import distinct_names
from runtale.ui.jobs import Send

Given = Document | Path  # pasted text, or a file that the app itself stored
_REPORT_EVERY = 0.4  # seconds


@dataclass(frozen=True)
class Step:
    done: float
    text: str


def opened(source: Given) -> Document:
    if isinstance(source, Document):
        return source
    if not source.exists():
        raise InputError(f"{source.name} was deleted after an hour without use. Upload it again.")
    return open_document(source)


def keep(sources: Iterable[Given]) -> None:
    """Uploads are deleted by their age, so each use makes them new."""
    for source in sources:
        if isinstance(source, Path) and not source.is_relative_to(BUNDLED):
            with suppress(FileNotFoundError):
                os.utime(source)


def read_card(sources: Sequence[Given], progress: Progress | None, **options: Any) -> Scorecard:
    names = distinct_names(Path(source.name).stem for source in sources)
    return read_comparison(dict(zip(names, map(opened, sources), strict=True)), progress, **options)


def read_results(send: Send, sources: Sequence[Given], options: dict[str, Any]) -> None:
    send(read_card(sources, steps(send, 0, 1), **options))


def explain_once(send: Send, source: Given) -> None:
    send(analyse(read_sweep(opened(source))).to_dict())


def steps(send: Send, start: float, end: float) -> Progress:
    last = 0.0

    def report(done: float, text: str) -> None:
        nonlocal last
        if time.monotonic() - last > _REPORT_EVERY:
            last = time.monotonic()
            send(Step(start + done * (end - start), text))

    return report
