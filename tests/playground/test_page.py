import asyncio

import pytest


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
