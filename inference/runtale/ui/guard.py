"""Checks each request before Gradio sees it.

Gradio reads a body of any size, and downloads any URL that is passed to it as a file.
"""

import json
from typing import Any

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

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
        try:
            receive = _bounded(receive, most, Headers(scope=scope).get("content-length", ""))
            if not is_upload:
                body = await Request(scope, receive).body()
                _refuse_urls(body)
                receive = _replaying(body, receive)
        except HTTPException as refusal:
            response = JSONResponse({"detail": refusal.detail}, refusal.status_code)
            return await response(scope, receive, send)
        await self.app(scope, receive, send)


def _bounded(receive: Receive, most: int, declared: str) -> Receive:
    too_large = HTTPException(413, f"The request is larger than the limit of {most // 2**20} MB.")
    if declared.isdecimal() and int(declared) > most:
        raise too_large
    seen = 0

    async def counting() -> Message:
        nonlocal seen
        message = await receive()
        seen += len(message.get("body", b""))
        if seen > most:
            raise too_large
        return message

    return counting


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


def _refuse_urls(body: bytes) -> None:
    def check(item: dict[str, Any]) -> None:
        if isinstance(path := item.get("path"), str) and "://" in path:
            raise HTTPException(400, "This app fetches no URL. Upload the file itself.")

    try:
        json.loads(body or b"{}", object_hook=check)
    except (ValueError, RecursionError):
        raise HTTPException(400, "The request is not JSON.") from None
