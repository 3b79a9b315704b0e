"""Long polling. The library's own poller confirms updates before they are safe, so this is ours."""

import asyncio
import logging
import warnings
from typing import Any

from telegram import Bot
from telegram.error import Conflict, EndPointNotFound, TelegramError

from tg_bot.chat.delivery.connection import asked_pause, rejected_token
from tg_bot.chat.delivery.outages import Outages
from tg_bot.chat.intake.inbox import Inbox
from tg_bot.chat.request import UPDATE_KINDS
from tg_bot.storage.store import STORE_ERRORS
from tg_bot.storage.trouble import cause

log = logging.getLogger(__name__)

POLL_SECONDS = 30
FIRST_PAUSE, LONGEST_PAUSE = 0.1, 5.0


async def poll(bot: Bot, inbox: Inbox, outages: Outages) -> None:
    # Not `get_updates`: one update that it cannot parse would block them all, and be logged whole.
    warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates'")
    offset, pause, webhook_gone = None, FIRST_PAUSE, False
    while True:
        try:
            with outages.attempt() as attempt:
                webhook_gone = webhook_gone or await bot.delete_webhook()
                # After a failure, ask without waiting, to learn at once that it is over.
                wait = 0 if outages.failing else POLL_SECONDS
                updates: list[dict[str, Any]] = await bot.do_api_request(
                    "getUpdates",
                    {"offset": offset, "timeout": wait, "allowed_updates": UPDATE_KINDS},
                    read_timeout=POLL_SECONDS + 5,
                )
                await inbox.accept(updates)
                attempt.worked = True
        except EndPointNotFound:  # how the library reports a 401 here
            raise rejected_token() from None
        except TelegramError as error:
            if isinstance(error, Conflict):
                _note(outages, "Another program is using this token. Stop one of the two.")
            else:
                _note(outages, f"Updates cannot be fetched from Telegram ({error.message}).")
            await asyncio.sleep(asked_pause(error) or pause)
        except STORE_ERRORS as error:
            _note(outages, f"{cause(error)} Updates wait at Telegram.")
            await asyncio.sleep(pause)
        else:
            if outages.cause:
                outages.cause = ""
                log.info("Updates are coming in again.")
            # With nothing to confirm, ask from the start: after a quiet week ids begin anew.
            offset = max(update["update_id"] for update in updates) + 1 if updates else None
            pause = FIRST_PAUSE / 2
        pause = min(2 * pause, LONGEST_PAUSE)


def _note(outages: Outages, trouble: str) -> None:
    """Logged once, not at every try."""
    if trouble != outages.cause:
        outages.cause = trouble
        log.warning("%s", trouble)
