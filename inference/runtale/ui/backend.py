"""What the pages and the endpoints share: the narrator, the studies and the workers."""

import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from runtale.errors import InputError
from runtale.hub import locate
from runtale.narrator.api import narrate_cards
from runtale.narrator.linearise import Voice
from runtale.narrator.narration import Narration
from runtale.narrator.runtime.sessions import Device
from runtale.progress import Progress
from runtale.sweeps.analysis import Analysis
from runtale.sweeps.studies import FILE_NAME, load_studies
from runtale.ui import limits, work
from runtale.ui.jobs import Job, Workers
from runtale.ui.sweep_request import SweepRequest
from runtale.ui.sweep_work import explain_in_stages

QUICK_BYTES = 20_000  # reading this much takes less time than starting a process
# Runtale itself comes last: run from a checkout, the workers' parent may not find it.
_SLOW_IMPORTS = ["interpret.glassbox", "pandas", "pydantic", "scipy.stats", "runtale.ui.sweep_work"]


class Backend:
    """`model`, `device` and `studies` are the operator's choice. No visitor can change them."""

    def __init__(self, model: str | None, device: Device, studies: str | None) -> None:
        self.model, self.device = model, device
        self.studies = load_studies(locate(studies, [FILE_NAME]) if studies else None)
        self.sweep_workers = Workers(limits.SWEEP_WORKERS, limits.JOB_SECONDS)
        self.sweep_workers.warm_up(_SLOW_IMPORTS)
        self.reading_workers = Workers(limits.NARRATIONS, limits.JOB_SECONDS)
        # The allocator keeps a heap for each thread, so decoding stays on the same few.
        self._decoders = ThreadPoolExecutor(limits.NARRATIONS)
        self._owners: WeakKeyDictionary[Job, tuple[str | None, Workers]] = WeakKeyDictionary()
        self._listing = threading.Lock()

    def narrate(
        self,
        sources: Sequence[work.Given],
        voice: Voice = "plain",
        visitor: str | None = None,
        progress: Progress | None = None,
        **options: Any,
    ) -> Narration:
        """Several sources are compared. A visitor's earlier reading is stopped."""
        self._stop(visitor, self.reading_workers)
        if sum(len(work.opened(source).data) for source in sources) <= QUICK_BYTES:
            card = work.read_card(sources, None, **options)
        else:
            job = self._start(visitor, self.reading_workers, work.read_results, sources, options)
            card = _outcome(job, progress)
        decoding = self._decoders.submit(narrate_cards, [card], voice, self.model, self.device)
        return decoding.result()[0]

    def explain(self, upload: str | None, visitor: str | None) -> dict[str, Any]:
        if upload is None:
            raise InputError("There is no file. Upload a sweep's log.")
        return _outcome(self._start(visitor, self.sweep_workers, work.explain_once, Path(upload)))

    def start_sweep(self, visitor: str | None, request: SweepRequest, done: Analysis | None) -> Job:
        return self._start(visitor, self.sweep_workers, explain_in_stages, request, done)

    def leave(self, visitor: str | None) -> None:
        """Frees the workers of a visitor who has gone."""
        self._stop(visitor, self.sweep_workers)
        self._stop(visitor, self.reading_workers)

    def _start(self, visitor: str | None, workers: Workers, *call: Any) -> Job:
        job = Job(workers, *call)
        with self._listing:
            self._owners[job] = visitor, workers
        return job

    def _stop(self, visitor: str | None, workers: Workers) -> None:
        with self._listing:
            for job, owner in self._owners.items():
                if visitor and owner == (visitor, workers):
                    job.stop()


def _outcome(job: Job, progress: Progress | None = None) -> Any:
    for message in job:
        if not isinstance(message, work.Step):
            return message
        if progress is not None:
            progress(message.done, message.text)
    raise InputError("The work was stopped, since the connection was lost. Give the input again.")
