"""What Telegram's own apps and servers do, which a kinder stand-in would hide."""

import re

from harness.decks import stacked
from harness.faces import cards_in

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
