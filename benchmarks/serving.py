"""Starts the app on loopback, and a browser to look at it."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

APP = Path(__file__).parent.parent / "app.py"
START_SECONDS = 400
_QUIET_BROWSER = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


@dataclass(frozen=True)
class Server:
    url: str
    pid: int


@contextmanager
def running_app(script: Path = APP, /, **environment: str) -> Iterator[Server]:
    """Runs app.py with the interpreter that RUNTALE_APP_PYTHON names, or with this one."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    python = os.environ.get("RUNTALE_APP_PYTHON", sys.executable)
    command = [python, str(script), "--host", "127.0.0.1", "--port", str(port)]
    with subprocess.Popen(command, env=os.environ | environment, stdout=subprocess.DEVNULL) as app:
        try:
            _wait_until_listening(app, port)
            yield Server(f"http://127.0.0.1:{port}", app.pid)
        finally:
            app.terminate()
            try:
                app.wait(60)
            except subprocess.TimeoutExpired:
                app.kill()


def _wait_until_listening(app: subprocess.Popen[bytes], port: int) -> None:
    deadline = time.monotonic() + START_SECONDS
    while app.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.3)
    raise RuntimeError(f"The app did not start (exit status {app.poll()}).")


@contextmanager
def chromium() -> Iterator[Any]:
    """The Chromium on PATH, or else the one that `playwright install` fetched."""
    from playwright.sync_api import sync_playwright

    found = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=found, args=_QUIET_BROWSER)
        try:
            yield browser
        finally:
            browser.close()


def wait_for_plots(page: Any) -> None:
    """Until there are plots in view, and all of them are drawn."""
    page.wait_for_function(
        """() => {
            const all = [...document.querySelectorAll("rt-plot")];
            const plots = all.filter((plot) => plot.checkVisibility());
            return plots.length && plots.every((plot) => plot.canvas?.hasAttribute("data-drawn"));
        }""",
        polling=200,
    )
