"""People go silent, leave, and abandon games."""

import pytest

from harness.decks import stacked
from tests.club import card_buttons, labels
from tg_bot.chat.delivery import messenger

DECK = stacked("7D 7S 2C QH")
HOUR = 3600


def reminders(club):
    return [message for message in club.seen(club.people[4]) if "⏰" in message.text]


async def test_a_silent_player_is_reminded_played_for_and_then_stood_in_for(club):
    mei, _ = await club.deal(2, DECK)
    await club.wait(70)
    assert (len(reminders(club)), "stock 24" in club.table().text) == (1, True)
    await club.wait(20)
    assert "stock 23" in club.table().text
    assert "Mei 🤖 ·" not in club.table().text
    await club.play()
    await club.wait(90)
    assert "Mei 🤖 ·" in club.table().text
    await club.play()
    await club.wait(5)
    assert "stock 19" in club.table().text

    await club.tap(mei, club.table(), "My hand")
    await club.play()
    await club.wait(30)
    assert ("▶ Mei ·" in club.table().text, "stock 18" in club.table().text) == (True, True)


async def test_a_deadline_survives_a_restart_and_downtime_costs_no_turn(club, either_store):
    await club.restart(redis_url=either_store)
    await club.deal(2, DECK)
    await club.stop()
    club.now += 5 * HOUR
    await club.start()
    await club.wait(85)
    assert (len(reminders(club)), "stock 24" in club.table().text) == (1, True)
    await club.wait(5)
    assert "stock 23" in club.table().text


async def test_with_no_limit_nobody_is_played_for_but_the_game_still_expires(club):
    mei = club.people[0]
    await club.choose(mei, "Turn time", "No limit")
    await club.deal(2, DECK)
    await club.play(2)
    calls = set()
    for _ in range(7):
        await club.wait(HOUR, step=HOUR)
        calls.add(reminders(club)[-1])
        assert "stock 22" in club.table().text
        await club.wait(23 * HOUR, step=23 * HOUR)
    assert ["this game ends" in call.text for call in calls].count(True) == 1
    assert len(calls) == 7
    scores = (await club.stored_table()).deal.board.scores
    assert "was ended" in club.table().text
    assert f"stood at: Mei {scores[0]} · Jon {scores[1]}" in club.table().text


@pytest.mark.parametrize("how", ["the table", "the group"])
async def test_when_the_opener_leaves_a_computer_takes_the_seat(club, how):
    mei, jon = await club.deal(2, DECK)
    await club.play(2)
    if how == "the table":
        await club.say(mei, "/leave")
        assert club.hand(mei) is None
    else:
        club.telegram.leave(mei, club.group)
    assert await club.play_by_hands(jon) == 11
    assert "🏆" in club.table().text
    assert "no cards" in (await club.dm(mei, "/hand")).text


async def test_someone_who_left_can_retake_their_own_seat_and_nobody_else_can(club):
    _, jon = await club.deal(2, DECK)
    await club.say(jon, "/leave")
    assert "cards are dealt" in (await club.say(club.people[2], "/join")).text
    await club.say(jon, "/join")
    assert len(card_buttons(await club.say(jon, "/hand"))) == 12
    assert "🤖" not in club.table().text


async def test_an_abandoned_lobby_expires(club):
    lobby = await club.say(club.people[0], "/new")
    await club.wait(1800, step=300)
    assert ("nobody played" in lobby.text, labels(lobby)) == (True, ["New game"])
    assert "Tap Join" in (await club.say(club.people[1], "/new")).text


@pytest.mark.parametrize("then", ["it expires", "someone sends /new", "someone comes back"])
async def test_a_game_that_everyone_abandons_pauses(club, then):
    mei, _ = await club.deal(2, DECK)
    table = club.table()
    await club.wait(600, step=10)
    assert ("Paused" in table.text, "stock 20" in table.text) == (True, True)
    if then == "someone comes back":
        await club.tap(mei, table, "My hand")
        await club.play()
        assert "stock 18" in table.text
        return
    if then == "it expires":
        await club.wait(1800, step=300)
    else:
        assert "Tap Join" in (await club.say(club.people[4], "/new")).text
    assert any("was ended" in message.text for message in club.seen(mei))
    assert table not in club.seen(mei)


@pytest.mark.parametrize("who", ["opener", "admin", "anonymous admin"])
async def test_an_admin_or_the_opener_of_an_unrated_game_ends_it_alone(club, who):
    mei, *_, sam = club.people
    club.group = club.telegram.add_group("Club", club.people, admins=[sam])
    if who == "opener":
        lobby = await club.say(mei, "/new")
        for label in ("+🤖", "Deal"):
            await club.tap(mei, lobby, label)
        await club.end(mei)
    elif who == "admin":
        await club.deal(3, hands=False)
        await club.end(sam)
    else:
        await club.deal(3, hands=False)
        await club.tap(sam, await club.say(sam, "/stop", anonymous=True), "End the game")
        await club.tap(sam, club.last(sam), "End the game")
    assert f"ended by {'Mei' if who == 'opener' else 'Sam'}." in club.table().text


async def test_a_bystander_cannot_stop_a_game_but_a_majority_can(club):
    _, jon, ane, ming = await club.deal(4, hands=False)
    assert "Only its players" in (await club.say(club.people[4], "/stop")).text
    await club.end(jon)
    await club.tap(ane, club.last(ane), "End")
    assert ("1 more" in club.last(ming).text, "stock" in club.table().text) == (True, True)
    await club.tap(ming, club.last(ming), "End")
    assert "was ended by" in club.table().text


async def test_an_ended_table_stays_ended(club):
    mei, jon = club.people[:2]
    lobby = await club.say(mei, "/new")
    await club.say(mei, "/stop")
    club.telegram.leave(mei, club.group)
    await club.wait(HOUR, step=HOUR)
    assert "was ended" in lobby.text
    club.telegram.delete(lobby)
    before = club.seen(jon)
    club.telegram.mute_bot(club.group)
    club.telegram.mute_bot(club.group, False)
    await club.wait(10)
    assert club.seen(jon) == before


async def test_a_game_can_be_left_and_ended_by_tapping(club):
    mei, jon = await club.deal(2, hands=False)
    table = club.table()
    for user, label in ((jon, "Leave"), (mei, "End the game")):
        await club.tap(user, table, "⋯")
        menu = club.last(user)
        await club.tap(user, menu, label)
        assert ("?" in menu.text, "Jon 🤖" in table.text) == (True, user == mei)
        await club.tap(user, menu, label)
        assert menu not in club.seen(user)
    assert "ended by Mei" in club.table().text


async def test_no_turn_runs_out_because_the_bot_is_slow_to_draw(club, monkeypatch):
    await club.deal(hands=False)
    user, draw = club.on_turn(), messenger.draw

    async def slowly(picture):
        club.now += 5
        return await draw(picture)

    await club.wait(70)
    with monkeypatch.context() as patch:
        patch.setattr(messenger, "draw", slowly)
        await club.tap(user, club.table(), "My hand")
    await club.wait(60)
    assert (await club.stored_table()).step == 0
    await club.wait(40)
    assert (await club.stored_table()).step == 2


async def test_no_turn_runs_out_while_a_hand_that_was_asked_for_again_is_on_its_way(club):
    await club.deal()
    user = club.on_turn()
    await club.wait(80)
    club.telegram.fail("editEphemeralMessageMedia", 502, times=1)
    await club.tap(user, club.table(), "My hand")
    await club.wait(20, step=20)
    assert (await club.stored_table()).step == 0
    await club.wait(200)
    assert (await club.stored_table()).current.stood_in[0] == 0
