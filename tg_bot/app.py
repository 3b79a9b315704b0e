"""The running bot: its parts wired together, started and stopped."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from random import Random, SystemRandom

from redis.exceptions import RedisError
from telegram import Bot
from telegram.error import InvalidToken, TelegramError

from tg_bot.commands import set_menus
from tg_bot.connection import connect, rejected_token
from tg_bot.delivery.courier import Courier
from tg_bot.delivery.door import Door
from tg_bot.delivery.messenger import Messenger
from tg_bot.inbox import Inbox
from tg_bot.polling import poll
from tg_bot.services import Services
from tg_bot.settings import Settings
from tg_bot.shelves import Shelves
from tg_bot.store.base import Clock, Store
from tg_bot.store.opening import open_store
from tg_bot.thinking import Thinker
from tg_bot.worker import Worker

log = logging.getLogger(__name__)

DRAIN_SECONDS = 8


@dataclass(frozen=True)
class App:
    username: str
    store: Store
    worker: Worker
    loops: tuple[asyncio.Task[None], ...]

    async def until(self, stop: asyncio.Event) -> None:
        """Wait for `stop`. Raises if the bot cannot go on."""
        stopping = asyncio.create_task(stop.wait())
        done, _ = await asyncio.wait([stopping, *self.loops], return_when=asyncio.FIRST_COMPLETED)
        stopping.cancel()
        try:
            for task in done:
                task.result()
        except InvalidToken:
            raise rejected_token() from None


@asynccontextmanager
async def running(
    settings: Settings, clock: Clock = time.time, random: Random | None = None
) -> AsyncIterator[App]:
    """Run the bot for the length of the block. Decks come from the system's secure source
    unless `random` is given."""
    token = settings.token
    async with (
        open_store(settings, clock) as store,
        connect(token, settings.telegram_api_url) as bot,
    ):
        shelves, worker = Shelves(store), Worker(store)
        messenger = Messenger(bot, shelves.budgets, clock)
        services = Services(
            shelves, messenger, Door(messenger), Thinker(), random or SystemRandom()
        )
        worker.jobs["room"] = Courier(services).tend
        inbox = Inbox(store, worker, services)
        await _introduce(bot)
        intake, work = asyncio.create_task(poll(bot, inbox)), asyncio.create_task(worker.run())
        try:
            yield App(bot.username, store, worker, (intake, work))
        finally:
            await _cancel(intake)
            # What is left undone stays in the store for the next start.
            with suppress(TimeoutError, RedisError):
                await asyncio.wait_for(worker.drain(), DRAIN_SECONDS)
            await _cancel(work)
            await worker.cancel()
            services.thinker.close()


async def _introduce(bot: Bot) -> None:
    try:
        await set_menus(bot)
    except TelegramError as error:
        log.warning("The command menus were not set: %s", error.message)


async def _cancel(task: asyncio.Task[None]) -> None:
    # The HTTP client can swallow a cancellation that arrives as it connects, so insist.
    while not task.done():
        task.cancel()
        await asyncio.wait([task], timeout=0.1)
    await asyncio.gather(task, return_exceptions=True)
