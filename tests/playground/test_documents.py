import pytest

FILE = ("牌局 1.jsonl", b'{"players": 2}\n')


async def test_a_document_is_kept_with_its_name_and_caption(api, telegram, group, mei):
    sent = await api(
        "sendDocument", chat_id=group.id, document=FILE, caption="<b>All</b>", parse_mode="HTML"
    )
    (message,) = telegram.seen_by(mei, group)
    assert ((message.document.name, message.document), message.text) == (FILE, "All")
    assert (sent["document"]["file_name"], sent["document"]["file_size"]) == (FILE[0], 15)
    assert (sent["caption"], sent["caption_entities"][0]["type"]) == ("All", "bold")
    assert "text" not in sent


async def test_a_document_has_a_caption_to_edit_and_no_text(api, telegram, group, mei):
    sent = await api("sendDocument", chat_id=group.id, document=FILE)
    target = {"chat_id": group.id, "message_id": sent["message_id"]}
    assert "no text" in await api.error("editMessageText", **target, text="x")
    await api("editMessageCaption", **target, caption="New")
    (message,) = telegram.seen_by(mei, group)
    assert (message.text, message.document) == ("New", FILE[1])


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({}, "no document"),
        ({"document": "attach://missing"}, "no document"),
        ({"document": "a-file-id"}, "wrong file identifier"),
        ({"document": ("empty.txt", b"")}, "non-empty"),
        ({"document": FILE, "caption": "x" * 1025}, "caption is too long"),
    ],
)
async def test_a_bad_document_is_refused(api, group, fields, error):
    assert error in await api.error("sendDocument", chat_id=group.id, **fields)
    assert not group.messages


async def test_a_document_may_have_fifty_megabytes(api, group):
    most = bytes(50_000_000)
    await api("sendDocument", chat_id=group.id, document=most, caption="x" * 1024)
    refusal = await api.raw("sendDocument", chat_id=group.id, document=most + b"x")
    assert refusal["error_code"] == 413


async def test_a_muted_bot_sends_no_document(api, telegram, group):
    telegram.mute_bot(group)
    assert "send documents" in await api.error("sendDocument", chat_id=group.id, document=FILE)


async def test_documents_count_against_the_flood_limits(api, group):
    for _ in range(20):
        await api("sendDocument", chat_id=group.id, document=FILE)
    assert "retry after" in await api.error("sendDocument", chat_id=group.id, document=FILE)
    assert "retry after" in await api.error("sendMessage", chat_id=group.id, text="x")


async def test_only_a_player_who_sees_a_document_can_download_it(api, http, telegram, mei, jon):
    telegram.say(mei, telegram.private(mei), "/start")
    await api("sendDocument", chat_id=mei.id, document=FILE)
    (chat,) = (await http.get(f"/api/{mei.id}/view")).json()["chats"]
    url = chat["messages"][-1]["document"]["url"]
    download = await http.get(url)
    assert download.content == FILE[1]
    assert download.headers["content-disposition"].startswith("attachment;")
    assert (await http.get(url.replace(f"/api/{mei.id}", f"/api/{jon.id}"))).status_code == 404
