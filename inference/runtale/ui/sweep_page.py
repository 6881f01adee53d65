"""The page that explains a sweep."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import gradio as gr
from markupsafe import escape

from runtale.errors import InputError
from runtale.hub import BUNDLED
from runtale.render import html
from runtale.render.outline import Alert
from runtale.sweeps.analysis import Analysis
from runtale.sweeps.results import Transfer
from runtale.ui import limits, widgets
from runtale.ui.backend import Backend
from runtale.ui.jobs import Job
from runtale.ui.sweep_controls import SweepControls
from runtale.ui.sweep_visit import SweepVisit
from runtale.ui.widgets import QUIET, Updates, panel
from runtale.ui.work import Step, SweepRequest, Understood, explain_in_stages
from runtale.wording import number

LIVE_EXAMPLE = "Neural network (scikit-learn)"
MOST_RUNS_LISTED = 300
_LIVE_SOURCES = (BUNDLED / "examples" / "sweep.csv",)
_UNCHANGED = gr.skip()


class SweepPage:
    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.first_study = next(iter(backend.studies.analyses))
        opening = self._opening(SweepVisit())
        self.state = gr.State(
            SweepVisit(), time_to_live=limits.SESSION_SECONDS, delete_callback=SweepVisit.stop
        )
        with gr.Row(elem_classes="page"):
            with gr.Column(elem_classes="side"):
                with gr.Column(elem_classes="source"):
                    self._build_sources()
                with gr.Column(elem_classes="controls"):
                    self.controls = SweepControls(opening)
                    widgets.downloads(self.state, SweepVisit.take_away, "runtale-sweep")
            with gr.Column(elem_classes="results"):
                self._build_results(opening)
        self._connect()

    def _build_sources(self) -> None:
        studies = [(f"{name}, precomputed", name) for name in self.backend.studies.analyses]
        self.example = gr.Dropdown(
            [*studies, LIVE_EXAMPLE],
            value=self.first_study,
            label="Example sweep",
            filterable=False,
        )
        with gr.Tabs():
            with gr.Tab("Upload a sweep"):
                self.upload = gr.File(file_count="multiple", show_label=False, elem_id="sweep-file")
            with gr.Tab("Paste a sweep"):
                hint = "lr,layers,val_loss\n0.001,2,0.41\n0.01,4,0.37"
                self.text = widgets.paste_box("A header, then a row for each run", hint, 5, 8)
                self.submit = gr.Button("Explain", variant="primary", size="md")
        panel(
            '<p class="hint">From Optuna, W&amp;B, MLflow, scikit-learn, Ray Tune, Keras Tuner, '
            "Ax, SMAC or a spreadsheet. Zip a folder first. Several files are compared.</p>"
        )

    def _build_results(self, visit: SweepVisit) -> None:
        first = self._panels(visit)
        with gr.Column(elem_classes="answer"):
            with gr.Row(elem_classes="status"):
                self.status = panel(elem_id="sweep-status")
                self.stop = gr.Button("Stop", size="sm", visible=False, scale=0, min_width=70)
            self.answer = panel(first[0], elem_id="sweep-answer")
        with gr.Column(elem_classes="details"):
            self.details = panel(first[1], elem_id="sweep-details")
            self.breakdown = panel(first[2], elem_id="sweep-run")
            with gr.Row(elem_classes="run-choice"):
                self.run = gr.Dropdown([], label="Break down another run", visible=False)
                self.narrate = gr.Button("Narrate the best run's scores", size="md", visible=False)

    def _connect(self) -> None:
        outputs = [self.state, self.example, self.status, self.stop, self.answer, self.details]
        outputs += [self.breakdown, self.run, self.narrate, self.upload]
        outputs += [self.controls.excluded, *self.controls.fields.values()]
        shared = {"concurrency_id": "sweeps", "concurrency_limit": limits.SWEEP_REQUESTS, **QUIET}

        def on(event: Callable[..., Any], handler: Callable[..., Any], field: Any) -> None:
            event(handler, [self.state, field], outputs, **shared)

        on(self.example.input, self._pick_example, self.example)
        on(self.upload.upload, self._take_upload, self.upload)
        on(self.submit.click, self._take_text, self.text)
        for name, field in self.controls.fields.items():
            event = field.submit if isinstance(field, gr.Textbox) else field.input
            on(event, partial(self._correct, name), field)
        self.run.input(self._pick_run, [self.state, self.run], self.breakdown, **QUIET)
        self.stop.click(self._stop, self.state, [self.status, self.stop], **QUIET)

    def on_load(self, blocks: Any) -> None:
        blocks.load(self._opening, self.state, self.state, **QUIET)

    def _opening(self, visit: SweepVisit) -> SweepVisit:
        if visit.request is None and visit.precomputed is None:
            visit.open(self.backend.studies, self.first_study)
        return visit

    def _pick_example(self, visit: SweepVisit, name: str | None) -> Iterator[Updates]:
        if name == LIVE_EXAMPLE and not (visit.request and visit.request.sources == _LIVE_SOURCES):
            yield from self._explain(visit, SweepRequest(_LIVE_SOURCES), {self.upload: None})
        elif name and name not in (LIVE_EXAMPLE, visit.precomputed):
            objective = visit.understood and visit.understood.objective
            yield self._show_study(visit, name, objective) | {self.upload: None}
        else:
            yield _UNCHANGED

    def _take_upload(self, visit: SweepVisit, paths: list[str] | None) -> Iterator[Updates]:
        if not paths or len(paths) > limits.UPLOADS_AT_ONCE:
            advice = f"Upload from 1 to {limits.UPLOADS_AT_ONCE} files at a time."
            yield {self.status: widgets.problem(advice)}
        else:
            request = SweepRequest(tuple(map(Path, paths)))
            yield from self._explain(visit, request, {self.example: None})

    def _take_text(self, visit: SweepVisit, text: str) -> Iterator[Updates]:
        try:
            request = SweepRequest((limits.pasted(text),))
        except InputError as error:
            yield {self.status: widgets.problem(error)}
        else:
            yield from self._explain(visit, request, {self.example: None, self.upload: None})

    def _correct(self, field: str, visit: SweepVisit, value: Any) -> Iterator[Updates]:
        if visit.precomputed and visit.analysis:
            changed = value != visit.analysis.objective
            yield self._show_study(visit, visit.precomputed, value) if changed else _UNCHANGED
        elif visit.request is None:
            yield {self.status: widgets.problem(widgets.EXPIRED)}
        elif request := self.controls.corrected(visit, field, value):
            yield from self._explain(visit, request, {})
        else:
            yield _UNCHANGED

    def _show_study(self, visit: SweepVisit, name: str, objective: Any) -> Updates:
        visit.open(self.backend.studies, name, objective)
        return {self.state: visit} | self._idle() | self._shown(visit) | self.controls.show(visit)

    def _explain(
        self, visit: SweepVisit, request: SweepRequest, also: Updates
    ) -> Iterator[Updates]:
        if not visit.request or visit.request.sources != request.sources:
            visit.understood = None
        visit.start(request)
        job = visit.job = Job(self.backend.sweep_workers, explain_in_stages, request)
        waiting = {self.state: visit, self.status: _progress(Step(0, "Waiting for a free worker"))}
        yield waiting | {self.stop: gr.update(visible=True)} | self._shown(visit) | also
        try:
            for message in job:
                yield self._receive(visit, message)
            last = self._idle()
        except InputError as error:
            last = self._idle(widgets.problem(error)) | self.controls.show(visit)
        # A job that was stopped, or replaced by another, has no more to say.
        yield _UNCHANGED if job.stopped else last

    def _receive(self, visit: SweepVisit, message: object) -> Updates:
        match message:
            case Step():
                return {self.status: _progress(message)}
            case Understood():
                if message.objective is None and visit.understood:  # only columns, after an error
                    message = replace(visit.understood, columns=message.columns)
                visit.understood, visit.title = message, message.part or ""
                if visit.request and visit.request.by:
                    visit.title = f"{visit.request.by} = {visit.title}"
                return self.controls.show(visit)
            case Analysis():
                visit.analysis = message
            case Transfer():
                visit.transfer = message
        return self._shown(visit)

    def _stop(self, visit: SweepVisit) -> Updates:
        visit.stop()
        note = "Stopped." + " What was finished is shown below." * bool(visit.analysis)
        return self._idle(html.block(Alert(note, "note")))

    def _idle(self, status: str = "") -> Updates:
        return {self.status: status, self.stop: gr.update(visible=False)}

    def _pick_run(self, visit: SweepVisit, row: int | None) -> Any:
        if visit.analysis is None or not visit.analysis.has_runs:
            return _UNCHANGED
        visit.run = row
        return self._panels(visit)[2]

    def _panels(self, visit: SweepVisit) -> tuple[str, str, str]:
        """The answer, the details, and the last section, which has a control of its own."""
        if visit.analysis is None:
            return "", "", ""
        outline = visit.outline()
        details = [section for section in outline.sections if section.key != "run"]
        run = outline.sections[len(details) :]
        return html.answer(outline), html.sections(details), html.sections(run)

    def _shown(self, visit: SweepVisit) -> Updates:
        analysis = visit.analysis
        runs = analysis.finished_runs() if analysis and analysis.has_runs else []
        if len(runs) > MOST_RUNS_LISTED:
            runs[MOST_RUNS_LISTED // 2 : -MOST_RUNS_LISTED // 2] = []  # the best and the worst stay
        choices = [(f"{run.label} ({number(run.score, 4)})", run.index) for run in runs]
        return {
            **dict(
                zip((self.answer, self.details, self.breakdown), self._panels(visit), strict=True)
            ),
            self.run: gr.update(choices=choices, value=visit.run, visible=bool(runs)),
            self.narrate: gr.update(visible=bool(analysis and analysis.best.scores)),
        }


def _progress(step: Step) -> str:
    bar = f'<progress value="{step.done:.2f}"></progress>'
    return f'<label class="working">{escape(step.text)}…{bar}</label>'
