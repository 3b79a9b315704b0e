import asyncio
import json

import pytest


async def test_an_update_returns_until_an_offset_confirms_it(api, telegram, group, mei):
    telegram.say(mei, group, "/new")
    (update,) = await api("getUpdates")
    assert await api("getUpdates", offset=update["update_id"]) == [update]
    assert telegram.pending == 1
    assert await api("getUpdates", offset=update["update_id"] + 1) == []
    assert telegram.pending == 0


async def test_a_second_poll_ends_the_first_and_wakes_on_news(api, telegram, group, mei):
    polls = [asyncio.create_task(api.raw("getUpdates", timeout=30)) for _ in range(2)]
    (ended,), (waiting,) = await asyncio.wait(polls, return_when=asyncio.FIRST_COMPLETED)
    assert ended.result()["error_code"] == 409
    telegram.say(mei, group, "/new")
    assert len((await waiting)["result"]) == 1


async def test_allowed_updates_are_remembered(api, telegram, group, table, mei):
    await api("getUpdates", allowed_updates=["callback_query"])
    await api("getUpdates")
    telegram.say(mei, group, "/new")
    telegram.tap(mei, table, "My hand")
    assert ["callback_query" in update for update in await api.drain()] == [True]


async def test_taps_expire_long_before_messages(api, telegram, clock, group, table, mei):
    telegram.say(mei, group, "/new")
    telegram.tap(mei, table, "My hand")
    clock.now += 151
    assert ["message" in update for update in await api("getUpdates")] == [True]
    clock.now += 24 * 3600
    assert await api("getUpdates") == []


async def test_a_redelivered_update_gets_past_the_offset_once(api, telegram, group, mei):
    telegram.say(mei, group, "/new")
    (update,) = await api.drain()
    telegram.queue.repeat(update)
    assert await api("getUpdates", offset=update["update_id"] + 1) == [update]
    assert await api("getUpdates", offset=update["update_id"] + 1) == []


async def test_scrambling_doubles_and_reorders_but_loses_nothing(api, telegram, group, mei):
    telegram.queue.scramble(1, double=0.3, reorder=0.3)
    for _ in range(30):
        telegram.say(mei, group, "/new")
    ids = []
    while batch := await api("getUpdates", offset=max(ids, default=0) + 1, limit=3):
        ids += [update["update_id"] for update in batch]
    firsts = list(dict.fromkeys(ids))
    assert len(ids) > len(firsts) == 30
    assert firsts != sorted(firsts)


async def test_a_webhook_gets_the_secret_and_retries_in_order(api, telegram, group, mei):
    received = asyncio.Queue()
    statuses = iter([500, 200, 200])

    async def hook(reader, writer):
        head = (await reader.readuntil(b"\r\n\r\n")).decode().lower().splitlines()
        headers = dict(line.split(": ") for line in head[1:-1])
        update = json.loads(await reader.readexactly(int(headers["content-length"])))
        writer.write(b"HTTP/1.1 %d X\r\nConnection: close\r\n\r\n" % next(statuses))
        writer.close()
        received.put_nowait((headers["x-telegram-bot-api-secret-token"], update["message"]["text"]))

    async with await asyncio.start_server(hook, "127.0.0.1", 0) as server:
        url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/hook"
        await api("setWebhook", url=url, secret_token="123")
        telegram.say(mei, group, "/a")
        telegram.say(mei, group, "/b")
        deliveries = [await asyncio.wait_for(received.get(), 30) for _ in range(3)]
        assert deliveries == [("123", "/a"), ("123", "/a"), ("123", "/b")]
        assert "500" in (await api("getWebhookInfo"))["last_error_message"]
        assert "webhook is active" in await api.error("getUpdates")
        await api("deleteWebhook", drop_pending_updates=True)
    assert await api("getUpdates") == []


@pytest.mark.parametrize("url", ["http://bot.invalid/", "http://localhost@bot.invalid/", "hook"])
async def test_a_webhook_must_be_on_loopback(api, telegram, url):
    assert telegram.pending == 0  # So nothing could be sent even if the guard failed.
    assert "bad webhook" in await api.error("setWebhook", url=url)
