"""Keeps a page in step with its state, whether the server's answers are late or lost.

Events only change the state. One request at a time draws it, and one starts after each event.
"""

import json
from collections.abc import Callable
from typing import Any
from uuid import uuid4

import gradio as gr

from runtale.ui.widgets import QUIET, Updates, problem

# Gradio's queue answers through a stream, and can lose an answer if that is just closing.
# Outside the queue, it says nothing of a request that fails.
DIRECT = QUIET | {"queue": False}
FAILED = "failed"  # begins the signal, if the last event did
_BEHIND = json.dumps(
    problem("The server did not answer, so this page may be out of date. Trying again…")
)
_RETRY = "(signal) => new Promise((resolve) => setTimeout(resolve, 2000, signal + '.'))"


class Redrawing:
    """Make it outside the tabs: in one that was never opened, a field reports no change."""

    def __init__(self) -> None:
        self.signal = gr.Textbox(visible="hidden", container=False)

    def wanted(self) -> Updates:
        """For an event to return. `signal` must be among its outputs."""
        return {self.signal: uuid4().hex}

    def on_failure(self, event: Any) -> None:
        event.failure(None, None, self.signal, js=f"() => '{FAILED}' + Date.now()", **QUIET)

    def by(
        self,
        draw: Callable[..., Updates],
        inputs: list[Any],
        status: Any,
        outputs: list[Any],
        *also_on: Any,
    ) -> None:
        """`draw` must always give the `status`, where a failure of its own is told."""
        in_turn = DIRECT | {"trigger_mode": "always_last"}
        drawing = gr.on([self.signal.change, *also_on], draw, inputs, [status, *outputs], **in_turn)
        drawing.failure(None, None, status, js=f"() => {_BEHIND}", **QUIET)
        drawing.failure(None, self.signal, self.signal, js=_RETRY, **QUIET)
