"""Setting a damaged document aside, whole, for the host to look at."""

import logging

from tg_bot.hosting import metrics
from tg_bot.hosting.clock import DAY
from tg_bot.storage.store import FOR_GOOD, Store

log = logging.getLogger(__name__)

PREFIX = "damaged-"
LIFETIME = 90 * DAY  # of a copy of working state. A copy of what is kept for good is kept for good
# Copies are numbered, so that /forget can find them without a search.
COPIES = ("1", "2", "3")


def is_copy(name: str) -> bool:
    return name.startswith(PREFIX)


def original_of(copy: str) -> str:
    return copy.removeprefix(PREFIX).rpartition(":")[0]


async def set_aside(store: Store, name: str, raw: bytes) -> None:
    """Afterwards the document reads as absent. The copy's job tells whom it concerns."""
    entry = await store.entry(name)
    if entry is None or entry.value != raw:
        return
    copy = await _free_place(store, name, raw)
    await store.put(copy, raw, FOR_GOOD if entry.lifetime == FOR_GOOD else LIFETIME, wake=True)
    if await store.swap(name, raw, b"", 0):
        metrics.DAMAGED.inc()
        # The parser's message is left out, as it quotes the document and so the players' cards.
        log.error("%s is damaged. It is kept whole as %s.", name, copy)


async def erase_copies(store: Store, name: str) -> None:
    for number in COPIES:
        await store.put(f"{PREFIX}{name}:{number}", b"", 0)


async def number_copies(store: Store) -> None:
    """Format 1 ended a copy's name with a checksum instead of a number."""
    for copy in [name async for name in store.names(PREFIX)]:
        if copy.rpartition(":")[2] not in COPIES and (entry := await store.entry(copy)):
            numbered = await _free_place(store, original_of(copy), entry.value)
            await store.put(numbered, entry.value, entry.lifetime)
            await store.put(copy, b"", 0)


async def _free_place(store: Store, name: str, raw: bytes) -> str:
    """The name for a new copy. If all are taken, the last is used again."""
    for number in COPIES:
        copy = f"{PREFIX}{name}:{number}"
        if await store.get(copy) in (b"", raw):
            break
    return copy
