"""A tiny load balancer for webhooks, on loopback."""

import asyncio
import re
from collections import deque
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, closing, suppress

HOST = "127.0.0.1"
TIMEOUT = 30


@asynccontextmanager
async def round_robin(ports: Iterable[int]) -> AsyncIterator[str]:
    """Pass each request to the next port that answers. Gives the URL to send them to."""
    backends = deque(ports)

    async def relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with closing(writer), suppress(OSError, EOFError):
            async with asyncio.timeout(TIMEOUT):
                request = await _read_request(reader)
                backends.rotate()
                for port in list(backends):
                    with suppress(OSError):
                        writer.write(await _exchange(port, request))
                        return

    async with await asyncio.start_server(relay, HOST, 0) as server:
        yield f"http://{HOST}:{server.sockets[0].getsockname()[1]}/"


async def _read_request(reader: asyncio.StreamReader) -> bytes:
    head = await reader.readuntil(b"\r\n\r\n")
    length = re.search(rb"(?i)content-length: (\d+)", head)
    body = await reader.readexactly(int(length[1]) if length else 0)
    # One request a connection, so that a reply ends where its stream does.
    return head.replace(b"keep-alive", b"close") + body


async def _exchange(port: int, request: bytes) -> bytes:
    reader, writer = await asyncio.open_connection(HOST, port)
    with closing(writer):
        writer.write(request)
        return await reader.read()
