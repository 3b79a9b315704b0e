"""Playing by a link, being at several tables, and slow games."""

import pytest

from harness.decks import stacked
from harness.faces import cards_in
from harness.photos import cards_in_photo
from tests.club import card_buttons, labels, link_in

DECK = stacked("7D 7S 2C QH", "3H KS")
HOUR = 3600


def inbox(club, user):
    return club.seen(user, club.telegram.private(user))


async def test_friends_and_a_computer_play_a_match_by_link(club):
    mei, jon = people = club.people[:2]
    await club.tap(mei, await club.dm(mei, "/start"), "Play a friend")
    await club.tap(mei, club.last_dm(mei), "Settings")
    for label in ("Match", "A round"):
        await club.tap(mei, club.last_dm(mei), label)
    assert "A round" in (await club.follow(jon, link_in(inbox(club, mei)[-2]))).text
    assert "Remove Jon" in labels(await club.from_menu(mei, club.last_dm(mei), "+🤖 Easy"))
    await club.dm(mei, "/deal")
    await club.tap(jon, club.hand(jon), "Hint")
    assert "Card counter" in labels(club.hand(jon))

    await club.play_by_hands(*people)

    assert all("deal 1 of 3" in club.last_dm(user).text for user in people)
    results = [club.last_dm(user) for user in people]
    assert (await club.record(results[0].chat)).deal().board.over
    await club.tap(jon, results[1], "Review")
    assert "you scored" in club.last_dm(jon).text
    await club.tap(jon, results[1], "Next deal")
    assert [len(card_buttons(club.last_dm(user))) for user in people] == [8, 8]
    assert [labels(result) for result in results] == [["Review", "Details"]] * 2
    assert len(club.telegram.published) == 1  # the group's greeting


async def test_each_friend_is_sent_only_their_own_cards(club):
    mei, jon = club.people[:2]
    await club.invite(mei, jon)
    club.dealer.decks.append(DECK)
    await club.dm(jon, "/deal")
    for seat, user in enumerate((mei, jon)):
        sent = [c.params for c in club.telegram.calls if c.params.get("chat_id") == user.id]
        photos = [each for params in sent for each in params.values() if isinstance(each, bytes)]
        assert {*cards_in(str(sent))}.union(*map(cards_in_photo, photos)) == {
            *DECK[seat:24:2],
            *DECK[24:28],
        }


async def test_the_link_stops_working_at_the_deal_but_leads_its_players_back(club):
    mei, jon, ane = club.people[:3]
    link = await club.invite(mei, jon)
    assert "invitation has ended" in (await club.follow(ane, link[:-1])).text
    await club.dm(mei, "/deal")
    assert "began without you" in (await club.follow(ane, link)).text
    assert len(card_buttons(await club.follow(jon, link))) == 12
    assert not any("t.me" in message.text for message in inbox(club, mei))


async def test_the_opener_is_rung_when_someone_comes_and_can_remove_them(club):
    mei, jon = club.people[:2]
    link = await club.invite(mei)
    alone = club.last_dm(mei)
    lobby = await club.follow(jon, link)
    assert alone not in inbox(club, mei)
    assert not any(label.startswith("Remove") for label in labels(await club.from_menu(jon, lobby)))
    await club.from_menu(mei, club.last_dm(mei), "Remove Jon", "Remove Jon")
    assert ("You were removed" in lobby.text, labels(lobby)) == (True, ["Play a friend"])
    assert "You were removed" in (await club.follow(jon, link)).text
    assert "Jon" not in club.last_dm(mei).text


async def test_several_tables_are_told_apart(club):
    mei, jon = await club.deal(2, DECK, hands=False)
    for opener, guest in ((mei, jon), (jon, mei)):
        await club.invite(opener, guest)
        club.dealer.decks.append(DECK)
        await club.dm(opener, "/deal")
    titles = [message.text.splitlines()[0] for message in inbox(club, jon)]
    assert len(set(titles)) == 2
    assert all(title.endswith("With Mei") for title in titles)

    listed = await club.dm(jon, "/tables")
    assert listed.text.splitlines()[2:] == [
        f"▶ {titles[1]}: you are to play",
        "▫️ Cards: Mei is to play",
        f"▫️ {titles[0]}: Mei is to play",
    ]
    await club.tap(jon, listed, titles[1])
    assert (listed.text.splitlines()[0], "Your turn" in listed.text) == (titles[1], True)

    question = await club.dm(jon, "/stop")
    assert (question.text, labels(question)) == (
        "End the game\nAt which table?",
        [*titles, "Close"],
    )
    await club.tap(jon, question, titles[1])
    await club.tap(jon, question, "End the game")
    assert question not in inbox(club, jon)
    assert "ended by Jon" in club.last_dm(mei).text
    assert len((await club.dm(jon, "/tables")).text.splitlines()[2:]) == 2


@pytest.mark.parametrize("by", ["the button", "the link", "/join", "/hand"])
async def test_a_friend_who_leaves_is_announced_and_can_come_back(club, by):
    mei, jon = club.people[:2]
    link = await club.invite(mei, jon)
    club.dealer.decks.append(DECK)
    await club.dm(mei, "/deal")
    await club.tap(jon, club.hand(jon), "⋯")
    for _ in range(2):
        await club.tap(jon, club.last_dm(jon), "Leave")
    assert "Jon left" in club.hand(mei).text
    if by in ("the button", "/hand"):
        if by == "/hand":
            assert "can come back" in (await club.dm(jon, "/tables")).text
            await club.dm(jon, by)
        await club.tap(jon, club.last_dm(jon), "Take my seat back")
    else:
        await (club.dm(jon, by) if by == "/join" else club.follow(jon, link))
    assert (len(card_buttons(club.last_dm(jon))), "left" in club.hand(mei).text) == (12, False)


async def test_a_friend_who_is_silent_is_rung_and_then_played_for(club):
    mei, jon = club.people[:2]
    await club.invite(mei, jon)
    club.dealer.decks.append(DECK)
    await club.dm(mei, "/deal")
    first = club.hand(mei)
    await club.wait(40)
    (again,) = inbox(club, mei)
    assert (again is first, "Play soon" in again.text) == (False, True)
    await club.wait(50)
    assert "Your turn" in club.hand(jon).text


@pytest.mark.parametrize("where", ["by link", "group, private hands", "group"])
async def test_each_turn_of_a_slow_game_is_one_new_message_where_the_hand_is(club, where):
    people = mei, *others = club.people[:4]
    chat = club.telegram.private(mei) if where == "by link" else None
    await club.choose(mei, "Turn time", "1 day", chat=chat)
    if where == "by link":
        await club.invite(mei, *others)
        club.dealer.decks.append(DECK)
        await club.dm(mei, "/deal")
    else:
        club.telegram.ephemeral = "supported" if where == "group" else "refused"
        await club.deal(4, DECK)
    for turn in range(6):
        await club.wait(20 * HOUR, step=10 * HOUR)
        club.telegram.calls.clear()
        await club.play_by_hands(people[turn % 4], turns=1)
        called = people[(turn + 1) % 4]
        (sent,) = [call.params for call in club.telegram.calls if call.method.startswith("send")]
        if where == "group":
            assert f"tg://user?id={called.id}" in sent["text"]
        else:
            assert sent["chat_id"] == called.id
            # The last one is too old to delete, and must not go on showing cards.
            assert len([m for m in inbox(club, called) if cards_in(str(m.content))]) == 1
