from tg_bot.storage import backup
from tg_bot.tables.options import Options

GROUP = -5


async def test_each_deal_is_counted_once_even_when_the_next_is_dealt_at_once(house):
    tables, records = house.tables, house.tables.records
    table = await house.dealt()
    while not table.finished:  # with the table's job never run
        table = await tables.play(house.on_turn(table), table.deal_id, table.step, 0)
    first = table
    second = await house.play(await tables.deal_again(house.people[0], table.id, Options()), 24)
    await records.file(first)

    standings = (await records.standings.get(GROUP)).players
    wins = [t.seats[seat].user for t in (first, second) for seat in t.deal.board.winners]
    assert {u: (s.deals, s.wins) for u, s in standings.items()} == {
        user: (2, wins.count(user)) for user in (1, 2)
    }
    deals = (await records.learners.get(1)).deals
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
        await house.tables.records.forget(1)

    assert f"table:{other.id}" not in read
    kept = b"".join(entry.value for entry in await backup.dump(house.store))
    assert (b"Mei" in kept, b"Jon" in kept) == (False, True)
