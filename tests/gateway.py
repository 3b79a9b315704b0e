"""docker-compose.yml's webhook set-up, as near as loopback allows: a real Caddy and two bots."""

import asyncio
import re
import socket
import struct
import subprocess
import textwrap
from contextlib import AsyncExitStack, asynccontextmanager, closing
from urllib.parse import urljoin

import pytest

from harness.bots import ROOT, Bot
from harness.programs import find, free_port
from tests.club import until
from tg_bot.playground import TOKEN

COMPOSE = (ROOT / "docker-compose.yml").read_text()
# Like containers, the bots have an address each and the same ports.
BOT_HOSTS = ("127.0.0.2", "127.0.0.3")


class ServiceNames(asyncio.DatagramProtocol):
    """Stands in for Docker's DNS, which gives a service's name the address of each replica."""

    NAME, IPV4 = b"\x0bwebhook-bot\0", b"\0\1\0\1"

    def __init__(self, hosts):
        self._hosts = hosts

    def connection_made(self, transport):
        self._transport = transport

    def datagram_received(self, query, sender):
        question = query[12 : query.index(0, 12) + 5]
        hosts = self._hosts if question == self.NAME + self.IPV4 else ()
        header = query[:2] + struct.pack("!5H", 0x8180, 1, len(hosts), 0, 0)
        record = b"\xc0\x0c" + self.IPV4 + struct.pack("!IH", 600, 4)
        records = b"".join(record + socket.inet_aton(host) for host in hosts)
        self._transport.sendto(header + question + records, sender)


def caddyfile(bot_port, app_port, dns_port):
    text = textwrap.dedent(re.search(r"content: \|\n((?: {6}.*\n)+)", COMPOSE)[1])
    for written, on_loopback in {
        "$$": "$",  # as Compose does
        "  servers {": "  admin off\n  auto_https off\n  servers {",
        "  reverse_proxy /telegram": "  bind 127.0.0.1\n  reverse_proxy /telegram",
        " 8080 {": f" {bot_port} {{\n      resolvers udp/127.0.0.1:{dns_port}",
        " 8081 {": f" {app_port} {{\n      resolvers udp/127.0.0.1:{dns_port}",
    }.items():
        assert text.count(written) == 1, written
        text = text.replace(written, on_loopback)
    return text


@asynccontextmanager
async def caddy(folder, bot_port, app_port, hosts=BOT_HOSTS):
    """Gives the webhook's public address."""
    program, port, log = find("caddy"), free_port(), folder / "caddy.log"
    site = f"http://127.0.0.1:{port}"
    dns, _ = await asyncio.get_running_loop().create_datagram_endpoint(
        lambda: ServiceNames(hosts), ("127.0.0.1", 0)
    )
    dns_port = dns.get_extra_info("sockname")[1]
    (folder / "Caddyfile").write_text(caddyfile(bot_port, app_port, dns_port))
    with closing(dns), log.open("wb") as output:
        process = await asyncio.create_subprocess_exec(
            *(program, "run", "--config", "Caddyfile"),
            cwd=folder,
            env={"HOME": str(folder), "WEBHOOK_DOMAIN": site},
            stdout=output,
            stderr=subprocess.STDOUT,
        )
        try:
            await until(lambda: process.returncode or "serving initial" in log.read_text())
            assert process.returncode is None, log.read_text()
            yield site + re.search(r"CHINESE_TEN_WEBHOOK_URL: https://\S+}(/\S*)", COMPOSE)[1]
        finally:
            if process.returncode is None:
                process.kill()
            await process.wait()


@asynccontextmanager
async def bots_behind_caddy(folder, api_url, redis_url):
    try:
        socket.create_server((BOT_HOSTS[0], 0)).close()
    except OSError:
        pytest.skip("this system has only one loopback address")
    port, app_port = free_port(), free_port()
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        webhook = await enter(caddy(folder, port, app_port))
        # Compose passes an empty value for each setting that the host left out.
        settings = dict.fromkeys(re.findall(r"(\w+): \$\{\1:-}", COMPOSE), "") | {
            "TELEGRAM_BOT_TOKEN": TOKEN,
            "TELEGRAM_API_URL": api_url,
            "REDIS_URL": redis_url,
            "CHINESE_TEN_MESSAGES_PER_SECOND": re.search(r"PER_SECOND: (\d+)", COMPOSE)[1],
            "CHINESE_TEN_WEBHOOK_URL": webhook,
            "CHINESE_TEN_APP_URL": urljoin(webhook, "/app/"),
            "CHINESE_TEN_APP_PORT": str(app_port),
            "CHINESE_TEN_WEBHOOK_PORT": str(port),
            "CHINESE_TEN_METRICS_PORT": str(free_port()),
        }
        yield [
            await enter(Bot(folder / f"bot-{host}.log", CHINESE_TEN_HOST=host, **settings))
            for host in BOT_HOSTS
        ]
