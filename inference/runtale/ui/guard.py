"""Checks each request before Gradio sees it.

Gradio reads a body of any size, and downloads any URL that is passed to it as a file.
"""

import json
from typing import Any

from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from runtale.errors import InputError
from runtale.ui import limits

_FORM_OVERHEAD = 2**20


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] in ("GET", "HEAD", "OPTIONS"):
            return await self.app(scope, receive, send)
        is_upload = scope["path"].endswith("/gradio_api/upload")
        most = limits.UPLOAD_BYTES + _FORM_OVERHEAD if is_upload else limits.REQUEST_BYTES
        inner = self.app if is_upload else self._read_first
        await RequestBodyLimitMiddleware(inner, most)(scope, receive, send)

    async def _read_first(self, scope: Scope, receive: Receive, send: Send) -> None:
        body = await Request(scope, receive).body()
        try:
            json.loads(body or b"{}", object_hook=_refuse_url)
        except (ValueError, RecursionError) as error:
            detail = str(error) if isinstance(error, InputError) else "The request is not JSON."
            return await JSONResponse({"detail": detail}, 400)(scope, receive, send)
        await self.app(scope, _replaying(body, receive), send)


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


def _refuse_url(item: dict[str, Any]) -> None:
    if isinstance(path := item.get("path"), str) and "://" in path:
        raise InputError("This app fetches no URL. Upload the file itself.")
