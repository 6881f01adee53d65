"""The page that narrates a classifier's results."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import gradio as gr

from runtale.errors import InputError
from runtale.hub import BUNDLED
from runtale.narrator.narration import Narration
from runtale.options import parse_counts, parse_names
from runtale.render import html
from runtale.render.narration import narration_outline
from runtale.render.outline import Outline
from runtale.tables import text_document
from runtale.ui import limits, widgets
from runtale.ui.backend import Backend
from runtale.ui.decision_form import DecisionForm
from runtale.ui.score_form import ScoreForm
from runtale.ui.widgets import QUIET, Updates, panel
from runtale.ui.work import Given

EXAMPLES = {
    "Fraud: a classification report": "fraud-report.txt",
    "Support tickets: a confusion matrix": "tickets-confusion.csv",
    "Screening test: typed scores": "screening-scores.txt",
    "Churn: several models": "churn-models.csv",
}
Ratings = dict[str, str] | None
_BALANCE = {"Unknown": None, "Balanced": True, "Imbalanced": False}
_NO_CLASSES = ("", "", "Unknown")


@dataclass
class NarrationVisit:
    source: Given | None = None
    title: str = ""
    narration: Narration | None = None
    ratings: Ratings = None
    positive: str | None = None  # only if the visitor chose it
    probability_of: str | None = None  # likewise
    turn: int = 0  # counts requests, so that a slow answer cannot replace a later one

    def start(self, source: Given | None, title: str, ratings: Ratings = None) -> None:
        self.source, self.title, self.ratings, self.positive = source, title, ratings, None
        self.probability_of = None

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
        narration = backend.narrate(source)
        self.opening = NarrationVisit(source, title, narration)
        self.state = gr.State(NarrationVisit(), time_to_live=limits.SESSION_SECONDS)
        outline = narration_outline(narration, title)
        with gr.Row(elem_classes="page"):
            with gr.Column(elem_classes="side"):
                with gr.Column(elem_classes="source"):
                    self._build_sources(title)
                with gr.Column(elem_classes="controls"):
                    self._build_controls(narration)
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
                label = "Scores, a report, a confusion matrix or predictions"
                hint = "accuracy: 93%\nprecision: 0.24\nrecall: 0.82"
                self.text = widgets.paste_box(label, hint, 6, 10, _example(title))
                self.submit = gr.Button("Narrate", variant="primary", size="md")
            with gr.Tab("Upload"):
                self.upload = gr.File(show_label=False, elem_id="results-file")
            with gr.Tab("Fill in"):
                self.form = ScoreForm()

    def _build_controls(self, narration: Narration) -> None:
        first = _corrections(narration)
        widgets.heading("What was understood")
        self.positive = gr.Dropdown(label="Positive class", filterable=False, **first[0])
        self.owner = gr.Dropdown(label="The probabilities are of", filterable=False, **first[2])
        self.transpose = gr.Checkbox(label="Swap true and predicted classes", **first[1])
        self.decision = DecisionForm()
        typed = partial(gr.Textbox, max_length=limits.FIELD_CHARACTERS, max_lines=1)
        self.classes = typed(label="Class names, in order", placeholder="As given, or: ok, fraud")
        self.counts = typed(label="Class sizes", placeholder="As given, or: 9750, 250")
        self.balance = gr.Dropdown(list(_BALANCE), label="Balance, without sizes", filterable=False)
        self.apply = gr.Button("Apply to the classes", size="sm")
        self.class_fields = (self.classes, self.counts, self.balance)
        self.voice = gr.Radio(
            [("Plain", "plain"), ("Paper", "paper")], value="plain", label="Voice"
        )

    def _connect(self) -> None:
        self.inputs = {self.state, self.transpose, self.voice, *self.class_fields}
        self.inputs |= {*self.decision.fields}
        self.outputs = [self.state, self.example, self.text, self.status, self.answer, self.details]
        self.outputs += [self.positive, self.owner, self.transpose, *self.class_fields]
        self.outputs += [*self.decision.fields, self.decision.apply]
        self.on([self.example.input], self._pick_example, self.example)
        self.on([self.submit.click], self._take_text, self.text)
        self.on([self.upload.upload], self._take_upload, self.upload)
        self.on([self.form.submit.click], self._take_form, *self.form.fields)
        self.on([self.positive.input], self._pick_positive, self.positive)
        self.on([self.owner.input], self._pick_owner, self.owner)
        self.on([self.transpose.input, self.voice.input, *self.decision.events], self._narrate)
        self.on([self.classes.submit, self.counts.submit, self.apply.click], self._take_classes)

    def on(self, events: list[Any], handler: Any, *fields: Any) -> Any:
        settings = QUIET | {"show_progress": "minimal", "show_progress_on": self.answer}
        settings |= {"concurrency_id": "narrations", "concurrency_limit": limits.NARRATIONS}
        return gr.on(events, handler, {*self.inputs, *fields}, self.outputs, **settings)

    def on_load(self, blocks: Any) -> None:
        def fill(visit: NarrationVisit) -> NarrationVisit:
            if visit.source is None:
                visit.start(self.opening.source, self.opening.title)
                visit.narration = self.opening.narration
            return visit

        blocks.load(fill, self.state, self.state, **QUIET)

    def take_over(self, values: Updates, title: str, text: str) -> Updates:
        """Shows text that the visitor did not type, so their classes no longer apply."""
        blank = dict(zip(self.class_fields, _NO_CLASSES, strict=True))
        shown = self._begin(values | blank, text_document(text), title)
        return shown | blank | {self.text: text}

    def _pick_example(self, values: Updates) -> Any:
        title = values[self.example]
        if title is None or title == values[self.state].title:
            return gr.skip()  # a dropdown also reports being left
        return self.take_over(values, title, _example(title))

    def _take_text(self, values: Updates) -> Updates:
        try:
            return self._begin(values, limits.pasted(values[self.text]))
        except InputError as error:
            return self._refuse(values[self.state], error)

    def _take_upload(self, values: Updates) -> Updates:
        path = Path(values[self.upload])
        return self._begin(values, path, path.name)

    def _take_form(self, values: Updates) -> Updates:
        try:
            source, ratings = self.form.read(values)
        except InputError as error:
            return self._refuse(values[self.state], error)
        return self._begin(values, source, ratings=ratings)

    def _begin(
        self, values: Updates, source: Given, title: str = "", ratings: Ratings = None
    ) -> Updates:
        values[self.state].start(source, title, ratings)
        example = {self.example: title if title in EXAMPLES else None}
        blank = self.decision.blank()
        return example | blank | self._narrate(values | blank | {self.transpose: False})

    def _pick_positive(self, values: Updates) -> Any:
        visit = values[self.state]
        if visit.narration and values[self.positive] == visit.narration.card.positive:
            return gr.skip()
        visit.positive = values[self.positive]
        return self._narrate(values)

    def _pick_owner(self, values: Updates) -> Any:
        visit = values[self.state]
        if visit.narration and values[self.owner] == visit.narration.card.probability_of:
            return gr.skip()
        visit.probability_of = values[self.owner]
        return self._narrate(values)

    def _take_classes(self, values: Updates) -> Updates:
        visit, names = values[self.state], parse_names(values[self.classes])
        if visit.narration is None or visit.positive not in (names or ()):
            visit.positive = None  # it may have been renamed
        if visit.narration is None or (names and visit.probability_of not in names):
            visit.probability_of = None
        return self._narrate(values)

    def _narrate(self, values: Updates) -> Updates:
        visit = values[self.state]
        turn = visit.turn = visit.turn + 1
        try:
            if visit.source is None:
                raise InputError(widgets.EXPIRED)
            narration = self.backend.narrate(
                visit.source,
                values[self.voice],
                classes=parse_names(values[self.classes]),
                class_counts=parse_counts(values[self.counts]),
                balanced=_BALANCE.get(values[self.balance]),
                ratings=visit.ratings,
                positive=visit.positive,
                probability_of=visit.probability_of,
                transpose=values[self.transpose],
                progress=gr.Progress(),
                **self.decision.read(values),
            )
        except InputError as error:
            return self._refuse(visit, error) if turn == visit.turn else {self.state: visit}
        if turn != visit.turn:
            return {self.state: visit}
        visit.narration = narration
        outline = narration_outline(narration, visit.title)
        positive, transpose, owner = _corrections(narration, values[self.transpose])
        return {
            self.state: visit,
            self.status: "",
            self.answer: html.answer(outline),
            self.details: html.sections(outline.sections),
            self.positive: gr.update(**positive),
            self.transpose: gr.update(**transpose),
            self.owner: gr.update(**owner),
            **self.decision.show(narration.card, values),
        }

    def _refuse(self, visit: NarrationVisit, error: InputError) -> Updates:
        """The old result goes, so that it is not taken for the answer. The fields stay."""
        visit.narration = None
        cleared = {self.answer: "", self.details: ""}
        return {self.state: visit, self.status: widgets.problem(error), **cleared}


def _example(title: str) -> str:
    return (BUNDLED / "examples" / EXAMPLES[title]).read_text(encoding="utf-8").rstrip()


def _corrections(narration: Narration, flipped: bool = False) -> tuple[Updates, ...]:
    """The settings of the positive class, the switch that flips a matrix, and a probability's."""
    card, owner = narration.card, narration.card.probability_of
    classes = list(card.classes) if card.positive else []
    return (
        {"choices": classes, "value": card.positive, "visible": bool(classes)},
        {"value": flipped, "visible": card.confusion is not None},
        # In a tab that opens later, Gradio 6.17 never shows a field that began as not visible.
        {"choices": classes, "value": owner, "visible": bool(owner) or "hidden"},
    )
