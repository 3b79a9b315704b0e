"""Documents that are not worth holding up a game for, such as rate limits and counts."""

from collections.abc import Callable
from functools import cached_property

from cachetools import LRUCache

from tg_bot.storage.documents import Document, Documents, Key
from tg_bot.storage.store import NodeAway


class Expendable(Documents[Key, Document]):
    """While a document's cluster node is away, this process makes do with a copy of its own."""

    async def get(self, key: Key) -> Document:
        try:
            return await super().get(key)
        except NodeAway:
            return self._copy_of(key)

    async def change(self, key: Key, change: Callable[[Document], Document]) -> Document:
        try:
            changed = await super().change(key, change)
        except NodeAway:
            self._copies[key] = changed = change(self._copy_of(key))
        else:
            self._copies.pop(key, None)
        return changed

    def last_seen(self, key: Key) -> Document | None:
        return self._copies.get(key) or super().last_seen(key)

    def _copy_of(self, key: Key) -> Document:
        return self.last_seen(key) or self._blank(key)

    @cached_property
    def _copies(self) -> LRUCache[Key, Document]:
        return LRUCache(4096)
