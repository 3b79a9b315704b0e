"""Serving HTTP."""

import asyncio
import os
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from tg_bot.errors import SetupError

SERVER_NAME = "chinese-ten"  # in every reply, so `doctor` can tell if a port is the bot's


def listen(host: str, port: int, fix: str) -> socket.socket:
    """`fix` is the advice for the host if the address is taken or wrong."""
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(
            host, port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP
        )[0]
        # Not `socket.create_server`: asyncio sets TCP_NODELAY only if the protocol is named.
        listener = socket.socket(family, kind, protocol)
        if os.name == "posix":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
        listener.listen()
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", "not a host name")
        raise SetupError(f"Cannot listen on {host!r}, port {port}: {cause}. {fix}") from None
    return listener


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # the bot handles signals itself, and then stops its servers


@asynccontextmanager
async def serving(
    app: ASGIApp, host: str, port: int, setting: str, *, ws: str = "none", **options: Any
) -> AsyncIterator[None]:
    """Serve `app` in this event loop until the block ends. `setting` is the name of the port's
    setting, for the error message. `ws` and `options` go to `uvicorn.Config`."""
    with listen(host, port, f"Check {setting}.") as listener:
        config = uvicorn.Config(
            app,
            http="h11",  # which limits the size of headers
            ws=ws,
            lifespan="off",
            log_config=None,
            log_level="warning",  # lower levels quote WebSocket messages, which hold logins
            access_log=False,
            proxy_headers=False,
            headers=[("server", SERVER_NAME)],
            timeout_graceful_shutdown=3,
            **options,
        )
        server = _Server(config)
        task = asyncio.create_task(server.serve([listener]))
        try:
            yield
        finally:
            server.should_exit = True
            await task
