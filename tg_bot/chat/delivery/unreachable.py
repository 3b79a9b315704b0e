"""Why a call did not reach the Bot API. No message quotes a URL, since it may hold a secret."""

from http import HTTPStatus
from ssl import SSLCertVerificationError

import aiohttp
import aiohttp_socks
from telegram.error import NetworkError

from tg_bot.hosting.proxy import Proxy

CHECK_NETWORK = "Check the network and TELEGRAM_API_URL. If Telegram is blocked, set ALL_PROXY."


class Unreachable(NetworkError):
    """`lasting` means that waiting will not help."""

    def __init__(self, cause: str, fix: str = CHECK_NETWORK, *, lasting: bool = False) -> None:
        super().__init__(cause)
        self.fix, self.lasting = fix, lasting


def from_error(error: Exception, proxy: Proxy | None) -> Unreachable | None:
    """None if the call may have been sent."""
    if isinstance(error.__cause__, SSLCertVerificationError):
        fix = "Check this machine's clock. For a private authority, set SSL_CERT_FILE."
        return Unreachable("its certificate is not trusted", fix, lasting=True)
    if proxy:
        return _from_proxy_error(proxy, error)
    match error:
        case aiohttp.ClientConnectorDNSError():
            return Unreachable("its name cannot be looked up")
        case aiohttp.ClientSSLError():
            return Unreachable("the TLS handshake fails")
        case aiohttp.ClientConnectorError():
            return Unreachable("no connection can be made")
    return None


def from_page(status: int, proxy: Proxy | None) -> Unreachable:
    """For a reply that is not JSON, which comes from a proxy or some other server."""
    if proxy and status == HTTPStatus.PROXY_AUTHENTICATION_REQUIRED:
        return _login_refused(proxy)
    through = f" through the proxy {proxy}" if proxy else ""
    return Unreachable(
        f"something else answers{through}, with HTTP status {status}",
        f"Check TELEGRAM_API_URL and {proxy.setting if proxy else 'the network'}.",
        lasting=status < 500 and status != HTTPStatus.TOO_MANY_REQUESTS,
    )


def _from_proxy_error(proxy: Proxy, error: Exception) -> Unreachable | None:
    check = f"Check that it is online, and its kind and port in {proxy.setting}."
    match error:
        case aiohttp_socks.ProxyConnectionError() | aiohttp.ClientProxyConnectionError():
            fix = f"Start it, or correct {proxy.setting}."
            return Unreachable(f"the proxy {proxy} cannot be reached", fix)
        case aiohttp.ClientHttpProxyError(status=HTTPStatus.PROXY_AUTHENTICATION_REQUIRED):
            return _login_refused(proxy)
        case aiohttp_socks.ProxyError() if "authentication" in str(error):
            return _login_refused(proxy)
        case aiohttp.ConnectionTimeoutError() | aiohttp_socks.ProxyTimeoutError():
            return Unreachable(f"the proxy {proxy} made no connection in time", check)
        case (
            aiohttp_socks.ProxyError()
            | aiohttp.ClientHttpProxyError()
            | aiohttp.ClientConnectorError()
        ):
            return Unreachable(f"the proxy {proxy} did not make the connection", check)
    return None


def _login_refused(proxy: Proxy) -> Unreachable:
    fix = f"Check the user and password in {proxy.setting}."
    return Unreachable(f"the proxy {proxy} refused the login", fix, lasting=True)
