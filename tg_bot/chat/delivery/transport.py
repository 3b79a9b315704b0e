"""The HTTP client under python-telegram-bot.

The library's own client, httpx, gets slower as its connection pool grows. After a burst of taps
every call is slow, and the bot never catches up.
"""

import json
from functools import cache
from ssl import SSLContext
from typing import Any
from urllib.parse import quote

import aiohttp
import httpx
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

from tg_bot.chat.delivery import unreachable
from tg_bot.hosting.outages import Outages
from tg_bot.hosting.proxy import Proxy, proxy_for

SOCKS_ERRORS = (ProxyConnectionError, ProxyError, ProxyTimeoutError)
CONNECTIONS = 256
# Seconds to get a connection, to wait for a reply, and the extra for an upload. Telegram may delay
# a call by eight seconds, and carries it out even if the bot has stopped waiting.
CONNECT_SECONDS, READ_SECONDS, UPLOAD_SECONDS = 5.0, 15.0, 20.0


class CutOff(NetworkError):
    """The connection broke during a call, so Telegram may still carry the call out."""


class Transport(BaseRequest):
    def __init__(self, url: str, outages: Outages) -> None:
        self._outages = outages
        self.proxy = proxy_for(url)
        self.server_date = ""  # the Date header of the latest reply
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return READ_SECONDS

    async def initialize(self) -> None:
        self._session = self._session or _new_session(self.proxy)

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
        timeout = aiohttp.ClientTimeout(CONNECT_SECONDS + upload + read, connect=CONNECT_SECONDS)
        data = _form(request_data) if request_data else None
        try:
            with self._outages.attempt() as attempt:
                async with self._session.request(
                    method, url, data=data, timeout=timeout, allow_redirects=False
                ) as reply:
                    body = await reply.read()
                    self.server_date = reply.headers.get("Date", "")
                    if not body.lstrip().startswith(b"{"):
                        raise unreachable.from_page(reply.status, self.proxy)
                    attempt.worked = reply.status < 500
                    return reply.status, body
        except (OSError, aiohttp.ClientError, *SOCKS_ERRORS) as error:
            if never_sent := unreachable.from_error(error, self.proxy):
                raise never_sent from None
            if isinstance(error, TimeoutError):
                raise TimedOut from None
            # The error's own message may quote the URL, which holds the token.
            through = f" through the proxy {self.proxy}" if self.proxy else ""
            raise CutOff(f"the connection{through} was cut") from None

    @staticmethod
    def parse_json_payload(payload: bytes) -> Any:
        """The library's version logs a malformed reply whole, with any messages and hands in it."""
        try:
            return json.loads(payload.decode(errors="replace"))
        except ValueError:
            raise NetworkError("the reply is not valid JSON") from None


def _form(request: RequestData) -> aiohttp.FormData:
    form = aiohttp.FormData(request.json_parameters)
    for name, (filename, content, content_type) in request.multipart_data.items():
        form.add_field(name, content, filename=filename, content_type=content_type)
    return form


def _new_session(proxy: Proxy | None) -> aiohttp.ClientSession:
    connector: aiohttp.TCPConnector
    http_proxy = None
    if proxy and proxy.is_socks:
        # The proxy looks up host names: where Telegram is blocked, local DNS often lies.
        connector = ProxyConnector(
            proxy.host,
            proxy.port,
            username=proxy.user,
            password=proxy.password,
            rdns=True,
            limit=CONNECTIONS,
            ssl=_tls(),
        )
    else:
        connector = aiohttp.TCPConnector(limit=CONNECTIONS, ssl=_tls())
        if proxy:
            login = f"{quote(proxy.user, '')}:{quote(proxy.password, '')}@" if proxy.user else ""
            http_proxy = str(proxy).replace("://", f"://{login}")
    return aiohttp.ClientSession(
        connector=connector, cookie_jar=aiohttp.DummyCookieJar(), proxy=http_proxy
    )


@cache
def _tls() -> SSLContext:
    return httpx.create_ssl_context()
