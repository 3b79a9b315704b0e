import pytest

from tg_bot.playground import Unseen

UPLOAD = {"media": {"type": "photo", "media": "attach://p"}, "p": b"\x89PNG"}


@pytest.fixture
def tap(telegram, table, mei):
    return telegram.tap(mei, table, "My hand")


@pytest.fixture
async def hand(whisper, tap, group, mei):
    """The parameters that name an ephemeral message sent to Mei."""
    sent = (await whisper(tap))["result"]
    assert sent["message_id"] == 0
    return {
        "chat_id": group.id,
        "receiver_user_id": mei.id,
        "ephemeral_message_id": sent["ephemeral_message_id"],
    }


async def test_only_the_receiver_sees_or_taps_it(api, telegram, hand, group, mei, jon):
    await api("editEphemeralMessageText", **hand, text="K♥")
    secret = telegram.seen_by(mei, group)[-1]
    assert (secret.text, secret.receiver) == ("K♥", mei.id)
    assert [message.text for message in telegram.seen_by(jon, group)] == ["Table"]
    assert [version.text for version in telegram.published] == ["Table"]
    with pytest.raises(ValueError, match="cannot see"):
        telegram.tap(jon, secret, data="x")


async def test_it_needs_a_fresh_tap_by_the_receiver_or_an_admin(whisper, tap, clock, group, jon):
    assert not (await whisper(tap, receiver_user_id=jon.id))["ok"]
    clock.now += 15
    assert (await whisper(tap))["ok"]
    clock.now += 1
    assert (await whisper(tap))["description"] == "Bad Request: BOT_NOT_ADMIN"
    group.bot_admin = True
    assert (await whisper(tap))["ok"]


async def test_a_tap_that_has_been_answered_allows_none(api, whisper, tap):
    await api("answerCallbackQuery", callback_query_id=tap.id)
    assert (await whisper(tap))["description"] == "Bad Request: BOT_NOT_ADMIN"


async def test_a_command_flagged_in_the_menu_is_hidden_and_allows_a_reply(
    api, telegram, group, mei, jon
):
    menu = [{"command": "hand", "description": "Show", "is_ephemeral": True}]
    await api("setMyCommands", commands=menu, scope={"type": "all_group_chats"})
    telegram.say(mei, group, "/hand")
    (update,) = await api.drain()
    await api(
        "sendMessage",
        chat_id=group.id,
        text="A♠",
        ephemeral_message_parameters={"receiver_user_id": mei.id},
        reply_parameters={"ephemeral_message_id": update["message"]["ephemeral_message_id"]},
    )
    assert [message.text for message in telegram.seen_by(mei, group)] == ["/hand", "A♠"]
    assert telegram.seen_by(jon, group) == []


async def test_edits_are_short_and_use_their_own_methods(api, hand, group):
    assert "TOO_LONG" in await api.error("editEphemeralMessageText", **hand, text="x" * 1025)
    ordinary = {"chat_id": group.id, "message_id": hand["ephemeral_message_id"]}
    assert "not found" in await api.error("deleteMessage", **ordinary)
    assert await api("deleteEphemeralMessage", **hand) is True


async def test_a_vanished_one_cannot_be_edited(api, telegram, hand, group, mei):
    telegram.vanish(mei, group)
    assert "not found" in await api.error("editEphemeralMessageText", **hand, text="x")


async def test_an_old_server_publishes_it(api, telegram, whisper, tap, hand):
    telegram.ephemeral = "ignored"
    assert "ephemeral_message_id" not in (await whisper(tap, "leak"))["result"]
    assert telegram.published[-1].text == "leak"
    assert (await api.raw("editEphemeralMessageText", **hand, text="x"))["error_code"] == 404


async def test_a_server_may_refuse_it(telegram, whisper, tap):
    telegram.ephemeral = "refused"
    assert (await whisper(tap))["error_code"] == 400


@pytest.mark.parametrize(("counted", "accepted"), [(False, 21), (True, 19)])
async def test_sharing_the_group_s_budget_is_a_switch(telegram, whisper, tap, counted, accepted):
    telegram.ephemerals_count = counted
    assert sum([(await whisper(tap))["ok"] for _ in range(21)]) == accepted


async def test_an_unseen_send_takes_edits_but_never_shows(api, telegram, whisper, tap, group, mei):
    telegram.fail("sendMessage", Unseen())
    number = (await whisper(tap))["result"]["ephemeral_message_id"]
    lost = {"chat_id": group.id, "receiver_user_id": mei.id, "ephemeral_message_id": number}
    await api("editEphemeralMessageText", **lost, text="K♥")
    assert [message.text for message in telegram.seen_by(mei, group)] == ["Table"]


async def test_an_unseen_edit_changes_only_the_server_s_copy(api, telegram, hand, group, mei):
    shown = telegram.seen_by(mei, group)[-1]
    telegram.fail("ephemeral", Unseen())
    await api("sendMessage", chat_id=group.id, text="passes by")
    await api("editEphemeralMessageMedia", **hand, **UPLOAD)
    assert "not modified" in await api.error("editEphemeralMessageMedia", **hand, **UPLOAD)
    assert (shown.text, shown.photo) == ("A♠", None)
    await api("editEphemeralMessageCaption", **hand, caption="K♥")
    assert (shown.text, shown.photo) == ("K♥", b"\x89PNG")


async def test_public_messages_are_never_unseen(api, telegram, group, table, mei):
    telegram.fail("*", Unseen(), times=None)
    await api("editMessageText", chat_id=group.id, message_id=table.id, text="a")
    await api("sendMessage", chat_id=group.id, text="b")
    assert [message.text for message in telegram.seen_by(mei, group)] == ["a", "b"]


async def test_a_phone_may_show_none(telegram, whisper, tap, hand, group, mei):
    telegram.hide_ephemerals(mei)
    assert (await whisper(tap))["ok"]
    assert len(telegram.seen_by(mei, group)) == 1
    telegram.hide_ephemerals(mei, hidden=False)
    assert len(telegram.seen_by(mei, group)) == 3


async def test_uploads_may_be_refused(api, telegram, hand, group):
    telegram.ephemeral_photos = False
    assert (await api.raw("editEphemeralMessageMedia", **hand, **UPLOAD))["error_code"] == 400
    (size,) = (await api("sendPhoto", chat_id=group.id, photo=b"\x89PNG"))["photo"]
    await api(
        "editEphemeralMessageMedia", **hand, media={"type": "photo", "media": size["file_id"]}
    )


async def test_a_muted_bot_edits_its_text_but_not_its_media(api, telegram, hand, group):
    telegram.mute_bot(group)
    assert "send photos" in await api.error("editEphemeralMessageMedia", **hand, **UPLOAD)
    await api("editEphemeralMessageText", **hand, text="K♥")


async def test_it_counts_against_the_overall_limit(telegram, whisper, tap, clock):
    clock.now += 1
    assert sum([(await whisper(tap))["ok"] for _ in range(31)]) == 30
