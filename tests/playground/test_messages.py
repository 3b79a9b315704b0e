import pytest

from tg_bot.playground import TOKEN

PNG = b"\x89PNG picture"


def buttons(*data):
    return {"inline_keyboard": [[{"text": "x", "callback_data": d} for d in data]]}


async def test_every_encoding_of_a_request_means_the_same(http, telegram, group, mei):
    path, params = f"/bot{TOKEN}/SENDmessage", {"chat_id": str(group.id), "text": "10"}
    await http.get(path, params=params)
    await http.post(path, data=params)
    await http.post(path, json=params)
    await http.post(path, data=params, files={"unused": b""})
    assert [message.text for message in telegram.seen_by(mei, group)] == ["10"] * 4


async def test_bad_requests_are_refused_in_the_api_s_shape(api, http, group):
    assert (await http.get("/bot1:wrong/getMe")).status_code == 401
    assert (await http.post(f"/bot{TOKEN}/getMe", json=[1])).status_code == 400
    assert await api.error("sendPigeon") == "Not Found: method not found"
    assert "malformed" in await api.error("setMyCommands", commands=7)
    assert "chat not found" in await api.error("sendMessage", chat_id=-5, text="x")


async def test_html_becomes_text_and_utf16_entities(api, group, mei):
    text = f' 🂡 <b>&lt;b&gt;&amp;<a href="tg://user?id={mei.id}">&#23567;&#x660e;</a></b>&nbsp;\n'
    sent = await api("sendMessage", chat_id=group.id, text=text, parse_mode="HTML")
    assert sent["text"] == "🂡 <b>&小明&nbsp;"
    spans = [(e["type"], e["offset"], e["length"]) for e in sent["entities"]]
    assert spans == [("bold", 3, 6), ("text_mention", 7, 2)]
    assert sent["entities"][1]["user"]["first_name"] == "Mei"


@pytest.mark.parametrize("text", ["<b>x", "x</b>", "<b><i>x</b></i>", "1 < 2", "<br>", "x<b", "<"])
async def test_broken_html_is_refused(api, group, text):
    error = await api.error("sendMessage", chat_id=group.id, text=text, parse_mode="HTML")
    assert "can't parse entities" in error


@pytest.mark.parametrize(
    ("method", "fits", "overflows", "error"),
    [
        ("sendMessage", {"text": "🂡" * 2048}, {"text": "🂡" * 2048 + "x"}, "message is too long"),
        ("sendMessage", {"text": "x"}, {"text": " \n"}, "text is empty"),
        ("sendPhoto", {"caption": "x" * 1024}, {"caption": "x" * 1025}, "caption is too long"),
        (
            "sendMessage",
            {"reply_markup": buttons("é" * 32)},
            {"reply_markup": buttons("é" * 32 + "x")},
            "BUTTON_DATA_INVALID",
        ),
        (
            "sendMessage",
            {"reply_markup": buttons(*"12345678")},
            {"reply_markup": buttons(*"123456789")},
            "reply markup is too long",
        ),
    ],
)
async def test_size_limits(api, group, method, fits, overflows, error):
    base = {"chat_id": group.id} | ({"photo": PNG} if method == "sendPhoto" else {"text": "x"})
    await api(method, **base | fits)
    assert error in await api.error(method, **base | overflows)


async def test_an_edit_must_change_something_and_each_version_is_published(api, telegram, table):
    target = {"chat_id": table.chat_id, "message_id": table.id}
    await api("editMessageText", **target, text="Table")
    assert "not modified" in await api.error("editMessageText", **target, text="Table")
    assert [len(version.buttons) for version in telegram.published] == [1, 0]


async def test_text_can_become_a_photo_but_not_the_reverse(api, table):
    target = {"chat_id": table.chat_id, "message_id": table.id}
    assert "no caption" in await api.error("editMessageCaption", **target, caption="x")
    media = {"type": "photo", "media": "attach://p", "caption": "Look"}
    edited = await api("editMessageMedia", **target, media=media, p=PNG)
    assert (table.photo, table.text) == (PNG, "Look")
    assert "no text" in await api.error("editMessageText", **target, text="x")
    await api("sendPhoto", chat_id=table.chat_id, photo=edited["photo"][0]["file_id"])


async def test_what_cannot_be_edited_or_deleted(api, telegram, clock, group, table, mei):
    theirs = {"chat_id": group.id, "message_id": telegram.say(mei, group, "hello").id}
    ours = {"chat_id": group.id, "message_id": table.id}
    assert "can't be edited" in await api.error("editMessageText", **theirs, text="x")
    assert "can't be deleted" in await api.error("deleteMessage", **theirs)
    clock.now += 48 * 3600
    assert "can't be deleted" in await api.error("deleteMessage", **ours)
    telegram.delete(table)
    assert "to edit not found" in await api.error("editMessageText", **ours, text="x")


async def test_a_group_takes_twenty_sends_and_edits_in_any_minute(api, clock, group, table):
    clock.now += 45
    for number in range(19):
        await api("editMessageText", chat_id=group.id, message_id=table.id, text=f"{number}")
    refusal = await api.raw("sendMessage", chat_id=group.id, text="x")
    assert (refusal["error_code"], refusal["parameters"]) == (429, {"retry_after": 15})
    clock.now += 15
    await api("sendMessage", chat_id=group.id, text="x")
    assert "retry after 45" in await api.error("sendMessage", chat_id=group.id, text="x")


async def test_a_private_chat_takes_a_burst_then_one_a_second(api, telegram, clock, mei):
    async def accepted(tries):
        replies = [await api.raw("sendMessage", chat_id=mei.id, text="x") for _ in range(tries)]
        return sum(reply["ok"] for reply in replies)

    telegram.say(mei, telegram.private(mei), "/start")
    assert await accepted(10) == 8
    clock.now += 1
    assert await accepted(3) == 1
    telegram.limits = False
    assert await accepted(3) == 3


async def test_a_tap_is_answered_once_briefly_and_in_time(api, telegram, clock, table, mei):
    tap, late = telegram.tap(mei, table, "My"), telegram.tap(mei, table, data="forged")
    assert [u["callback_query"]["data"] for u in await api.drain()] == ["hand", "forged"]
    answer = {"method": "answerCallbackQuery", "callback_query_id": tap.id}
    assert "TOO_LONG" in await api.error(**answer, text="x" * 201)
    await api(**answer, text="7", show_alert=True)
    assert (tap.answered, tap.text, tap.alert) == (True, "7", True)
    assert "too old" in await api.error(**answer)
    clock.now += 16
    assert "too old" in await api.error("answerCallbackQuery", callback_query_id=late.id)


async def test_logs_stay_bounded_when_not_recording(api, telegram, group, mei, monkeypatch):
    monkeypatch.setattr("tg_bot.playground.world.KEPT_LOG", 4)
    monkeypatch.setattr("tg_bot.playground.world.KEPT_MESSAGES", 4)
    telegram.record = False
    for _ in range(10):
        await api("sendMessage", chat_id=group.id, text="x")
    assert max(map(len, (telegram.calls, telegram.published, telegram.seen_by(mei, group)))) == 4


async def test_all_chats_share_a_limit_a_second(api, telegram, clock, mei):
    async def accepted():
        replies = [await api.raw("sendMessage", chat_id=chat.id, text="x") for chat in chats]
        assert all(reply["ok"] or reply["parameters"] == {"retry_after": 1} for reply in replies)
        return sum(reply["ok"] for reply in replies)

    chats = [telegram.add_group("Cards", [mei]) for _ in range(5)]
    telegram.overall_limit = 3
    assert await accepted() == 3
    clock.now += 0.5
    assert await accepted() == 0
    clock.now += 0.5
    assert await accepted() == 3
    telegram.limits = False
    assert await accepted() == 5


async def test_a_silent_send_is_recorded(api, telegram, group, table, mei):
    await api("sendMessage", chat_id=group.id, text="x", disable_notification=True)
    assert [message.silent for message in telegram.seen_by(mei, group)] == [False, True]
    assert [version.silent for version in telegram.published] == [False, True]


async def test_a_label_matches_whatever_its_variation_selectors(api, telegram, group, mei):
    row = [{"text": f"K♠\ufe0e{rest}", "callback_data": f"k{rest}"} for rest in (" takes", "")]
    await api("sendMessage", chat_id=group.id, text="x", reply_markup={"inline_keyboard": [row]})
    for label in ("K♠\ufe0f", "K♠ t"):
        telegram.tap(mei, telegram.seen_by(mei, group)[-1], label)
    assert [u["callback_query"]["data"] for u in await api.drain()] == ["k", "k takes"]
