"""A small table in which to type scores and ratings."""

import gradio as gr

from runtale.errors import InputError
from runtale.metrics import default_term
from runtale.scorecards.ratings import METRICS
from runtale.tables import Document, text_document
from runtale.ui.widgets import Updates, panel

_AUTOMATIC = "auto"


class ScoreForm:
    def __init__(self) -> None:
        self.rows = {}
        with gr.Column(elem_classes="score-form"):
            panel('<div class="score-head"><b>Metric</b><b>0.93 or 93%</b><b>Rating</b></div>')
            for metric in METRICS:
                term = default_term(metric)
                with gr.Row():
                    panel(f"<span>{term}</span>")
                    score = gr.Textbox(label=f"{term} value", container=False, max_length=20)
                    rating = gr.Dropdown(
                        [_AUTOMATIC, "low", "moderate", "high"],
                        label=f"{term} rating",
                        container=False,
                        filterable=False,
                    )
                self.rows[term] = score, rating
        self.submit = gr.Button("Narrate these scores", variant="primary", size="md")
        self.events = [self.submit.click, *(score.submit for score, _ in self.rows.values())]
        self.fields = [field for row in self.rows.values() for field in row]

    def read(self, values: Updates) -> tuple[Document, dict[str, str]]:
        """The filled rows as typed lines, and the ratings that were chosen for them."""
        lines, ratings = [], {}
        for term, (score, rating) in self.rows.items():
            if not (typed := (values[score] or "").strip()):
                continue
            if not any(character.isdigit() for character in typed):
                raise InputError(f'The {term} is "{typed[:20]}". Give a number: 0.93 or 93%.')
            lines.append(f"{term}: {typed}")
            if values[rating] != _AUTOMATIC:
                ratings[term] = values[rating]
        if not lines:
            raise InputError("The table is empty. Fill in at least one score.")
        return text_document("\n".join(lines), "The table"), ratings
