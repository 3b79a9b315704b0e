"""Updates that are unusual or unreadable, by polling and by webhook."""

import logging

import pytest

from harness.programs import free_port
from tg_bot.chat.intake.updates import request_from

SECRET = "zebra"
MEI = {"id": 1, "is_bot": False, "first_name": "Mei", "last_name": SECRET}
GROUP = {"id": -1001, "type": "supergroup", "title": "Cards"}
DAMAGE = [
    {"chat": {"id": SECRET}},
    {"date": SECRET},
    {"from": MEI | {"id": SECRET}},
    {"from": {"first_name": SECRET}},
    {"message_id": None},
    {"text": [SECRET]},
    {"photo": [{"file_id": SECRET}]},
]


@pytest.mark.parametrize("webhook", [False, True], ids=["polling", "webhook"])
async def test_unreadable_updates_block_no_other_and_are_not_quoted(club, webhook, caplog):
    if webhook:
        port = free_port()
        url = f"http://127.0.0.1:{port}/"
        await club.restart(chinese_ten_webhook_url=url, chinese_ten_webhook_port=port)
    caplog.set_level(logging.INFO)  # the lowest that the bot ever writes
    chat = GROUP | {"id": club.group.id}
    whole = {"message_id": 1, "date": int(club.now), "chat": chat, "from": MEI}
    for damage in DAMAGE:
        club.telegram.notify("message", whole | {"text": f"/help {SECRET}"} | damage)
    club.telegram.notify("message", whole | {"text": "/new"})
    await club.settle()
    assert "Tap Join" in club.table().text
    assert caplog.text.count("could not be read") == len(DAMAGE)
    assert SECRET not in caplog.text


def tap_on(message):
    tap = {"id": "7", "from": MEI, "chat_instance": "1", "data": "x", "message": message}
    return request_from({"update_id": 1, "callback_query": tap}, "ten_bot")


def test_a_tap_on_a_message_that_telegram_no_longer_has():
    request = tap_on({"message_id": 5, "date": 0, "chat": GROUP})
    assert (request.place.chat, request.message, request.tap) == (GROUP["id"], 5, "7")


def test_fields_that_are_newer_than_the_library():
    keyboard = {"inline_keyboard": [[{"text": "K", "disabled": {}}]]}
    newer = {"ephemeral_message_id": 9, "receiver_user": MEI, "reply_markup": keyboard}
    request = tap_on({"message_id": 0, "date": 1, "chat": GROUP} | newer)
    assert (request.message, request.ephemeral) == (0, 9)
