"""Rewriting documents of an earlier format in the store. A crash at any step loses nothing."""

import asyncio
import logging
from contextlib import suppress

from tg_bot.storage import damage
from tg_bot.storage.formats import v2
from tg_bot.storage.formats.parsing import NewerFormat, Reading, encode
from tg_bot.storage.store import DAY, Store

log = logging.getLogger(__name__)

AT_ONCE = 100
# Standings last as long as their group plays, and a player's list must outlive them for /forget.
PLAYER_LIFETIME = 3650 * DAY


async def upgrade_all(store: Store) -> None:
    """Upgrade the kinds that other documents are split off from. The rest wait until read."""
    await damage.number_copies(store)
    names = [name for kind in ("chat:", "room:") async for name in store.names(kind)]
    upgraded = 0
    for start in range(0, len(names), AT_ONCE):
        batch = names[start : start + AT_ONCE]
        upgraded += sum(await asyncio.gather(*(_upgrade_if_old(store, name) for name in batch)))
    if upgraded:
        log.info("Upgraded %d documents to format %d.", upgraded, v2.VERSION)


async def _upgrade_if_old(store: Store, name: str) -> bool:
    raw = await store.get(name)
    with suppress(ValueError, NewerFormat):  # reported when the document is next needed
        if (reading := Reading(name, raw)).version < v2.VERSION:
            await upgrade(store, name, raw, reading)
            return True
    return False


async def upgrade(store: Store, name: str, raw: bytes, reading: Reading) -> None:
    """The document itself is written last, so until all is done the upgrade starts over."""
    upgraded, entry = reading.upgraded(), await store.entry(name)
    if entry is None:
        return
    new = encode(name.partition(":")[0], upgraded.fields)
    if reading.damaged:
        await damage.keep_copy(store, name, raw)
    for user, more in upgraded.players.items():
        await _add_to_player(store, f"player:{user}", more)
    for part, fields in upgraded.split_off.items():
        kind, old = part.partition(":")[0], await store.get(part)
        if await store.get(name) != raw:
            return  # another process has finished, and play may have gone on
        wake = entry.scheduled and kind in ("table", "hand")
        await store.swap(part, old, encode(kind, fields), entry.lifetime, wake=wake)
    await store.swap(name, raw, new, entry.lifetime)


async def _add_to_player(store: Store, name: str, more: v2.Player) -> None:
    while True:
        raw = await store.get(name)
        known: dict[str, list[object]] = {"tables": [], "groups": []}
        with suppress(ValueError):
            known = Reading(name, raw).fields(known.copy)
        tables, groups = [*known["tables"], *more["tables"]], [*known["groups"], *more["groups"]]
        merged = {"tables": list(dict.fromkeys(tables)), "groups": list(dict.fromkeys(groups))}
        if await store.swap(name, raw, encode("player", merged), PLAYER_LIFETIME):
            return
