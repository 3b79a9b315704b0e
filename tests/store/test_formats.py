"""What is stored means the same whatever the code becomes, and damage is set aside whole."""

import json
from pathlib import Path

import pytest

from tg_bot.chat import features
from tg_bot.chat.flows.erasing import Eraser
from tg_bot.chat.request import HANDLED
from tg_bot.hosting.clock import SteadyClock
from tg_bot.people.person import People, Person
from tg_bot.results.learner import Learner, Learners
from tg_bot.results.standings import GroupStandings
from tg_bot.storage import backup
from tg_bot.storage.documents import Documents
from tg_bot.storage.embedded import open_embedded
from tg_bot.storage.formats.envelope import VERSION
from tg_bot.storage.store import FOR_GOOD, Store
from tg_bot.storage.upgrading import upgrade_all
from tg_bot.stored_kinds import KINDS, is_garbled
from tg_bot.tables.roster import Roster
from tg_bot.wiring import Supplier

FIXTURES = Path(__file__).parents[1] / "fixtures"
OLD = backup.read(FIXTURES / "backup-v1.json")
JON, GROUP = 100002, -1000000100006


@pytest.fixture
async def store(tmp_path):
    async with open_embedded(tmp_path) as store:
        await backup.restore(store, OLD)
        yield store


def stored_shape(schema):
    """A JSON schema less its prose, which may change freely."""
    if isinstance(schema, dict):
        prose = [key for key in ("title", "description") if isinstance(schema.get(key), str)]
        return {key: stored_shape(value) for key, value in schema.items() if key not in prose}
    return list(map(stored_shape, schema)) if isinstance(schema, list) else schema


def test_the_written_format_is_frozen(tmp_path):
    shapes = {kind: stored_shape(each.adapter.json_schema()) for kind, each in KINDS.items()}
    lines = (f"{json.dumps(kind)}: {json.dumps(shape)}" for kind, shape in shapes.items())
    (now := tmp_path / "schema.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
    frozen = json.loads((FIXTURES / f"schema-{VERSION}.json").read_text())
    assert shapes == frozen, f"If the format is released, add an upgrade. New schema: {now}"


def test_every_kind_of_document_is_listed():
    features.load()
    assert set(Documents.__subclasses__()) == set(KINDS.values())


async def test_a_field_at_its_default_is_written_too(store):
    await People(store).enrolled(JON, "Jon")
    written = json.loads(await store.get(f"person:{JON}"))
    assert set(written) | {"user"} == {"format", *Person.__annotations__}


@pytest.mark.parametrize("upgraded", [False, True])
@pytest.mark.parametrize(
    "spoil",
    [
        lambda raw: raw[:200] + b"\xff",
        lambda raw: raw.replace(b'"passed":2', b'"passed":99'),
        lambda raw: raw.replace(b'"passed":2', b'"passed":"two"'),
    ],
)
async def test_a_damaged_document_is_set_aside_whole_and_for_good(store, spoil, upgraded):
    name = f"learner:{JON}"
    if upgraded:
        await upgrade_all(store)
    await store.put(name, spoilt := spoil(await store.get(name)), FOR_GOOD)
    assert await is_garbled(await store.entry(name))

    await upgrade_all(store)

    assert await Learners(store).get(JON) == Learner(JON)
    copy = await store.entry(f"damaged-{name}:1")
    # Damage that only shows after the upgrade leaves a copy in the newer format.
    assert copy.value == spoilt or json.loads(copy.value)["rating"] == json.loads(spoilt)["rating"]
    assert copy.lifetime == FOR_GOOD
    assert len((await GroupStandings(store).get(GROUP)).players) == 3


async def test_a_backup_of_an_earlier_format_is_upgraded_in_a_store_that_was_up_to_date(tmp_path):
    async with open_embedded(tmp_path) as store:
        await upgrade_all(store)
        await backup.restore(store, OLD)
        await upgrade_all(store)
        assert {
            json.loads(each.value)["format"]
            for each in await backup.dump(store)
            if each.value != HANDLED
        } == {VERSION}


async def test_a_match_of_the_first_release_keeps_its_sheet_and_rules(store):
    await upgrade_all(store)
    (table,) = await Supplier({Store: store, SteadyClock: SteadyClock()}).get(Roster).seating(JON)
    assert (table.step, table.sitting.sheet) == (14, ((49, 139, 52),))
    assert table.options.house.black_aces == "at_least_spade"
    assert len((await GroupStandings(store).get(GROUP)).players) == 3


async def test_a_copy_set_aside_by_the_first_release_is_forgotten_too(store):
    await store.swap(f"damaged-learner:{JON}:0a1b2c3d", b"", b"Jon", 600)
    await upgrade_all(store)
    assert await store.get(f"damaged-learner:{JON}:1") == b"Jon"
    await Supplier({Store: store, SteadyClock: SteadyClock()}).get(Eraser).erase(JON)
    assert [name async for name in store.names("damaged-")] == []
