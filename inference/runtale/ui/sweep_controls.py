"""The fields that show how a sweep was read, and correct it."""

from dataclasses import replace
from typing import Any

import gradio as gr

from runtale.render import html
from runtale.render.views.reading import excluded_columns
from runtale.ui import limits, widgets
from runtale.ui.sweep_visit import SweepVisit
from runtale.ui.widgets import Updates
from runtale.ui.work import SweepRequest, Understood

_ROLES = {
    "repeat": "Repeats, such as a seed or a fold",
    "budget": "Budget, such as the epochs run",
    "context": "Contexts, such as the data set",
    "constraint": "Constraints: true, or at most 0, to be best",
    "outcome": "Other outcomes",
}
_WHOLE = ("Do not split", "")


class SweepControls:
    """`fields` are named as in SweepRequest, or after a role."""

    def __init__(self, visit: SweepVisit) -> None:
        first = _settings(visit)
        widgets.heading("What was understood")
        self.fields = {
            "part": gr.Dropdown(label="Sweep shown", **first["part"]),
            "objective": gr.Dropdown(label="Objective", **first["objective"]),
            "direction": gr.Radio(
                [("Higher", "maximize"), ("Lower", "minimize")],
                label="Which is better?",
                **first["direction"],
            ),
            "hyperparameters": gr.Dropdown(
                label="Hyperparameters", multiselect=True, **first["hyperparameters"]
            ),
        }
        self.excluded = widgets.panel()
        with gr.Accordion("Roles of the other columns", open=False):
            for role, label in _ROLES.items():
                self.fields[role] = gr.Dropdown(
                    label=label, multiselect=True, elem_id=f"role-{role}", **first[role]
                )
        with gr.Accordion("More choices", open=False):
            self.fields |= {
                "by": gr.Dropdown(label="Split by a column, and compare", **first["by"]),
                "ignore": gr.Dropdown(label="Ignore columns", multiselect=True, **first["ignore"]),
                "study": gr.Textbox(
                    label="Study, in a database or a folder",
                    placeholder="Its name, then Enter",
                    max_length=limits.FIELD_CHARACTERS,
                    **first["study"],
                ),
            }

    def show(self, visit: SweepVisit) -> Updates:
        fields = {self.fields[name]: gr.update(**given) for name, given in _settings(visit).items()}
        reasons = excluded_columns(visit.understood.excluded if visit.understood else {})
        return fields | {self.excluded: "".join(map(html.block, reasons))}

    def corrected(self, visit: SweepVisit, field: str, value: Any) -> SweepRequest | None:
        """None if nothing changed: a dropdown also reports being left."""
        request = visit.request
        if request is None or (value or None) == (_settings(visit)[field]["value"] or None):
            return None
        if field in _ROLES:
            return _with_role(request, field, _settings(visit)[field]["value"], value or [])
        if field == "hyperparameters":  # a column that is added loses any other role
            added = set(value or ()) - set(_settings(visit)[field]["value"])
            request = replace(request, roles=tuple(r for r in request.roles if r[0] not in added))
        is_list = field in ("hyperparameters", "ignore")
        change: dict[str, Any] = {field: tuple(value or ()) if is_list else value or None}
        request = replace(request, **change)
        if field == "objective":
            # The direction belonged to the old objective, and the new one is no setting.
            return replace(
                request,
                direction=None,
                hyperparameters=tuple(c for c in request.hyperparameters if c != value),
                ignore=tuple(c for c in request.ignore if c != value),
                roles=tuple(pair for pair in request.roles if pair[0] != value),
            )
        if field == "study":
            return SweepRequest(request.sources, study=request.study)
        if field == "part" and len(request.sources) > 1:
            return replace(request, hyperparameters=(), ignore=(), roles=())
        return request


def _with_role(request: SweepRequest, role: str, old: list[str], new: list[str]) -> SweepRequest:
    """A column that is taken off a list plays no part. There is one budget: the last chosen."""
    new = new[-1:] if role == "budget" else new
    added = [column for column in new if column not in old]
    roles = dict(request.roles) | dict.fromkeys(set(old) - set(new), "bookkeeping")
    return replace(
        request,
        roles=tuple((roles | dict.fromkeys(added, role)).items()),
        hyperparameters=tuple(c for c in request.hyperparameters if c not in added),
        ignore=tuple(c for c in request.ignore if c not in added),
    )


def _settings(visit: SweepVisit) -> dict[str, dict[str, Any]]:
    """Each field's value: the visitor's correction, else what was read."""
    read, asked = visit.understood or Understood([]), visit.request or SweepRequest(())
    objective = asked.objective or read.objective
    settings = list(asked.hyperparameters or read.hyperparameters)
    others = [column for column in read.columns if column and column != objective]
    editable = {"interactive": visit.precomputed is None}
    roles = {**read.roles, **dict(asked.roles)}
    by_role = {
        role: {"choices": others, "value": [c for c in others if roles.get(c) == role], **editable}
        for role in _ROLES
    }
    return by_role | {
        "part": {
            "choices": list(read.parts),
            "value": asked.part if asked.part in read.parts else read.part,
            "visible": len(read.parts) > 1,
        },
        "objective": {"choices": list(filter(None, read.columns)), "value": objective},
        "direction": {"value": asked.direction or read.direction, **editable},
        "hyperparameters": {
            "info": "Fixed in a precomputed example." if visit.precomputed else "",
            "choices": list(dict.fromkeys([*settings, *others])),
            "value": [column for column in settings if column not in asked.ignore],
            **editable,
        },
        "by": {"choices": [_WHOLE, *others], "value": asked.by or "", **editable},
        "ignore": {"choices": others, "value": list(asked.ignore), **editable},
        "study": {"value": asked.study or "", **editable},
    }
