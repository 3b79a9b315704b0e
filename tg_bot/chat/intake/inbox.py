"""Requests are stored before Telegram hears that they arrived, so a crash loses none."""

import asyncio
import logging
from collections import defaultdict
from contextlib import nullcontext
from dataclasses import asdict, dataclass, field
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from telegram import Bot

from tg_bot.chat.intake.router import Router
from tg_bot.chat.intake.updates import request_from
from tg_bot.chat.request import HANDLED, Request, Requests
from tg_bot.hosting import metrics
from tg_bot.hosting.clock import DAY
from tg_bot.storage.damage import set_aside
from tg_bot.storage.store import Claim, Store
from tg_bot.storage.upgrading import read_upgraded
from tg_bot.storage.worker import Worker

log = logging.getLogger(__name__)

TAP_LIFETIME, MESSAGE_LIFETIME = 600, DAY + 3600


def note_dropped(cause: str) -> None:
    metrics.DROPPED.inc()
    log.warning("An update could not be read (%s), and is skipped.", cause)


@dataclass
class Inbox:
    store: Store
    worker: Worker
    router: Router
    bot: Bot
    _chats: WeakValueDictionary[int, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    async def accept(self, updates: list[Any]) -> None:
        """Store the updates and start on them. Once this returns, they may be confirmed."""
        by_chat = defaultdict(list)
        for request, raw in filter(None, map(self._read, updates)):
            by_chat[request.place.chat].append((request, raw))
        # Together, or a busy bot would take updates in more slowly than they come.
        outcomes = await asyncio.gather(*map(self._begin, by_chat.values()), return_exceptions=True)
        for failure in filter(None, outcomes):
            raise failure

    async def _begin(self, requests: list[tuple[Request, bytes]]) -> None:
        for request, raw in requests:
            name = f"{Requests.kind}:{request.place.chat}:{request.id}"
            if claim := await self.store.create_claimed(name, raw, MESSAGE_LIFETIME):
                self.worker.start(claim, partial(self._handle, request, raw))

    def _read(self, update: Any) -> tuple[Request, bytes] | None:
        """The request, and how it is stored."""
        try:
            if request := request_from(update, self.bot.username):
                return request, Requests.encode(Requests.adapter.validate_python(asdict(request)))
        except Exception as error:  # whatever is wrong with it, the next update must get through
            note_dropped(type(error).__name__)
        return None

    async def resume(self, claim: Claim) -> None:
        """Take over a request that its first holder never finished."""
        if await self.store.get(claim.name) != HANDLED:
            raw, fields = await read_upgraded(self.store, claim.name)
            try:
                request = Requests.decode(Requests.parse_key(claim.key), fields)
            except ValueError:
                await set_aside(self.store, claim.name, raw)
            else:
                await self._handle(request, raw, claim)
                return
        raw = await self.store.get(claim.name)
        await self.store.release(claim, raw, raw, TAP_LIFETIME)

    async def _handle(self, request: Request, raw: bytes, claim: Claim) -> None:
        # A chat's commands keep their order. A tap waits for nothing.
        in_order = self._chats.setdefault(request.place.chat, asyncio.Lock())
        async with nullcontext() if request.tap else in_order:
            with metrics.REQUEST_SECONDS.labels(request.kind).time():
                await self.router.handle(request)
        lifetime = TAP_LIFETIME if request.tap else MESSAGE_LIFETIME
        await self.store.release(claim, raw, HANDLED, lifetime)
