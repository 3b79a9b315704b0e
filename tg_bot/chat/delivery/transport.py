"""The HTTP client under python-telegram-bot.

The library's own client searches its whole connection pool, for each connection, at every request.
A burst of taps grows the pool, which slows every later call, and the bot never catches up.
"""

from functools import cache
from ssl import SSLContext
from typing import Any
from urllib.parse import urlencode, urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import httpx
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

from tg_bot.chat.delivery.outages import Outages

LOOPBACK = ("127.0.0.1", "localhost", "::1")
CONNECTIONS = 256
# Seconds to get a connection, to wait for a reply, and the extra for an upload. Telegram may hold
# a call for eight before it carries it out, and giving up sooner would not stop it.
CONNECT_SECONDS, READ_SECONDS, UPLOAD_SECONDS = 5.0, 15.0, 20.0


class CutOff(NetworkError):
    """The connection broke with the call on its way, so Telegram may be holding it still."""


class Transport(BaseRequest):
    def __init__(self, url: str, outages: Outages) -> None:
        self._outages = outages
        self._proxy = _proxy_for(url)
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return READ_SECONDS

    async def initialize(self) -> None:
        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=CONNECTIONS, ssl=_tls()),
            cookie_jar=aiohttp.DummyCookieJar(),
            proxy=self._proxy,
        )

    async def shutdown(self) -> None:
        if session := self._session:
            self._session = None
            await session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        if self._session is None:
            raise NetworkError("The connection is closed")
        read = read_timeout if isinstance(read_timeout, int | float) else READ_SECONDS
        upload = UPLOAD_SECONDS if request_data and request_data.contains_files else 0
        timeout = aiohttp.ClientTimeout(
            total=CONNECT_SECONDS + upload + read, connect=CONNECT_SECONDS, sock_read=upload + read
        )
        try:
            with self._outages.attempt() as attempt:
                async with self._session.request(
                    method, url, data=_body(request_data), timeout=timeout, allow_redirects=False
                ) as reply:
                    body = await reply.read()
                    attempt.worked = reply.status < 500
                    return reply.status, body
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            # Not its message: that may quote the URL, which holds the token.
            sent = not isinstance(error, aiohttp.ClientConnectorError)
            raise (CutOff if sent else NetworkError)(type(error).__name__) from None


def _body(data: RequestData | None) -> aiohttp.FormData | aiohttp.BytesPayload | None:
    if data is None:
        return None
    if not data.contains_files:
        encoded = urlencode(data.json_parameters).encode()
        return aiohttp.BytesPayload(encoded, content_type="application/x-www-form-urlencoded")
    form = aiohttp.FormData(data.json_parameters)
    for field, (name, content, kind) in data.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=kind)
    return form


def _proxy_for(url: str) -> str | None:
    """The environment's proxy, unless the server is on this machine, where it could not reach."""
    parts, proxies = urlsplit(url), getproxies()
    if parts.hostname in LOOPBACK or proxy_bypass(parts.netloc):
        return None
    return proxies.get(parts.scheme) or proxies.get("all")


@cache
def _tls() -> SSLContext:
    return httpx.create_ssl_context()
