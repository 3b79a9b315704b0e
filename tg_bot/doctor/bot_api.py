"""The connection to Telegram: the proxy, the network, the token, the webhook and the clock."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from email.utils import parsedate_to_datetime

from telegram import Bot
from telegram.error import InvalidToken, TelegramError

from tg_bot.chat.delivery.connection import cannot_reach, new_bot, rejected_token
from tg_bot.chat.delivery.transport import Transport
from tg_bot.chat.intake.webhook_claim import ForeignWebhook, SetWebhooks, check_webhook, this_place
from tg_bot.doctor.finding import Finding, fail, ok, warn
from tg_bot.errors import SetupError
from tg_bot.hosting.logs import without_secrets
from tg_bot.hosting.outages import Outages
from tg_bot.hosting.settings import Settings, is_local
from tg_bot.storage.opening import peek

# The Date header has whole seconds, and takes a while to arrive.
CLOCK_TOLERANCE = 5


class WrongToken(SetupError): ...


@asynccontextmanager
async def connected(settings: Settings, transport: Transport | None = None) -> AsyncIterator[Bot]:
    """Unlike the running bot, this does not wait for the network. It raises `SetupError`."""
    token, url = settings.token, settings.telegram_api_url
    transport = transport or Transport(url, Outages(time.time))
    try:
        async with new_bot(token, url, transport, transport) as bot:
            yield bot
    except InvalidToken:
        raise WrongToken(str(rejected_token(url))) from None
    except TelegramError as error:
        raise SetupError(without_secrets(cannot_reach(url, error), token)) from None


async def check_bot_api(settings: Settings) -> list[Finding]:
    try:
        url, _token = settings.telegram_api_url, settings.token
    except SetupError as error:
        return [fail("token", str(error))]
    try:
        transport = Transport(url, Outages(time.time))
        route = f"through the proxy {transport.proxy}" if transport.proxy else "with no proxy"
        if is_local(url):
            route = "on this machine, for which no proxy is used"
        reached = ok("network", f"{url} answers, {route}.")
        async with connected(settings, transport) as bot:
            clock = _check_clock(transport.server_date)
            token = ok("token", f"It is @{bot.username}'s.")
            return [reached, token, await _check_webhook(bot, settings), clock]
    except WrongToken as error:
        return [reached, fail("token", str(error))]
    except SetupError as error:
        return [fail("network", str(error))]


async def _check_webhook(bot: Bot, settings: Settings) -> Finding:
    own_url = settings.chinese_ten_webhook_url
    try:
        info = await bot.get_webhook_info()
    except TelegramError as error:
        return warn("webhook", f"Telegram did not say whether one is set ({error}). Try again.")
    if not info.url:
        return ok("webhook", f"None is set. The bot will {'set its own' if own_url else 'poll'}.")
    try:
        check_webhook(info.url, settings, await peek(settings, SetWebhooks, this_place(settings)))
    except ForeignWebhook as error:
        return fail("webhook", str(error))
    if info.url != own_url:
        return ok("webhook", f"This bot set it, and will {'move' if own_url else 'remove'} it.")
    if info.pending_update_count and info.last_error_message:
        return warn(
            "webhook",
            f"Telegram could not deliver to it: {info.last_error_message}. Start the bot, and "
            "check that CHINESE_TEN_WEBHOOK_URL leads to CHINESE_TEN_WEBHOOK_PORT.",
        )
    return ok("webhook", "It is this bot's own.")


def _check_clock(server_date: str) -> Finding:
    try:
        ahead = time.time() - parsedate_to_datetime(server_date).timestamp()
    except ValueError:
        return warn("clock", "The server does not give its time. Check that NTP is on.")
    if abs(ahead) <= CLOCK_TOLERANCE:
        return ok("clock", f"It is within {CLOCK_TOLERANCE} seconds of the server's.")
    return warn(
        "clock",
        f"It is {abs(ahead):.0f} seconds {'ahead of' if ahead > 0 else 'behind'} the server's. "
        "Turn on NTP: `timedatectl set-ntp true`.",
    )
