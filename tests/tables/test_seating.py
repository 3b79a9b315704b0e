from dataclasses import replace

import pytest

from tg_bot.errors import Refusal
from tg_bot.people.options import Options
from tg_bot.tables.operations import Caller
from tg_bot.tables.roster import MAX_TABLES

MEI, JON, EVE = Caller(1, "Mei"), Caller(2, "Jon"), Caller(9, "Eve")


def names(table):
    return [table.name_of(seat) for seat in table.seats]


async def test_a_groups_table_admits_only_that_group(house):
    table = await house.lobby(1)
    for outsider in (EVE, replace(EVE, group=-6)):
        with pytest.raises(Refusal):
            await house.tables.sit(outsider, table.id)
    with pytest.raises(Refusal):
        await house.tables.accept(EVE, table.id, "")
    assert names(await house.tables.get(table.id)) == ["Mei"]
    assert await house.roster.seating(EVE.user) == []


async def test_an_invitation_admits_its_holders_until_the_deal(house):
    tables = house.tables
    table = await tables.open_for_friends(MEI, Options())
    assert len(table.venue.invitation) == 32
    for guess in ("", table.venue.invitation[:-1], "0" * 32):
        with pytest.raises(Refusal, match="invitation has ended"):
            await tables.accept(EVE, table.id, guess)
    assert names(await tables.accept(JON, table.id, table.venue.invitation)) == ["Mei", "Jon"]
    await tables.deal(JON, table.id)
    with pytest.raises(Refusal, match="began without you"):
        await tables.accept(EVE, table.id, table.venue.invitation)


async def test_only_the_opener_removes_someone_and_they_stay_out(house):
    tables = house.tables
    table = await tables.open_for_friends(MEI, Options())
    for guest in (JON, EVE):
        await tables.accept(guest, table.id, table.venue.invitation)
    with pytest.raises(Refusal, match="opened the table"):
        await tables.remove(EVE, table.id, JON.user)
    assert names(await tables.remove(MEI, table.id, EVE.user)) == ["Mei", "Jon"]
    with pytest.raises(Refusal, match="removed"):
        await tables.accept(EVE, table.id, table.venue.invitation)
    assert (await house.wait(table, 0)).departed == ()
    assert house.shown[0].departed == (EVE.user,)


async def test_people_displace_computers_and_namesakes_are_numbered(house):
    tables, (mei, jon, *_) = house.tables, house.people
    table = await house.lobby(1)
    for level in ("easy", "easy", "expert"):
        await tables.add_computer(mei, table.id, level)
    table = await tables.sit(replace(jon, name="Mei"), table.id)
    assert names(table) == ["Mei", "🤖 Ada (Easy)", "🤖 Bo (Easy)", "Mei (2)"]


async def test_the_opener_passes_on_and_the_last_to_leave_closes_the_table(house):
    mei, jon = house.people[:2]
    table = await house.tables.leave(mei, (await house.lobby(2)).id)
    assert (table.opener, table.live) == (jon.user, True)
    assert not (await house.tables.leave(jon, table.id)).live


async def test_a_repeated_request_acts_once(house):
    mei = replace(house.people[0], request="77")
    opened = [await house.tables.open_in_group(mei, Options(), "here", "") for _ in range(2)]
    for _ in range(2):
        table = await house.tables.add_computer(mei, opened[0].id, "easy")
    assert (opened[0], names(table)) == (opened[1], ["Mei", "🤖 Easy"])


async def test_a_table_keeps_its_id_but_refuses_an_earlier_deals_requests(house):
    first = await house.play(await house.dealt(), 24)
    second = await house.tables.deal_again(house.people[0], first.deal_id)
    assert (second.id, second.seats, second.step) == (first.id, first.seats[::-1], 0)
    with pytest.raises(Refusal, match="earlier deal"):
        await house.tables.play(house.on_turn(second), first.deal_id, 0, 0)


async def test_only_games_in_progress_count_towards_the_limit_on_tables(house):
    tables = house.tables
    finished = await house.play(await house.dealt(), 24)
    opened = [await tables.open_for_friends(MEI, Options()) for _ in range(MAX_TABLES - 1)]
    assert len({table.venue.emblem for table in opened}) == len(opened)
    await tables.open_for_friends(MEI, Options())
    with pytest.raises(Refusal, match="too many tables"):
        await tables.open_for_friends(MEI, Options())
    assert await tables.get(finished.id) == finished
