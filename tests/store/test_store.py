"""The store's promises, on fakeredis and on a real redis-server."""

import asyncio
import math
from dataclasses import replace
from types import SimpleNamespace

import pytest

from tg_bot.errors import SetupError
from tg_bot.hosting.settings import Settings
from tg_bot.shelves import Shelves
from tg_bot.state.place import Place
from tg_bot.storage import backup
from tg_bot.storage.opening import open_store
from tg_bot.storage.store import CLAIM_SECONDS, ClaimLost, shard_of

NAME = "room:1:0"


@pytest.fixture
def clock():
    return SimpleNamespace(now=1_800_000_000.25)


@pytest.fixture
async def store(either_store, tmp_path, clock):
    settings = Settings.model_construct(redis_url=either_store, chinese_ten_data=tmp_path / "data")
    async with open_store(settings, lambda: clock.now) as store:
        yield store


async def claims(store):
    return (await store.claim_due(shard_of(NAME)))[0]


async def test_a_write_needs_the_current_value(store):
    assert await store.swap(NAME, b"", b"one", 60)
    assert not await store.swap(NAME, b"", b"two", 60)
    assert not await store.swap(NAME, b"other", b"two", 60)
    assert await store.get(NAME) == b"one"
    assert await store.swap(NAME, b"one", b"", 60)
    assert await store.entry(NAME) is None


async def test_racing_changes_are_all_kept(store):
    # A shelf each, as separate processes have.
    await asyncio.gather(
        *(
            Shelves(store).people.change(1, lambda p, n=n: p.sitting_at(Place(-n)))
            for n in range(1, 13)
        )
    )
    assert len((await Shelves(store).people.get(1)).places) == 12


async def test_work_is_claimed_once_and_a_change_meanwhile_is_not_missed(store):
    await store.swap(NAME, b"", b"one", 60, wake=True)
    (claim,) = await claims(store)
    await store.swap(NAME, b"one", b"two", 60, wake=True)
    assert await claims(store) == []
    assert not await store.release(claim, b"one", b"one drawn", 60)
    assert await store.release(claim, b"two", b"two drawn", 60)
    assert await store.claim_due(shard_of(NAME)) == ([], math.inf)


async def test_work_waits_until_it_is_due(store, clock):
    claim = await store.create_claimed(NAME, b"one", 60)
    await store.release(claim, b"one", b"one", 60, due=clock.now + 30)
    assert await store.claim_due(shard_of(NAME)) == ([], clock.now + 30)
    clock.now += 30
    assert [claim.inherited for claim in await claims(store)] == [False]


async def test_a_claim_passes_on_unless_it_is_renewed(store, clock):
    first = await store.create_claimed(NAME, b"one", 60)
    clock.now += CLAIM_SECONDS - 1
    assert await store.renew(first)
    clock.now += CLAIM_SECONDS - 1
    assert await claims(store) == []
    clock.now += 1
    assert [claim.inherited for claim in await claims(store)] == [True]
    assert not await store.renew(first)
    with pytest.raises(ClaimLost):
        await store.release(first, b"one", b"late", 60)


async def test_a_backup_restores_whole(store, tmp_path):
    await store.swap(NAME, b"", "小明".encode(), 600, wake=True)
    await store.swap("damaged-person:2:ab", b"", b"\xff\x00", 900)
    backup.write(tmp_path / "file", backup.encode(before := await backup.dump(store)))

    async with open_store(Settings.model_construct(chinese_ten_data=tmp_path / "new")) as new:
        await backup.restore(new, backup.read(tmp_path / "file"))
        after = await backup.dump(new)

    assert [replace(e, expires=0) for e in after] == [replace(e, expires=0) for e in before]
    assert [e.expires for e in after] == pytest.approx([e.expires for e in before], abs=60)
    assert [e.scheduled for e in after] == [False, True]


async def test_a_restore_overwrites_only_when_told_to(store):
    await store.swap(NAME, b"", b"old", 600)
    entries = await backup.dump(store)
    await store.swap(NAME, b"old", b"newer", 600)
    with pytest.raises(SetupError, match="--overwrite"):
        await backup.restore(store, entries)
    assert await store.get(NAME) == b"newer"
    await backup.restore(store, entries, overwrite=True)
    assert await store.get(NAME) == b"old"
