"""Settings that the bot will not see or cannot use."""

import os
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from difflib import get_close_matches
from itertools import combinations
from pathlib import Path
from urllib.parse import urlsplit

import aiohttp
from dotenv.parser import parse_stream

from tg_bot.doctor.finding import Finding, fail, ok, warn
from tg_bot.errors import SetupError
from tg_bot.hosting.http_server import SERVER_NAME, listen, url_of
from tg_bot.hosting.proxy import PROXY_SETTINGS
from tg_bot.hosting.settings import Settings, settings_files
from tg_bot.people.owner import has_owner

PREFIX = "CHINESE_TEN_"
KNOWN = [*map(str.upper, Settings.model_fields), "CHINESE_TEN_SETTINGS", *PROXY_SETTINGS]
SIMILARITY = 0.8  # how close a name must be to a known one to count as a misspelling
WEBHOOK_PORTS = (443, 80, 88, 8443)
TIMEOUT = aiohttp.ClientTimeout(total=5)


async def check_settings(settings: Settings) -> list[Finding]:
    faults = list(_ignored_settings())
    webhook = settings.chinese_ten_webhook_url
    is_telegram = settings.telegram_api_url == Settings.model_fields["telegram_api_url"].default
    if webhook and is_telegram and not _telegram_accepts(webhook):
        fix = "Use HTTPS on port 443, 80, 88 or 8443."
        faults.append(fail("settings", f"Telegram will refuse CHINESE_TEN_WEBHOOK_URL. {fix}"))
    faults += [each async for each in _port_faults(settings)]
    with suppress(SetupError):  # a bad token, which has its own check
        if not await has_owner(settings):
            fix = "Follow the link that it prints as it starts, or set CHINESE_TEN_OWNER."
            faults.append(warn("settings", f"The bot has no owner to read /status. {fix}"))
    return faults or [ok("settings", "They are valid.")]


def _ignored_settings() -> Iterator[Finding]:
    """No line is quoted, since it may hold the token."""
    names = {name.upper() for name in os.environ if name.upper().startswith(PREFIX)}
    for file in filter(Path.is_file, settings_files()):
        with file.open(encoding="utf-8-sig") as lines:
            for line in parse_stream(lines):
                if line.error or (line.key and line.value is None):
                    # The parser counts the blank lines before a statement as part of it.
                    text = line.original.string
                    number = line.original.line + text.count("\n", 0, -len(text.lstrip()))
                    yield warn(
                        "settings", f"Line {number} of {file.name} is ignored. Write NAME=value."
                    )
                elif line.key:
                    names.add(line.key.upper())
    for name in sorted(names.difference(KNOWN)):
        if meant := get_close_matches(name, KNOWN, 1, SIMILARITY):
            yield warn("settings", f"{name} is not a setting. Did you mean {meant[0]}?")
        elif name.startswith(PREFIX):
            yield warn("settings", f"{name} is not a setting. docs/hosting.md lists them.")


def _telegram_accepts(webhook: str) -> bool:
    try:
        parts = urlsplit(webhook)
        return parts.scheme == "https" and (parts.port or 443) in WEBHOOK_PORTS
    except ValueError:
        return False


async def _port_faults(settings: Settings) -> AsyncIterator[Finding]:
    """A port in use is fine if the running bot is using it."""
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
