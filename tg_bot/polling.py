"""Long polling. The library's own poller confirms updates before they are safe, so this is ours."""

import asyncio
import logging

from redis.exceptions import RedisError
from telegram import Bot
from telegram.error import Conflict, InvalidToken, TelegramError

from tg_bot.delivery.failures import Wait, sort
from tg_bot.inbox import Inbox
from tg_bot.request import UPDATE_KINDS

log = logging.getLogger(__name__)

POLL_SECONDS = 30
FIRST_PAUSE, LONGEST_PAUSE = 0.1, 10.0


async def poll(bot: Bot, inbox: Inbox) -> None:
    offset, pause = None, FIRST_PAUSE
    while True:
        try:
            updates = await bot.get_updates(
                offset, timeout=POLL_SECONDS, allowed_updates=UPDATE_KINDS
            )
            await inbox.accept(updates)
        except InvalidToken:
            raise
        except (TelegramError, RedisError) as error:
            log.warning("Waiting for updates: %s", _cause(error))
            asked = sort(error, now=0) if isinstance(error, TelegramError) else None
            await asyncio.sleep(asked.until if isinstance(asked, Wait) else pause)
            pause = min(2 * pause, LONGEST_PAUSE)
        else:
            # With nothing to confirm, ask from the start: after a quiet week ids begin anew.
            offset, pause = updates[-1].update_id + 1 if updates else None, FIRST_PAUSE


def _cause(error: TelegramError | RedisError) -> str:
    if isinstance(error, Conflict):
        return "another program is using this token. Stop one of the two."
    return "Redis is not answering." if isinstance(error, RedisError) else error.message
