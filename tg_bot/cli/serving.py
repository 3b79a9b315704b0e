"""The work behind `serve`."""

import os
import socket

import uvicorn

from tg_bot.errors import SetupError
from tutor.search import warm_up
from tutor.service import make_app


def serve(host: str, port: int) -> None:
    warm_up()
    with _listen(host, port) as listener:
        config = uvicorn.Config(
            make_app(), ws="none", log_level="warning", timeout_graceful_shutdown=5
        )
        address, port = listener.getsockname()[:2]
        url = f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"
        print(f"The tutor is at {url} (see /docs; Ctrl-C stops it)", flush=True)
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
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
        raise SetupError(
            f"Cannot listen on {host!r}, port {port}: {cause}. Try another --host or --port."
        ) from None
    return listener
