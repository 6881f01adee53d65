import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.publish.stand_in import TOKEN, StandInHub

ROOT = Path(__file__).resolve().parents[2]
# Not resolved: a virtual environment's python is a link to the system's.
APP_PYTHON = str(Path(os.environ.get("RUNTALE_APP_PYTHON") or sys.executable).absolute())


@pytest.fixture
def hub():
    server = StandInHub()
    yield server
    server.stop()


@pytest.fixture
def environment(hub, tmp_path):
    """Knows no Hub but the stand-in, no token but a dummy, and none of the caller's settings."""
    inherited = ("PATH", "SYSTEMROOT", "LANG", "TMPDIR", "LD_LIBRARY_PATH", "OMP_NUM_THREADS")
    return {name: os.environ[name] for name in inherited if name in os.environ} | {
        "HOME": str(tmp_path),
        "HF_HOME": str(tmp_path / "hf"),
        "HF_ENDPOINT": hub.url,
        "HF_TOKEN": TOKEN,
        "HF_HUB_DISABLE_XET": "1",
        "HF_HUB_DISABLE_TELEMETRY": "1",
        # Whatever ignored the endpoint would end at the stand-in too, which refuses to tunnel.
        "HTTPS_PROXY": hub.url,
    }


@pytest.fixture
def app_python():
    return APP_PYTHON


@pytest.fixture(params=sorted({sys.executable, APP_PYTHON}), ids=lambda p: Path(p).parts[-3])
def python(request, environment):
    """Runs this Python, and the app's if it is another: their Hub clients differ."""

    def run(*arguments, status=0, stdin="", **variables):
        finished = subprocess.run(
            [request.param, *map(str, arguments)],
            cwd=ROOT,
            env=environment | {"PYTHONPATH": str(ROOT / "inference")} | variables,
            input=stdin,
            capture_output=True,
            text=True,
            timeout=300,
        )
        assert finished.returncode == status, finished.stderr
        assert "Traceback" not in finished.stderr
        return finished.stderr if status else finished.stdout

    return run
