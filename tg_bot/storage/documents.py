"""The stored documents of one kind, as frozen dataclasses."""

import asyncio
import math
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any, Generic, TypeVar
from weakref import WeakValueDictionary

from pydantic import TypeAdapter

from tg_bot.storage import damage
from tg_bot.storage.formats import v2
from tg_bot.storage.formats.parsing import Reading, encode
from tg_bot.storage.recent import Recent
from tg_bot.storage.store import DAY, Claim, ClaimLost, Clock, Store
from tg_bot.storage.upgrading import upgrade

LONG_LIFETIME = 400 * DAY
IN_PLAY_SECONDS = 60

Key = TypeVar("Key")
Document = TypeVar("Document")


@dataclass
class Work(Generic[Document]):
    """One run of a document's job. Others may change the document meanwhile, so the job notes its
    own changes, to be made to the document as it stands at the end."""

    document: Document
    clock: Clock
    changes: list[Callable[[Document], Document]] = field(default_factory=list)
    due: float = math.inf
    current: Document = field(init=False)  # the document as this run has left it so far

    def __post_init__(self) -> None:
        self.current = self.document

    def note(self, change: Callable[[Document], Document]) -> None:
        self.changes.append(change)
        self.current = change(self.current)

    def again(self, delay: float = 0) -> None:
        self.again_at(self.clock() + delay)

    def again_at(self, time: float) -> None:
        self.due = min(self.due, time)

    def applied_to(self, document: Document) -> Document:
        for change in self.changes:
            document = change(document)
        return document


class Documents(Generic[Key, Document]):
    """`blank` is the dataclass. Its first field is the key, and its defaults are what an absent
    document reads as. With `wakes`, every change makes the document's job due.

    `repair` is given each document read. It returns one fit for use, or raises `ValueError`.
    A document from a newer version raises `NewerFormat`, and is never written.
    """

    def __init__(
        self,
        store: Store,
        kind: str,
        blank: Callable[[Key], Document],
        lifetime: float | Callable[[Document], float] = LONG_LIFETIME,
        *,
        wakes: bool = False,
        repair: Callable[[Document], Document] = lambda document: document,
        remembered: int = 4096,
    ) -> None:
        self._store, self._kind, self._blank = store, kind, blank
        self._lifetime, self._wakes, self._repair = lifetime, wakes, repair
        dataclass_: Any = blank
        self._adapter: TypeAdapter[Document] = _adapter(dataclass_)
        self._key_field = fields(dataclass_)[0].name
        # Documents with a job belong to games, which are large and soon over.
        self._seen: Recent[Key, tuple[bytes, Document]] = Recent(
            remembered, IN_PLAY_SECONDS if wakes else math.inf
        )
        self._queues: WeakValueDictionary[Key, asyncio.Lock] = WeakValueDictionary()

    async def get(self, key: Key) -> Document:
        return (await self._read(key))[1]

    def last_seen(self, key: Key) -> Document | None:
        """What this process last read or wrote, which another may have changed since."""
        return seen[1] if (seen := self._seen.get(key)) else None

    async def change(self, key: Key, change: Callable[[Document], Document]) -> Document:
        """Apply `change` atomically. It may run more than once, so it must be pure."""
        # Compare-and-set is what makes this safe. The queue only spares retries in one process.
        async with self._queues.setdefault(key, asyncio.Lock()):
            if (guessed := await self._change_unread(key, change)) is not None:
                return guessed
            while True:
                raw, before = await self._read(key)
                after = change(before)
                if after == before or await self._write(key, raw, after):
                    return after

    async def wake(self, key: Key, woken: Callable[[Document], Document]) -> None:
        """Have the document's job run. One that is running already hears only of a change, so
        then `woken` is applied. It returns its document if there is nothing to do."""
        seen = self._seen.get(key)
        if not (seen and seen[0] and await self._store.take(self._name(key), seen[0])):
            await self.change(key, woken)

    async def erase(self, key: Key) -> None:
        """Delete a document, and any damaged copy of it."""
        await self.change(key, lambda _: self._blank(key))
        await damage.erase_copies(self._store, self._name(key))

    @asynccontextmanager
    async def working(
        self, claim: Claim, key: Key, interrupted: Callable[[Document], Document] | None = None
    ) -> AsyncIterator[Work[Document]]:
        """Do a claimed document's job in the block, then store its changes and release the claim.

        `interrupted` is applied if another run of the job was cut short, or overlapped this one.
        """
        if interrupted and claim.inherited:
            await self.change(key, interrupted)
        seen = self._seen.get(key)
        found = seen if seen and seen[0] == claim.written else await self._read(key)
        work = Work(found[1], self._store.clock)
        yield work
        document = work.current
        try:
            while not await self._release(claim, key, found, document, work.due):
                found = await self._read(key)
                document = work.applied_to(found[1])
                work.again()  # for the change that came meanwhile
        except ClaimLost:
            if interrupted:
                work.note(interrupted)
            await self.change(key, work.applied_to)

    async def _read(self, key: Key) -> tuple[bytes, Document]:
        name = self._name(key)
        while raw := await self._store.get(name):
            if (seen := self._seen.get(key)) and seen[0] == raw:
                return seen
            try:
                reading = Reading(name, raw)
                if reading.version < v2.VERSION:
                    await upgrade(self._store, name, raw, reading)
                    continue
                stored = reading.fields(lambda: self._fields(self._blank(key)))
                found = self._adapter.validate_python(stored | {self._key_field: key})
                document = self._repair(found)
                if not reading.damaged and document == found:
                    self._seen[key] = raw, document
                    return raw, document
            except ValueError:
                document = self._blank(key)
            await damage.keep_copy(self._store, name, raw)
            await self._write(key, raw, document)
        self._seen[key] = absent = b"", self._blank(key)
        return absent

    async def _change_unread(
        self, key: Key, change: Callable[[Document], Document]
    ) -> Document | None:
        """Spare a read by guessing that nothing has changed. Only a write can prove the guess, so
        any other outcome is thrown away."""
        if not (seen := self._seen.get(key)):
            return None
        raw, before = seen
        try:
            after = change(before)
        except Exception:
            return None
        return after if after != before and await self._write(key, raw, after) else None

    async def _write(self, key: Key, raw: bytes, document: Document) -> bool:
        name, new, lifetime = self._name(key), self._dump(key, document), self._life_of(document)
        if written := await self._store.swap(name, raw, new, lifetime, wake=self._wakes):
            self._seen[key] = new, document
        return written

    async def _release(
        self, claim: Claim, key: Key, found: tuple[bytes, Document], document: Document, due: float
    ) -> bool:
        raw, before = found
        new = raw if document is before else self._dump(key, document)
        if released := await self._store.release(claim, raw, new, self._life_of(document), due):
            self._seen[key] = new, document
        return released

    def _name(self, key: Key) -> str:
        return f"{self._kind}:{key}"

    def _life_of(self, document: Document) -> float:
        return self._lifetime(document) if callable(self._lifetime) else self._lifetime

    def _fields(self, document: Document) -> dict[str, Any]:
        dumped: dict[str, Any] = self._adapter.dump_python(document, exclude={self._key_field})
        return dumped

    def _dump(self, key: Key, document: Document) -> bytes:
        """A blank document is not stored."""
        return b"" if document == self._blank(key) else encode(self._kind, self._fields(document))


@cache
def _adapter(dataclass_: Any) -> TypeAdapter[Any]:
    return TypeAdapter(dataclass_)
