"""Requests are stored before Telegram hears that they arrived, so a crash loses none."""

import asyncio
import logging
from collections import defaultdict
from contextlib import nullcontext, suppress
from functools import partial
from itertools import chain
from typing import Any
from weakref import WeakValueDictionary

from pydantic import TypeAdapter

from tg_bot.chat.intake.updates import request_from
from tg_bot.chat.request import Request
from tg_bot.chat.router import handle
from tg_bot.chat.services import Services
from tg_bot.hosting import metrics
from tg_bot.storage.damage import keep_copy
from tg_bot.storage.formats.parsing import Reading, encode
from tg_bot.storage.store import DAY, SHARDS, Claim, NodeAway, Store, owner_on
from tg_bot.storage.worker import Worker

log = logging.getLogger(__name__)

KIND = "request"
# A handled request leaves this mark for longer than Telegram might send it again.
HANDLED = b"handled"
TAP_LIFETIME, MESSAGE_LIFETIME = 600, DAY + 3600

_JSON = TypeAdapter(Request)


class Inbox:
    def __init__(self, store: Store, worker: Worker, services: Services) -> None:
        self._store, self._worker, self._services = store, worker, services
        self._chats: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        worker.jobs[KIND] = self._resume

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
            if request.tap:
                self._worker.slack.give_head_start()
            if claim := await self._keep(request, raw):
                self._worker.start(claim, partial(self._handle, request, raw))

    async def _keep(self, request: Request, raw: bytes) -> Claim | None:
        """With its chat or, if that node is away, on any other: no chat may hold up the rest."""
        for owner in chain([str(request.place.chat)], map(owner_on, range(SHARDS))):
            with suppress(NodeAway):
                name = f"{KIND}:{owner}:{request.id}"
                return await self._store.create_claimed(name, raw, MESSAGE_LIFETIME)
        raise NodeAway

    def _read(self, update: Any) -> tuple[Request, bytes] | None:
        """The request, and how it is stored."""
        try:
            if request := request_from(update, self._services.messenger.bot.username):
                return request, encode(KIND, _JSON.dump_python(request, warnings="error"))
        except Exception as error:  # whatever is wrong with it, the next update must get through
            log.warning("An update could not be read (%s), and is skipped.", type(error).__name__)
        return None

    async def _resume(self, claim: Claim) -> None:
        """Take over a request that its first holder never finished."""
        raw = await self._store.get(claim.name)
        if raw not in (b"", HANDLED):
            try:
                reading = Reading(claim.name, raw)
                fields = reading.upgraded().fields if reading.version == 1 else reading.fields()
                request = _JSON.validate_python(fields)
            except ValueError:
                await keep_copy(self._store, claim.name, raw)
            else:
                await self._handle(request, raw, claim)
                return
        await self._store.release(claim, raw, raw and HANDLED, TAP_LIFETIME)

    async def _handle(self, request: Request, raw: bytes, claim: Claim) -> None:
        # A chat's commands keep their order. A tap waits for nothing.
        in_order = self._chats.setdefault(request.place.chat, asyncio.Lock())
        async with nullcontext() if request.tap else in_order:
            with metrics.REQUEST_SECONDS.labels(request.kind).time():
                await handle(request, self._services)
        lifetime = TAP_LIFETIME if request.tap else MESSAGE_LIFETIME
        await self._store.release(claim, raw, HANDLED, lifetime)
