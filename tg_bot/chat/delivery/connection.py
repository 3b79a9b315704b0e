"""Connecting to the Bot API."""

import asyncio
import os
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import timedelta

from telegram import Bot
from telegram.error import BadRequest, InvalidToken, RetryAfter, TelegramError

from tg_bot.chat.delivery.outages import Outages
from tg_bot.chat.delivery.transport import Transport
from tg_bot.errors import SetupError

START_UP_PAUSES = (0.2, 0.5, 1)


@asynccontextmanager
async def connect(token: str, url: str, outages: Outages) -> AsyncIterator[Bot]:
    os.environ.setdefault("PTB_TIMEDELTA", "1")  # opts in to the library's next major version
    bot = Bot(
        token,
        base_url=f"{url.rstrip('/')}/bot",
        request=Transport(url, outages),
        # The poller keeps its own account, which covers storing the updates too.
        get_updates_request=Transport(url, Outages(outages.clock)),
    )
    try:
        try:
            await patiently(bot.initialize)
        except InvalidToken:
            raise rejected_token() from None
        except TelegramError:
            raise SetupError(
                f"Cannot reach the Bot API at {url}. Check the network, or TELEGRAM_API_URL."
            ) from None
        yield bot
    finally:
        await bot.shutdown()


async def patiently(call: Callable[[], Awaitable[object]]) -> None:
    """At start-up, ride out a passing fault before calling it the host's mistake."""
    for pause in START_UP_PAUSES:
        try:
            await call()
        except (InvalidToken, BadRequest):
            raise
        except TelegramError as error:
            await asyncio.sleep(asked_pause(error) or pause)
        else:
            return
    await call()


def asked_pause(error: TelegramError) -> float:
    """The seconds that a 429 asks for, or 0 for any other error."""
    if not isinstance(error, RetryAfter):
        return 0
    pause = error.retry_after
    return pause.total_seconds() if isinstance(pause, timedelta) else pause


def rejected_token() -> SetupError:
    return SetupError("TELEGRAM_BOT_TOKEN was rejected. Copy it again from @BotFather (/mybots).")
