"""What is stored means the same whatever the code becomes, and damage stays small."""

import json
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from tg_bot.chat.state.stored import Stored
from tg_bot.errors import Refusal
from tg_bot.storage import backup
from tg_bot.storage.embedded import open_embedded
from tg_bot.storage.formats import v2
from tg_bot.storage.store import Entry
from tg_bot.storage.upgrading import upgrade_all
from tg_bot.tables.records import Records
from tutor.teaching.tutorial import Tutorial

FIXTURES = Path(__file__).parents[1] / "fixtures"
OLD = backup.read(FIXTURES / "backup-v1.json")
JON, GROUP = 100002, -1000000100006


@pytest.fixture
async def store(tmp_path):
    async with open_embedded(tmp_path) as store:
        await backup.restore(store, OLD)
        yield store


@pytest.fixture(params=[1, 2], ids=["format 1", "format 2"])
async def spoil(store, request):
    """Edits a document, as stored in each format. Returns its new bytes."""

    async def edit(name, change):
        if request.param == 2:
            await upgrade_all(store)
            await Records(store).learners.get(JON)
        raw = await store.get(name)
        fields = json.loads(raw)
        assert fields["format"] == request.param
        spoilt = change(fields) or json.dumps(fields).encode()
        assert await store.swap(name, raw, spoilt, 600)
        return spoilt

    return edit


def test_the_written_format_is_frozen():
    """If this fails, the change needs a new format and an upgrade."""
    frozen = json.loads((FIXTURES / "format-2.json").read_text())
    assert {kind: TypeAdapter(shape).json_schema() for kind, shape in v2.KINDS.items()} == frozen


async def test_a_field_at_its_default_is_written_too(store):
    await Stored(store).people.get(JON)
    assert set(json.loads(await store.get(f"person:{JON}"))) == {
        "format",
        *v2.Person.__annotations__,
    }


@pytest.mark.parametrize(
    "tutorial",
    [{"passed": 8, "own_moves": ["AS"]}, {"passed": 99, "own_moves": []}, {"passed": "two"}, 7],
)
async def test_a_spoilt_tutorial_costs_only_the_tutorial(store, spoil, tutorial):
    await spoil(f"learner:{JON}", lambda f: f.update(tutorial=tutorial, rating=1500, deal_count=80))
    learner = await Records(store).learners.get(JON)
    assert (learner.rating, learner.deal_count, learner.lessons) == (1500, 80, ("safe",))
    assert (learner.tutorial, len(learner.deals)) == (Tutorial(), 1)
    assert await store.get(f"damaged-learner:{JON}:1")


async def test_a_spoilt_deal_costs_only_that_deal(store, spoil):
    def add_two(fields):
        (good,) = fields["deals"]
        fields["deals"] = [good | {"seat": None}, good | {"id": "bad", "moves": ["2C"]}, good]

    spoilt = await spoil(f"learner:{JON}", add_two)
    learner = await Records(store).learners.get(JON)
    assert (len(learner.deals), learner.find_deal().deal.board.over) == (2, True)
    with pytest.raises(Refusal, match="damaged"):
        learner.find_deal("bad").deal  # noqa: B018
    assert await store.get(f"damaged-learner:{JON}:1") == spoilt


async def test_a_document_cut_short_keeps_what_came_before_the_cut(store, spoil):
    await spoil(f"learner:{JON}", lambda f: json.dumps(f).partition('"deck"')[0].encode() + b"\xff")
    learner = await Records(store).learners.get(JON)
    assert (round(learner.rating), learner.tutorial.passed, learner.deals) == (1018, 2, ())


async def test_spoilt_settings_leave_the_standings(store, spoil):
    await spoil(f"chat:{GROUP}", lambda fields: fields["options"].update(match="marathon"))
    chat = await Stored(store).chats.get(GROUP)
    assert (chat.options.match, chat.language) == ("deal", "en")
    assert len((await Records(store).standings.get(GROUP)).players) == 3


@pytest.mark.parametrize("writes", range(12))
async def test_an_upgrade_cut_short_is_finished_at_the_next_start(store, monkeypatch, writes):
    swap, left = store.swap, iter(range(writes))

    async def dying(*arguments, **options):
        return next(left, None) is None or await swap(*arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(store, "swap", dying)
        await upgrade_all(store)
    await upgrade_all(store)

    (table,) = await Records(store).tables_of(JON)
    assert (table.step, table.sheet) == (14, ((49, 139, 52),))
    assert table.options.house.black_aces == "at_least_spade"
    assert len((await Records(store).standings.get(GROUP)).players) == 3


async def test_a_copy_set_aside_by_the_first_release_is_forgotten_too(store):
    await store.swap(f"damaged-learner:{JON}:0a1b2c3d", b"", b"Jon", 600)
    await upgrade_all(store)
    assert await store.get(f"damaged-learner:{JON}:1") == b"Jon"
    await Records(store).forget(JON)
    assert [name async for name in store.names("damaged-")] == []


@pytest.mark.parametrize(
    "value", [b'{"format":1,"rating":"high"}', b'{"format":2}', b'{"format":1,"rating":1']
)
def test_a_garbled_document_is_named(tmp_path, value):
    backup.write(tmp_path / "file", backup.encode([*OLD, Entry("learner:7", value, 0, False)]))
    with pytest.raises(backup.DamagedBackup, match="learner:7 is garbled"):
        backup.read(tmp_path / "file")
