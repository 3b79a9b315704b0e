"""Rewriting a store's documents in today's format. A crash at any step loses nothing."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pydantic_core import to_json

from tg_bot.storage import damage
from tg_bot.storage.formats import upgrade_1, upgrade_2
from tg_bot.storage.formats.envelope import VERSION, ChangeOther, Fields, NewerFormat, read_fields
from tg_bot.storage.spool import names_by_stage
from tg_bot.storage.store import FOR_GOOD, Entry, Store, kind_of

log = logging.getLogger(__name__)

UPGRADES = {1: upgrade_1.upgrade, 2: upgrade_2.upgrade}
# This document exists once every other has been upgraded, so that later starts skip the search.
DONE = f"upgraded:{VERSION}"
STAGES = {"standings": 1}  # they come last, as they list the deals that were found


async def upgrade_all(store: Store) -> None:
    if await store.get(DONE):
        return
    await damage.number_copies(store)
    # One format at a time, since an upgrade may add documents that the next must see.
    for version in UPGRADES:
        count = 0
        async for batch in names_by_stage(store, STAGES):
            count += sum(await asyncio.gather(*(_upgrade_from(version, store, n) for n in batch)))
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
            if (source := await store.entry(name)) and source.value == raw:
                other = partial(_change_other, store, source, fields["format"] + 1)
                # The document itself is written last, so an upgrade that is cut short starts again.
                upgraded = to_json(await upgrade_once(name, fields, other))
                await store.swap(name, raw, upgraded, source.lifetime)
        except _UpgradedElsewhere:
            pass
        except ValueError:
            await damage.set_aside(store, name, raw)
    return b"", {}


async def upgrade_once(name: str, fields: Fields, other: ChangeOther) -> Fields:
    """Raises `ValueError` if the fields are not those of their format."""
    kind, _, key = name.partition(":")
    try:
        upgraded = await UPGRADES[fields["format"]](kind, key, fields, other)
    except (LookupError, TypeError, AttributeError) as error:
        raise ValueError(f"{name} is not of its format") from error
    return upgraded | {"format": fields["format"] + 1}


class _UpgradedElsewhere(Exception):
    """Another process has finished this upgrade, and play may have gone on since."""


async def _upgrade_from(version: int, store: Store, name: str) -> bool:
    """False for any other format. A damaged or newer document is reported when it is needed."""
    with suppress(ValueError, NewerFormat):
        if damage.is_copy(name) or read_fields(name, await store.get(name))["format"] != version:
            return False
        await read_upgraded(store, name, version + 1)
        return True
    return False


async def _change_other(
    store: Store, source: Entry, version: int, name: str, change: Callable[[Fields], Fields]
) -> Fields:
    working_state = kind_of(name) in ("table", "hand")
    lifetime, wake = (source.lifetime, source.scheduled) if working_state else (FOR_GOOD, False)
    async with store.lock(f"upgrade of {name}"):
        while True:
            raw, fields = await read_upgraded(store, name, version)
            if await store.get(source.name) != source.value:
                raise _UpgradedElsewhere
            changed = change(fields)
            new = to_json({"format": version} | changed)
            if changed == fields or await store.swap(name, raw, new, lifetime, wake=wake):
                return changed
