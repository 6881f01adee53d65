"""The fields that show how a sweep was read, and correct it."""

from typing import Any

import gradio as gr

from runtale.render import html
from runtale.render.views.reading import excluded_columns
from runtale.ui import widgets
from runtale.ui.sweep_request import ROLES, Understood
from runtale.ui.sweep_state import SweepState
from runtale.ui.widgets import Updates, shown_if

_WAYS = {"maximize": "higher", "minimize": "lower"}


class SweepControls:
    """`fields` are named as in `SweepState.values`."""

    def __init__(self, state: SweepState) -> None:
        first = settings(state)

        def several(name: str, label: str) -> Any:
            return gr.Dropdown(label=label, multiselect=True, elem_id=name, **first[name])

        widgets.heading("What was understood")
        self.fields = {
            "part": gr.Dropdown(label="Sweep shown", **first["part"]),
            "study": gr.Dropdown(label="Study", **first["study"]),
            "objective": gr.Dropdown(label="Objective", **first["objective"]),
            "direction": gr.Radio(
                label="Which is better?",
                **first["direction"],
            ),
            "hyperparameters": several("hyperparameters", "Hyperparameters"),
        }
        self.excluded = widgets.panel()
        with gr.Accordion("Roles of the other columns", open=False):
            self.fields |= {role: several(role, label) for role, label in ROLES.items()}
        with gr.Accordion("More choices", open=False):
            self.fields |= {
                "by": gr.Dropdown(label="Split by a column, and compare", **first["by"]),
                "against": gr.Dropdown(label="Trade the objective against", **first["against"]),
                "ignore": several("ignore", "Ignore columns"),
            }
        self.outputs = [self.excluded, *self.fields.values()]

    def show(self, state: SweepState) -> Updates:
        fields = {self.fields[name]: gr.update(**own) for name, own in settings(state).items()}
        reasons = excluded_columns(state.answer.read.excluded)
        return fields | {self.excluded: "".join(map(html.block, reasons))}


def settings(state: SweepState) -> dict[str, dict[str, Any]]:
    """Each field's value, its choices, and whether it can be seen and changed."""
    answer, values = state.answer, state.values
    read, is_fixed = answer.read, answer.is_precomputed
    columns = list(filter(None, read.own_columns))
    others = [column for column in columns if column != values["objective"]]
    objectives = [c for c in columns if not is_fixed or c not in read.hyperparameters]
    is_open = bool(columns) and not is_fixed
    fields: dict[str, dict[str, Any]] = {
        name: {"value": value, "choices": others, "interactive": is_open}
        for name, value in values.items()
    }
    fields["direction"]["choices"] = [(word.capitalize(), way) for way, word in _WAYS.items()]
    fields["part"] |= {"choices": list(read.parts), "interactive": True}
    fields["part"] |= shown_if(len(read.parts) > 1)
    fields["study"] |= {"choices": list(read.studies), **shown_if(len(read.studies) > 1)}
    fields["objective"] |= {"choices": objectives, "interactive": bool(columns)}
    fields["hyperparameters"]["info"] = "Fixed in a precomputed example." * is_fixed
    fields["by"] |= {"value": values["by"] or "", "choices": [("Do not split", ""), *others]}
    fields["by"]["interactive"] = is_open and len(answer.request.sources) == 1
    fields["against"] |= {"value": values["against"] or "", "choices": _rivals(read)}
    return fields


def is_offered(state: SweepState, control: str, value: object) -> bool:
    field = settings(state)[control]
    offered = [choice[1] if isinstance(choice, tuple) else choice for choice in field["choices"]]
    if isinstance(field["value"], list):
        return isinstance(value, list) and all(column in offered for column in value)
    return value in offered


def _rivals(read: Understood) -> list[tuple[str, str]]:
    """An outcome whose direction is not known is offered both ways."""
    rivals = (
        (f"{word} {column}", f"{column}={way[:3]}")
        for column, known in read.outcomes.items()
        for way, word in _WAYS.items()
        if known in (None, way)
    )
    return [("No other outcome", ""), *rivals]
