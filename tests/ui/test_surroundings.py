"""The app in a frame, its report in Firefox, and visitors or a server that go away."""

import signal
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import psutil
import pytest
from playwright.sync_api import expect

from benchmarks.serving import running_app
from tests.render.inputs import sweep_csv
from tests.ui.browsing import PATIENCE, add_sweep

SANDBOX = "allow-forms allow-modals allow-popups allow-same-origin allow-scripts"
AS_ON_A_SPACE = f'sandbox="{SANDBOX} allow-downloads" allow="clipboard-write"'


@pytest.fixture
def framed(browser, app):
    """Opens the app in a frame with these attributes, in a page of another origin."""

    class Host(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(self.server.content.encode())

    def open_frame(attributes):
        server.content = f'<iframe src="{app.url}" width=1200 height=900 {attributes}></iframe>'
        page = context.new_page()
        page.goto(f"http://127.0.0.1:{server.server_port}")
        frame = page.frame_locator("iframe")
        frame.get_by_role("tab", name="Narrate results").click()
        return page, frame

    permissions = ["clipboard-read", "clipboard-write"]
    with (
        ThreadingHTTPServer(("127.0.0.1", 0), Host) as server,
        browser.new_context(permissions=permissions) as context,
    ):
        context.set_default_timeout(PATIENCE)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield open_frame
        server.shutdown()


def test_in_a_spaces_frame_it_saves_and_copies(framed):
    page, frame = framed(AS_ON_A_SPACE)
    with page.expect_download() as started:
        frame.get_by_role("button", name="Markdown").click()
    assert "fraud" in started.value.path().read_text()
    frame.get_by_role("button", name="Copy text").click()
    expect(frame.get_by_role("button", name="Copied")).to_be_visible()
    assert "fraud" in page.evaluate("navigator.clipboard.readText()")


def test_in_a_stricter_frame_it_says_why_it_cannot(framed):
    _, frame = framed(f'sandbox="{SANDBOX}"')
    frame.get_by_role("button", name="Copy text").click()
    expect(frame.get_by_role("button", name="Selected: now copy it")).to_be_visible()
    frame.get_by_role("button", name="Markdown").click()
    expect(frame.get_by_role("link", name="open the app by itself")).to_be_visible()


def busy_workers(app):
    """The children of the process that jobs are forked from."""
    return [job for parent in psutil.Process(app.pid).children() for job in parent.children()]


def start_a_long_sweep(browser, app):
    page = browser.new_page()
    page.set_default_timeout(PATIENCE)
    page.goto(app.url)
    sweep = {"name": "long.csv", "mimeType": "text/csv", "buffer": sweep_csv(3000).encode()}
    add_sweep(page, sweep)
    expect(page.locator("rt-working")).to_be_visible()
    return page


def eventually(holds):
    deadline = time.monotonic() + 60
    while not (found := holds()) and time.monotonic() < deadline:
        time.sleep(0.05)
    return found


def test_a_closed_tab_frees_its_worker_and_a_hangup_is_noticed_and_tidied(browser, tmp_path):
    with running_app(GRADIO_TEMP_DIR=str(tmp_path)) as app:
        page = start_a_long_sweep(browser, app)
        (worker,) = eventually(lambda: busy_workers(app))
        worker.suspend()  # so that it cannot simply finish
        page.close()
        assert eventually(lambda: not busy_workers(app))

        page = start_a_long_sweep(browser, app)
        eventually(lambda: busy_workers(app))[0].suspend()
        assert httpx.get(f"{app.url}/runtale/alive", trust_env=False).is_success
        psutil.Process(app.pid).send_signal(signal.SIGHUP)
        expect(page.get_by_text("The server cannot be reached")).to_be_visible()
        expect(page.locator("rt-working progress")).to_be_hidden()
        page.close()
        assert eventually(lambda: not list(tmp_path.rglob("*.csv")))
