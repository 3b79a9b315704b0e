"""What a turn costs, and how often it lights up a group's phones."""

import pytest

from harness.decks import stacked
from harness.faces import cards_in
from harness.photos import cards_in_photo
from tests.club import card_buttons, labels
from tg_bot.playground.bystanders import chatter

KINDS = {"supergroup": {}, "basic": {"supergroup": False}, "forum": {"forum": True}}


def calls(club, *kinds):
    return [call for call in club.telegram.calls if call.method.startswith(kinds)]


def public_sends(club):
    return [c for c in calls(club, "send") if "ephemeral_message_parameters" not in c.params]


async def deal_in(club, kind, players):
    club.group = club.telegram.add_group("Ours", club.people, **KINDS[kind])
    await club.set_options(picture=False)
    return await club.deal(players, topic=5 * (kind == "forum"), hands=False)


async def think_and_play(club, turns):
    for _ in range(turns):
        if not club.hand(user := club.on_turn()):
            await club.tap(user, club.table(), "My hand")
        await club.wait(12, step=4)
        await club.play()


@pytest.mark.parametrize("kind", KINDS)
async def test_a_silent_group_is_checked_once_and_again_after_someone_types(club, kind):
    mei, *_ = await deal_in(club, kind, 3)
    club.pace = 0
    club.telegram.calls.clear()
    await think_and_play(club, 8)
    assert len(public_sends(club)) == 1
    await club.say(mei, "/table", topic=5 * (kind == "forum"))
    await think_and_play(club, 2)
    assert sum("Waiting for" in call.params["text"] for call in public_sends(club)) == 2


@pytest.mark.parametrize("kind", KINDS)
async def test_a_table_that_is_buried_after_the_check_comes_back_with_the_reminder(club, kind):
    await deal_in(club, kind, 2)
    await club.wait(10)
    old = club.table()
    chatter(club.telegram, club.group, 20)
    await club.wait(35)
    assert club.table().id > old.id


async def test_a_turn_among_four_costs_three_edits_and_no_hand_is_ever_out_of_date(club):
    people = await club.deal(4)
    await club.wait(10)
    club.telegram.calls.clear()
    for _ in range(4):
        await club.play()
        table = await club.stored_table()
        for user in people:
            view, hand = table.deal.view(table.seat_of(user.id)), club.hand(user)
            on_turn = table.waits_for(user.id)
            assert cards_in_photo(hand.photo) == {*view.hand, *(view.table if on_turn else ())}
            assert ("stock" in hand.text, "Your turn" in hand.text) == (on_turn, on_turn)
    assert len(calls(club, "send", "edit")) == 3 * 4


@pytest.mark.usefixtures("text_only")
async def test_a_private_hand_follows_every_turn(club):
    await club.deal(3)
    await club.play()
    last = club.on_turn()
    await club.play()
    await club.tap(last, club.table(), "📩 Private")
    await club.play()
    assert "stock 21" in club.last_dm(last).text


@pytest.mark.usefixtures("text_only")
async def test_computers_turns_are_told_in_the_same_edits_as_the_persons(club):
    mei = club.people[0]
    club.dealer.decks.append(stacked("7D 7S 2C QH", players=3))
    table = await club.say(mei, "/new")
    for text in ("+🤖", "+🤖", "Deal", "My hand"):
        await club.tap(mei, table, text)
    await club.wait(10)
    club.telegram.calls.clear()
    await club.tap(mei, hand := club.hand(mei), card_buttons(hand)[0])
    played = [moved.move.card for moved in (await club.stored_table()).deal.board.moves]
    assert (len(played), len(calls(club, "send", "edit"))) == (6, 2)
    assert set(played) <= set(cards_in(table.text))
    assert set(played[2:]) <= set(cards_in(hand.text))


@pytest.mark.parametrize("dealt", [False, True])
async def test_a_tables_menu_takes_one_call_and_the_taps_answer(club, dealt):
    mei = club.people[0]
    await (club.deal(2) if dealt else club.say(mei, "/new"))
    club.telegram.calls.clear()
    menu = await club.from_menu(mei, club.table())
    made = [call.method for call in calls(club, "") if call.method != "getUpdates"]
    assert made == ["sendMessage", "answerCallbackQuery"]
    assert menu.receiver == mei.id
    assert "End the game" in labels(menu)


async def test_telegram_is_asked_who_is_an_admin_wherever_one_gets_more_buttons(club):
    mei, jon, ane, *_ = club.people
    club.group = club.telegram.add_group("Ours", club.people, admins=[jon, ane])
    await club.say(mei, "/new")
    await club.tap(jon, club.table(), "Join")
    assert "Remove Mei" in labels(await club.from_menu(jon, club.table()))
    await club.tap(mei, club.table(), "Deal")
    assert "End the game" in labels(await club.from_menu(ane, club.table()))
    assert "End the game" not in labels(await club.from_menu(club.people[3], club.table()))
