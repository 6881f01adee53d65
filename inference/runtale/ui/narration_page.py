"""The page that narrates a classifier's results. It passes events to its state, and draws it."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any

import gradio as gr

from runtale.errors import InputError
from runtale.hub import BUNDLED
from runtale.redaction import clean
from runtale.render import html
from runtale.render.narration import narration_outline
from runtale.tables import text_document
from runtale.ui import limits, widgets
from runtale.ui.backend import Backend
from runtale.ui.downloads import downloads
from runtale.ui.narration_controls import NarrationControls
from runtale.ui.narration_state import NarrationState, Origin, Question
from runtale.ui.new_states import NewStates
from runtale.ui.redrawing import Redrawing
from runtale.ui.score_form import ScoreForm
from runtale.ui.widgets import QUIET, Updates, panel
from runtale.wording import listed

EXAMPLES = {
    "Fraud: a classification report": "fraud-report.txt",
    "Tumours: predictions of a real model": "tumour-predictions.csv",
    "Support tickets: a confusion matrix": "tickets-confusion.csv",
    "Screening test: typed scores": "screening-scores.txt",
    "Churn: several models": "churn-models.csv",
}
_OPEN_VIEWS = ("thresholds", "models", "groups")
# From the state and Gradio's values by component. None if there is nothing new to ask.
Asker = Callable[[NarrationState, Updates], Question | None]


class NarrationPage:
    def __init__(self, backend: Backend, redrawing: Redrawing) -> None:
        self.backend, self.redrawing = backend, redrawing
        question = _example(next(iter(EXAMPLES)))
        narration = backend.narrate(question.sources)
        self.new_states = NewStates(lambda _: NarrationState(question, narration))
        opening = NarrationState(question, narration)
        self.state = gr.State(time_to_live=limits.SESSION_SECONDS)
        self.drawn = gr.Textbox(_drawn(opening), visible=False)
        answer, details = _panels(opening)
        with gr.Row(elem_classes="page"):
            with gr.Column(elem_classes="side"):
                with gr.Column(elem_classes="source"):
                    self._build_sources(question.title)
                with gr.Column(elem_classes="controls"):
                    self.controls = NarrationControls(opening)
                    downloads(self.state, NarrationState.take_away)
            with gr.Column(elem_classes="results"):
                with gr.Column(elem_classes="answer"):
                    self.status = panel(elem_id="narration-status")
                    self.answer = panel(answer, elem_id="narration-answer")
                with gr.Column(elem_classes="details"):
                    self.details = panel(details, elem_id="narration-details")
        self._connect()

    def on_input(self, events: list[Any], ask: Asker, *fields: Any) -> Any:
        def handle(values: Updates, request: gr.Request) -> Any:
            state = values[self.state] or self.new_states.of(request.session_hash)
            try:
                if (question := ask(state, values)) is None:
                    return gr.skip()
                state.give(self._narrator(request), question)
            except InputError as error:
                state.refuse(error)
            return self._changed(state)

        return self._on(events, handle, *fields)

    def _build_sources(self, title: str) -> None:
        self.example = gr.Dropdown(list(EXAMPLES), label="Example results", filterable=False)
        with gr.Tabs():
            with gr.Tab("Paste"):
                label = "Scores, a report, a confusion matrix or predictions"
                hint = "accuracy: 93%\nprecision: 0.24\nrecall: 0.82"
                self.text = widgets.paste_box(label, hint, 6, 10, _text_of(title))
                self.submit = gr.Button("Narrate", variant="primary", size="md")
            with gr.Tab("Upload"):
                upload = widgets.upload_box("results-file", "single")
            with gr.Tab("Compare"):
                rivals = widgets.upload_box("rival-files", "multiple")
                panel('<p class="hint">A file for each model. The best is narrated.</p>')
            with gr.Tab("Fill in"):
                self.form = ScoreForm()
        self.boxes: dict[Origin, Any] = {"upload": upload, "rivals": rivals}

    def _connect(self) -> None:
        def pick_example(state: NarrationState, values: Updates) -> Question | None:
            title, drawn = values[self.example], json.loads(values[self.drawn])
            return None if title in (None, drawn["example"]) else _example(title)

        def take_text(state: NarrationState, values: Updates) -> Question:
            return Question((limits.pasted(values[self.text]),), "Pasted text", origin="typed")

        def take_form(state: NarrationState, values: Updates) -> Question:
            source, ratings = self.form.read(values)
            return Question((source,), "Typed scores", ratings, origin="typed")

        # Its `input` also comes when it is only left, and could undo a newer upload.
        self.on_input([self.example.change], pick_example, self.example, self.drawn)
        self.on_input([self.submit.click, self.text.submit], take_text, self.text)
        self.on_input(self.form.events, take_form, *self.form.fields)
        for origin, box in self.boxes.items():
            self.on_input([box.upload, box.delete, box.clear], partial(_uploaded, origin, box), box)
        fields = self.controls.fields.values()
        self._on(self.controls.events, self._correct, self.drawn, self.controls.voice, *fields)

        outputs = [self.drawn, self.example, self.text, *self.boxes.values()]
        outputs += [self.answer, self.details, *self.controls.outputs]
        self.redrawing.by(self._draw, [self.state, self.drawn], self.status, outputs)

    def _on(self, events: list[Any], handler: Any, *fields: Any) -> Any:
        """Through the queue, since the work is done before the answer is sent."""
        outputs = [self.state, self.redrawing.signal]
        settings = QUIET | {"show_progress": "minimal", "show_progress_on": self.answer}
        settings |= {"concurrency_id": "narration page", "concurrency_limit": limits.PAGE_EVENTS}
        inputs = {self.state, *fields}
        event = gr.on(events, handler, inputs, outputs, js=widgets.CUT_SHORT, **settings)
        self.redrawing.on_failure(event)
        return event

    def _narrator(self, request: gr.Request) -> Any:
        return partial(self.backend.narrate, visitor=request.session_hash, progress=gr.Progress())

    def _correct(self, values: Updates, request: gr.Request) -> Any:
        state: NarrationState | None = values[self.state]
        drawn = json.loads(values[self.drawn])
        serial, before = drawn["serial"], drawn["values"]
        if state is None and serial:
            return self.redrawing.wanted()  # which says that it has expired
        state = state or self.new_states.of(request.session_hash)
        if serial != state.serial:
            return gr.skip()
        fields = self.controls.fields.items()
        chosen = {name: values[field] for name, field in fields if values[field] != before[name]}
        changed = state.correct(self._narrator(request), chosen, values[self.controls.voice])
        return self._changed(state) if changed else gr.skip()

    def _changed(self, state: NarrationState) -> Updates:
        return self.redrawing.wanted() | {self.state: state}

    def _draw(self, state: NarrationState | None, drawn: str) -> Updates:
        if state is None:
            return {self.status: widgets.problem(widgets.EXPIRED)}
        with state.lock:
            question, is_new = state.question, state.serial != json.loads(drawn)["serial"]
            return {
                self.drawn: _drawn(state),
                self.example: _example_of(state),
                self.status: state.problem and widgets.problem(state.problem),
                **dict(zip((self.answer, self.details), _panels(state), strict=True)),
                **self.controls.show(state),
                **(self._sources(question) if is_new and question.origin else {}),
            }

    def _sources(self, question: Question) -> Updates:
        """A file that is no longer the input is not left on show."""
        updates: Updates = {box: None for own, box in self.boxes.items() if own != question.origin}
        if question.origin == "offered":
            updates[self.text] = getattr(question.sources[0], "text", "")
        return updates


def _drawn(state: NarrationState) -> str:
    """Sent back with each event, to tell what the visitor changed from what is only out of date."""
    shown = {"serial": state.serial, "example": _example_of(state), "values": state.values}
    return json.dumps(shown)


def _example_of(state: NarrationState) -> str | None:
    return state.question.title if state.question.title in EXAMPLES else None


def _uploaded(origin: Origin, box: Any, state: NarrationState, values: Updates) -> Question:
    paths = limits.uploaded(values[box])
    title = listed(clean(path.name) for path in paths) if paths else ""
    return Question(paths, title, origin=origin)


def _text_of(title: str) -> str:
    return (BUNDLED / "examples" / EXAMPLES[title]).read_text(encoding="utf-8").rstrip()


def _example(title: str) -> Question:
    return Question((text_document(_text_of(title)),), title, origin="offered")


def _panels(state: NarrationState) -> tuple[str, str]:
    if (narration := state.narration) is None:
        return "", ""
    outline = narration_outline(narration, state.question.title)
    details = [section for section in outline.sections if section.key != "reading"]
    return html.answer(outline), html.folds(details, _OPEN_VIEWS)
