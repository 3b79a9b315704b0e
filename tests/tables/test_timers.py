import pytest

from tg_bot.hosting.clock import DAY, HOUR
from tg_bot.people.options import Options
from tg_bot.tables.operations import Caller


@pytest.mark.parametrize(
    ("limit", "calls"), [(30, [15]), (90, [40]), (300, [40]), (DAY, [0, 22 * HOUR])]
)
async def test_a_player_is_called_and_then_played_for(house, limit, calls):
    table, start = await house.dealt(turn_seconds=limit), house.now
    for count, at in enumerate(calls):
        if at:
            assert (await house.wait(table, start + at - 1 - house.now)).wait.reminders == count
        assert (await house.wait(table, start + at - house.now)).wait.reminders == count + 1
    assert (await house.wait(table, start + limit - 1 - house.now)).step == 0
    table = await house.wait(table, 1)
    assert (table.step, table.current.stood_in, table.seats[0].missed) == (2, (0,), 1)


async def test_two_missed_turns_give_a_computer_the_seat_until_its_player_looks(house):
    table = await house.dealt()
    silent = house.on_turn(table)
    table = await house.wait(await house.play(await house.wait(table, 90)), 90)
    assert table.seats[0].computer
    assert not (await house.tables.look(silent, table.id)).seats[0].computer


async def test_no_clock_runs_while_the_players_cannot_be_reached(house):
    table = await house.dealt()
    house.reachable = None
    assert (await house.wait(table, 600)).step == 0
    house.reachable = house.now
    assert (await house.wait(table, 89)).step == 0
    assert (await house.wait(table, 1)).step == 2


async def test_a_table_that_cannot_be_reached_for_a_day_is_ended(house):
    table = await house.dealt()
    house.reachable = None
    assert (await house.wait(table, DAY)).playing
    assert (await house.wait(table, HOUR)).stopped


async def test_computers_take_their_turns_and_wait_for_a_lone_person_for_ever(house):
    table = await house.tables.open_solo(Caller(1, "Mei"), Options(), ["easy", "normal"])
    table = await house.wait(table, 0)
    assert table.waits_for(1)
    assert await house.wait(table, 30 * DAY) == table
    table = await house.tables.play(Caller(1), table.id, table.step, 0)
    assert (await house.wait(table, 0)).step == table.step + 4


@pytest.mark.parametrize(("kind", "lasts"), [("group", 1800), ("invited", DAY), ("slow", 7 * DAY)])
async def test_an_idle_lobby_closes(house, kind, lasts):
    if kind == "invited":
        table = await house.tables.open_for_friends(Caller(1, "Mei"), Options())
    else:
        table = await house.lobby(turn_seconds=DAY if kind == "slow" else 90)
    assert (await house.wait(table, lasts - 1)).in_lobby
    assert (await house.wait(table, 1)).stopped
