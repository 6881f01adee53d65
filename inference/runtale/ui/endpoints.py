"""`/narrate` and `/explain`, for programs."""

from collections.abc import Callable
from typing import Any

import gradio as gr
from starlette.concurrency import run_in_threadpool

from runtale.ui import limits
from runtale.ui.backend import Backend
from runtale.ui.widgets import as_gradio_error


def add_endpoints(backend: Backend) -> None:
    async def narrate(text: str) -> dict[str, Any]:
        """Narrates a classifier's results, given as text."""
        return await _answer(lambda: backend.narrate([limits.pasted(text)]).to_dict())

    async def explain(file: str | None, request: gr.Request) -> dict[str, Any]:
        """Explains the sweep in an uploaded file."""
        return await _answer(lambda: backend.explain(file, request.session_hash))

    _add(narrate, gr.Textbox(visible=False), "narrations", limits.NARRATIONS)
    _add(explain, gr.File(visible=False), "sweeps", limits.SWEEP_REQUESTS)


async def _answer(work: Callable[[], dict[str, Any]]) -> dict[str, Any]:
    with as_gradio_error():
        return await run_in_threadpool(work)


def _add(handler: Callable[..., Any], field: Any, queue: str, most: int) -> None:
    """To the Blocks that are being built."""
    result, queued = gr.JSON(visible=False), {"concurrency_id": queue, "concurrency_limit": most}
    gr.Button(visible=False).click(handler, field, result, api_name=handler.__name__, **queued)
