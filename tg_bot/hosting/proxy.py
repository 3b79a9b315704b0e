"""Which proxy, if any, the host has named for reaching the Bot API."""

import urllib.request
from dataclasses import dataclass, field
from urllib.parse import unquote, urlsplit

from tg_bot.errors import SetupError
from tg_bot.hosting.settings import is_local, settings_files, settings_in

PROXY_SETTINGS = ("ALL_PROXY", "HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY")
DEFAULT_PORTS = {"http": 80, "https": 443, "socks": 1080, "socks5": 1080, "socks5h": 1080}


@dataclass(frozen=True)
class Proxy:
    setting: str
    scheme: str
    host: str
    port: int
    user: str = field(repr=False)
    password: str = field(repr=False)

    @property
    def is_socks(self) -> bool:
        return self.scheme.startswith("socks")

    def __str__(self) -> str:
        """Its address, without the login."""
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{self.scheme}://{host}:{self.port}"


def proxy_for(url: str) -> Proxy | None:
    """None for a server on this machine, which a proxy elsewhere could not reach."""
    if is_local(url):
        return None
    server = urlsplit(url)
    # The standard library reads these from the environment, but not from the settings' files.
    named = {
        name.removesuffix("_PROXY").lower(): value
        for file in settings_files()
        for name, value in settings_in(file).items()
        if name in PROXY_SETTINGS
    }
    named |= urllib.request.getproxies()
    exempt = urllib.request.proxy_bypass_environment(server.netloc, named)  # type: ignore[attr-defined]
    kind = next((kind for kind in (server.scheme, "all") if kind in named), None)
    if kind is None or exempt or urllib.request.proxy_bypass(server.netloc):
        return None
    return _parse(f"{kind.upper()}_PROXY", named[kind].strip())


def _parse(setting: str, address: str) -> Proxy:
    invalid = SetupError(
        f"{setting} is not valid. Write it as socks5://host:port or http://host:port, with any "
        "login as user:password@host, and /, ? and # in that as %2F, %3F and %23."
    )
    try:
        parts = urlsplit(address if "://" in address else f"http://{address}")
        port = parts.port or DEFAULT_PORTS.get(parts.scheme)
    except ValueError:
        raise invalid from None
    # Anything after the port means a password was cut short, and its start taken for the port.
    trailing = parts.path.strip("/") or parts.query or parts.fragment
    if parts.scheme not in DEFAULT_PORTS or not parts.hostname or not port or trailing:
        raise invalid
    user, password = unquote(parts.username or ""), unquote(parts.password or "")
    return Proxy(setting, parts.scheme, parts.hostname, port, user, password)
