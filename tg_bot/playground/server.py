"""Serving the Bot API and the chat page on loopback, inside the caller's event loop."""

import asyncio
import os
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from email.utils import formatdate
from functools import cached_property

import uvicorn
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Receive, Scope, Send

from .api import respond
from .bystanders import keep_talking
from .people import Telegram

HOST = "127.0.0.1"


@asynccontextmanager
async def serve(telegram: Telegram, port: int = 0) -> AsyncIterator[str]:
    """Serve `telegram` for the length of the block, and give its base URL."""
    with _listen(port) as listener:
        site = _Site(telegram)
        await site.start(listener)
        try:
            yield f"http://{HOST}:{listener.getsockname()[1]}"
        finally:
            await site.stop()


def _listen(port: int) -> socket.socket:
    # Unless the protocol is named, asyncio leaves Nagle's algorithm on: 40 ms for each reply.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((HOST, port))
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener


class _Site:
    """Starts and stops uvicorn. Its own `serve` would take over signals and be slow to stop."""

    def __init__(self, telegram: Telegram) -> None:
        self._telegram = telegram
        config = uvicorn.Config(
            self._route,
            interface="asgi3",
            lifespan="off",
            ws="none",
            log_config=None,
            access_log=False,  # The token is in every path.
            proxy_headers=False,
            timeout_keep_alive=3600,  # Clients close first, so none reuses a closed socket.
        )
        config.load()
        self._server = uvicorn.Server(config)
        self._server.lifespan = config.lifespan_class(config)

    async def start(self, listener: socket.socket) -> None:
        await self._server.startup([listener])
        self._background = [
            asyncio.create_task(self._telegram.webhook.run()),
            asyncio.create_task(keep_talking(self._telegram)),
        ]

    async def stop(self) -> None:
        state = self._server.server_state
        for server in self._server.servers:
            server.close()
        for _ in range(3):  # A new connection needs three turns of the loop to be listed.
            await asyncio.sleep(0)
        for connection in list(state.connections):
            connection.transport.abort()
        await asyncio.sleep(0)
        tasks = [*self._background, *state.tasks]
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)

    @cached_property
    def _page(self) -> ASGIApp:
        # Most tests never open the page, and FastAPI is slow to import and to set up.
        from .page import make_app

        return make_app(self._telegram)

    async def _route(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Only `stop` cancels a request, and uvicorn would log that as a crash.
        with suppress(asyncio.CancelledError, ClientDisconnect):
            if not scope["path"].startswith("/bot"):
                await self._page(scope, receive, send)
            elif response := await respond(self._telegram, Request(scope, receive)):
                response.headers["Date"] = formatdate(self._telegram.clock(), usegmt=True)
                await response(scope, receive, send)
            else:
                self._hang_up(scope["client"])
                await receive()  # Returns once uvicorn has seen the connection go.

    def _hang_up(self, client: tuple[str, int]) -> None:
        for connection in self._server.server_state.connections:
            if connection.transport.get_extra_info("peername") == client:
                connection.transport.abort()
