"""Messages that could go astray: a lost reply, a blocked bot, and the news of a slow game."""

import pytest

from tests.club import LEADER_WINS, card_buttons
from tg_bot.chat.place import Place
from tg_bot.chat.state.room import Rooms
from tg_bot.hosting.clock import DAY
from tg_bot.playground import LostReply

pytestmark = pytest.mark.usefixtures("text_only")


def private(club, user):
    return club.seen(user, club.telegram.private(user))


def hands(club, user):
    return [message for message in private(club, user) if card_buttons(message)]


async def deal_by_link(club, **options):
    mei, jon = club.people[:2]
    await club.set_options(club.telegram.private(mei), **options)
    club.dealer.decks.append(LEADER_WINS)
    await club.invite(mei, jon)
    await club.dm(mei, "/deal")
    return mei, jon


@pytest.mark.parametrize(("fault", "times"), [(LostReply(), 1), (LostReply(), 2), (502, 1)])
async def test_a_failed_send_leaves_one_hand_and_harms_no_other_message(club, fault, times):
    mei, _ = await club.deal(2, hands=False)
    await club.dm(mei, "/new")
    await club.dm(mei, "/help")
    before = {message: message.buttons for message in private(club, mei)}
    club.telegram.fail("sendMessage", fault, times=times, chat=club.telegram.private(mei))
    await club.tap(mei, club.table(), "📩 Private")
    await club.wait(30)
    assert sum(hand.text.startswith("Cards") for hand in hands(club, mei)) == 1
    assert {message: message.buttons for message in private(club, mei)[:-1]} == before


async def test_a_lost_reply_harms_no_result_in_a_group_whose_record_has_expired(club):
    mei, _ = await club.deal(2)
    await club.play_out()
    before = {message: (message.text, message.buttons) for message in club.seen(mei)}
    await club.app.supplier.get(Rooms).erase(Place(club.group.id))
    club.telegram.fail("sendMessage", LostReply(), chat=club.group)
    await club.say(mei, "/new")
    await club.wait(60)
    after = {message: (message.text, message.buttons) for message in club.seen(mei)}
    assert any("🏆" in text for text, _ in before.values())
    assert before.items() <= after.items()
    assert sum("new game" in text for text, _ in after.values()) == 1


@pytest.mark.parametrize("added_first", [False, True])
async def test_a_lost_reply_leaves_one_table_in_a_group_just_upgraded(club, added_first):
    club.group = club.telegram.add_group("Ours", club.people, supergroup=False)
    mei, _ = await club.deal(2, hands=False)
    club.telegram.migrate(club.group, added_first=added_first)
    club.telegram.fail("sendPhoto", LostReply(), chat=club.group)
    await club.wait(120)
    here = [m for m in club.seen(mei) if m.from_bot and m.chat_id == club.group.id]
    assert sum(message.text.startswith("Chinese Ten ·") for message in here) == 1


@pytest.mark.parametrize("sign", ["unblocking", "a message", "a tap"])
async def test_any_sign_of_life_brings_back_a_blocked_hand_and_its_calls(club, sign):
    mei, jon = await deal_by_link(club)
    menu = await club.dm(jon, "/help")
    club.telegram.block(jon)
    await club.tap(mei, hand := club.hand(mei), card_buttons(hand)[0])
    club.telegram.unblock(jon)
    if sign != "unblocking":
        club.telegram.queue.clear()
        await (club.dm(jon, "/start") if sign == "a message" else club.tap(jon, menu, data="old"))
    await club.wait(5)
    (hand,) = hands(club, jon)
    assert "Your turn" in hand.text
    await club.wait(40)
    (call,) = hands(club, jon)
    assert (call.id > hand.id, call.silent) == (True, False)


def ringing(club, user, since):
    """The text of the new messages that make this person's phone ring."""
    mentions = [
        message
        for message in club.seen(user)
        if any(each.get("user", {}).get("id") == user.id for each in message.entities)
    ]
    return "\n".join(
        m.text for m in (*mentions, *private(club, user)) if m.at > since and not m.silent
    )


@pytest.mark.parametrize("where", ["link", "group", "group, with a private hand"])
async def test_a_slow_game_rings_for_a_missed_turn_a_lost_seat_and_a_vote(club, where):
    if where == "link":
        mei, jon = await deal_by_link(club, turn_seconds=DAY)
    else:
        await club.set_options(turn_seconds=DAY)
        mei, jon = await club.deal(2, LEADER_WINS)
        if where != "group":
            await club.tap(mei, club.table(), "📩 Private")
    for news in ("a computer played", "come back"):
        await club.wait(DAY - 600, step=DAY)
        since = club.now
        await club.wait(1200, step=600)
        assert news in ringing(club, mei, since).lower()
        since = club.now
        await club.tap(jon, hand := club.hand(jon), card_buttons(hand)[0])
        assert news == "a computer played" or not ringing(club, mei, since)

    await club.tap(mei, hand := club.hand(mei), card_buttons(hand)[0])
    since = club.now
    chat = club.telegram.private(jon) if where == "link" else None
    await club.end(jon, chat)
    await club.wait(5)
    assert "would like to end the game" in ringing(club, mei, since)
