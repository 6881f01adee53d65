"""`/narrate` over plain HTTP, in Gradio's two steps: a POST for an id, and a GET for the answer.

Gradio's own handler takes each call for a new visitor. With its queue, that costs more than the
narration does, and pushes a real visitor's session out.
"""

import asyncio
import json
import secrets
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor

from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from runtale.errors import InputError
from runtale.ui import limits
from runtale.ui.backend import Backend

_PATH = "/gradio_api/call/narrate"
_HEARTBEAT_SECONDS = 15


class PlainCalls:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._threads = ThreadPoolExecutor(2 * limits.NARRATIONS)  # some read while others decode
        self._calls: dict[str, asyncio.Future[str]] = {}  # until fetched, the oldest first
        self.routes = [
            Route(_PATH, self._start, methods=["POST"]),
            Route(f"{_PATH}/{{event_id}}", self._fetch),
        ]

    async def _start(self, request: Request) -> Response:
        try:
            (text,) = (await request.json())["data"]
        except (ValueError, LookupError, TypeError):
            return JSONResponse({"detail": 'Send {"data": [TEXT]}.'}, 422)
        if len(self._calls) >= limits.QUEUE:
            unclaimed = next((key for key, call in self._calls.items() if call.done()), None)
            if unclaimed is None:
                return JSONResponse({"detail": "The queue is full. Try again shortly."}, 503)
            del self._calls[unclaimed]
        event_id = secrets.token_hex(16)
        self._calls[event_id] = asyncio.wrap_future(self._threads.submit(self._answer, text))
        return JSONResponse({"event_id": event_id})

    async def _fetch(self, request: Request) -> Response:
        event_id = request.path_params["event_id"]
        if (call := self._calls.get(event_id)) is None:
            return JSONResponse({"detail": "There is no such call, or it was answered."}, 404)

        async def events() -> AsyncIterator[str]:
            while not (await asyncio.wait([call], timeout=_HEARTBEAT_SECONDS))[0]:
                yield _event("heartbeat", None)
            self._calls.pop(event_id, None)
            yield call.result()

        return StreamingResponse(events(), media_type="text/event-stream")

    def _answer(self, text: object) -> str:
        try:
            return _event("complete", [self._backend.narrate([limits.pasted(text)]).to_dict()])
        except InputError as error:
            return _event("error", {"error": str(error)})


def _event(kind: str, data: object) -> str:
    return f"event: {kind}\ndata: {json.dumps(data)}\n\n"
