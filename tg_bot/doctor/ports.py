"""The ports that the bot listens on. A port in use is fine if the running bot is using it."""

from collections.abc import AsyncIterator
from itertools import combinations

import aiohttp

from tg_bot.doctor.finding import Finding, fail
from tg_bot.errors import SetupError
from tg_bot.hosting.http_server import SERVER_NAME, listen, url_of
from tg_bot.hosting.settings import Settings

TIMEOUT = aiohttp.ClientTimeout(total=5)


async def port_faults(settings: Settings) -> AsyncIterator[Finding]:
    wanted = {
        "METRICS": settings.chinese_ten_metrics_port,
        "WEBHOOK": settings.chinese_ten_webhook_url and settings.chinese_ten_webhook_port,
        "APP": settings.chinese_ten_app_url and settings.chinese_ten_app_port,
    }
    ports = {f"CHINESE_TEN_{name}_PORT": int(port) for name, port in wanted.items() if port}
    for one, other in combinations(ports, 2):
        if ports[one] == ports[other]:
            yield fail("settings", f"{one} is the same as {other}. Change one.")
    host = settings.chinese_ten_host
    for setting, port in ports.items():
        try:
            listen(host, port, f"Check CHINESE_TEN_HOST and {setting}.").close()
        except SetupError as error:
            if not await _is_used_by_bot(url_of(host, port)):
                yield fail("settings", str(error))


async def _is_used_by_bot(url: str) -> bool:
    try:
        async with (
            aiohttp.ClientSession(timeout=TIMEOUT) as session,
            session.head(url, allow_redirects=False) as reply,
        ):
            return reply.headers.get("Server") == SERVER_NAME
    except (aiohttp.ClientError, TimeoutError, ValueError):
        return False
