"""Parts that both pages use."""

import base64
import io
import json
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import gradio as gr

from runtale.errors import InputError
from runtale.render import html
from runtale.render.markdown import markdown
from runtale.render.outline import Alert, Outline
from runtale.render.sheets import csv_files

Updates = dict[Any, Any]  # by component
# The pages draw their own progress, and only /narrate and /explain are for programs.
QUIET = {"show_progress": "hidden", "api_visibility": "private", "trigger_mode": "multiple"}
EXPIRED = "This page was idle for too long. Choose an example, or give your input again."
_FORMATS = {"html": "HTML report", "md": "Markdown", "json": "JSON", "zip": "CSV tables"}
_SAVE = """(file) => {
    if (!file) return;
    const [name, content] = file.split(" ");
    const bytes = Uint8Array.from(atob(content), (c) => c.charCodeAt(0));
    const href = URL.createObjectURL(new Blob([bytes]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
}"""


def panel(value: str = "", **settings: Any) -> Any:
    """For HTML from `runtale.render`, which has escaped the visitor's text."""
    return gr.HTML(value, apply_default_css=False, js_on_load=None, **settings)


def paste_box(label: str, hint: str, lines: int, most_lines: int, text: str | None = None) -> Any:
    look = {"lines": lines, "max_lines": most_lines, "autoscroll": False, "elem_classes": "pasted"}
    return gr.Textbox(text, label=label, placeholder=hint, **look)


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


def downloads(state: Any, result_of: Callable[[Any], tuple[Outline, object]], stem: str) -> None:
    """Buttons that save the result on show. Files go straight to the browser, never to disk."""
    heading("Take it away")
    parcel = gr.Textbox(visible=False)

    def pack(suffix: str, visit: Any) -> str:
        with as_gradio_error():
            content = _content(suffix, *result_of(visit))
        return f"{stem}.{suffix} {base64.b64encode(content).decode()}"

    with gr.Row(elem_classes="downloads"):
        for suffix, title in _FORMATS.items():
            button = gr.Button(title, size="md", min_width=120)
            packed = button.click(partial(pack, suffix), state, parcel, **QUIET)
            # Emptied afterwards, as Gradio keeps each output's last value for the session.
            packed.success(None, parcel, js=_SAVE, **QUIET)
            packed.success(lambda: "", None, parcel, **QUIET)


def _content(suffix: str, outline: Outline, data: object) -> bytes:
    if suffix == "html":
        return html.page([outline]).encode()
    if suffix == "md":
        return markdown([outline]).encode()
    if suffix == "json":
        return json.dumps(data, indent=2).encode()
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as files:
        for name, text in csv_files([outline]).items():
            files.writestr(name, text)
    return archive.getvalue()
