"""The ways that a real Bot API is reached, which the playground's plain HTTP never takes."""

import ssl
import time
from contextlib import asynccontextmanager

import pytest
import trustme
from aiohttp import web

from tests.programs import free_port
from tg_bot.chat.delivery import connection, transport
from tg_bot.chat.delivery.outages import Outages
from tg_bot.errors import SetupError
from tg_bot.playground import TOKEN


@asynccontextmanager
async def server(tls=None):
    """Answers every request as getMe, with the bot named after the host that was asked for."""

    async def get_me(request):
        me = {"id": 1, "is_bot": True, "first_name": request.host}
        return web.json_response({"ok": True, "result": me})

    runner, port = web.ServerRunner(web.Server(get_me)), free_port()
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", port, ssl_context=tls).start()
    try:
        yield port
    finally:
        await runner.cleanup()


@pytest.mark.parametrize("trusted", [True, False])
async def test_tls_needs_a_trusted_certificate(trusted, tmp_path, monkeypatch):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    (authority if trusted else trustme.CA()).cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    monkeypatch.setattr(transport, "_tls", transport._tls.__wrapped__)
    monkeypatch.setattr(connection, "START_UP_PAUSES", ())
    async with server(tls) as port:
        connecting = connection.connect(TOKEN, f"https://127.0.0.1:{port}", Outages(time.time))
        if trusted:
            async with connecting as bot:
                assert bot.first_name == f"127.0.0.1:{port}"
        else:
            with pytest.raises(SetupError, match="Cannot reach"):
                await connecting.__aenter__()


async def test_the_environments_proxy_is_used(monkeypatch):
    async with server() as port:
        monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{port}")
        monkeypatch.setenv("no_proxy", "none")
        async with connection.connect(TOKEN, "http://127.0.0.2:1", Outages(time.time)) as bot:
            assert bot.first_name == "127.0.0.2"
