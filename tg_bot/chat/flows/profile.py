"""What a stranger reads about the bot: in an empty chat, and on its profile."""

import logging
from collections.abc import Awaitable, Callable
from hashlib import blake2b

from telegram import Bot
from telegram.error import TelegramError

from tg_bot.chat.delivery.connection import with_retries
from tutor.wording.language import ENGLISH, LANGUAGES, N_, _, speaking

log = logging.getLogger(__name__)

# Translators: Telegram shows this in an empty chat. It allows 512 characters.
DESCRIPTION = N_(
    "Chinese Ten is a five-minute card game: pair cards that make ten, and collect the red ones. "
    "Play with friends or against the computer. New to it? I will teach you."
)
# Translators: Telegram shows this on the bot's profile. It allows 120 characters.
SHORT_DESCRIPTION = N_("A five-minute card game, with friends or against the computer.")

# The digests of every text that any version has set. Any other text is the host's own.
# A test names those to add when the wording changes. Never take one out.
OWN_TEXTS = """
90cf8a4d aac143ad 62315a48 b3bae1e0 6e60a452 31c3783f 32b44316
da70bab3 fffda0c1 1e3fbcf8 73e0bb9f 0826d0d4 06296609 1f8d00a9
"""


def digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=4).hexdigest()


def by_language_code(message: str) -> dict[str, str]:
    """English comes first, as the default. Telegram chooses by two letters, so both kinds of
    Chinese share one text."""
    texts: dict[str, list[str]] = {}
    for language in LANGUAGES:
        with speaking(language):
            texts.setdefault("" if language == ENGLISH else language[:2], []).append(_(message))
    return {code: "\n".join(each) for code, each in texts.items()}


async def describe(bot: Bot) -> None:
    """Set both descriptions in each language, except where the host has written their own."""

    async def get_long(code: str) -> str:
        return (await bot.get_my_description(code)).description

    async def get_short(code: str) -> str:
        return (await bot.get_my_short_description(code)).short_description

    async def set_both() -> None:
        await _renew(DESCRIPTION, get_long, bot.set_my_description)
        await _renew(SHORT_DESCRIPTION, get_short, bot.set_my_short_description)

    try:
        await with_retries(set_both)
    except TelegramError as error:
        log.warning("The bot's descriptions were not set: %s", error.message)


async def _renew(
    message: str,
    read: Callable[[str], Awaitable[str]],
    write: Callable[[str, str], Awaitable[bool]],
) -> None:
    hosts_default = False
    for code, text in by_language_code(message).items():
        present = await read(code)
        # A translation of ours would hide the host's default from that language's speakers.
        wanted = "" if hosts_default else text
        if present not in ("", text) and digest(present) not in OWN_TEXTS.split():
            hosts_default |= not code
        elif present != wanted:
            await write(wanted, code)
