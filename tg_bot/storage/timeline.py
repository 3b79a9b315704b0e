"""Keeping the stored times and the bot's clock in step, whatever the host's clock did meanwhile."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, replace

from tg_bot.hosting.clock import SteadyClock
from tg_bot.storage.documents import Documents
from tg_bot.storage.store import STORE_ERRORS, Store

EVERY = 5  # seconds. Processes whose clocks differ by less than this leave each other alone


@dataclass(frozen=True)
class Reached:
    key: int
    time: float = 0  # the latest that any process has seen


class Timeline(Documents[int, Reached], kind="clock"):
    async def rejoin(self, clock: SteadyClock) -> None:
        if (reached := (await self.get(0)).time) > clock() + EVERY:
            clock.catch_up(reached)

    async def keep(self, store: Store, clock: SteadyClock) -> None:
        """An idle bot stores no times, and so writes nothing here."""
        noted = 0
        while True:
            with suppress(*STORE_ERRORS):
                await self.rejoin(clock)
                if store.writes != noted:
                    await self.change(0, lambda old: replace(old, time=max(old.time, clock())))
                    noted = store.writes
            await asyncio.sleep(EVERY)
