"""Keeps a page in step with its state, in whatever order the server's answers arrive.

Events only change the state. One request at a time draws it, and one starts after each event.
"""

from collections.abc import Callable
from typing import Any
from uuid import uuid4

import gradio as gr

from runtale.ui.widgets import QUIET, Updates

# Gradio's queue answers through a stream, and can lose an answer if that is just closing.
DIRECT = QUIET | {"queue": False}


class Redrawing:
    """Make it outside the tabs: in one that was never opened, a field reports no change."""

    def __init__(self) -> None:
        self.signal = gr.Textbox(visible="hidden", container=False)

    def wanted(self) -> Updates:
        """For an event to return. `signal` must be among its outputs."""
        return {self.signal: uuid4().hex}

    def by(
        self, draw: Callable[..., Updates], inputs: list[Any], outputs: list[Any], *also_on: Any
    ) -> None:
        in_turn = DIRECT | {"trigger_mode": "always_last"}
        gr.on([self.signal.change, *also_on], draw, inputs, outputs, **in_turn)
