"""The package as users get it: installed outside the checkout, with torch out of reach."""

import json
import os
import socket
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SERVING_PYTHON = os.environ.get("RUNTALE_APP_PYTHON", sys.executable)


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(params=["wheel", "git"])
def installed(request, tmp_path):
    """The `runtale` command, and the options to run it with."""
    uv, site = [sys.executable, "-m", "uv"], tmp_path / "site"
    if request.param == "wheel":
        run(*uv, "build", "--wheel", "--out-dir", tmp_path, ROOT)
        package = next(tmp_path.glob("*.whl"))
    elif (ROOT / ".git").exists():
        package = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("this copy is not a git checkout")
    run(*uv, "pip", "install", "--no-deps", "--python", SERVING_PYTHON, "--target", site, package)
    assert sorted(p.name for p in site.iterdir() if "." not in p.name) == ["bin", "runtale"]
    for name in ("torch", "transformers", "optimum"):
        (site / f"{name}.py").write_text("raise ImportError('serving must not need this')")
    return site / "bin" / "runtale", {
        "cwd": tmp_path,
        "env": os.environ | {"PYTHONPATH": str(site)},
    }


def test_the_three_commands_work(installed):
    command, options = installed
    story = json.loads(run(command, "narrate", "-", "--json", input="recall: 81%", **options))
    assert "81%" in story["text"]

    rows = [f"{step % 7},{step % 3},{0.5 + 0.05 * (step % 7)}" for step in range(42)]
    (options["cwd"] / "sweep.csv").write_text("\n".join(["depth,width,accuracy", *rows]))
    analysis = json.loads(run(command, "explain", "sweep.csv", "--json", **options))
    assert analysis["hyperparameters"][0]["name"] == "depth"

    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    app = subprocess.Popen([command, "app", "--port", str(port)], **options)
    try:
        for _ in range(240):
            assert app.poll() is None
            try:
                with urllib.request.urlopen(f"http://127.0.0.1:{port}/config") as page:
                    assert "narrate" in page.read().decode()
                    return
            except OSError:
                time.sleep(0.5)
        pytest.fail("the app never answered")
    finally:
        app.kill()
        app.wait()
