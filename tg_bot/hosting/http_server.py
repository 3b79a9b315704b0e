"""Serving HTTP."""

import asyncio
import os
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol

from tg_bot.errors import SetupError

HEADER_SECONDS = 10
SERVER_NAME = "chinese-ten"  # in every reply, so that `doctor` can tell who has a port


class Protocol(H11Protocol):
    """uvicorn's own, which would wait for ever for a request's headers."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._expect_request()

    def on_response_complete(self) -> None:
        self._patience.cancel()
        self._expect_request()
        super().on_response_complete()

    def _expect_request(self) -> None:
        last = self.cycle

        def give_up() -> None:
            if self.cycle is last:
                self.transport.close()

        self._patience = self.loop.call_later(HEADER_SECONDS, give_up)


def listen(host: str, port: int, fix: str) -> socket.socket:
    """`fix` is what to tell the host if the address cannot be had."""
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(
            host, port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP
        )[0]
        listener = socket.socket(family, kind, protocol)
        if os.name == "posix":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
        listener.listen()
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", "not a host name")
        raise SetupError(f"Cannot listen on {host!r}, port {port}: {cause}. {fix}") from None
    return listener


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # the bot has its own plans for them


@asynccontextmanager
async def serving(app: ASGIApp, host: str, port: int, setting: str) -> AsyncIterator[None]:
    """Serve `app` in this event loop for the length of the block."""
    with listen(host, port, f"Check {setting}.") as listener:
        config = uvicorn.Config(
            app,
            http=Protocol,
            ws="none",
            lifespan="off",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            headers=[("server", SERVER_NAME)],
            timeout_graceful_shutdown=3,
        )
        server = _Server(config)
        task = asyncio.create_task(server.serve([listener]))
        try:
            yield
        finally:
            server.should_exit = True
            await task
