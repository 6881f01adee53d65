"""Parts that both pages use."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import gradio as gr

from runtale.errors import InputError
from runtale.render import html
from runtale.render.outline import Alert
from runtale.ui import limits

Updates = dict[Any, Any]  # by component
# The pages draw their own progress, and only /narrate and /explain are for programs.
QUIET = {"show_progress": "hidden", "api_visibility": "private", "trigger_mode": "multiple"}
# Text far over the limit is cut on its way, or the request is refused with no word of the cause.
# What is left is still over the limit, though a browser counts some characters twice.
_MOST_SENT = 2 * limits.PASTED_CHARACTERS + 2
CUT_SHORT = f"(...all) => all.map((v) => (typeof v === 'string' ? v.slice(0, {_MOST_SENT}) : v))"
EXPIRED = "This page was idle for too long. Choose an example, or give your input again."


def panel(value: str = "", **settings: Any) -> Any:
    """For HTML from `runtale.render`, which has escaped the visitor's text."""
    return gr.HTML(value, apply_default_css=False, js_on_load=None, **settings)


def paste_box(label: str, hint: str, lines: int, most_lines: int, text: str | None = None) -> Any:
    look = {"lines": lines, "max_lines": most_lines, "autoscroll": False, "elem_classes": "pasted"}
    return gr.Textbox(text, label=label, placeholder=hint, **look)


def upload_box(name: str, count: str) -> Any:
    return gr.File(file_count=count, show_label=False, elem_id=name, elem_classes="upload")


def shown_if(wanted: bool) -> dict[str, Any]:
    # In a tab that opens later, Gradio 6.17 never shows a field that began as not visible.
    return {"visible": wanted or "hidden"}


def heading(text: str) -> None:
    panel(f'<h2 class="side-heading">{text}</h2>')


def problem(error: object) -> str:
    return f'<div role="alert">{html.block(Alert(str(error), "grave"))}</div>'


@contextmanager
def as_gradio_error() -> Iterator[None]:
    """The only kind of error whose message reaches the caller. Gradio shows it as HTML."""
    try:
        yield
    except InputError as error:
        raise gr.Error(str(error).replace("<", "&lt;"), print_exception=False) from None
