import json
import shutil
import socket
import subprocess
import time
from urllib.request import ProxyHandler, build_opener

import pytest
from click.testing import CliRunner

from export.publish import main
from runtale.hub import BUNDLED

FRONT_MATTER = (
    "---\nsdk: gradio\nsdk_version: 6.0.0\npython_version: '3.11'\napp_file: app.py\n---\n"
)
# The client that comes with the app's own Gradio.
CALL = """
import json, sys
from gradio_client import Client, handle_file

client = Client(sys.argv[1], verbose=False, analytics_enabled=False)
story = client.predict("accuracy: 0.91, precision: 0.37, recall: 0.82", api_name="/narrate")
print(json.dumps([story, client.predict(handle_file(sys.argv[2]), api_name="/explain")]))
"""


def publish(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "checkout"
    shutil.copytree(BUNDLED / "narrator", folder / "inference/runtale/bundled/narrator")
    for name in ("app.py", "requirements.txt", "inference/runtale/__init__.py"):
        (folder / name).touch()
    (folder / "README.md").write_text(FRONT_MATTER)
    return folder


def test_the_copy_is_what_the_dry_run_lists_and_holds_nothing_private(checkout, tmp_path):
    private = [".env", "runs/a.json", "inference/runtale/.env", "inference/runtale/__pycache__/a"]
    for name in private:
        (checkout / name).parent.mkdir(exist_ok=True)
        (checkout / name).touch()
    lines = publish("space", "--from", checkout, "--dry-run").output.splitlines()
    listed = {line.split()[1] for line in lines[:-1]}
    assert "inference/runtale/__init__.py" in listed and listed.isdisjoint(private)

    copy = tmp_path / "copy"
    assert publish("space", "--from", checkout, "--copy-to", copy).exit_code == 0
    assert {p.relative_to(copy).as_posix() for p in copy.rglob("*") if p.is_file()} == listed
    assert "not empty" in publish("space", "--from", checkout, "--copy-to", copy).output


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("README.md", "# No front matter\n", "does not set sdk"),
        ("README.md", FRONT_MATTER.replace("python_", "py_"), "does not set python_version"),
        ("README.md", "---\nsdk: [\n---\n", "as YAML"),
        ("inference/runtale/bundled/narrator/decoder.onnx", "an LFS pointer", "damaged"),
    ],
)
def test_a_space_that_could_not_start_is_refused(checkout, name, content, cause):
    (checkout / name).write_text(content)
    result = publish("space", "--from", checkout, "--dry-run")
    assert result.exit_code == 2 and cause in result.output


@pytest.mark.parametrize("repo", ["name", "team/name@main"])
def test_the_repository_needs_an_owner_and_no_revision(repo):
    result = publish("narrator", repo, "--dry-run")
    assert result.exit_code == 2 and "OWNER/NAME" in result.output


def test_the_space_copy_starts_and_answers_on_both_endpoints(app_python, environment, tmp_path):
    copy, log = tmp_path / "space", tmp_path / "log"
    result = publish("space", "--copy-to", copy)
    assert result.exit_code == 0, result.output
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url = f"http://127.0.0.1:{port}"
    settings = {"cwd": copy, "env": environment | {"GRADIO_SERVER_PORT": str(port)}}
    with log.open("w") as output:
        app = subprocess.Popen([app_python, "app.py"], stdout=output, stderr=output, **settings)
    try:
        assert has_started(app, url), log.read_text()
        sweep = copy / "inference/runtale/bundled/examples/sweep.csv"
        call = [app_python, "-c", CALL, url, sweep]
        answered = subprocess.run(call, capture_output=True, text=True, timeout=300, **settings)
        assert answered.returncode == 0, answered.stderr + log.read_text()
    finally:
        app.terminate()
        try:
            app.wait(60)
        finally:
            app.kill()
    story, analysis = json.loads(answered.stdout)
    assert all(score in story["text"] for score in ("91%", "63%", "82%"))
    assert analysis["runs"]["used"] > 100
    assert sum(h["share"] for h in analysis["hyperparameters"]) == pytest.approx(1, abs=0.01)


def has_started(app, url):
    deadline = time.monotonic() + 300
    while app.poll() is None and time.monotonic() < deadline:
        try:
            with build_opener(ProxyHandler({})).open(f"{url}/config", timeout=30):
                return True
        except OSError:
            time.sleep(0.5)
    return False
