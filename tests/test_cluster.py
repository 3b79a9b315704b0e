"""One bot on a Redis Cluster of three nodes."""

import asyncio

import pytest
from pydantic import SecretStr

from harness.programs import chinese_ten
from harness.redis_servers import RedisNodes
from tests.club import Club, card_buttons, until
from tg_bot.playground import serve
from tg_bot.storage.trouble import write_trouble
from tg_bot.tables.records import Records


@pytest.fixture
def cluster(tmp_path):
    with RedisNodes(tmp_path) as nodes:
        yield nodes


@pytest.fixture
async def club(cluster, tmp_path):
    club = Club(tmp_path / "data")
    async with serve(club.telegram) as url:
        try:
            await club.start(telegram_api_url=url, redis_url=SecretStr(cluster.url))
            yield club
        finally:
            await club.stop()
    assert club.telegram.violations == []


async def test_a_deal_on_a_cluster_goes_on_from_a_backup(club, cluster, tmp_path):
    nodes, file = cluster.nodes, tmp_path / "backup.json"
    for number in range(20):  # enough chats to reach every node
        club.telegram.add_group(f"Other {number}", club.people)
    await club.deal(4)
    await club.play(10)
    before = await club.stored_table()
    await club.stop()
    assert all(node.client.keys("*:doc:*") for node in nodes)

    # Any node will do as the way in.
    assert chinese_ten(tmp_path, "backup", file, REDIS_URL=nodes[1].url).returncode == 0
    for node in nodes:
        node.client.flushall()
    assert chinese_ten(tmp_path, "restore", file, REDIS_URL=nodes[2].url).returncode == 0

    await club.start()
    assert (await club.stored_table()) == before
    await club.play(14)
    assert "🏆" in club.table().text


async def test_chats_on_live_nodes_go_on_and_the_rest_lose_nothing(club, cluster):
    telegram, alive = club.telegram, cluster.holding(f"chat:{club.group.id}")
    doomed = next(node for node in cluster.nodes[1:] if node is not alive)

    def on_doomed(make):
        return next(each for each in iter(make, None) if cluster.holding(f":{each.id}") is doomed)

    unlucky = on_doomed(lambda: telegram.add_user("Unlucky"))
    club.group = on_doomed(lambda: telegram.add_group("Stranded", club.people))
    stranded, mei = club.group, (await club.deal(2))[0]
    waiting = club.on_turn()
    hand = club.hand(waiting)
    club.group = next(
        group
        for group in iter(lambda: telegram.add_group("Fine", [mei, unlucky]), None)
        if cluster.holding(f":{group.id}") is alive
    )
    await club.settle()

    doomed.kill()
    telegram.tap(waiting, hand, card_buttons(hand)[0])
    await club.restart(redis_url=SecretStr(alive.url))
    await club.deal([unlucky, mei])
    await club.play(24)
    assert "🏆" in club.table().text
    assert "node" in await write_trouble(club.app.store)

    await asyncio.to_thread(doomed.start)
    await until(lambda: club.app.store.away_until(f":{stranded.id}") == club.now)
    while await write_trouble(club.app.store):  # noqa: ASYNC110
        await asyncio.sleep(0.05)
    await club.wait(25)
    table, records = await club.stored_table(stranded), Records(club.app.store)
    assert (len(table.deal.board.turns), table.stood_in) == (1, ())
    assert len((await records.learners.get(unlucky.id)).deals) == 1
    assert await records.tables_of(unlucky.id) == [await club.stored_table()]


async def test_no_turn_runs_out_while_its_node_is_away(club, cluster):
    await club.deal(2)
    node, store, group = cluster.holding(f":{club.group.id}"), club.app.store, f":{club.group.id}"
    node.kill()
    club.now += 600
    await until(lambda: store.away_until(group) > club.now)
    await asyncio.to_thread(node.start)
    await until(lambda: store.away_until(group) == club.now)
    await club.wait(80)
    assert (await club.stored_table()).stood_in == ()
    await club.wait(20)
    assert (await club.stored_table()).stood_in == (0,)
