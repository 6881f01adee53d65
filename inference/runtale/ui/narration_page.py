"""The page that narrates a classifier's results."""

from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import gradio as gr

from runtale.errors import InputError
from runtale.hub import BUNDLED
from runtale.narrator.narration import Narration
from runtale.render import html
from runtale.render.narration import narration_outline
from runtale.render.outline import Outline
from runtale.tables import text_document
from runtale.ui import limits, widgets
from runtale.ui.backend import Backend
from runtale.ui.fields import parse_counts, parse_names
from runtale.ui.score_form import ScoreForm
from runtale.ui.widgets import QUIET, Updates, panel
from runtale.ui.work import Source

EXAMPLES = {
    "Fraud: a classification report": "fraud-report.txt",
    "Support tickets: a confusion matrix": "tickets-confusion.csv",
    "Screening test: typed scores": "screening-scores.txt",
    "Churn: several models": "churn-models.csv",
}
_BALANCE = {"Unknown": None, "Balanced": True, "Imbalanced": False}
_NO_CLASSES = ("", "", "Unknown")


@dataclass
class NarrationVisit:
    source: Source | None = None
    title: str = ""
    ratings: dict[str, str] = field(default_factory=dict)
    narration: Narration | None = None

    def take_away(self) -> tuple[Outline, object]:
        if self.narration is None:
            raise InputError("There is no result yet. Choose an example, or give some scores.")
        return narration_outline(self.narration, self.title), self.narration.to_dict()


class NarrationPage:
    """Its handlers take Gradio's values by component, as nearly all need every field."""

    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        title = next(iter(EXAMPLES))
        source = text_document(_example(title))
        self.opening = NarrationVisit(source, title, {}, backend.narrate(source))
        self.state = gr.State(NarrationVisit(), time_to_live=limits.SESSION_SECONDS)
        outline, _ = self.opening.take_away()
        with gr.Row(elem_classes="page"):
            with gr.Column(elem_classes="side"):
                with gr.Column(elem_classes="source"):
                    self._build_sources(title)
                with gr.Column(elem_classes="controls"):
                    self._build_controls()
                    widgets.downloads(self.state, NarrationVisit.take_away, "runtale-narration")
            with gr.Column(elem_classes="results"):
                with gr.Column(elem_classes="answer"):
                    self.status = panel(elem_id="narration-status")
                    self.answer = panel(html.answer(outline), elem_id="narration-answer")
                with gr.Column(elem_classes="details"):
                    self.details = panel(
                        html.sections(outline.sections), elem_id="narration-details"
                    )
        self._connect()

    def _build_sources(self, title: str) -> None:
        self.example = gr.Dropdown(list(EXAMPLES), label="Example results", filterable=False)
        with gr.Tabs():
            with gr.Tab("Paste"):
                self.text = gr.Textbox(
                    _example(title),
                    label="Scores, a report, a confusion matrix or predictions",
                    placeholder="accuracy: 93%\nprecision: 0.24\nrecall: 0.82",
                    lines=6,
                    max_lines=10,
                    autoscroll=False,
                    elem_classes="pasted",
                )
                self.submit = gr.Button("Narrate", variant="primary", size="md")
            with gr.Tab("Upload"):
                self.upload = gr.File(show_label=False, elem_id="results-file")
            with gr.Tab("Fill in"):
                self.form = ScoreForm()

    def _build_controls(self) -> None:
        first = _corrections(self.opening.narration)
        widgets.heading("What was understood")
        self.positive = gr.Dropdown(label="Positive class", filterable=False, **first[0])
        self.transpose = gr.Checkbox(label="Swap true and predicted classes", **first[1])
        typed = partial(gr.Textbox, max_length=limits.FIELD_CHARACTERS, max_lines=1)
        self.classes = typed(label="Class names, in order", placeholder="As given, or: ok, fraud")
        self.counts = typed(label="Class sizes", placeholder="As given, or: 9750, 250")
        self.balance = gr.Dropdown(list(_BALANCE), label="Balance, without sizes", filterable=False)
        self.class_fields = (self.classes, self.counts, self.balance)
        self.voice = gr.Radio(
            [("Plain", "plain"), ("Paper", "paper")], value="plain", label="Voice"
        )

    def _connect(self) -> None:
        self.inputs = {self.state, self.positive, self.transpose, self.voice, *self.class_fields}
        self.outputs = [self.state, self.example, self.text, self.status, self.answer, self.details]
        self.outputs += [self.positive, self.transpose, *self.class_fields]
        self.on([self.example.input], self._pick_example, self.example)
        self.on([self.submit.click], self._take_text, self.text)
        self.on([self.upload.upload], self._take_upload, self.upload)
        self.on([self.form.submit.click], self._take_form, *self.form.fields)
        self.on([self.positive.input, self.transpose.input, self.voice.input], self._correct)
        renamed = [self.classes.submit, self.classes.blur, self.counts.submit, self.counts.blur]
        self.on([*renamed, self.balance.input], self._rename)

    def on(self, events: list[Any], handler: Any, *fields: Any) -> Any:
        queue = {"concurrency_id": "narrations", "concurrency_limit": limits.NARRATIONS}
        return gr.on(events, handler, {*self.inputs, *fields}, self.outputs, **queue, **QUIET)

    def on_load(self, blocks: Any) -> None:
        def fill(visit: NarrationVisit) -> NarrationVisit:
            return visit if visit.source else NarrationVisit(**vars(self.opening))

        blocks.load(fill, self.state, self.state, **QUIET)

    def take_over(self, values: Updates, title: str, text: str) -> Updates:
        """Shows text that the visitor did not type, so their classes no longer apply."""
        blank = dict(zip(self.class_fields, _NO_CLASSES, strict=True))
        shown = self._begin(values | blank, NarrationVisit(text_document(text), title))
        return shown | blank | {self.text: text}

    def _pick_example(self, values: Updates) -> Any:
        title = values[self.example]
        if title is None or title == values[self.state].title:
            return gr.skip()
        return self.take_over(values, title, _example(title))

    def _take_text(self, values: Updates) -> Updates:
        try:
            return self._begin(values, NarrationVisit(limits.pasted(values[self.text])))
        except InputError as error:
            return self._refuse(NarrationVisit(), error)

    def _take_upload(self, values: Updates) -> Updates:
        path = Path(values[self.upload])
        return self._begin(values, NarrationVisit(path, path.name))

    def _take_form(self, values: Updates) -> Updates:
        try:
            source, ratings = self.form.read(values)
        except InputError as error:
            return self._refuse(NarrationVisit(), error)
        return self._begin(values, NarrationVisit(source, "", ratings))

    def _begin(self, values: Updates, visit: NarrationVisit) -> Updates:
        fresh = {self.state: visit, self.positive: None, self.transpose: False}
        example = visit.title if visit.title in EXAMPLES else None
        return self._correct(values | fresh) | {self.example: example}

    def _rename(self, values: Updates) -> Updates:
        names = parse_names(values[self.classes])
        before = values[self.state].narration
        if before and values[self.positive] in before.card.classes:
            # The positive class keeps its place in the order, under whatever name it now has.
            place = before.card.classes.index(values[self.positive])
            values[self.positive] = names[place] if names and len(names) == 2 else None
        return self._correct(values)

    def _correct(self, values: Updates) -> Updates:
        visit = values[self.state]
        try:
            if visit.source is None:
                raise InputError(widgets.EXPIRED)
            visit.narration = self.backend.narrate(
                visit.source,
                values[self.voice],
                classes=parse_names(values[self.classes]),
                class_counts=parse_counts(values[self.counts]),
                balanced=_BALANCE.get(values[self.balance]),
                ratings=visit.ratings,
                positive=values[self.positive],
                transpose=values[self.transpose],
            )
        except InputError as error:
            return self._refuse(visit, error)
        outline, _ = visit.take_away()
        positive, transpose = _corrections(visit.narration, values[self.transpose])
        return {
            self.state: visit,
            self.status: "",
            self.answer: html.answer(outline),
            self.details: html.sections(outline.sections),
            self.positive: gr.update(**positive),
            self.transpose: gr.update(**transpose),
        }

    def _refuse(self, visit: NarrationVisit, error: InputError) -> Updates:
        """The old result goes, so that it is not taken for the answer. The fields stay."""
        visit.narration = None
        cleared = {self.answer: "", self.details: ""}
        return {self.state: visit, self.status: widgets.problem(error), **cleared}


def _example(title: str) -> str:
    return (BUNDLED / "examples" / EXAMPLES[title]).read_text(encoding="utf-8").rstrip()


def _corrections(narration: Narration | None, flipped: bool = False) -> tuple[Updates, Updates]:
    """The settings of the positive class's field, and of the switch that flips a matrix."""
    assert narration is not None
    card = narration.card
    classes = list(card.classes) if card.positive else []
    return (
        {"choices": classes, "value": card.positive, "visible": bool(classes)},
        {"value": flipped, "visible": card.confusion is not None},
    )
