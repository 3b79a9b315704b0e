"""What groups and their members do to a bot."""

import pytest

from harness.decks import stacked
from harness.faces import cards_in
from tests.club import card_buttons
from tg_bot.storage import backup

DECK = stacked("7D 7S 2C QH", "3H KS")


@pytest.mark.parametrize("announced", [True, False])
async def test_a_game_follows_its_group_into_a_supergroup(club, announced):
    club.group = club.telegram.add_group("Small", club.people, supergroup=False)
    old_menu = await club.choose(club.people[0], "Turn time", "5 min")
    await club.deal(2)
    await club.play(24)
    record = await club.record()
    mei, jon = await club.deal(2, DECK)
    await club.tap(jon, club.hand(jon), "📩 Private")
    old_hand = club.hand(mei)

    club.telegram.migrate(club.group)
    if not announced:
        club.telegram.queue.clear()
    await club.tap(mei, old_hand, "3♥️")
    await club.wait(10)

    assert (club.table().chat_id, "stock 23" in club.table().text) == (club.group.id, True)
    await club.tap(jon, club.last_dm(jon), card_buttons(club.last_dm(jon))[0])
    assert "stock 22" in club.table().text
    assert await club.record() == record
    await club.tap(mei, old_menu, "Hints")
    assert "5 min" in str((await club.say(mei, "/settings")).buttons)
    assert len(card_buttons(await club.dm(mei, "/hand"))) == 11


async def test_forum_topics_each_hold_their_own_table(club):
    mei, jon = club.people[:2]
    forum = club.telegram.add_group("Forum", club.people, forum=True)
    for topic in (5, 9):
        await club.deal(2, DECK, forum, topic)
    hand = next(m for m in club.seen(mei, forum, 9) if card_buttons(m))
    await club.tap(mei, hand, "3♥️")
    assert ["stock 23" in club.table(forum, topic).text for topic in (5, 9)] == [False, True]
    club.telegram.leave(jon, forum)
    await club.wait(10)
    assert all("Jon 🤖" in club.table(forum, topic).text for topic in (5, 9))


async def test_a_deleted_table_is_sent_again(club):
    await club.deal(2, DECK)
    club.telegram.delete(club.table())
    await club.tap(club.people[0], club.hand(club.people[0]), "3♥️")
    assert "stock 23" in club.table().text


async def test_a_table_that_has_scrolled_away_comes_down_with_the_reminder(club):
    await club.deal(2, DECK)
    old = club.table()
    for _ in range(20):
        club.telegram.say(club.people[4], club.group, "anyway, as I was saying")
    await club.wait(45)
    assert club.table().id > old.id + 20


@pytest.mark.parametrize("private_chat", ["started", "never started", "blocked"])
async def test_a_vanished_hand_is_found_again(club, private_chat):
    _, jon = await club.deal(2, DECK)
    if private_chat != "never started":
        await club.dm(jon, "/start")
    if private_chat == "blocked":
        club.telegram.block(jon)
    club.telegram.vanish(jon, club.group)
    await club.play()
    assert bool(club.hand(jon)) == (private_chat == "started")
    await club.wait(45)
    await club.tap(jon, club.last(jon), "My hand")
    await club.play()
    assert "stock 22" in club.table().text


@pytest.mark.parametrize("mishap", ["muted", "removed"])
async def test_a_game_waits_for_a_bot_that_is_muted_or_removed(club, mishap):
    _, _ = await club.deal(2, DECK)
    (club.telegram.mute_bot if mishap == "muted" else club.telegram.remove_bot)(club.group)
    await club.wait(600, step=20)
    if mishap == "muted":
        club.telegram.mute_bot(club.group, False)
    else:
        club.telegram.add_bot(club.group)
    await club.wait(20)
    assert "stock 24" in club.table().text
    await club.play()
    assert "stock 23" in club.table().text


async def test_an_anonymous_admin_opens_a_table_and_joins_by_tapping(club):
    mei = club.people[0]
    lobby = await club.say(mei, "/new", anonymous=True)
    assert "anonymous" in (await club.say(mei, "/join", anonymous=True)).text
    await club.tap(mei, lobby, "Join")
    assert ("Mei" in lobby.text, "Group" in lobby.text) == (True, False)


async def test_edited_commands_and_other_bots_are_ignored_and_case_is_not_minded(club):
    mei = club.people[0]
    club.telegram.edit_said(club.telegram.say(mei, club.group, "hello"), "/new")
    await club.say(mei, "/new@other_bot")
    await club.say(mei, "/unknown")
    assert len(club.seen(mei)) == 1
    assert "Tap Join" in (await club.say(mei, "/NEW@Chinese_Ten_Bot")).text


async def test_a_forwarded_or_guessed_link_seats_nobody_and_shows_no_hand(club):
    mei, jon = club.people[:2]
    outsider = club.telegram.add_user("Eve")
    lobby = await club.say(mei, "/new")
    join = lobby.buttons[0].data
    welcome = await club.dm(outsider, f"/start {join}")
    await club.tap(outsider, welcome, data=join)
    elsewhere = club.telegram.add_group("Elsewhere", [outsider])
    await club.tap(outsider, await club.say(outsider, "/help", elsewhere), data=join)
    assert "Eve" not in lobby.text
    menu = await club.dm(outsider, f"/start {join.replace('join', 'more')}")
    assert menu.text == "You are not in this game."

    await club.tap(jon, lobby, "Join")
    await club.tap(jon, lobby, "Deal")
    club.telegram.ephemeral = "refused"
    link = (await club.tap(mei, lobby, "My hand", follow=False)).url
    for url in (link, link.replace("hand", "hint"), link[:-3], link.rsplit("_", 1)[0], link):
        club.telegram.follow(outsider, url)
        await club.wait(5)
        assert not cards_in(str(club.last_dm(outsider)))
    assert "not in this game" in club.last_dm(outsider).text


async def test_awkward_names_stay_distinct_and_in_their_own_line(club):
    names = ["\u3164\u200b", "\u2800", "\u202eשלום\nx", "Ｗ" * 64]
    people = [club.telegram.add_user(name) for name in names]
    group = club.telegram.add_group("\u202e" + "x" * 200, people)
    await club.deal(people, chat=group)
    lines = [line for line in club.table(group).text.splitlines() if "6 cards" in line]
    shown = {line.split(" · ")[0].split(" ", 1)[1] for line in lines}
    assert shown == {"Player", "Player (2)", "\u2068שלום x\u2069", "Ｗ" * 24 + "…"}


async def test_someone_who_hammers_is_slowed_and_the_game_goes_on(club):
    mei, jon = await club.deal(2, DECK)
    await club.wait(30)
    table, public = club.table(), len(club.telegram.published)
    taps = [club.telegram.tap(jon, table, "Hint") for _ in range(80)]
    await club.settle()
    assert sum("Not so fast" in tap.text for tap in taps) == 40
    for text in ["/help", "/table", "/rules", "/hint"] * 20:
        club.telegram.say(club.people[4], club.group, text)
    await club.settle()
    assert len(club.telegram.published) - public <= 5

    await club.play_by_hands(mei, jon, turns=2)
    await club.wait(10, step=1)
    assert "stock 22" in club.table().text
    assert "Not so fast" not in (await club.tap(jon, club.table(), "Hint")).text
    assert all(call.status != 429 for call in club.telegram.calls)


async def test_forget_erases_a_person_and_spoils_nothing_for_the_others(club, either_store):
    await club.restart(redis_url=either_store)
    mei, jon = await club.deal(2)
    await club.play(24)
    await club.tap(mei, club.table(), "Rematch")
    await club.dm(mei, "/new")
    await club.tap(mei, await club.dm(mei, "/tutorial"), "★")
    question = await club.dm(mei, "/start forget_1")
    assert "cannot be undone" in question.text

    await club.tap(mei, question, "Erase")

    assert "Done" in question.text
    for entry in await backup.dump(club.app.store):
        assert b"Mei" not in entry.value
        if str(mei.id).encode() in entry.value:
            assert entry.name.split(":")[0] in ("budget", "allowance", "room")
            assert str(mei.id) in entry.name
            assert b"deck" not in entry.value
    assert "Finish a deal first" in (await club.dm(mei, "/review")).text
    await club.tap(jon, club.table(), "My hand")
    assert await club.play_by_hands(jon, turns=2) == 2
    assert "you scored" in (await club.dm(jon, "/review")).text
