import asyncio
import logging

import httpx
import pytest

from tg_bot.errors import SetupError
from tg_bot.playground import TOKEN, Flood, Hang, LostReply, serve


@pytest.mark.parametrize(
    ("fault", "description"),
    [
        (Flood(7), "Too Many Requests: retry after 7"),
        (502, "Bad Gateway"),
        ((403, "Forbidden: user is deactivated"), "Forbidden: user is deactivated"),
    ],
)
async def test_a_refusal_strikes_as_often_as_asked(api, telegram, group, fault, description):
    telegram.fail("sendMessage", fault, times=2)
    replies = [await api.raw("sendMessage", chat_id=group.id, text="x") for _ in range(3)]
    assert [reply.get("description") for reply in replies] == [description, description, None]
    assert len(telegram.published) == 1


async def test_a_fault_keeps_to_its_chat_and_spares_polling(api, telegram, group, mei):
    other = telegram.add_group("Other", [mei])
    telegram.fail("*", 500, times=None, chat=other)
    await api("sendMessage", chat_id=group.id, text="x")
    await api.error("sendMessage", chat_id=other.id, text="x")
    telegram.fail("*", 500)
    await api("getUpdates")
    telegram.heal()
    await api("sendMessage", chat_id=other.id, text="x")


async def test_a_hang_takes_effect_only_when_released(api, telegram, group):
    telegram.fail("sendMessage", hang := Hang())
    held = asyncio.create_task(api("sendMessage", chat_id=group.id, text="first"))
    await hang.reached.wait()
    await api("sendMessage", chat_id=group.id, text="second")
    hang.release()
    await held
    assert [version.text for version in telegram.published] == ["second", "first"]


async def test_a_lost_reply_still_took_effect(api, telegram, group):
    telegram.fail("sendMessage", LostReply())
    with pytest.raises(httpx.TransportError):
        await api("sendMessage", chat_id=group.id, text="x")
    assert len(telegram.published) == 1


async def test_stopping_cuts_held_requests_and_logs_no_token(telegram, caplog):
    caplog.set_level(logging.INFO, "uvicorn")
    telegram.fail("getMe", hang := Hang())
    async with httpx.AsyncClient(trust_env=False, verify=False) as client:
        async with serve(telegram) as url:
            await client.get(f"{url}/bot{TOKEN}/getWebhookInfo")
            held = asyncio.create_task(client.get(f"{url}/bot{TOKEN}/getMe"))
            await hang.reached.wait()
        with pytest.raises(httpx.TransportError):
            await held
    assert [r.message for r in caplog.records if r.name.startswith("uvicorn")] == []


async def test_a_taken_port_is_explained(telegram, http):
    with pytest.raises(SetupError, match=r"in use.*--port 0"):
        async with serve(telegram, http.base_url.port):
            pass


async def test_a_held_call_outlives_its_caller(api, http, telegram, group):
    telegram.fail("sendMessage", hang := Hang())
    async with httpx.AsyncClient(base_url=http.base_url, trust_env=False, verify=False) as doomed:
        form = {"chat_id": group.id, "text": "late"}
        held = asyncio.create_task(doomed.post(f"/bot{TOKEN}/sendMessage", data=form))
        await hang.reached.wait()
        held.cancel()
        await asyncio.wait([held])
    await api("getMe")  # By now the server has seen the caller go.
    hang.release()
    await telegram.changed.until(lambda: telegram.published, 30)
    assert [version.text for version in telegram.published] == ["late"]


async def test_an_outage_cuts_calls_and_polls_while_updates_queue_and_expire(
    api, telegram, clock, group, table, mei
):
    polls = [asyncio.create_task(api.raw("getUpdates", timeout=30)) for _ in range(2)]
    _, (waiting,) = await asyncio.wait(polls, return_when=asyncio.FIRST_COMPLETED)
    telegram.outage = True
    for call in (waiting, api("sendMessage", chat_id=group.id, text="x")):
        with pytest.raises(httpx.TransportError):
            await call
    telegram.tap(mei, table, "My hand")
    telegram.say(mei, group, "/new")
    clock.now += 151
    telegram.outage = False
    assert ["message" in update for update in await api.drain()] == [True]
    assert len(telegram.published) == 1


async def test_an_outage_fails_webhook_deliveries(api, telegram, clock, group, mei):
    arrived, answer = asyncio.Event(), asyncio.Event()

    async def hook(reader, writer):
        arrived.set()
        await answer.wait()
        writer.close()

    async with await asyncio.start_server(hook, "127.0.0.1", 0) as server:
        await api("setWebhook", url=f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/")
        telegram.outage = True
        telegram.say(mei, group, "/new")
        while "last_error_date" not in telegram.webhook.info():  # noqa: ASYNC110
            await asyncio.sleep(0)
        assert not arrived.is_set()
        telegram.outage = False
        info = await api("getWebhookInfo")
        assert (info["last_error_date"], info["pending_update_count"]) == (clock.now, 1)
        await arrived.wait()
        await api("deleteWebhook")
        answer.set()
