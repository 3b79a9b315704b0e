"""Connecting to the Bot API."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from ssl import SSLContext
from urllib.parse import urlsplit

import httpx
from telegram import Bot
from telegram.error import InvalidToken, TelegramError
from telegram.request import HTTPXRequest

from tg_bot.errors import SetupError

LOOPBACK = ("127.0.0.1", "localhost", "::1")


@asynccontextmanager
async def connect(token: str, url: str) -> AsyncIterator[Bot]:
    os.environ.setdefault("PTB_TIMEDELTA", "1")  # opts in to the library's next major version
    # A proxy from the environment could not reach a server on this machine.
    options = {"verify": _tls(), "trust_env": urlsplit(url).hostname not in LOOPBACK}
    bot = Bot(
        token,
        base_url=f"{url.rstrip('/')}/bot",
        request=HTTPXRequest(httpx_kwargs=options),
        get_updates_request=HTTPXRequest(connection_pool_size=1, httpx_kwargs=options),
    )
    try:
        try:
            await bot.initialize()
            await bot.delete_webhook()
        except InvalidToken:
            raise rejected_token() from None
        except TelegramError:
            raise SetupError(
                f"Cannot reach the Bot API at {url}. Check the network, or TELEGRAM_API_URL."
            ) from None
        yield bot
    finally:
        await bot.shutdown()


def rejected_token() -> SetupError:
    return SetupError("TELEGRAM_BOT_TOKEN was rejected. Copy it again from @BotFather (/mybots).")


@cache
def _tls() -> SSLContext:
    return httpx.create_ssl_context()
