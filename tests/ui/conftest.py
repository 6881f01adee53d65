import pytest

from benchmarks.serving import running_app


@pytest.fixture(scope="session")
def uploads(tmp_path_factory):
    return tmp_path_factory.mktemp("uploads")


@pytest.fixture(scope="session")
def app(uploads):
    """Set RUNTALE_APP_PYTHON to test the app under another install."""
    with running_app(GRADIO_TEMP_DIR=str(uploads)) as server:
        yield server
    assert not list(uploads.rglob("*.csv")), "uploads outlived the app"
