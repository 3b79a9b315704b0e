"""Serving `/app/`: the page's files, its phrases and its socket."""

import gzip
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path
from urllib.parse import urlsplit

from aiohttp import WSCloseCode, web

from tg_bot.chat.services import Services
from tg_bot.hosting.http_server import SERVER_NAME, listen
from tg_bot.hosting.settings import Settings
from tg_bot.miniapp.audience import Audience
from tg_bot.miniapp.phrases import phrasebook
from tg_bot.miniapp.requests import MAX_BYTES
from tg_bot.miniapp.visit import Visit
from tutor.wording.language import speaking

STATIC = Path(__file__).with_name("static")
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
MOST_SOCKETS = 5000
PING_SECONDS = 30


@dataclass(frozen=True)
class _File:
    body: bytes
    zipped: bytes
    kind: str
    tag: str

    @classmethod
    def read(cls, path: Path) -> "_File":
        body = path.read_bytes()
        tag = f'W/"{blake2b(body, digest_size=8).hexdigest()}"'
        return cls(body, gzip.compress(body), TYPES[path.suffix], tag)


class _Site:
    def __init__(self, services: Services, audience: Audience) -> None:
        self._services, self._audience = services, audience
        self._files = {p.name: _File.read(p) for p in STATIC.iterdir() if p.suffix in TYPES}
        self._sockets: set[web.WebSocketResponse] = set()
        self._headers = {
            "Content-Security-Policy": _policy(services.settings),
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            "Cache-Control": "no-cache",
        }

    async def file(self, request: web.Request) -> web.Response:
        if not (file := self._files.get(request.match_info["name"] or "index.html")):
            raise web.HTTPNotFound
        headers = self._headers | {"ETag": file.tag, "Vary": "Accept-Encoding"}
        if request.headers.get("If-None-Match") == file.tag:
            return web.Response(status=web.HTTPNotModified.status_code, headers=headers)
        zipped = "gzip" in request.headers.get("Accept-Encoding", "")
        return web.Response(
            body=file.zipped if zipped else file.body,
            headers=headers | ({"Content-Encoding": "gzip"} if zipped else {}),
            content_type=file.kind,
            charset="utf-8",
        )

    async def phrases(self, request: web.Request) -> web.Response:
        with speaking(request.query.get("language", "")):
            return web.json_response(phrasebook(), headers=self._headers)

    async def socket(self, request: web.Request) -> web.StreamResponse:
        if len(self._sockets) >= MOST_SOCKETS:
            raise web.HTTPServiceUnavailable(text="Too many pages are open.")
        # Uncompressed: scenes are small, and a compressor for each page would not be.
        socket = web.WebSocketResponse(
            timeout=1, heartbeat=PING_SECONDS, compress=False, max_msg_size=MAX_BYTES
        )
        await socket.prepare(request)
        self._sockets.add(socket)
        try:
            await Visit(socket, self._services, self._audience).run()
        finally:
            self._sockets.remove(socket)
        return socket

    async def hang_up(self, _: web.Application) -> None:
        for socket in list(self._sockets):
            await socket.close(code=WSCloseCode.SERVICE_RESTART, drain=False)


@asynccontextmanager
async def serving_app(services: Services, audience: Audience) -> AsyncIterator[None]:
    site, app, settings = _Site(services, audience), web.Application(), services.settings
    app.router.add_get("/app/socket", site.socket)
    app.router.add_get("/app/phrases", site.phrases)
    app.router.add_get("/app/{name:[^/]*}", site.file)
    app.on_response_prepare.append(_sign)
    app.on_shutdown.append(site.hang_up)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1, keepalive_timeout=75)
    host, port = settings.chinese_ten_host, settings.chinese_ten_app_port
    with listen(host, port, "Check CHINESE_TEN_APP_PORT.") as listener:
        await runner.setup()
        try:
            await web.SockSite(runner, listener).start()
            yield
        finally:
            await runner.cleanup()


async def _sign(_: web.Request, response: web.StreamResponse) -> None:
    response.headers["Server"] = SERVER_NAME


def _policy(settings: Settings) -> str:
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
