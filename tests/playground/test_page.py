import asyncio

import pytest

from tg_bot.playground import SkippingClock


async def chats(http, user):
    return (await http.get(f"/api/{user.id}/view")).json()["chats"]


async def cause(http, user, chat, name):
    return await http.post(f"/api/{user.id}/mischief", json={"chat": chat.id, "name": name})


async def test_the_page_is_served_with_nothing_external_allowed(http):
    page = await http.get("/")
    assert "Chinese Ten playground" in page.text
    assert "default-src 'self'" in page.headers["content-security-policy"]


@pytest.mark.parametrize(
    "headers",
    [{"Host": "site.invalid"}, {"Origin": "http://site.invalid"}, {"Origin": "null"}],
)
async def test_other_sites_are_refused(http, telegram, group, mei, headers):
    body = {"chat": group.id, "text": "/new"}
    assert (await http.post(f"/api/{mei.id}/say", json=body, headers=headers)).status_code == 403
    assert telegram.pending == 0


async def test_a_player_gets_nothing_that_is_another_s(api, http, telegram, group, mei, jon):
    group.bot_admin = True
    secret = {"method": "sendPhoto", "photo": b"\x89PNG", "caption": "secret"}
    await api(**secret, chat_id=group.id, ephemeral_message_parameters={"receiver_user_id": mei.id})
    telegram.say(mei, telegram.private(mei), "/start")
    await api(**secret, chat_id=mei.id)

    assert "secret" not in (await http.get(f"/api/{jon.id}/view")).text
    for chat in (await http.get(f"/api/{mei.id}/view")).json()["chats"]:
        message = chat["messages"][-1]
        assert (await http.get(message["photo"])).content == b"\x89PNG"
        as_jon = message["photo"].replace(f"/api/{mei.id}", f"/api/{jon.id}")
        assert (await http.get(as_jon)).status_code == 404
        tap = {"chat": chat["id"], "message": message["id"], "data": "x"}
        assert (await http.post(f"/api/{jon.id}/tap", json=tap)).status_code == 404


async def test_a_tap_brings_back_the_bot_s_answer(api, http, group, table, mei):
    body = {"chat": group.id, "message": table.id, "data": "hand"}
    tap = asyncio.create_task(http.post(f"/api/{mei.id}/tap", json=body))
    (update,) = await api("getUpdates", timeout=30)
    await api("answerCallbackQuery", callback_query_id=update["callback_query"]["id"], text="Hi")
    assert (await tap).json() == {"answered": True, "text": "Hi", "alert": False, "url": None}


async def test_the_view_waits_for_a_change(api, http, group, mei):
    path = f"/api/{mei.id}/view"
    version = (await http.get(path)).json()["version"]
    waiting = asyncio.create_task(http.get(path, params={"after": version}))
    await api("sendMessage", chat_id=group.id, text="news")
    assert "news" in (await waiting).text


async def test_every_fault_in_the_drawer_works(http, group, table, mei):
    async def drawer():
        return (await http.get(f"/api/{mei.id}/view")).json()["chats"][0]["mischief"]

    for index, fault in enumerate(await drawer()):
        body = {"chat": group.id, "name": fault["name"]}
        assert (await http.post(f"/api/{mei.id}/mischief", json=body)).is_success
        assert (await drawer())[index]["on"] is (None if fault["on"] is None else True)
    assert not table.visible_to(mei)


async def test_every_switch_goes_off_again(http, group, mei):
    before = (await chats(http, mei))[0]["mischief"]
    for switch in (fault for fault in before if fault["on"] is not None):
        for _ in range(2):
            await cause(http, mei, group, switch["name"])
    assert (await chats(http, mei))[0]["mischief"] == before


async def test_the_menu_names_the_bot_only_in_groups(api, http, group, mei):
    await api("setMyCommands", commands=[{"command": "new", "description": "Play"}])
    texts = [chat["commands"][0]["text"] for chat in await chats(http, mei)]
    assert texts == ["/new@chinese_ten_bot", "/new"]


async def test_bystanders_talk_unheard_and_are_no_players(http, telegram, group, mei):
    await cause(http, mei, group, "chatter")
    lines = telegram.seen_by(mei, group)
    assert (len(lines), telegram.pending) == (20, 0)
    assert [user["name"] for user in (await http.get("/api/players")).json()] == ["Mei", "Jon"]
    assert (await http.get(f"/api/{lines[0].sender.id}/view")).status_code == 404
    assert (await cause(http, mei, telegram.private(mei), "chatter")).status_code == 404


async def test_bystanders_keep_talking(http, telegram, group, mei, monkeypatch):
    monkeypatch.setattr("tg_bot.playground.bystanders.PAUSE", 0.001)
    await cause(http, mei, group, "chatty")
    await telegram.changed.until(lambda: len(group.messages) > 3, 30)
    assert len(group.messages) > 3


async def test_time_is_skipped_only_on_a_clock_that_can(http, telegram, group, mei):
    assert (await cause(http, mei, group, "skip-day")).status_code == 404
    telegram.clock = SkippingClock()
    for name in ("skip-10s", "skip-minute", "skip-hour", "skip-day"):
        await cause(http, mei, group, name)
    assert telegram.clock.skipped == 10 + 60 + 3600 + 86400


def test_the_demo_has_one_person_more_than_a_table_seats(telegram):
    assert len(telegram.add_demo().members) == 5
