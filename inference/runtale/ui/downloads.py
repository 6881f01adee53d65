"""Buttons that save the result on show. Files go straight to the browser, never to disk."""

import base64
import io
import json
import re
import zipfile
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import gradio as gr

from runtale.errors import InputError
from runtale.render import html
from runtale.render.markdown import markdown
from runtale.render.outline import Alert, Outline, Sheet
from runtale.render.sheets import csv_files
from runtale.ui import widgets
from runtale.ui.widgets import QUIET

_FORMATS = {"html": "HTML report", "md": "Markdown", "json": "JSON", "zip": "CSV tables"}
_LONGEST_STEM = 100


def downloads(state: Any, result_of: Callable[[Any], tuple[Outline, object]]) -> None:
    widgets.heading("Take it away")
    parcel = gr.Textbox(visible=False)

    def pack(suffix: str, own: Any) -> str:
        with widgets.as_gradio_error():
            if own is None:
                raise InputError(widgets.EXPIRED)
            outline, data = result_of(own)
        packed = base64.b64encode(content(suffix, outline, data)).decode()
        return f"{file_name(outline, suffix)} {packed}"

    with gr.Row(elem_classes="downloads"):
        for suffix, title in _FORMATS.items():
            button = gr.Button(title, size="md", min_width=120)
            packed = button.click(partial(pack, suffix), state, parcel, **QUIET)
            # Emptied afterwards, as Gradio keeps each output's last value for the session.
            packed.success(None, parcel, js="(parcel) => runtaleSave(parcel)", **QUIET)
            packed.success(lambda: "", None, parcel, **QUIET)
    widgets.panel("<rt-saved></rt-saved>")


def file_name(outline: Outline, suffix: str) -> str:
    stem = re.sub(r"[\W_]+", "-", outline.source).strip("-")[-_LONGEST_STEM:]
    return f"runtale-{stem or 'result'}.{suffix}"


def content(suffix: str, outline: Outline, data: object) -> bytes:
    if suffix == "html":
        return html.page([outline]).encode()
    if suffix == "md":
        return markdown([outline]).encode()
    if suffix == "json":
        return json.dumps(data, indent=2).encode()
    alerts = ((block.tone, block.text) for block in outline.answer if isinstance(block, Alert))
    about: Sheet = [("item", "text"), ("source", outline.source), ("answer", outline.headline)]
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as files:
        sheets = {"about": [*about, *alerts], **outline.sheets}
        for name, text in csv_files([replace(outline, sheets=sheets)]).items():
            files.writestr(name, text)
    return archive.getvalue()
