import time

import httpx
import pytest

from benchmarks.serving import APP, running_app

# The app, beside a stand-in for ZeroGPU's package, and with uploads that expire in a second.
LAUNCHER = """
import pathlib, runpy, sys, types

if __name__ == "__main__":
    sys.path.insert(0, {inference!r})
    from runtale.ui import limits, server

    limits.SESSION_SECONDS = limits.UPLOAD_CHECK_SECONDS = 1
    sys.modules["spaces"] = types.ModuleType("spaces")
    sys.modules["spaces"].GPU = lambda function: pathlib.Path({registered!r}).touch()
    runpy.run_path({app!r}, run_name="__main__")
"""


@pytest.fixture(scope="module")
def space(tmp_path_factory):
    folder = tmp_path_factory.mktemp("space")
    paths = {"inference": APP.parent / "inference", "registered": folder / "gpu", "app": APP}
    launcher = folder / "launcher.py"
    launcher.write_text(LAUNCHER.format(**{name: str(path) for name, path in paths.items()}))
    with running_app(launcher, GRADIO_TEMP_DIR=str(folder / "uploads")) as server:
        yield server, folder


def test_zero_gpu_is_given_the_function_that_it_insists_on(space):
    assert (space[1] / "gpu").exists()


def test_an_upload_is_deleted_while_the_app_runs_on(space):
    server, folder = space
    with httpx.Client(base_url=server.url, timeout=120, trust_env=False) as http:
        (path,) = http.post("/gradio_api/upload", files={"files": ("mine.csv", "a,b")}).json()
        upload = folder / path
        assert upload.is_relative_to(folder / "uploads")
        deadline = time.monotonic() + 120
        while upload.exists() and time.monotonic() < deadline:
            time.sleep(0.2)
        assert not upload.exists() and http.get("/").is_success
