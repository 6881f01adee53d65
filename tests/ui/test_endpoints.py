import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx
import psutil
import pytest
from gradio_client import Client, handle_file
from gradio_client.exceptions import AppError

from benchmarks.load import call
from runtale.ui import limits
from tests.render.inputs import MATRIX, sweep_csv


@pytest.fixture(scope="module")
def client(app):
    connected = Client(
        app.url, verbose=False, analytics_enabled=False, httpx_kwargs={"timeout": 120}
    )
    yield connected
    connected.close()


def call_explain(app, file):
    """The raw stream of events, as a client that does not upload would get it."""
    payload = {"data": [{"path": file, "meta": {"_type": "gradio.FileData"}}]}
    with httpx.Client(base_url=f"{app.url}/gradio_api/call", timeout=120, trust_env=False) as http:
        joined = http.post("/explain", json=payload)
        return http.get(f"/explain/{joined.json()['event_id']}") if joined.is_success else joined


def test_there_are_two_endpoints_and_both_answer(client, tmp_path, uploads):
    assert set(client.view_api(return_format="dict")["named_endpoints"]) == {"/narrate", "/explain"}
    narration = client.predict(MATRIX, api_name="/narrate")
    assert narration["scores"]["recall"] == 0.8 and "40 of the 50" in narration["text"]
    (tmp_path / "sweep.csv").write_text(sweep_csv())
    analysis = client.predict(handle_file(tmp_path / "sweep.csv"), api_name="/explain")
    assert analysis["runs"]["used"] == 40 and analysis["hyperparameters"][0]["name"] == "lr"
    assert list(uploads.rglob("sweep.csv"))


def test_a_plain_http_call_gets_what_gradios_client_gets(app, client):
    with httpx.Client(base_url=f"{app.url}/gradio_api", timeout=120, trust_env=False) as http:
        assert call(http, "narrate", MATRIX) == client.predict(MATRIX, api_name="/narrate")
        for text, cause in (("accuracy: 140%", r"error: .*140"), (7, "no text")):
            with pytest.raises(ValueError, match=cause):
                call(http, "narrate", text)
        assert http.post("/call/narrate", json={"data": []}).status_code == 422
        assert http.get("/call/narrate/unknown").status_code == 404


def test_a_long_text_is_read_by_a_worker(client):
    predictions = "y_true,y_pred\n" + "cat,cat\n" * 3000 + "dog,cat\n" * 500 + "dog,dog\n" * 500
    assert client.predict(predictions, api_name="/narrate")["scores"]["recall"] == 0.5


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "no text"), ("accuracy: 140%", "140"), ("1" * (limits.PASTED_CHARACTERS + 1), "limit")],
    ids=["empty", "impossible", "long"],
)
def test_bad_text_gets_the_cause(client, text, cause):
    with pytest.raises(AppError, match=cause):
        client.predict(text, api_name="/narrate")


def test_no_input_is_taken_for_a_path_on_the_server(app, client, tmp_path):
    (tmp_path / "scores.txt").write_text("accuracy: 0.77")
    with pytest.raises(AppError, match="no classifier scores"):
        client.predict(str(tmp_path / "scores.txt"), api_name="/narrate")
    (tmp_path / "private.csv").write_text(sweep_csv())
    events = call_explain(app, str(tmp_path / "private.csv")).text
    assert "event: error" in events and "val_accuracy" not in events


def test_a_url_is_not_fetched(app):
    visits = []

    class Recorder(BaseHTTPRequestHandler):
        def do_GET(self):
            visits.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Recorder) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        response = call_explain(app, f"http://127.0.0.1:{server.server_port}/sweep.csv")
        server.shutdown()
    assert (response.status_code, visits) == (400, [])
    assert "fetches no URL" in response.text


def test_it_listens_on_loopback_only(app):
    sockets = psutil.Process(app.pid).net_connections("inet")
    assert {s.laddr.ip for s in sockets if s.status == psutil.CONN_LISTEN} == {"127.0.0.1"}
