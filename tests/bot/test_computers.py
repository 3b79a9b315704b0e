"""Computer players, and the tutor in the chat."""

from contextlib import contextmanager
from threading import Event

import pytest

from harness.decks import stacked
from harness.faces import cards_in
from tests.club import card_buttons, labels, until
from tg_bot import searches as search_pool
from tutor.computers.players import PLAYERS


async def test_computers_fill_seats_from_the_lobby_and_play_the_deal_out(club):
    mei = club.people[0]
    table = await club.say(mei, "/new")
    await club.from_menu(mei, table, "+🤖 Easy", "+🤖 Normal", "+🤖 Expert")
    await club.tap(mei, table, "Deal")
    await club.tap(mei, table, "My hand")
    assert await club.play_by_hands(mei) == 6
    await club.wait(20)
    assert "🏆" in club.table().text
    assert all(f"🤖 {level}" in club.table().text for level in ("Easy", "Normal", "Expert"))


async def test_a_person_takes_a_computers_seat_and_only_players_add_one(club):
    mei, jon = club.people[:2]
    table = await club.say(mei, "/new")
    assert "Tap Join first" in (await club.tap(jon, table, "+🤖")).text
    for _ in range(3):
        await club.tap(mei, table, "+🤖")
    assert "🤖 Cleo (Normal)" in table.text
    await club.tap(jon, table, "Join")
    await club.from_menu(jon, table, "−🤖")
    assert (table.text.count("🤖"), "Jon" in table.text) == (1, True)


async def test_three_computers_move_at_once_and_each_turn_is_told(club):
    mei = club.people[0]
    await club.tap(mei, await club.dm(mei, "/new"), "Opponents")
    await club.tap(mei, club.last_dm(mei), "🤖🤖🤖")
    club.dealer.decks.append(stacked("7D 7S 2C QH", players=4))
    await club.tap(mei, club.last_dm(mei), "Deal")
    hand = club.hand(mei)
    await club.tap(mei, hand, card_buttons(hand)[0])
    assert ("Your turn" in hand.text, hand.text.count("flipped")) == (True, 3)


@pytest.mark.parametrize("level", ["Easy", "Expert"])
async def test_new_in_private_deals_at_once_and_remembers_the_opponents(club, level):
    mei = club.people[0]
    first = await club.dm(mei, "/new")
    assert len(card_buttons(first)) == 12
    await club.tap(mei, first, "Opponents")
    await club.tap(mei, club.last_dm(mei), level)
    await club.dm(mei, "/new")
    assert first not in club.seen(mei, first.chat)
    await club.play_by_hands(mei)
    await club.wait(5)
    assert f"🤖 {level}" in club.last_dm(mei).text
    assert (await club.record(first.chat)).deal().board.over


async def test_new_does_not_throw_away_a_game_under_way(club):
    mei = club.people[0]
    await club.dm(mei, "/new")
    await club.play_by_hands(mei, turns=2)
    await club.tap(mei, await club.dm(mei, "/new"), "Go on")
    assert len(card_buttons(club.hand(mei))) == 10


async def test_a_hint_stars_a_card_and_leads_to_the_options_and_the_counter(club):
    mei, _ = await club.deal(2, stacked("7D 7S 2C QH", "3H QC"))
    hand = club.hand(mei)
    await club.tap(mei, hand, "Hint")
    (starred,) = [label for label in labels(hand) if label.startswith("★")]
    assert cards_in(starred)[0] == cards_in(hand.text.split("★")[1])[0]
    await club.tap(mei, hand, "All options")
    assert "3♥️ takes 7♦️, +10 (3 + 7 = 10), or 7♤ +3" in hand.text
    assert "a queen takes a queen" in hand.text
    await club.tap(mei, hand, "Card counter")
    assert len(cards_in(hand.text)) == 36
    await club.tap(mei, hand, "‹ Back")
    assert "unseen" not in hand.text


async def test_out_of_turn_a_hint_shows_the_captures_as_they_stand(club):
    _, jon = await club.deal(2, stacked("7D 7S 2C QH", "KS", "QD"))
    assert "Q♦️ takes Q♥️, +20" in (await club.say(jon, "/hint")).text


async def test_a_table_can_play_without_hints(club):
    mei, jon = club.people[:2]
    table = await club.say(mei, "/new")
    await club.tap(jon, table, "Join")
    await club.from_menu(jon, table, "Hints: off")
    await club.tap(jon, table, "Deal")
    await club.tap(mei, table, "My hand")
    hand = club.hand(mei)
    assert "Hint" not in labels(table) + labels(hand)
    assert "Hints are off" in (await club.say(mei, "/hint")).text
    assert "Hints are off" in (await club.dm(mei, "/hint")).text
    forged = table.buttons[0].data.replace("hand", "opts")
    assert "Hints are off" in (await club.tap(mei, hand, data=forged)).text


@contextmanager
def slow(monkeypatch, owner, name):
    """The search `owner[name]` does not finish within the block. Gives whether it has begun."""
    begun, over, search = Event(), Event(), owner[name]

    def held(*given):
        begun.set()
        over.wait()
        return search(*given)

    monkeypatch.setitem(owner, name, held)
    monkeypatch.setattr(search_pool, "SOON", 0.01)
    try:
        yield begun.is_set
    finally:
        over.set()


def advised(hand):
    return any("★" in label for label in labels(hand))


async def test_a_hand_is_drawn_and_played_while_its_hint_is_slow(club, monkeypatch):
    await club.deal()
    user = club.on_turn()
    hand = club.hand(user)
    await club.wait(5)
    with slow(monkeypatch, vars(search_pool), "advise"):
        club.telegram.tap(user, hand, "Hint")
        await until(lambda: "‹ Back" in labels(hand))
        assert not advised(hand)
        club.telegram.tap(user, hand, card_buttons(hand)[0])
        await until(lambda: "Waiting for" in hand.text)


async def test_a_slow_hint_is_drawn_once_it_is_found(club, monkeypatch):
    await club.deal()
    hand = club.hand(user := club.on_turn())
    with slow(monkeypatch, vars(search_pool), "advise"):
        club.telegram.tap(user, hand, "Hint")
        await until(lambda: "‹ Back" in labels(hand))
    await club.settle()
    assert advised(hand)


async def test_a_slow_computer_holds_up_neither_its_table_nor_a_hint(club, monkeypatch):
    mei, jon, ane = club.people[:3]
    table = await club.say(mei, "/new")
    await club.from_menu(mei, table, "+🤖 Expert")
    club.dealer.decks += [stacked("7D 7S 2C QH")] * 2
    await club.tap(mei, table, "Deal")
    await club.tap(mei, table, "My hand")
    solo = await club.dm(jon, "/new")
    with slow(monkeypatch, PLAYERS, "expert") as begun:
        club.now += 10
        club.telegram.tap(mei, hand := club.hand(mei), card_buttons(hand)[0])
        await until(begun)
        club.telegram.tap(jon, solo, "Hint")
        await until(lambda: begun() and advised(solo))
        club.telegram.tap(ane, table, "I'm next")
        await until(lambda: "Waiting for a seat: Ane" in table.text)
        assert "stock 23" in table.text
    await club.settle()
    assert "stock 22" in table.text


async def test_a_slow_review_holds_up_neither_its_tap_nor_a_hint(club, monkeypatch):
    mei, jon = club.people[:2]
    await club.dm(mei, "/new")
    await club.play_by_hands(mei)
    solo = await club.dm(jon, "/new")
    await club.wait(5)
    with slow(monkeypatch, vars(search_pool), "review_seat") as begun:
        tap = club.telegram.tap(mei, club.last_dm(mei), "Review")
        await until(lambda: begun() and tap.answered)
        club.telegram.tap(jon, solo, "Hint")
        await until(lambda: advised(solo))
    await club.settle()
    assert "Review: you scored" in club.last_dm(mei).text
