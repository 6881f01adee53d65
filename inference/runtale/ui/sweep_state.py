"""The one state of the sweep page. Its result, controls and downloads are all derived from it."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import Any

from runtale.errors import InputError
from runtale.render.outline import Alert, Outline
from runtale.render.sweep import sweep_outline
from runtale.sweeps.analysis import Analysis
from runtale.sweeps.results import Transfer
from runtale.sweeps.storage import to_plain
from runtale.sweeps.studies import Studies
from runtale.ui.jobs import Job
from runtale.ui.sweep_request import SweepRequest, Understood
from runtale.ui.sweep_work import Caveat
from runtale.ui.work import Given, Step, keep

_UNFINISHED = "The work was stopped before it had finished, so views may be missing."
_SERIALS = count()


@dataclass(frozen=True)
class Answer:
    """A request, and as much as has come of it."""

    request: SweepRequest = field(default_factory=SweepRequest)
    example: str | None = None
    read: Understood = field(default_factory=Understood)
    analysis: Analysis | None = None
    transfer: Transfer | None = None
    caveats: tuple[str, ...] = ()
    credit: str = ""
    run: int | None = None  # the row that is broken down
    is_whole: bool = False
    serial: int = field(default_factory=_SERIALS.__next__)  # new with each analysis

    @property
    def checked(self) -> Analysis | None:
        """The analysis, once it is more than a first look."""
        return self.analysis if self.analysis and self.analysis.fit.trust != "pending" else None

    @property
    def is_precomputed(self) -> bool:
        return bool(self.example) and not self.request.sources


class SweepState:
    """`start(request, done)` begins a job. Whoever calls a method must hold `lock`."""

    def __init__(self, studies: Studies, start: Callable[..., Job]) -> None:
        self.lock = threading.Lock()
        self._studies, self._start = studies, start
        self._job: Job | None = None
        self._last_good: Answer | None = None  # while a correction of it is being tried
        self.answer, self.problem = Answer(), ""
        self.step: Step | None = None  # while working
        self.tries = 0  # at a correction: after each, the controls are put right
        self.may_list_files = False  # in the browser's upload box
        self.open(next(iter(studies.analyses)))

    @property
    def values(self) -> dict[str, Any]:
        return self.answer.request.values(self.answer.read)

    @property
    def is_stopped(self) -> bool:
        """Whether there is work left that nothing is doing."""
        is_cut_short = bool(self.answer.checked) or not self.problem
        is_owed = bool(self.answer.request.sources) and not self.answer.is_whole
        return is_owed and is_cut_short and self.step is None

    @property
    def shows_another_input(self) -> bool:
        """Than uploads: an example, or pasted text."""
        is_pasted = any(not isinstance(source, Path) for source in self.answer.request.sources)
        return bool(self.answer.example) or is_pasted

    def open(self, name: str, objective: str | None = None) -> None:
        """Shows a precomputed study."""
        studies, analyses = self._studies, self._studies.analyses[name]
        objective = objective if objective and objective in analyses else next(iter(analyses))
        analysis = analyses[objective]
        settings = tuple(item.column for item in analysis.hyperparameters)
        read = Understood(
            title=f"{studies.title}: {name}",
            columns=((*analyses, *settings),),
            objectives=(objective,),
            direction=analysis.direction,
            hyperparameters=settings,
        )
        transfer = studies.transfers.get(objective)
        credit = f"Precomputed from the runs of {studies.credit}."
        self._show(Answer(SweepRequest(), name, read, analysis, transfer, (), credit, None, True))

    def give(self, sources: tuple[Given, ...], example: str | None = None) -> None:
        """These are now the inputs: what is not among them is gone, with its result."""
        if sources != self.answer.request.sources or not self.answer.analysis:
            self._show(Answer(self.answer.request.with_sources(sources), example))

    def refuse(self, problem: str) -> None:
        """For an input that never gets as far as a job."""
        self._show(Answer())
        self.problem = problem

    def correct(self, control: str, value: Any) -> None:
        self.tries += 1
        answer = self.answer
        request, read = answer.request, answer.read
        if (value or None) == (self.values[control] or None):
            return
        if answer.is_precomputed and answer.example and control == "objective":
            self.open(answer.example, value)
        elif request.sources and control == "part":
            file = request.names.index(value) if len(request.sources) > 1 else 0
            bare = Understood(file, parts=read.parts, part=value, columns=read.columns)
            self._show(Answer(replace(request, part=value), answer.example, bare))
        elif request.sources and read.objectives:
            corrected = request.corrected(read, control, value)
            if corrected.corrections == request.corrections:
                return
            last_good = answer if answer.checked else self._last_good
            self._show(Answer(corrected, answer.example, read))
            self._last_good = last_good

    def break_down(self, run: int | None) -> None:
        if self.answer.analysis and self.answer.analysis.has_runs:
            self.answer = replace(self.answer, run=run)

    def stop(self) -> None:
        """A correction that has given nothing yet is undone."""
        if self._job and self._last_good and not self.answer.checked:
            self.answer, self.problem = self._last_good, "That change was stopped, and not applied."
        self._end_job()

    def resume(self) -> None:
        if self.is_stopped:
            self.answer, self.problem = replace(self.answer, caveats=()), ""
            self._work()

    def catch_up(self) -> None:
        """Takes in what the job has sent since the last look."""
        keep(self.answer.request.sources)
        if (job := self._job) is None:
            return
        try:
            for message in job.ready():
                self._receive(message)
        except InputError as error:
            self._end_job()
            self.problem = str(error)
            if self._last_good and not self.answer.checked:
                self.answer = self._last_good
                self.problem = f"That change was not applied. {error}"
            elif not self.answer.checked:
                self.answer = replace(self.answer, analysis=None)
        else:
            if job.is_done or job.stopped:
                self.answer = replace(self.answer, is_whole=job.is_done)
                self.stop()

    def outline(self) -> Outline:
        answer = self.answer
        if answer.analysis is None:
            raise InputError("There is no result yet. Choose an example, or give a sweep.")
        choices = {"transfer": answer.transfer, "run": answer.run, "credit": answer.credit}
        outline = sweep_outline(answer.analysis, answer.read.title, **choices)
        cautions = (Alert(caveat, "caution") for caveat in answer.caveats)
        return replace(outline, answer=[*outline.answer, *cautions])

    def take_away(self) -> tuple[Outline, dict[str, Any]]:
        answer, outline = self.answer, self.outline()
        assert answer.analysis is not None
        about = {"source": answer.read.title, "finished": answer.is_whole}
        data = {"input": about | {"cautions": list(answer.caveats)}} | answer.analysis.to_dict()
        if answer.transfer:
            data["transfer"] = to_plain(answer.transfer)
        if not answer.is_whole:
            text = (
                _UNFINISHED if self.is_stopped else "This was saved before the work had finished."
            )
            outline = replace(outline, answer=[Alert(text, "caution"), *outline.answer])
        return outline, data

    def _show(self, answer: Answer) -> None:
        self._end_job()
        self.answer, self.problem, self._last_good = answer, "", None
        if answer.request.sources:
            self._work()

    def _end_job(self) -> None:
        if self._job:
            self._job.stop()
        self._job = self.step = None

    def _work(self) -> None:
        self._job = self._start(self.answer.request, self.answer.checked)
        self.step = Step(0, "Waiting for a free worker")

    def _receive(self, message: object) -> None:
        answer = self.answer
        match message:
            case Step():
                self.step = message
            case Understood():
                self.answer = replace(answer, read=message)
            case Caveat():
                self.answer = replace(answer, caveats=(*answer.caveats, message.text))
            case Analysis():
                self.answer = replace(answer, analysis=message, serial=next(_SERIALS))
            case Transfer():
                self.answer = replace(answer, transfer=message)
