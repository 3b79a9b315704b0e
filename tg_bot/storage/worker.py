"""Runs the work that is due, each document's in its own task, so that none waits on another."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from tg_bot.hosting import metrics
from tg_bot.hosting.outages import Outages
from tg_bot.storage.formats.envelope import NewerFormat
from tg_bot.storage.store import (
    CLAIM_SECONDS,
    SHARDS,
    STORE_ERRORS,
    Claim,
    ClaimLost,
    Store,
    kind_of,
)
from tg_bot.storage.trouble import cause

log = logging.getLogger(__name__)

# How often to look for work that other processes scheduled, or left behind.
LOOK_EVERY = 1.0
NEWER_FORMAT_PAUSE = 600

Job = Callable[[Claim], Awaitable[None]]


@dataclass
class _Running:
    task: asyncio.Task[None]
    renewed: float


class Worker:
    def __init__(self, store: Store) -> None:
        self.jobs: dict[str, Job] = {}  # by kind. "damaged" serves every "damaged-…" kind
        self.outages, self._store = Outages(store.clock), store
        self._due = [0.0] * SHARDS
        self._running: dict[Claim, _Running] = {}
        self._alarm = asyncio.Event()
        self._looking = asyncio.Lock()
        store.on_due = self._expect

    def start(self, claim: Claim, job: Job) -> None:
        task = asyncio.create_task(self._do(claim, job))
        self._running[claim] = _Running(task, time.monotonic())
        # Not in `_do`: a task that is cancelled before its first step never runs any of it.
        task.add_done_callback(lambda _: self._running.pop(claim))

    async def run(self) -> None:
        next_look = 0.0
        while True:
            self._alarm.clear()
            try:
                with self.outages.attempt() as attempt:
                    if time.monotonic() >= next_look:
                        next_look, self._due = time.monotonic() + LOOK_EVERY, [0.0] * SHARDS
                        await self._renew_claims()
                    await self._start_due()
                    attempt.worked = True
            except STORE_ERRORS as error:
                log.warning("%s Trying again.", cause(error))
                await asyncio.sleep(LOOK_EVERY)
            pause = min(min(self._due) - self._store.clock(), next_look - time.monotonic())
            with suppress(TimeoutError):
                async with asyncio.timeout(max(0, pause)):
                    await self._alarm.wait()

    async def drain(self) -> None:
        """Return once nothing is running and nothing is due."""
        await self._start_due()
        while self._running:
            await asyncio.wait([each.task for each in self._running.values()])
            await self._start_due()

    async def cancel(self) -> None:
        """Abandon running work. Its claims run out, and it is done again."""
        tasks = [each.task for each in self._running.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _expect(self, shard: int, due: float) -> None:
        if due < self._due[shard]:
            self._due[shard] = due
            if due < self._store.clock() + LOOK_EVERY:
                self._alarm.set()

    async def _start_due(self) -> None:
        async with self._looking:
            now = self._store.clock()
            # Together, so that a node that has gone silent costs one timeout and not one a shard.
            looks = [self._start_on(shard) for shard, due in enumerate(self._due) if due <= now]
            for outcome in await asyncio.gather(*looks, return_exceptions=True):
                if outcome:
                    raise outcome

    async def _start_on(self, shard: int) -> None:
        while self._due[shard] <= self._store.clock():
            self._due[shard] = math.inf
            claims, due = await self._store.claim_due(shard)
            self._expect(shard, due)
            for claim in claims:
                # A kind from a newer version is left for a process that knows it.
                if job := self.jobs.get(kind_of(claim.name).partition("-")[0]):
                    self.start(claim, job)

    async def _renew_claims(self) -> None:
        for claim, running in list(self._running.items()):
            if time.monotonic() - running.renewed > CLAIM_SECONDS / 3:
                running.renewed = time.monotonic()
                await self._store.renew(claim)

    async def _do(self, claim: Claim, job: Job) -> None:
        """A job that fails keeps its claim until that runs out, and is then tried again."""
        if claim.inherited:
            metrics.TAKEOVERS.inc()
        try:
            with metrics.JOBS.track_inprogress():
                await job(claim)
        except NewerFormat as error:
            log.error("%s waits: %s was saved by a newer version. Upgrade.", claim.name, error)
            await self._put_off(claim)
        except ClaimLost:
            log.warning("%s took too long, and was taken over.", claim.name)
        except STORE_ERRORS as error:
            log.warning("%s %s will be tried again.", cause(error), claim.name)
        except Exception:
            log.exception("%s failed, and will be tried again.", claim.name)

    async def _put_off(self, claim: Claim) -> None:
        with suppress(ClaimLost, *STORE_ERRORS):
            raw = await self._store.get(claim.name)
            await self._store.release(claim, raw, raw, 0, self._store.clock() + NEWER_FORMAT_PAUSE)
