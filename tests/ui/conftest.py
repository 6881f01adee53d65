import pytest
from playwright.sync_api import expect

from benchmarks.serving import chromium, running_app
from tests.ui.browsing import PATIENCE
from tests.ui.files import write_sweeps


@pytest.fixture(scope="session")
def uploads(tmp_path_factory):
    return tmp_path_factory.mktemp("uploads")


@pytest.fixture(scope="session")
def app(uploads):
    """Set RUNTALE_APP_PYTHON to test the app under another install."""
    with running_app(GRADIO_TEMP_DIR=str(uploads)) as server:
        yield server
    assert not list(uploads.rglob("*.csv")), "uploads outlived the app"


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE)
    with chromium() as running:
        yield running


@pytest.fixture
def page(browser, app):
    """Fails the test if the page calls out, raises, or runs a visitor's text."""
    context = browser.new_context(permissions=["clipboard-read", "clipboard-write"])
    context.set_default_timeout(PATIENCE)
    urls, errors = [], []
    context.on("request", lambda request: urls.append(request.url))
    tab = context.new_page()
    tab.on("pageerror", errors.append)
    tab.goto(app.url)
    yield tab
    ran = tab.evaluate("window.ran")
    context.close()
    assert not [url for url in urls if not url.startswith((app.url, "blob:", "data:", "file:"))]
    assert (ran, errors) == (None, [])


@pytest.fixture(scope="session")
def files(tmp_path_factory):
    return write_sweeps(tmp_path_factory.mktemp("sweeps"))
