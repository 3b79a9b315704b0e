"""Typed, versioned documents of one kind."""

import asyncio
import logging
import zlib
from collections.abc import AsyncIterator, Callable
from functools import cache
from typing import Any, Generic, Protocol, TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache
from pydantic import TypeAdapter

from tg_bot.hosting import metrics
from tg_bot.storage.store import Claim, Store

log = logging.getLogger(__name__)

DAY = 24 * 3600
DAMAGED_LIFETIME = 90 * DAY

Key = TypeVar("Key")


class Versioned(Protocol):
    @property
    def format(self) -> int: ...


Document = TypeVar("Document", bound=Versioned)


class Documents(Generic[Key, Document]):
    """Each document is a frozen dataclass whose `format` field admits the versions it can read."""

    def __init__(
        self,
        store: Store,
        kind: str,
        blank: Callable[[Key], Document],
        lifetime: float,
        *,
        wakes: bool = False,
        check: Callable[[Document], object] = bool,
        remembered: int = 4096,
    ) -> None:
        self._store, self._kind, self._blank = store, kind, blank
        self._lifetime, self._wakes, self._check = lifetime, wakes, check
        self._json: TypeAdapter[Document] = _adapter(blank)
        self._seen: LRUCache[Key, tuple[bytes, Document]] = LRUCache(remembered)
        self._queues: WeakValueDictionary[Key, asyncio.Lock] = WeakValueDictionary()

    async def get(self, key: Key) -> Document:
        """The stored document, or a blank one."""
        return (await self.read(key))[1]

    def last_seen(self, key: Key) -> Document | None:
        """What this process last read or wrote, which another may have changed since."""
        return self._seen[key][1] if key in self._seen else None

    async def change(self, key: Key, change: Callable[[Document], Document]) -> Document:
        """Apply `change` atomically. It may run more than once, so it must be pure."""
        # Compare-and-set is what makes this safe. The queue only spares retries in one process.
        async with self._queues.setdefault(key, asyncio.Lock()):
            if (guessed := await self._change_unread(key, change)) is not None:
                return guessed
            while True:
                raw, before = await self.read(key)
                after = change(before)
                if after == before or await self._write(key, raw, after):
                    return after

    async def release(
        self, claim: Claim, key: Key, raw: bytes, document: Document, due: float
    ) -> bool:
        """Store the outcome of claimed work, unless the document is no longer `raw`."""
        new = self._dump(key, document)
        if released := await self._store.release(claim, raw, new, self._lifetime, due):
            self._seen[key] = new, document
        return released

    async def read(self, key: Key) -> tuple[bytes, Document]:
        while raw := await self._store.get(self._name(key)):
            if (seen := self._seen.get(key)) and seen[0] == raw:
                return seen
            try:
                document = self._json.validate_json(raw)
                self._check(document)
            except ValueError:
                await set_aside(self._store, self._name(key), raw)
            else:
                self._seen[key] = raw, document
                return raw, document
        self._seen.pop(key, None)
        return b"", self._blank(key)

    async def mentioning(self, text: str) -> AsyncIterator[str]:
        """The key, as text, of every document that holds `text`. This reads the whole shelf."""
        async for name in self._store.names(f"{self._kind}:"):
            if text.encode() in await self._store.get(name):
                yield name.partition(":")[2]

    async def erase(self, key: Key) -> None:
        """Delete a document, and any copy of it that was set aside."""
        await self.change(key, lambda _: self._blank(key))
        async for name in self._store.names(f"damaged-{self._name(key)}:"):
            await self._store.swap(name, await self._store.get(name), b"", 0)

    async def _change_unread(
        self, key: Key, change: Callable[[Document], Document]
    ) -> Document | None:
        """Spare a read by guessing that nothing has changed. Only a write can prove the guess, so
        any other outcome is thrown away."""
        if key not in self._seen:
            return None
        raw, before = self._seen[key]
        try:
            after = change(before)
        except Exception:
            return None
        return after if after != before and await self._write(key, raw, after) else None

    async def _write(self, key: Key, raw: bytes, document: Document) -> bool:
        name, new = self._name(key), self._dump(key, document)
        if written := await self._store.swap(name, raw, new, self._lifetime, wake=self._wakes):
            self._seen[key] = new, document
        return written

    def _name(self, key: Key) -> str:
        return f"{self._kind}:{key}"

    def _dump(self, key: Key, document: Document) -> bytes:
        """Defaults are left out to save room, all but the version. A blank is not stored."""
        if document == self._blank(key):
            return b""
        fields = self._json.dump_json(document, exclude_defaults=True)
        return b'{"format":%d,%s' % (document.format, fields[1:])


async def set_aside(store: Store, name: str, raw: bytes) -> None:
    """Move an unreadable document out of the way, whole."""
    copy = f"damaged-{name}:{zlib.crc32(raw):08x}"
    await store.swap(copy, b"", raw, DAMAGED_LIFETIME)
    if await store.swap(name, raw, b"", 0):
        metrics.DAMAGED.inc()
        # Not the parser's message: it quotes the document, hands and all.
        log.error("%s is damaged or from a newer version. It is kept whole as %s.", name, copy)


@cache
def _adapter(document: Any) -> TypeAdapter[Any]:
    return TypeAdapter(document)
