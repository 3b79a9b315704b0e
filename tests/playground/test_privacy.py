import pytest


async def heard(api):
    return [update["message"]["text"] for update in await api.drain()]


async def test_a_bare_command_goes_to_the_last_bot_that_posted_in_public(
    api, telegram, whisper, group, table, mei
):
    telegram.other_bot_posts(group)
    await whisper(telegram.tap(mei, table, "My hand"))
    await api.drain()
    telegram.say(mei, group, "/new")
    telegram.say(mei, group, "/new@chinese_ten_bot")
    assert await heard(api) == ["/new@chinese_ten_bot"]
    await api("sendMessage", chat_id=group.id, text="x")
    telegram.say(mei, group, "/new")
    assert await heard(api) == ["/new"]


async def test_an_admin_hears_every_person_but_no_other_bot(api, telegram, group, mei):
    group.bot_admin = True
    telegram.other_bot_posts(group, text="Rain")
    telegram.say(mei, group, "/new")
    assert await heard(api) == ["/new"]
    assert [message.text for message in telegram.seen_by(mei, group)] == ["Rain", "/new"]


@pytest.mark.parametrize(("supergroup", "gap"), [(True, 5), (False, 2)])
async def test_ids_reveal_chatter_only_in_a_supergroup(api, telegram, mei, supergroup, gap):
    chat = telegram.add_group("Cards", [mei], supergroup=supergroup)
    first = await api("sendMessage", chat_id=chat.id, text="first")
    for text in ("a", "/new", "b"):
        telegram.say(mei, chat, text)
    telegram.other_bot_posts(chat, "c")
    last = await api("sendMessage", chat_id=chat.id, text="last")
    assert last["message_id"] - first["message_id"] == gap
    seen = telegram.seen_by(mei, chat)
    assert [message.text for message in seen] == ["first", "a", "/new", "b", "c", "last"]
    assert [message.order for message in seen] == [1, 2, 3, 4, 5, 6]
