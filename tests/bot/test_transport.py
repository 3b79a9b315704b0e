"""The ways that a real Bot API is reached, which the playground's plain HTTP never takes."""

import asyncio
import os
import ssl
import time
from contextlib import asynccontextmanager

import pytest
import trustme
from aiohttp import web
from telegram.error import NetworkError

from harness.programs import free_port
from tests import proxies
from tests.club import until
from tg_bot.chat.delivery import connection, transport
from tg_bot.errors import SetupError
from tg_bot.hosting.logs import without_secrets
from tg_bot.hosting.outages import Outages
from tg_bot.hosting.proxy import proxy_for
from tg_bot.playground import TOKEN, Telegram, serve

NAME = "bot-api.invalid"  # only the tests' proxies can find it
KINDS = {"socks5": proxies.socks5, "socks5h": proxies.socks5, "http": proxies.http}


@pytest.fixture(autouse=True)
def no_proxy_of_the_developers(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@asynccontextmanager
async def server(tls=None, answer=None):
    """By default it answers as getMe, with the bot named after the host that was asked for."""

    async def get_me(request):
        me = {"id": 1, "is_bot": True, "first_name": request.host}
        return web.json_response({"ok": True, "result": me})

    runner, port = web.ServerRunner(web.Server(answer or get_me)), free_port()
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
    async with server(tls) as port:
        connecting = connection.connect(TOKEN, f"https://127.0.0.1:{port}", Outages(time.time))
        if trusted:
            async with connecting as bot:
                assert bot.first_name == f"127.0.0.1:{port}"
        else:
            with pytest.raises(SetupError, match="Cannot reach"):
                await connecting.__aenter__()


async def test_a_reply_of_broken_json_is_not_quoted(caplog):
    async def cut_short(request):
        return web.Response(text='{"ok": true, "result": [{"message": {"text": "a secret')

    async with server(answer=cut_short) as port:
        url = f"http://127.0.0.1:{port}"
        async with transport.Transport(url, Outages(time.time)) as client:
            with pytest.raises(NetworkError, match="not valid JSON") as caught:
                await client.post(url)
    assert "secret" not in caplog.text + caught.value.message


async def test_the_environments_proxy_is_used(monkeypatch):
    async with server() as port:
        monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{port}")
        monkeypatch.setenv("no_proxy", "none")
        async with connection.connect(TOKEN, "http://127.0.0.2:1", Outages(time.time)) as bot:
            assert bot.first_name == "127.0.0.2"


@pytest.mark.parametrize("scheme", KINDS)
async def test_tls_goes_through_a_proxy_with_a_password(scheme, monkeypatch):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert(NAME).configure_cert(tls)
    trust = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    monkeypatch.setattr(transport, "_tls", lambda: trust)
    async with server(tls) as port, proxies.proxy(KINDS[scheme]) as proxy_port:
        monkeypatch.setenv("ALL_PROXY", f"{scheme}://{proxies.LOGIN}@127.0.0.1:{proxy_port}")
        url = f"https://{NAME}:{port}"
        with pytest.raises(SetupError, match="certificate is not trusted"):
            await connection.connect(TOKEN, url, Outages(time.time)).__aenter__()
        authority.configure_trust(trust)
        async with connection.connect(TOKEN, url, Outages(time.time)) as bot:
            assert bot.first_name == f"{NAME}:{port}"


@pytest.mark.parametrize("login", ["", "mei:hunter2@"])
@pytest.mark.parametrize("api", ["http", "https"])
@pytest.mark.parametrize("scheme", ["socks5", "http"])
async def test_a_wrong_proxy_password_fails_at_once(scheme, api, login, monkeypatch):
    async with proxies.proxy(KINDS[scheme]) as port:
        monkeypatch.setenv("ALL_PROXY", f"{scheme}://{login}127.0.0.1:{port}")
        with pytest.raises(SetupError) as caught:
            await connection.connect(TOKEN, f"{api}://{NAME}", Outages(time.time)).__aenter__()
    assert f"the proxy {scheme}://127.0.0.1:{port} refused the login" in str(caught.value)
    assert "ALL_PROXY" in str(caught.value)
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize("scheme", ["socks5", "http"])
@pytest.mark.parametrize(
    "fault", ["cannot be reached", "did not make the connection", "made no connection in time"]
)
async def test_a_failing_proxy_is_named(scheme, fault, monkeypatch):
    async def silent(reader, writer):
        await reader.read()

    if "in time" in fault:
        monkeypatch.setattr(transport, "CONNECT_SECONDS", 0.05)
    async with proxies.proxy(silent if "in time" in fault else KINDS[scheme]) as port:
        port = free_port() if "reached" in fault else port
        monkeypatch.setenv("HTTPS_PROXY", f"{scheme}://{proxies.LOGIN}@127.0.0.1:{port}")
        url = f"https://{NAME}:{free_port()}"
        async with transport.Transport(url, Outages(time.time)) as client:
            with pytest.raises(NetworkError) as caught:
                await client.post(url)
    assert caught.value.message == f"the proxy {scheme}://127.0.0.1:{port} {fault}"
    assert not caught.value.lasting


def test_a_proxy_and_its_exceptions_may_be_in_dotenv(tmp_path):
    (tmp_path / ".env").write_text("ALL_PROXY=socks5://a:hunter2@[::1]\nNO_PROXY=near.invalid")
    proxy = proxy_for(f"https://{NAME}")
    assert (str(proxy), proxy.password) == ("socks5://[::1]:1080", "hunter2")
    assert "hunter2" not in repr(proxy)
    assert proxy_for("https://near.invalid") is proxy_for("http://127.0.0.1:1") is None


@pytest.mark.parametrize(
    "address", ["ftp://a:hunter2@b", "socks5://a:hunter2", "http://a:12/hunter2@b", "http://["]
)
def test_a_malformed_proxy_is_not_quoted(address, monkeypatch):
    monkeypatch.setenv("ALL_PROXY", address)
    with pytest.raises(SetupError, match="ALL_PROXY is not valid") as caught:
        proxy_for(f"https://{NAME}")
    assert "hunter2" not in str(caught.value)


def test_a_login_that_a_library_logs_is_taken_out():
    line = "socks5://mei:p@ss@proxy:1080 {'Proxy-Authorization': 'Basic bWVpOnBAc3M='}"
    safe = "socks5://[login]@proxy:1080 {'Proxy-Authorization': 'Basic [login]'}"
    assert without_secrets(line, TOKEN) == safe


async def test_a_network_that_is_down_at_the_start_is_waited_for(monkeypatch, caplog):
    monkeypatch.setattr(connection, "START_UP_PAUSES", ())
    monkeypatch.setattr(connection, "LONGEST_PAUSE", 0.001)
    telegram, port = Telegram(), free_port()
    telegram.fail("getMe", 502, times=10)

    async def start():
        async with connection.connect(TOKEN, f"http://127.0.0.1:{port}", Outages(time.time)) as bot:
            return bot.id

    starting = asyncio.create_task(start())
    await until(lambda: caplog.messages)
    async with serve(telegram, port):
        assert await starting == int(TOKEN.split(":")[0])
    (said,) = caplog.messages
    assert "no connection can be made" in said
    assert "The bot waits" in said
