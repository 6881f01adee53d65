"""The fields that show how results were read, each with the reason, and correct it."""

import re
from functools import partial
from typing import Any

import gradio as gr
from markupsafe import escape

from runtale.metrics import default_term
from runtale.ui import limits, widgets
from runtale.ui.narration_state import BALANCES, LABELS, NUMBERS, NarrationState
from runtale.ui.widgets import Updates, shown_if

_HINTS = {
    "threshold": "As given, or: 0.3",
    "miss_cost": "Such as: 10",
    "min_recall": "Such as: 80%",
    "min_precision": "Such as: 80%",
    "classes": "As given, or: ok, fraud",
    "class_counts": "As given, or: 9750, 250",
}
# The guesses that each control can change. The rest stand above them all.
_GUESSES = {
    "positive": re.compile("The positive class is|The other class has no name"),
    "probability_of": re.compile("The AUC was computed|.* read as that class's probability"),
    "transpose": re.compile("The true (classes are|labels and the predictions)"),
    "threshold": re.compile("A case counts as predicted"),
    "classes": re.compile("The classes (were named|have no names)"),
}


class NarrationControls:
    """`fields` are named as in `NarrationState.values`."""

    def __init__(self, state: NarrationState) -> None:
        first, why = settings(state), reasons(state)
        widgets.heading("What was understood")
        self.reasons = {"": widgets.panel(why[""], elem_id="narration-reading")}
        self.fields: dict[str, Any] = {}
        for name, label in LABELS.items():
            if name in _HINTS:
                size = {"max_length": limits.FIELD_CHARACTERS, "max_lines": 1}
                make = partial(gr.Textbox, placeholder=_HINTS[name], **size)
            else:
                make = (
                    gr.Checkbox if name == "transpose" else partial(gr.Dropdown, filterable=False)
                )
            self.fields[name] = make(label=label, **first[name])
            if name in _GUESSES:
                self.reasons[name] = widgets.panel(why[name], **shown_if(bool(why[name])))
            if name == NUMBERS[-1]:
                self.apply_goal = gr.Button(
                    "Apply the threshold or goal", size="sm", visible="hidden"
                )
        self.apply = gr.Button("Apply to the classes", size="sm")
        voices = [("Plain", "plain"), ("Paper", "paper")]
        self.voice = gr.Radio(voices, value=state.question.voice, label="Voice")
        self.outputs = [*self.fields.values(), *self.reasons.values(), self.apply_goal, self.voice]
        self.events = [self.apply.click, self.apply_goal.click, self.voice.input]
        self.events += [f.submit if name in _HINTS else f.input for name, f in self.fields.items()]

    def show(self, state: NarrationState) -> Updates:
        fields = settings(state)
        why = {
            self.reasons[name]: gr.update(value=text, **shown_if(bool(text)))
            for name, text in reasons(state).items()
        }
        return {
            **{self.fields[name]: gr.update(**own) for name, own in fields.items()},
            **why,
            self.apply_goal: gr.update(visible=fields["threshold"]["visible"]),
            self.voice: state.question.voice,
        }


def settings(state: NarrationState) -> dict[str, dict[str, Any]]:
    """A field is shown where this result has a use for it, or an error names it."""
    card, values = state.narration and state.narration.card, state.values
    classes = list(card.classes) if card and card.positive else []
    columns = [*card.slices.searched, *card.slices.skipped] if card and card.slices else []
    keys = dict.fromkeys(key for own in card.models.values() for key in own) if card else {}
    choices: dict[str, list[Any]] = {
        "positive": classes or [values["positive"]],
        "probability_of": classes if values["probability_of"] in classes else [""],
        "rank_by": [("What suits them", ""), *((default_term(key), key) for key in keys)],
        "by": [("No column", ""), *columns],
        "balanced": [("Unknown", ""), *((word.capitalize(), word) for word in BALANCES)],
    }
    is_useful = {name: len(own) > 1 for name, own in choices.items()}
    is_useful |= dict.fromkeys(NUMBERS, bool(card and card.thresholds))
    is_useful |= {"transpose": bool(card and card.confusion), "classes": True, "class_counts": True}
    at_fault = state.error and state.error.option
    return {
        name: {"value": value, **shown_if(is_useful[name] or bool(value) or name == at_fault)}
        | ({"choices": choices[name]} if name in choices else {})
        for name, value in values.items()
    }


def reasons(state: NarrationState) -> dict[str, str]:
    fields, sentences = settings(state), dict.fromkeys(["", *_GUESSES], "")
    shown = [name for name in _GUESSES if fields[name]["visible"] is True]
    for guess in state.narration.card.guesses if state.narration else ():
        sentences[next((name for name in shown if _GUESSES[name].match(guess)), "")] += f" {guess}"
    return {
        name: text and f'<p class="hint">{escape(text.strip())}</p>'
        for name, text in sentences.items()
    }
