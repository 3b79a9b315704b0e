"""Serving `/app/`: the page's files, its phrases and its socket."""

import asyncio
import mimetypes
from contextlib import AbstractAsyncContextManager
from pathlib import Path
from urllib.parse import urlsplit

from fastapi import FastAPI, HTTPException, Request, Response, WebSocket, status
from starlette.middleware.base import RequestResponseEndpoint
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import JSONResponse, PlainTextResponse
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from tg_bot.hosting.http_server import serving
from tg_bot.hosting.settings import Settings
from tg_bot.miniapp.phrases import phrasebook
from tg_bot.miniapp.requests import MAX_BYTES
from tg_bot.miniapp.visit import Visit
from tg_bot.wiring import Supplier
from tutor.wording.language import speaking

STATIC = Path(__file__).with_name("static")
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
MOST_SOCKETS = 5000
PING_SECONDS = 30


class _PageFiles(StaticFiles):
    """Serves only the kinds of file in `TYPES`."""

    def __init__(self) -> None:
        super().__init__(directory=STATIC, html=True)
        # Windows takes types from its registry, where a script is often plain text.
        for suffix, content_type in TYPES.items():
            mimetypes.add_type(content_type, suffix)

    async def get_response(self, path: str, scope: Scope) -> Response:
        if path != "." and Path(path).suffix not in TYPES:
            raise HTTPException(status.HTTP_404_NOT_FOUND)
        return await super().get_response(path, scope)


def serving_app(settings: Settings, supplier: Supplier) -> AbstractAsyncContextManager[None]:
    return serving(
        _make_app(settings, supplier),
        settings.chinese_ten_host,
        settings.chinese_ten_app_port,
        "CHINESE_TEN_APP_PORT",
        ws="websockets-sansio",
        ws_max_size=MAX_BYTES,
        ws_ping_interval=PING_SECONDS,
        ws_per_message_deflate=False,  # views are small, and each compressor takes much memory
    )


def _make_app(settings: Settings, supplier: Supplier) -> FastAPI:
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.add_middleware(GZipMiddleware)
    free_sockets = asyncio.Semaphore(MOST_SOCKETS)
    headers = {
        "Content-Security-Policy": _content_policy(settings),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-cache",
    }

    @app.middleware("http")
    async def add_headers(request: Request, respond: RequestResponseEndpoint) -> Response:
        response = await respond(request)
        response.headers.update(headers)
        return response

    @app.api_route("/app/phrases", methods=["GET", "HEAD"])
    async def phrases(language: str = "") -> Response:
        with speaking(language):
            return JSONResponse(phrasebook())

    @app.websocket("/app/socket")
    async def visit(socket: WebSocket) -> None:
        if free_sockets.locked():
            await socket.send_denial_response(
                PlainTextResponse("Too many pages are open.", status.HTTP_503_SERVICE_UNAVAILABLE)
            )
            return
        async with free_sockets:
            await socket.accept()
            await supplier.given({WebSocket: socket}).get(Visit).run()

    app.mount("/app", _PageFiles())
    return app


def _content_policy(settings: Settings) -> str:
    """Only the page's own files may load, no text may become markup, and only Telegram may frame
    it. On loopback, the playground stands in for Telegram."""
    address = urlsplit(settings.chinese_ten_app_url or "")
    public = address.scheme == "https"
    framers = "https://*.telegram.org" if public else "http://127.0.0.1:* http://localhost:*"
    # Older Safari does not count a socket as 'self'.
    socket = f"{'wss' if public else 'ws'}://{address.netloc}"
    return (
        f"default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self' {socket}; "
        f"base-uri 'none'; form-action 'none'; frame-ancestors {framers}; "
        "require-trusted-types-for 'script'"
    )
