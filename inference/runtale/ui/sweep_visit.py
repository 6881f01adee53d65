"""One visitor's place on the sweep page."""

from dataclasses import dataclass

from runtale.errors import InputError
from runtale.render.outline import Outline
from runtale.render.sweep import sweep_outline
from runtale.sweeps.analysis import Analysis
from runtale.sweeps.results import Transfer
from runtale.sweeps.storage import to_plain
from runtale.sweeps.studies import Studies
from runtale.ui.jobs import Job
from runtale.ui.work import SweepRequest, Understood


@dataclass
class SweepVisit:
    """It holds a request for the visitor's own sweep, or else the name of a precomputed one."""

    request: SweepRequest | None = None
    precomputed: str | None = None
    job: Job | None = None
    understood: Understood | None = None
    title: str = ""
    credit: str = ""
    analysis: Analysis | None = None
    transfer: Transfer | None = None
    run: int | None = None  # the row that is broken down

    def stop(self) -> None:
        if self.job:
            self.job.stop()

    def start(self, request: SweepRequest | None) -> None:
        self.stop()
        self.request, self.credit = request, ""
        self.precomputed = self.job = self.analysis = self.transfer = self.run = None

    def open(self, studies: Studies, name: str, objective: str | None = None) -> None:
        """`objective` is kept if this study has it."""
        self.start(None)
        analyses = studies.analyses[name]
        objective = objective if objective and objective in analyses else next(iter(analyses))
        self.precomputed, self.analysis = name, analyses[objective]
        self.title = f"{studies.title}: {name}"
        self.credit = f"Precomputed from the runs of {studies.credit}."
        self.transfer = studies.transfers.get(objective)
        settings = tuple(item.column for item in self.analysis.hyperparameters)
        self.understood = Understood(list(analyses), objective, self.analysis.direction, settings)

    def outline(self) -> Outline:
        return sweep_outline(
            self._result(), self.title, transfer=self.transfer, run=self.run, credit=self.credit
        )

    def take_away(self) -> tuple[Outline, object]:
        transfer = {"transfer": to_plain(self.transfer)} if self.transfer else {}
        return self.outline(), self._result().to_dict() | transfer

    def _result(self) -> Analysis:
        if self.analysis is None:
            raise InputError("There is no result yet. Choose an example, or give a sweep.")
        return self.analysis
