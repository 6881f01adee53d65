"""What the pages and the endpoints share: the narrator, the studies and the workers."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from runtale.errors import InputError
from runtale.hub import locate
from runtale.narrator.api import narrate_cards
from runtale.narrator.linearise import Voice
from runtale.narrator.narration import Narration
from runtale.narrator.runtime.sessions import Device
from runtale.progress import Progress
from runtale.scorecards.api import read_scorecard
from runtale.sweeps.studies import FILE_NAME, load_studies
from runtale.ui import limits, work
from runtale.ui.jobs import Job, Workers

QUICK_BYTES = 20_000  # reading this much takes less time than starting a process
# Runtale itself comes last: run from a checkout, the workers' parent may not find it.
_SLOW_IMPORTS = ["interpret.glassbox", "pandas", "pydantic", "scipy.stats", "runtale.ui.work"]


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

    def narrate(
        self,
        source: work.Given,
        voice: Voice = "plain",
        progress: Progress | None = None,
        **options: Any,
    ) -> Narration:
        document = work.opened(source)
        if len(document.data) <= QUICK_BYTES:
            card = read_scorecard(document, **options)
        else:
            for message in Job(self.reading_workers, work.read_results, source, options):
                if not isinstance(message, work.Step):
                    card = message
                elif progress is not None:
                    progress(message.done, message.text)
        decoding = self._decoders.submit(narrate_cards, [card], voice, self.model, self.device)
        return decoding.result()[0]

    def explain(self, upload: str | None) -> dict[str, Any]:
        if upload is None:
            raise InputError("There is no file. Upload a sweep's log.")
        (result,) = Job(self.sweep_workers, work.explain_once, Path(upload))
        return result
