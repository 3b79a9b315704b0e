"""Copies of damaged documents, kept whole for the host to look at."""

import logging

from tg_bot.hosting import metrics
from tg_bot.storage.store import DAY, Store

log = logging.getLogger(__name__)

LIFETIME = 90 * DAY
# Numbered, so that a document's copies can be found without a search.
COPIES = ("1", "2", "3")


async def keep_copy(store: Store, name: str, raw: bytes) -> None:
    copy = await _store_copy(store, name, raw, LIFETIME)
    metrics.DAMAGED.inc()
    # Not the parser's message: it quotes the document, hands and all.
    log.error("%s is damaged. It is kept whole as %s.", name, copy)


async def erase_copies(store: Store, name: str) -> None:
    for number in COPIES:
        copy = f"damaged-{name}:{number}"
        await store.swap(copy, await store.get(copy), b"", 0)


async def number_copies(store: Store) -> None:
    """Format 1 ended a copy's name with its checksum."""
    for copy in [name async for name in store.names("damaged-")]:
        name, _, ending = copy.removeprefix("damaged-").rpartition(":")
        if ending not in COPIES and (entry := await store.entry(copy)):
            await _store_copy(store, name, entry.value, entry.lifetime)
            await store.swap(copy, entry.value, b"", 0)


async def _store_copy(store: Store, name: str, raw: bytes, lifetime: float) -> str:
    """In the first free place or, with none, over the last."""
    for number in COPIES:
        copy = f"damaged-{name}:{number}"
        if (old := await store.get(copy)) in (b"", raw):
            break
    await store.swap(copy, old, raw, lifetime)
    return copy
