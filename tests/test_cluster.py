"""One bot on a Redis Cluster of three nodes."""

import asyncio

import pytest
from pydantic import SecretStr

from harness.programs import chinese_ten
from harness.redis_servers import RedisNodes
from tests.club import Club, card_buttons, until
from tg_bot.playground import serve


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


async def test_while_a_node_is_away_play_waits_and_no_tap_or_turn_is_lost(club, cluster):
    await club.deal(2)
    user, outages = club.on_turn(), club.app.worker.outages
    node = cluster.holding(f"table:{(await club.stored_table()).id}")

    async def outage(during):
        node.kill()
        await until(lambda: outages.failing)
        club.now += 600
        during()
        await asyncio.to_thread(node.start)
        await until(lambda: outages.last_ended == club.now and not outages.failing)

    await outage(lambda: None)
    await club.wait(80)
    assert (await club.stored_table()).step == 0

    await outage(lambda: club.telegram.tap(user, hand := club.hand(user), card_buttons(hand)[0]))
    await club.wait(25)
    table = await club.stored_table()
    assert (table.step, table.current.stood_in) == (2, ())
    await club.wait(120)
    assert (await club.stored_table()).current.stood_in == (1,)
