"""Connecting to the Bot API."""

import asyncio
import itertools
import logging
import os
import warnings
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import timedelta
from urllib.parse import urlsplit

from telegram import Bot
from telegram.error import BadRequest, Forbidden, InvalidToken, RetryAfter, TelegramError
from telegram.warnings import PTBUserWarning

from tg_bot.chat.delivery.transport import Transport
from tg_bot.chat.delivery.unreachable import CHECK_NETWORK, Unreachable
from tg_bot.errors import SetupError
from tg_bot.hosting.outages import Outages
from tg_bot.hosting.settings import is_local

log = logging.getLogger(__name__)

START_UP_PAUSES, LONGEST_PAUSE = (0.2, 0.5, 1), 5


@asynccontextmanager
async def connect(token: str, url: str, outages: Outages) -> AsyncIterator[Bot]:
    """Waits for as long as the network is down. Raises only for what the host must fix."""
    # Polls get a separate `Outages`: the poller tracks its own failures, the store's included.
    bot = new_bot(token, url, Transport(url, outages), Transport(url, Outages(outages.clock)))
    try:
        await _wait_until_connected(bot, url)
        yield bot
    finally:
        await bot.shutdown()


def new_bot(token: str, url: str, calls: Transport, polls: Transport) -> Bot:
    os.environ.setdefault("PTB_TIMEDELTA", "1")  # opts in to the library's next major version
    # `do_api_request` is used on purpose for methods that the library knows, and it warns of that.
    # Set the filter before Numba starts to compile: Numba drops filters that are set meanwhile.
    warnings.filterwarnings("ignore", "Please use 'Bot", PTBUserWarning)
    return Bot(token, base_url=f"{url.rstrip('/')}/bot", request=calls, get_updates_request=polls)


async def _wait_until_connected(bot: Bot, url: str) -> None:
    pauses = itertools.chain(START_UP_PAUSES, itertools.repeat(LONGEST_PAUSE))
    for failures, pause in enumerate(pauses):
        try:
            await bot.initialize()
            return
        except InvalidToken:
            raise rejected_token(url) from None
        except TelegramError as error:
            lasting = isinstance(error, Unreachable) and error.lasting
            if lasting or isinstance(error, BadRequest | Forbidden):
                raise SetupError(cannot_reach(url, error)) from None
            if not failures:
                log.warning("%s The bot waits, and starts once it can.", cannot_reach(url, error))
            await asyncio.sleep(asked_pause(error) or pause)


def cannot_reach(url: str, error: TelegramError) -> str:
    fix = error.fix if isinstance(error, Unreachable) else CHECK_NETWORK
    if fix == CHECK_NETWORK and is_local(url):
        fix = "Start that server, or correct TELEGRAM_API_URL. No proxy is used for this machine."
    return f"Cannot reach the Bot API at {url}: {error.message}. {fix}"


async def with_retries(call: Callable[[], Awaitable[object]]) -> None:
    """Try `call` a few times, so that a brief fault does not stop the bot from starting."""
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


def rejected_token(url: str = "") -> SetupError:
    """A wrong path in `url` gets the same error as a wrong token, so the advice covers both."""
    fix = "Copy it again from @BotFather (/mybots)."
    if path := urlsplit(url).path.rstrip("/"):
        fix = f"First try TELEGRAM_API_URL without “{path}”. {fix}"
    return SetupError(f"TELEGRAM_BOT_TOKEN was rejected. {fix}")
