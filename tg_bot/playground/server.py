"""Serving the Bot API and the chat page on loopback, inside the caller's event loop."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from email.utils import formatdate
from functools import cache

import uvicorn
from starlette.requests import ClientDisconnect, Request
from starlette.types import Receive, Scope, Send

from tg_bot.hosting.http_server import listen, url_of

from .api import respond
from .bystanders import keep_talking
from .page import make_app
from .people import Telegram

HOST = "127.0.0.1"


@asynccontextmanager
async def serve(telegram: Telegram, port: int = 0) -> AsyncIterator[str]:
    """Serve `telegram` for the length of the block, and give its base URL."""
    page = cache(lambda: make_app(telegram))  # Slow to set up, and most tests never open it.

    async def route(scope: Scope, receive: Receive, send: Send) -> None:
        # Only `_stop` cancels a request, and uvicorn would log that as a crash.
        with suppress(asyncio.CancelledError, ClientDisconnect):
            if not scope["path"].startswith("/bot"):
                await page()(scope, receive, send)
            elif response := await respond(telegram, Request(scope, receive)):
                response.headers["Date"] = formatdate(telegram.clock(), usegmt=True)
                await response(scope, receive, send)
            else:
                _hang_up(server, scope["client"])
                await receive()  # Returns once uvicorn has seen the connection go.

    config = uvicorn.Config(
        route,
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,  # The token is in every path.
        proxy_headers=False,
        timeout_keep_alive=3600,  # Clients close first, so none reuses a closed socket.
    )
    config.load()
    # uvicorn's own `serve` would take over signals and be slow to stop.
    server = uvicorn.Server(config)
    server.lifespan = config.lifespan_class(config)
    with listen(HOST, port, "Try `chinese-ten playground --port 0`.") as listener:
        await server.startup([listener])
        loops = [
            asyncio.create_task(each) for each in (telegram.webhook.run(), keep_talking(telegram))
        ]
        try:
            yield url_of(*listener.getsockname())
        finally:
            await _stop(server, loops)


def _hang_up(server: uvicorn.Server, client: tuple[str, int]) -> None:
    for connection in server.server_state.connections:
        if connection.transport.get_extra_info("peername") == client:
            connection.transport.abort()


async def _stop(server: uvicorn.Server, loops: list[asyncio.Task[None]]) -> None:
    for listening in server.servers:
        listening.close()
    for _ in range(3):  # A new connection needs three turns of the loop to be listed.
        await asyncio.sleep(0)
    for connection in list(server.server_state.connections):
        connection.transport.abort()
    await asyncio.sleep(0)
    tasks = [*loops, *server.server_state.tasks]
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)
