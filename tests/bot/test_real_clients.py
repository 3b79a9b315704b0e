"""What Telegram's own apps and servers do, which a kinder stand-in would hide."""

import re

import pytest
from prometheus_client import REGISTRY

from harness.decks import stacked
from harness.faces import cards_in
from harness.programs import free_port
from tests.club import labels

DECK = stacked("7D 7S 2C QH", "3H KS")


async def test_black_suits_are_outlined_in_text_buttons_and_toasts_and_can_be_typed(club):
    mei, _ = await club.deal(2, DECK)
    assert "laid K♤" in (await club.tap(mei, club.hand(mei), "K♤")).text
    answer = await club.dm(club.people[2], "/hint 3♧ K♤ / 7♤ 2♥")
    assert set(cards_in("3♣ 7♠")) <= set(cards_in(answer.text))
    assert not re.search("[♠♣]", str([call.params for call in club.telegram.calls]))


async def test_every_new_message_lights_up_the_phones_that_can_see_it(club):
    mei, jon, *_ = club.people
    for text in ("/new", "/rules"):
        await club.say(mei, text)
    assert club.telegram.notified(mei) == club.seen(mei)
    assert club.telegram.notified(jon) == club.telegram.seen_by(jon, club.group)


@pytest.mark.parametrize(("text", "answer"), [("what is AH worth?", "20"), ("/nonsense", "/help")])
async def test_a_reply_to_an_ephemeral_message_is_answered_though_it_quotes_nothing(
    club, text, answer
):
    mei, _ = await club.deal(2, DECK)
    reply = await club.say(mei, text, reply_to=club.hand(mei))
    assert "reply_to_message" not in club.telegram.updates[-1]["message"]
    assert (reply.receiver, reply is club.hand(mei)) == (mei.id, False)
    assert answer in reply.text


async def test_a_channels_comments_are_no_topic_even_when_marked_as_one(club):
    mei, jon, *_ = club.people
    post = club.telegram.channel_post(club.group)
    await club.say(mei, "/new", thread=post)
    await club.say(jon, "/join", thread=post, ephemeral=True)
    assert club.telegram.updates[-1]["message"]["is_topic_message"]
    assert (await club.stored_table()).users == (mei.id, jon.id)


async def test_the_webhook_drops_and_counts_an_update_that_it_can_never_read(club):
    def dropped():
        return REGISTRY.get_sample_value("chinese_ten_dropped_updates_total")

    port, before = free_port(), dropped()
    url = f"http://127.0.0.1:{port}/telegram"
    await club.restart(chinese_ten_webhook_url=url, chinese_ten_webhook_port=port)
    await club.say(club.people[0], "/help")
    message = club.telegram.updates[-1]["message"]
    for unreadable in ({"rich_message": "x" * 300_000}, {"date": "today"}):
        club.telegram.notify("message", message | unreadable)
    await club.say(club.people[0], "/new")
    assert ("Mei" in club.table().text, dropped() - before) == (True, 2)
    assert "last_error_date" not in club.telegram.webhook.info()


async def test_a_phone_with_no_ephemerals_is_led_from_the_lobby_to_the_private_chat(club):
    mei = club.people[0]
    club.telegram.hide_ephemerals(mei)
    await club.say(mei, "/new")
    assert "Tap again" in (await club.tap(mei, club.table(), "⋯")).text
    assert (await club.tap(mei, club.table(), "⋯")).url
    assert any("Leave" in label for label in labels(club.last_dm(mei)))
    for _ in range(2):
        await club.tap(mei, club.table(), "Settings")
    assert "Settings" in club.last_dm(mei).text

    for _ in range(2):
        prompt = await club.say(mei, "/settings", ephemeral=True)
    assert "Tap again" in (await club.tap(mei, prompt, prompt.buttons[0])).text
    await club.tap(mei, prompt, prompt.buttons[0])
    assert all(b.data.startswith(f"in_{club.group.id}_") for b in club.last_dm(mei).buttons)
    assert len(club.seen(mei, club.telegram.private(mei))) == 3


async def test_a_phone_that_shows_ephemerals_stays_in_the_group(club):
    async def tap():
        tap = await club.tap(mei, club.table(), "⋯")
        return "link" if tap.url else "toast" if tap.text else "nothing"

    mei = club.people[0]
    await club.say(mei, "/new")
    club.pace = 0
    assert [await tap(), await tap()] == ["toast", "toast"]  # a double tap
    club.pace = 31
    assert await tap() == "toast"
    club.pace = 5
    await club.tap(mei, club.last(mei), data="close")
    # The second of these may come from another phone.
    assert [await tap() for _ in range(3)] == ["nothing", "toast", "link"]
