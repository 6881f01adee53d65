import pytest
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.responses import PlainTextResponse
from starlette.routing import Route
from starlette.testclient import TestClient

from runtale.ui import limits
from runtale.ui.guard import Guard


@pytest.fixture
def client(monkeypatch):
    async def length(request):
        return PlainTextResponse(str(len(await request.body())))

    monkeypatch.setattr(limits, "REQUEST_BYTES", 100)
    monkeypatch.setattr(limits, "UPLOAD_BYTES", 1000)
    routes = [Route("/{path:path}", length, methods=["POST"])]
    return TestClient(Starlette(routes=routes, middleware=[Middleware(Guard)]))


@pytest.mark.parametrize(("path", "most"), [("/queue", 100), ("/gradio_api/upload", 1000 + 2**20)])
def test_a_body_is_bounded_whether_or_not_it_declares_its_length(client, path, most):
    assert client.post(path, content=b"1" * most).text == str(most)
    assert client.post(path, content=b"1" * (most + 1)).status_code == 413
    assert client.post(path, content=iter([b"1" * most, b"1"])).status_code == 413


def test_text_may_mention_a_url(client):
    assert client.post("/queue", json={"data": ['{"path": "s3://bucket/run"}']}).status_code == 200
