"""Puts the two pages and the two endpoints together, and serves them."""

import os
import signal
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path
from typing import Any

import gradio as gr
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from runtale.errors import InputError
from runtale.narrator.runtime.sessions import Device
from runtale.render import html
from runtale.sweeps.results import run_names
from runtale.tables import text_document
from runtale.ui import limits
from runtale.ui.backend import Backend
from runtale.ui.endpoints import add_endpoints
from runtale.ui.guard import Guard
from runtale.ui.narration_page import NarrationPage
from runtale.ui.narration_state import NarrationState, Question
from runtale.ui.new_states import NewStates
from runtale.ui.plain_calls import PlainCalls
from runtale.ui.redrawing import Redrawing
from runtale.ui.sweep_page import SweepPage
from runtale.ui.widgets import QUIET, Updates, panel

_HEADER = (
    '<header class="masthead"><h1>Runtale</h1><p>Which hyperparameters mattered, and how good a '
    "classifier is, in plain words.</p></header>"
)


def serve(
    host: str | None, port: int | None, model: str | None, device: Device, studies: str | None
) -> None:
    """Blocks until the process is told to end, then deletes the uploads."""
    _satisfy_zero_gpu()
    for name in {"SIGTERM", "SIGHUP"} & signal.Signals.__members__.keys():
        if signal.getsignal(signal.Signals[name]) != signal.SIG_IGN:  # as under nohup
            signal.signal(signal.Signals[name], signal.default_int_handler)
    with _upload_folder():
        backend = Backend(model, device, studies)
        blocks = build(backend)
        scripts = html.asset("report.js") + _asset("app.js") + _asset("access.js")
        try:
            blocks.launch(
                server_name=host or ("0.0.0.0" if os.environ.get("SPACE_ID") else "127.0.0.1"),
                server_port=port,
                share=False,
                max_file_size=limits.UPLOAD_BYTES,
                state_session_capacity=limits.SESSIONS,
                enable_monitoring=False,
                ssr_mode=False,
                footer_links=["api"],
                theme=_theme(),
                css=html.asset("report.css") + _asset("app.css"),
                head=f"<script>{scripts}</script>",
                app_kwargs={
                    "middleware": [Middleware(Guard)],
                    "routes": [
                        Route("/runtale/plotly.js", _plotly),
                        Route("/runtale/alive", _alive),
                        *PlainCalls(backend).routes,
                    ],
                },
            )
        except OSError as error:
            raise InputError(f"Cannot listen: {error} Choose another --port or --host.") from None


def build(backend: Backend) -> Any:
    def leave(request: gr.Request) -> None:
        backend.leave(request.session_hash)

    sweeping = (limits.UPLOAD_CHECK_SECONDS, limits.SESSION_SECONDS)
    with gr.Blocks(title="Runtale", analytics_enabled=False, delete_cache=sweeping) as blocks:
        panel(_HEADER)
        for_sweeps, for_narrations = Redrawing(), Redrawing()
        with gr.Tabs(elem_id="pages") as tabs:
            with gr.Tab("Explain a sweep", id="sweep"):
                sweeps = SweepPage(backend, for_sweeps)
            with gr.Tab("Narrate results", id="narration"):
                narrations = NarrationPage(backend, for_narrations)
        for page in (sweeps, narrations):
            blocks.load(_beginning(page.new_states), page.state, page.state, **QUIET)
        _link_best_run(sweeps, narrations, tabs)
        add_endpoints(backend)
        blocks.unload(leave)
    return blocks.queue(max_size=limits.QUEUE, api_open=False)


def _beginning(new_states: NewStates[Any]) -> Callable[..., Any]:
    def begin(state: Any, request: gr.Request) -> Any:
        return state or new_states.of(request.session_hash)

    return begin


def _link_best_run(sweeps: SweepPage, narrations: NarrationPage, tabs: Any) -> None:
    def best_run(state: NarrationState, values: Updates) -> Question | None:
        answer = values[sweeps.state] and values[sweeps.state].answer
        if not answer or answer.analysis is None:
            return None
        best = answer.analysis.best
        text = "\n".join(f"{column}: {score}" for column, score in best.scores.items())
        title = f"The best run, {run_names([best.run.label])}, of {answer.read.title}"
        return Question((text_document(text),), title, origin="offered")

    narrated = narrations.on_input([sweeps.narrate.click], best_run, sweeps.state)
    narrated.then(lambda: gr.Tabs(selected="narration"), None, tabs, **QUIET).then(
        None, js="() => scrollTo(0, 0)", **QUIET
    )


def _asset(name: str) -> str:
    return (files("runtale.ui") / name).read_text("utf-8")


async def _alive(request: Request) -> Response:
    return Response(status_code=204, headers={"Cache-Control": "no-store"})


def _plotly(request: Request) -> Response:
    headers = {"Content-Encoding": "gzip", "Cache-Control": "max-age=86400"}
    return Response(html.packed_plotly(), media_type="text/javascript", headers=headers)


def _theme() -> Any:
    """The report's colours, and the visitor's own fonts: none is fetched."""
    colours = {
        "body_background_fill": ("#ffffff", "#11161d"),
        "background_fill_primary": ("#ffffff", "#11161d"),
        "block_background_fill": ("transparent", "transparent"),
        "input_background_fill": ("#f1f3f6", "#1d2530"),
        "body_text_color_subdued": ("#566273", "#a3aebd"),
        "block_title_text_color": ("#566273", "#a3aebd"),
        "button_primary_background_fill": ("#1f6fb8", "#1f68a8"),
        "button_primary_background_fill_hover": ("#185a96", "#2a7cc4"),
        "checkbox_border_color": ("#748296", "#8794a6"),
        "input_placeholder_color": ("#5f6b7c", "#97a3b4"),
        "button_secondary_background_fill": ("#f1f3f6", "#1d2530"),
    }
    both = {name: light for name, (light, _) in colours.items()}
    both |= {f"{name}_dark": dark for name, (_, dark) in colours.items()}
    fonts = {"font": gr.themes.Font("sans-serif"), "font_mono": gr.themes.Font("monospace")}
    theme = gr.themes.Base(primary_hue="blue", neutral_hue="slate", **fonts)
    return theme.set(**both, block_border_width="0px", block_padding="0px", block_shadow="none")


@contextmanager
def _upload_folder() -> Iterator[None]:
    """Gradio's own folder is shared with other apps, and is not always emptied at the end."""
    tempfile.gettempdir()  # fixes this process's own, as the workers' socket needs a short path
    if parent := os.environ.get("GRADIO_TEMP_DIR") or None:
        Path(parent).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="runtale-", dir=parent) as folder:
        # A job that is stopped cannot delete its own copy of an upload.
        os.environ["GRADIO_TEMP_DIR"] = os.environ["TMPDIR"] = folder
        yield


def _satisfy_zero_gpu() -> None:
    """A ZeroGPU Space refuses to start without a GPU function. This one is never called."""
    try:
        import spaces
    except ImportError:
        return
    spaces.GPU(_no_gpu_work)


def _no_gpu_work() -> None:
    pass
