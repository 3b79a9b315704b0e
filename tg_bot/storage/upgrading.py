"""Rewriting a store's documents in today's format. A crash at any step loses nothing."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from pydantic_core import to_json

from tg_bot.storage import damage
from tg_bot.storage.formats import upgrade_1, upgrade_2
from tg_bot.storage.formats.envelope import VERSION, Fields, NewerFormat, Upgraded, read_fields
from tg_bot.storage.store import FOR_GOOD, ONCE_EXPIRING, Entry, Store, kind_of

log = logging.getLogger(__name__)

UPGRADES = {1: upgrade_1.upgrade, 2: upgrade_2.upgrade}
# This document exists once every other has been upgraded, so that later starts skip the search.
DONE = f"upgraded:{VERSION}"
AT_ONCE = 50


async def upgrade_all(store: Store) -> None:
    if await store.get(DONE):
        return
    await damage.number_copies(store)
    # One format at a time, since an upgrade may add documents that the next must see.
    for version in UPGRADES:
        names, count = [name async for name in store.names()], 0
        for start in range(0, len(names), AT_ONCE):
            batch = (_upgrade_if(store, name, version) for name in names[start : start + AT_ONCE])
            count += sum(await asyncio.gather(*batch))
        if count:
            log.info("Upgraded %d documents to format %d.", count, version + 1)
    await store.put(DONE, b"done", FOR_GOOD)


async def read_upgraded(store: Store, name: str, version: int = VERSION) -> tuple[bytes, Fields]:
    """A document's bytes and fields, upgraded to `version` if it is older. One that cannot be read
    is set aside, and reads as absent."""
    while raw := await store.get(name):
        try:
            fields = read_fields(name, raw)
            if fields["format"] >= version:
                return raw, fields
            upgraded = upgrade_once(name, fields)
        except ValueError:
            await damage.set_aside(store, name, raw)
        else:
            await _store_upgraded(store, name, raw, upgraded)
    return b"", {}


def upgrade_once(name: str, fields: Fields) -> Upgraded:
    """Raises `ValueError` if the fields are not those of their format."""
    kind, _, key = name.partition(":")
    try:
        upgraded = UPGRADES[fields["format"]](kind, key, fields)
    except (LookupError, TypeError, AttributeError) as error:
        raise ValueError(f"{name} is not of its format") from error
    upgraded.fields["format"] = fields["format"] + 1
    return upgraded


async def _upgrade_if(store: Store, name: str, version: int) -> bool:
    """A document that is damaged or newer is reported later, when it is needed."""
    with suppress(ValueError, NewerFormat):
        if damage.is_copy(name) or read_fields(name, await store.get(name))["format"] != version:
            return False
        await read_upgraded(store, name, version + 1)
        return True
    return False


async def _store_upgraded(store: Store, name: str, raw: bytes, upgraded: Upgraded) -> None:
    """The document itself is written last, so an upgrade that is cut short starts again."""
    source = await store.entry(name)
    if source and source.value == raw:
        for other, change in upgraded.others:
            await _hand_over(store, source, other, change, upgraded.fields["format"])
        await store.swap(name, raw, to_json(upgraded.fields), source.lifetime)


async def _hand_over(
    store: Store, source: Entry, name: str, change: Callable[[Fields], Fields], version: int
) -> None:
    lifetime = FOR_GOOD if kind_of(name) in ONCE_EXPIRING else source.lifetime
    wake = source.scheduled and kind_of(name) in ("table", "hand")
    async with store.lock(f"upgrade of {name}"):
        while True:
            raw, fields = await read_upgraded(store, name, version)
            if await store.get(source.name) != source.value:
                return  # another process has finished this upgrade, and play may have gone on
            new = to_json({"format": version} | change(fields))
            if await store.swap(name, raw, new, lifetime, wake=wake):
                return
