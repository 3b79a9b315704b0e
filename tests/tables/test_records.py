from tg_bot.people.options import Options
from tg_bot.results.learner import Learners
from tg_bot.results.standings import GroupStandings, Standings
from tg_bot.storage import backup
from tg_bot.tables.operations import Caller
from tg_bot.tables.roster import MAX_TABLES, Players

GROUP = -5


async def test_each_deal_is_counted_once_even_when_the_next_is_dealt_at_once(house):
    tables = house.tables
    table = await house.dealt()
    while not table.finished:  # with the table's job never run
        table = await tables.play(house.on_turn(table), table.deal_id, table.step, 0)
    first = table
    second = await house.play(await tables.deal_again(house.people[0], table.id, Options()), 24)
    await house.get(Filing).file(first)

    standings = (await house.get(GroupStandings).get(GROUP)).players
    wins = [t.seats[seat].user for t in (first, second) for seat in t.deal.board.winners]
    assert {u: (s.deals, s.wins) for u, s in standings.items()} == {
        user: (2, wins.count(user)) for user in (1, 2)
    }
    deals = (await house.get(Learners).get(1)).deals
    assert [played.deal for played in deals] == [first.deal, second.deal]
    assert second.unfiled == ()


async def test_forgetting_reads_only_the_persons_own_tables(house, monkeypatch):
    own = await house.play(await house.dealt(), 24)
    await house.tables.deal_again(house.people[0], own.id, Options())
    other = await house.tables.open_for_friends(house.people[4], Options())
    read, get = [], house.store.get
    with monkeypatch.context() as patch:
        patch.setattr(house.store, "get", lambda name: read.append(name) or get(name))
        patch.setattr(house.store, "names", None)
        await house.roster.forget(1)

    assert f"table:{other.id}" not in read
    kept = b"".join(entry.value for entry in await backup.dump(house.store))
    assert (b"Mei" in kept, b"Jon" in kept) == (False, True)


async def test_many_solo_games_leave_a_groups_results_alone_and_within_reach_of_forget(house):
    tables, mei = house.tables, Caller(1, "Mei")
    replaced = await house.play(await house.dealt(), 24)
    await tables.close(replaced.id)
    latest = await house.play(await house.dealt(), 24)
    before = [await tables.get(table.id) for table in (replaced, latest)]

    for _ in range(2 * MAX_TABLES):
        await tables.open_solo(mei, Options(), ["easy"])

    assert [await tables.get(table.id) for table in (replaced, latest)] == before
    assert latest.id in [table.id for table in await house.roster.seating(mei.user)]
    assert len((await house.get(Players).get(mei.user)).tables) <= MAX_TABLES
    await house.roster.forget(mei.user)
    assert b"Mei" not in b"".join(entry.value for entry in await backup.dump(house.store))


def test_a_large_group_loses_nobodys_rating():
    standings = Standings(GROUP)
    for user in range(0, 600, 2):
        standings = standings.after_deal(
            str(user), [Placing(user, "A", 1), Placing(user + 1, "B", 2)]
        )
    assert len(standings.players) == 600
