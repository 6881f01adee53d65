"""The fields that only predictions and comparisons have: the threshold, its goal, and groups."""

from functools import partial
from typing import Any

import gradio as gr

from runtale.metrics import default_term
from runtale.options import parse_share
from runtale.scorecards.scorecard import Scorecard
from runtale.ui.widgets import Updates

_NONE = ""
_TYPED = {
    "threshold": ("Flag a case from", "As given, or: 0.3"),
    "miss_cost": ("A miss costs, in false alarms", "Such as: 10"),
    "min_recall": ("Least recall", "Such as: 80%"),
    "min_precision": ("Least precision", "Such as: 80%"),
}


class DecisionForm:
    def __init__(self) -> None:
        # In a tab that opens later, Gradio 6.17 never shows a field that began as not visible.
        choice = partial(gr.Dropdown, [_NONE], value=_NONE, filterable=False, visible="hidden")
        self.rank_by = choice(label="Rank the models by")
        self.by = choice(label="Scores for each value of")
        typed = partial(gr.Textbox, max_length=20, max_lines=1, visible="hidden")
        self.typed = {
            key: typed(label=label, placeholder=hint) for key, (label, hint) in _TYPED.items()
        }
        self.apply = gr.Button("Apply the threshold or goal", size="sm", visible="hidden")
        self.fields = [self.rank_by, self.by, *self.typed.values()]
        self.events = [self.apply.click, self.rank_by.input, self.by.input]
        self.events += [field.submit for field in self.typed.values()]

    def blank(self) -> Updates:
        return dict.fromkeys(self.fields, _NONE)

    def read(self, values: Updates) -> dict[str, Any]:
        numbers = {key: parse_share(values[field]) for key, field in self.typed.items()}
        return numbers | {"by": values[self.by] or None, "rank_by": values[self.rank_by] or None}

    def show(self, card: Scorecard, values: Updates) -> Updates:
        """Only the fields that this result has a use for."""
        columns = [*card.slices.searched, *card.slices.skipped] if card.slices else []
        keys = dict.fromkeys(key for scores in card.models.values() for key in scores)
        choices = {
            self.by: [("No column", _NONE), *((name, name) for name in columns)],
            self.rank_by: [("What suits them", _NONE), *((default_term(k), k) for k in keys)],
        }
        shown = {
            field: gr.update(choices=own, value=values[field], visible=len(own) > 1 or "hidden")
            for field, own in choices.items()
        }
        visible = bool(card.thresholds) or "hidden"
        for field in self.typed.values():
            shown[field] = gr.update(value=values[field], visible=bool(values[field]) or visible)
        return shown | {self.apply: gr.update(visible=visible)}
