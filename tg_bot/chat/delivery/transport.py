"""The HTTP client under python-telegram-bot.

The library's own client searches its whole connection pool, for each connection, at every request.
A burst of taps grows the pool, which slows every later call, and the bot never catches up.
"""

import secrets
from functools import cache
from ssl import SSLContext
from typing import Any, NamedTuple, cast
from urllib.parse import quote

import aiohttp
import httpx
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError
from pydantic_core import to_json
from telegram import Bot
from telegram.error import EndPointNotFound, InvalidToken, NetworkError, TelegramError, TimedOut
from telegram.request import BaseRequest, RequestData

from tg_bot.chat.delivery import unreachable
from tg_bot.chat.delivery.outages import Outages
from tg_bot.hosting.proxy import Proxy, proxy_for

SOCKS_ERRORS = (ProxyConnectionError, ProxyError, ProxyTimeoutError)
CONNECTIONS = 256
# Seconds to get a connection, to wait for a reply, and the extra for an upload. Telegram may hold
# a call for eight before it carries it out, and giving up sooner would not stop it.
CONNECT_SECONDS, READ_SECONDS, UPLOAD_SECONDS = 5.0, 15.0, 20.0
_BOUNDARY = secrets.token_hex(16)  # between the parts of an upload; no user can know it
_JSON, _FORM = "application/json", f"multipart/form-data; boundary={_BOUNDARY}"


class CutOff(NetworkError):
    """The connection broke with the call on its way, so Telegram may be holding it still."""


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
        content, kind = _body(request_data.parameters if request_data else {})
        upload = UPLOAD_SECONDS if kind == _FORM else 0
        timeout = aiohttp.ClientTimeout(CONNECT_SECONDS + upload + read, connect=CONNECT_SECONDS)
        data = aiohttp.BytesPayload(content, content_type=kind)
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
            # Not its message: that may quote the URL, which holds the token.
            through = f" through the proxy {self.proxy}" if self.proxy else ""
            raise CutOff(f"the connection{through} was cut") from None


class _Plain(NamedTuple):
    """All that `Transport` needs of a `RequestData`."""

    parameters: dict[str, Any]


async def call(bot: Bot, method: str, params: dict[str, Any]) -> Any:
    """Plain JSON both ways, and `bytes` for a picture: the library's objects are slow to build.
    It still turns the errors into exceptions."""
    given = _Plain({name: value for name, value in params.items() if value is not None})
    try:
        return await bot.request.post(f"{bot.base_url}/{method}", cast(RequestData, given))
    except InvalidToken:  # any 404 or 401
        raise EndPointNotFound(f"{method} was not found") from None
    except TelegramError as error:
        # The library's frame and its error hold each other, and so would keep the picture.
        raise error.with_traceback(None) from None


def _body(params: dict[str, Any]) -> tuple[bytes, str]:
    """In one piece, as aiohttp's own forms make several writes to the socket for each field."""
    if bytes not in map(type, params.values()):
        return to_json(params), _JSON
    parts: list[bytes] = []
    for name, value in params.items():
        head = f'--{_BOUNDARY}\r\nContent-Disposition: form-data; name="{name}"'
        if isinstance(value, bytes):
            head += '; filename="picture.jpg"\r\nContent-Type: image/jpeg'
        else:
            value = value.encode() if isinstance(value, str) else to_json(value)
        parts += head.encode(), b"", value
    return b"\r\n".join([*parts, f"--{_BOUNDARY}--\r\n".encode()]), _FORM


def _new_session(proxy: Proxy | None) -> aiohttp.ClientSession:
    connector: aiohttp.TCPConnector
    http_proxy = None
    if proxy and proxy.is_socks:
        # The proxy looks names up, as where Telegram is blocked the local answer is often false.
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
