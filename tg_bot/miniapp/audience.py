"""The pages that are open in this process, and how each hears that its table has changed."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from cachetools import LRUCache

from tg_bot.errors import Refusal
from tg_bot.hosting import metrics
from tg_bot.hosting.pace import Pace
from tg_bot.storage.store import STORE_ERRORS, Store
from tg_bot.tables import Table
from tg_bot.tables.timekeeper import FrontEnd
from tutor.wording.language import N_

log = logging.getLogger(__name__)

ASKING = Pace(burst=30, interval=0.25)
PAGES_EACH = 4
LISTEN_AGAIN = 1.0


@dataclass(eq=False)
class Listener:
    """One open page. `tables` are those that it shows."""

    user: int
    tables: frozenset[str] = frozenset()
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    evicted: bool = False


class Audience:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._at_table: dict[str, set[Listener]] = {}
        self._of_user: dict[int, list[Listener]] = {}
        self._full_at: LRUCache[int, float] = LRUCache(20_000)

    @contextmanager
    def joined_by(self, user: int) -> Iterator[Listener]:
        """Past `PAGES_EACH`, the oldest page is closed. It may be a phone with no signal."""
        listener, own = Listener(user), self._of_user.setdefault(user, [])
        own.append(listener)
        for old in own[:-PAGES_EACH]:
            old.evicted = True
            old.changed.set()
        try:
            with metrics.APP_PAGES.track_inprogress():
                yield listener
        finally:
            self.follow(listener, frozenset())
            own.remove(listener)
            if not own:
                del self._of_user[user]

    def follow(self, listener: Listener, tables: frozenset[str]) -> None:
        for table in listener.tables - tables:
            self._at_table[table].remove(listener)
            if not self._at_table[table]:
                del self._at_table[table]
        for table in tables - listener.tables:
            self._at_table.setdefault(table, set()).add(listener)
            listener.changed.set()  # it may have changed since it was read
        listener.tables = tables

    def charge(self, user: int, cost: int) -> None:
        """Raises `Refusal` if this person's pages have asked too much lately."""
        now, full_at = self._store.clock(), self._full_at.get(user, 0)
        if ASKING.ready_at(full_at, cost) > now:
            raise Refusal(N_("Not so fast! Wait a few seconds."))
        self._full_at[user] = ASKING.spent(full_at, now, cost)

    def wake(self, table: str) -> None:
        for listener in self._at_table.get(table, ()):
            listener.changed.set()

    async def listen(self) -> None:
        """Wake the pages at each table that any process announces."""
        while True:
            try:
                await self._store.listen(lambda name: self.wake(name.partition(":")[2]))
            except STORE_ERRORS as error:
                log.debug("Announcements were cut off (%s).", type(error).__name__)
                await asyncio.sleep(LISTEN_AGAIN)


@dataclass(frozen=True)
class Announcing:
    """The chat's front end, with each change announced to open pages first."""

    chat: FrontEnd
    store: Store

    async def show(self, table: Table) -> None:
        with suppress(*STORE_ERRORS):  # pages also look for themselves, every few seconds
            await self.store.announce(f"table:{table.id}")
        await self.chat.show(table)

    async def reachable_since(self, table: Table) -> float | None:
        return await self.chat.reachable_since(table)
