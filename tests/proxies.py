"""Tiny proxies on loopback. Whatever name is asked for, they connect to that port of 127.0.0.1."""

import asyncio
import re
from base64 import b64encode
from contextlib import asynccontextmanager, suppress

USER, PASSWORD = b"mei", b"p@ss/word"
LOGIN = "mei:p%40ss%2Fword"


async def socks5(reader, writer):
    async def counted():
        return await reader.readexactly((await reader.readexactly(1))[0])

    assert await reader.readexactly(1) == b"\5"
    if 2 not in await counted():
        return writer.write(b"\5\xff")
    writer.write(b"\5\2")
    await reader.readexactly(1)
    if (await counted(), await counted()) != (USER, PASSWORD):
        return writer.write(b"\1\1")
    writer.write(b"\1\0")
    assert await reader.readexactly(4) == b"\5\1\0\3"  # connect, by name
    await counted()
    port = int.from_bytes(await reader.readexactly(2))
    return port, b"\5\0\0\1" + bytes(6), b"\5\5\0\1" + bytes(6)


async def http(reader, writer):
    head = await reader.readuntil(b"\r\n\r\n")
    if b64encode(USER + b":" + PASSWORD) not in head:
        return writer.write(b"HTTP/1.1 407 Who\r\nContent-Length: 0\r\n\r\n")
    port = int(re.match(rb"CONNECT \S+:(\d+)", head)[1])
    return port, b"HTTP/1.1 200 OK\r\n\r\n", b"HTTP/1.1 502 No\r\nContent-Length: 0\r\n\r\n"


@asynccontextmanager
async def proxy(handshake):
    """Gives its port."""

    async def pipe(reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                writer.write(data)
        writer.close()

    async def client(reader, writer):
        if request := await handshake(reader, writer):
            port, granted, refused = request
            try:
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
            except OSError:
                writer.write(refused)
            else:
                writer.write(granted)
                await asyncio.gather(pipe(reader, far_writer), pipe(far_reader, writer))
        writer.close()

    async with await asyncio.start_server(client, "127.0.0.1", 0) as server:
        yield server.sockets[0].getsockname()[1]
