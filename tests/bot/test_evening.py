"""An evening in a chatty group: one screen, a buried table, fun, leavers and menus."""

import re

import pytest

from harness.decks import stacked
from harness.faces import cards_in
from harness.photos import cards_in_photo
from tests.club import card_buttons, labels, names_in
from tg_bot.playground import LostReply

DECK = stacked("7D 7S 2C QH", "3H KS")


def public(club):
    return [message for message in club.seen(club.people[4]) if not message.receiver]


def chat_away(club, lines=20, chat=None):
    for _ in range(lines):
        club.telegram.say(club.people[4], chat or club.group, "anyway, as I was saying")


async def ranking(club):
    rows = await club.board(club.people[4], "All time")
    return re.findall(r"\d\. (\w+) · \d+ · won (\d)", "\n".join(rows))


async def test_a_hand_alone_is_enough_to_play_from(club):
    mei, jon = await club.deal(2, stacked("7D 7S 2C QH", "3H", stock="4S"))
    await club.tap(mei, club.hand(mei), "3♥️")
    deal = (await club.stored_table()).deal
    assert club.hand(mei).text.splitlines() == [
        "Mei 10 · Jon 0",
        "stock 23 · target 105",
        "Mei took 7♦️ with 3♥️ (+10), flipped 4♤",
        "⏳ Waiting for Jon.",
    ]
    for seat, user in enumerate((mei, jon)):
        assert cards_in_photo(club.hand(user).photo) == {*deal.board.table, *deal.hand(seat)}
    assert (await club.dm(club.people[2], "/new")).photo


async def test_with_the_text_setting_a_hand_lists_the_table(club):
    await club.choose(club.people[0], "Table", "Text only")
    mei, _ = await club.deal(2, DECK)
    assert (club.hand(mei).photo, "Table: 7♦️" in club.hand(mei).text) == (None, True)


async def test_no_black_suit_is_sent_as_an_emoji(club):
    mei, _ = await club.deal(2, DECK)
    await club.tap(mei, club.hand(mei), "K♤")
    await club.dm(mei, "/tutorial")
    sent = str([call.params for call in club.telegram.calls])
    assert (re.findall("[♠♣]", sent), "K♤" in sent) == ([], True)


@pytest.mark.parametrize("when", [0, 15])
async def test_a_buried_table_comes_down_and_rings_its_player_within_ten_seconds(club, when):
    mei, jon = await club.deal(2, DECK, hands=False)
    chat_away(club, 3)
    for user in (mei, jon):
        await club.tap(user, club.table(), "My hand")
    await club.play(2)
    await club.wait(when, step=1)
    chat_away(club)
    await club.wait(10, step=1)
    table = club.telegram.seen_by(mei, club.group)[-1]
    assert (table is club.table(), table.silent, "My hand" in labels(table)) == (True, False, True)
    assert [each["user"]["id"] for each in table.entities if "user" in each] == [mei.id]
    assert len([m for m in public(club) if "stock" in m.text]) == 1


async def test_where_chatter_cannot_be_counted_a_silent_sign_stays(club):
    club.group = club.telegram.add_group("Small", club.people, supergroup=False)
    mei, _ = await club.deal(2, DECK, hands=False)
    chat_away(club)
    await club.wait(10, step=1)
    sign = club.last(mei)
    assert (sign.silent, "Waiting for Mei" in sign.text, "Table:" in sign.text) == (True,) * 3
    await club.tap(mei, sign, "My hand")
    await club.play()
    assert sign not in club.seen(mei)


@pytest.mark.parametrize("pace", [5, 30])
async def test_a_quiet_group_is_never_rung(club, pace):
    await club.deal(2, DECK)
    await club.play()
    club.pace, before = pace, public(club)
    club.telegram.calls.clear()
    await club.play(6)
    sent = [call.params for call in club.telegram.calls if call.method.startswith("send")]
    assert (sent, public(club)) == ([], before)


@pytest.mark.parametrize(
    ("layout", "card", "flip", "cheer"),
    [
        ("AS 7S 2C QH", "9C", "KD", "A black ace!"),
        ("5H 7S 2C QH", "5D", "KD", "Both red fives!"),
        ("JH JD JS 2C", "JC", "KD", "All three at once!"),
        ("7D 7S 2C QH", "KS", "QD", "Lucky flip!"),
        ("7D 7S 2C QH", "3H", "KD", None),
    ],
)
async def test_big_moments_are_called_out(club, layout, card, flip, cheer):
    mei, jon, _ = await club.deal(3, stacked(layout, card, stock=flip, players=3))
    hand = club.hand(mei)
    button = next(b for b in card_buttons(hand) if str(cards_in(b.label)[0]) == card)
    tap = await club.tap(mei, hand, button)
    for text in (tap.text, club.table().text, club.hand(jon).text):
        assert re.findall(r"[🔥🎉🍀] (.*!)", text) == [cheer] * bool(cheer)


async def test_the_result_is_a_new_message_and_rematches_keep_tonights_score(club):
    mei, jon = await club.deal(2, DECK)
    in_play, above = club.table(), 0
    for _ in range(2):
        await club.play(24)
        result = club.table()
        above += int(re.search(r"[🥇🥈] Mei · (\d+)", result.text)[1]) - 105
        await club.next_deal(mei, jon)
    assert in_play not in club.seen(mei)
    assert re.findall("[🥇🥈🥉]", result.text) == ["🥇", "🥈"]
    await club.tap(mei, result, "Details")
    assert "after 2 deals" in club.last(mei).text
    assert f"Mei {above:+}".replace("-", "−") in club.last(mei).text


async def test_a_latecomer_takes_the_seat_of_the_lowest_score(club):
    people, sam = await club.deal(4), club.people[4]
    assert "I'm next" in (await club.say(sam, "/join")).text
    await club.tap(sam, club.table(), "I'm next")
    assert "Waiting for a seat: Sam" in club.table().text
    assert "You will play in the next" in (await club.say(sam, "/join")).text
    await club.play(24)
    lowest = re.findall(r"(\w+) · \d+ points", club.table().text)[-1]
    assert f"Sam takes the seat of {lowest}" in club.table().text
    await club.tap(sam, club.table(), "Rematch")
    names = set(re.findall(r"(\w+) · 0 points", club.table().text))
    assert names == {user.name for user in (*people, sam)} - {lowest}


async def test_a_place_in_the_queue_outlasts_a_game_that_is_ended(club):
    mei, jon = await club.deal(2)
    await club.tap(club.people[4], club.table(), "I'm next")
    await club.say(jon, "/leave")
    await club.end(mei)
    await club.tap(mei, club.table(), "New game")
    assert names_in(club.table()) == ["Mei", "Sam"]


async def test_a_traditional_chinese_lobby_offers_the_taiwan_rules_and_names_them(club):
    mei = club.telegram.add_user("美", "zh-hant")
    group = club.telegram.add_group("家", [mei], admins=[mei])
    lobby = await club.say(mei, "/new", group)
    offer = lobby.buttons[-1]
    await club.tap(mei, lobby, offer)
    assert (await club.stored_table(group)).options.house.double_red_five == 20
    assert offer not in lobby.buttons
    assert not any("Taiwan" in label for label in labels(await club.say(club.people[0], "/new")))


async def test_only_the_rules_in_force_are_named(club):
    mei = club.people[0]
    menu = await club.choose(mei, "House rules", "Single", "Black aces", "Both", "Scoring", "Thai")
    assert not any("aces" in label for label in labels(menu))
    assert re.findall("⚙️ (.*)", (await club.say(mei, "/new")).text) == ["Scoring: Thai"]
    other = club.telegram.add_group("Other", club.people)
    await club.choose(mei, "House rules", "Taiwan", chat=other)
    await club.deal(2, chat=other, hands=False)
    assert "Taiwan rules" in club.table(other).text.splitlines()[0]
    rules = (await club.say(mei, "/rules", other)).text
    assert (rules.startswith("Taiwan rules · 1/4"), "Your turn" in rules) == (True, False)


async def test_a_leaver_is_announced_and_can_come_back_by_a_button(club):
    mei, jon = await club.deal(2, DECK)
    await club.tap(jon, club.hand(jon), "📩 Private")
    await club.say(jon, "/leave")
    notice = club.last(mei)
    assert "Jon left" in notice.text
    assert "You left this game" in club.last_dm(jon).text
    assert "already at" in (await club.tap(mei, notice, "Take my seat")).text
    await club.tap(jon, club.last_dm(jon), "Take my seat")
    assert len(card_buttons(club.last_dm(jon))) == 12
    assert not any("Jon left" in message.text for message in club.seen(mei))

    await club.say(mei, "/leave")
    await club.tap(mei, club.table(), "My hand")
    await club.tap(mei, club.last(mei), "Take my seat")
    assert card_buttons(club.last(mei))


@pytest.mark.parametrize("then", ["it is played out", "it is ended", "the other leaves too"])
async def test_whoever_walks_out_takes_the_loss(club, then):
    people = await club.deal(2, DECK)
    await club.play_out(turns=22)
    scores = (await club.stored_table()).deal.board.scores
    stayer, leaver = sorted(people, key=lambda user: scores[people.index(user)])
    await club.say(leaver, "/leave")
    if then == "it is played out":
        await club.play_by_hands(stayer)
        assert f"🏆 {stayer.name} wins" in club.table().text
        await club.tap(stayer, club.table(), "Rematch")
        assert ("Tap Join" in club.table().text, leaver.name in club.table().text) == (True, False)
    else:
        await (club.end(stayer) if then == "it is ended" else club.say(stayer, "/leave"))
        assert f"{leaver.name} had left, and takes the loss" in club.table().text
    assert await ranking(club) == [(stayer.name, "1"), (leaver.name, "0")]


async def test_no_player_can_cancel_a_rated_deal_alone(club):
    mei, jon = club.people[:2]
    club.group = club.telegram.add_group("Club", club.people, admins=[mei])
    await club.deal(2, DECK)
    await club.end(mei)
    vote = club.last(jon)
    assert "Mei would like to end" in vote.text
    await club.tap(mei, vote, "End the game")
    await club.tap(jon, vote, "Play on")
    assert (vote in club.seen(jon), "stock" in club.table().text) == (False, True)
    await club.end(jon)
    await club.tap(mei, club.last(mei), "End the game")
    assert "ended by Mei and Jon." in club.table().text
    assert await ranking(club) == []


async def test_a_vote_shows_soon_in_a_flurry_and_then_stays_where_it_is(club):
    mei, jon, ane, ming = await club.deal(4)
    club.pace = 1
    await club.play_by_hands(mei, jon, ane, ming, turns=8)
    await club.say(ming, "/leave")
    await club.say(club.people[4], "/join")
    await club.end(mei)
    await club.wait(10, step=1)
    (vote,) = [message for message in public(club) if "Play on" in labels(message)]
    assert "小明 left" in vote.text
    await club.tap(jon, vote, "Play on")
    await club.wait(10, step=1)
    assert (vote in public(club), labels(vote)) == (True, ["Take my seat back"])


async def test_votes_and_prompts_go_with_their_deal(club):
    mei, _ = await club.deal(2, DECK)
    await club.end(mei)
    await club.say(mei, "/hint", ephemeral=False)
    await club.say(club.people[4], "/join")
    assert len(public(club)) == 5
    await club.play(24)
    assert [message.text[:5] for message in public(club)] == ["Hello", "Chine"]


async def test_a_menu_is_private_can_be_closed_and_dies_with_its_deal(club):
    mei, jon = await club.deal(2, DECK)
    before = len(public(club))
    await club.tap(mei, club.table(), "⋯")
    await club.tap(mei, closed := club.last(mei), "Close")
    await club.tap(mei, club.table(), "⋯")
    menu = club.last(mei)
    assert (menu.receiver, closed in club.seen(mei), len(public(club))) == (mei.id, False, before)
    await club.play_out()
    await club.next_deal(mei, jon)
    assert "earlier deal" in (await club.tap(mei, menu, "End the game")).text
    assert (menu in club.seen(mei), "stock 24" in club.table().text) == (False, True)


async def test_no_tap_on_the_greeting_or_help_changes_what_the_group_sees(club):
    sam = club.people[4]
    await club.say(sam, "/help")
    await club.say(sam, "/rules")
    before = len(club.telegram.published)
    for message in public(club):
        for button in [b for b in message.buttons if b.label != "New game"]:
            await club.tap(sam, message, button)
    menu = next(m for m in club.seen(sam) if "Standings" in labels(m))
    for label in ("Standings", "Past deals", "Show the table", "Settings"):
        await club.tap(sam, menu, label)
    assert len(club.telegram.published) == before


@pytest.mark.parametrize("ephemeral", ["supported", "ignored"])
async def test_who_may_change_a_groups_settings(club, ephemeral):
    mei, _, ane, _, sam = club.people
    club.group = club.telegram.add_group("Club", club.people, admins=[ane])
    club.telegram.ephemeral = ephemeral
    lobby = await club.say(mei, "/new")

    async def choose(user, *path):
        await club.tap(user, lobby, "Settings")
        menu = club.last(user) if ephemeral == "supported" else club.last_dm(user)
        return [await club.tap(user, menu, label) for label in path][-1].text

    assert "only its players" in await choose(sam, "🌐", "Español")
    assert "only its players" in await choose(sam, "Match", "A round")
    assert "Only an admin" in await choose(mei, "Who may change these: admins")
    await choose(mei, "Turn time", "5 min")
    await choose(ane, "Who may change these: admins")
    assert "Only an admin" in await choose(mei, "Turn time", "30 s")
    await choose(ane, "Captures", "By hand")
    assert re.findall("⚙️ (.*)", lobby.text) == ["Captures: By hand · Turn time: 5 min"]


async def test_a_groups_menu_cannot_be_reached_by_a_strangers_link(club):
    eve = club.telegram.add_user("Eve")
    answer = await club.dm(eve, f"/start in_{club.group.id}_0_set_turn_0")
    assert "out of date" in answer.text


@pytest.mark.parametrize("who", ["opener", "admin", "another player"])
async def test_the_opener_or_an_admin_removes_someone_from_a_lobby(club, who):
    mei, jon, ane, _, sam = club.people
    club.group = club.telegram.add_group("Club", club.people, admins=[sam])
    lobby = await club.say(mei, "/new")
    for user in (jon, ane):
        await club.tap(user, lobby, "Join")
    user = {"opener": mei, "admin": sam, "another player": ane}[who]
    await club.tap(user, lobby, "⋯")
    deal = (await club.stored_table()).deal_id
    assert ("Remove Jon" in labels(club.last(user))) == (user != ane)
    await club.tap(user, club.last(user), data=f"remove_{deal}_{jon.id}_1")
    assert ("Jon" in lobby.text) == (user == ane)


async def test_a_private_hand_shows_absences_and_pauses(club):
    club.telegram.ephemeral = "refused"
    _, jon = await club.deal(2, DECK)
    await club.wait(90)
    await club.play()
    await club.wait(90)
    assert "plays for Mei" in club.hand(jon).text
    await club.wait(200, step=10)
    assert "Paused" in club.hand(jon).text


async def test_an_ordinary_person_is_never_slowed(club):
    mei, _ = await club.deal(2, stacked("AD 7S 2C QH", "9H KD"))
    await club.tap(mei, club.hand(mei), "K♦️")
    await club.play(23)
    lobby = await club.say(mei, "/new")
    club.pace = 1
    await club.tap(mei, lobby, "Settings")
    for _ in range(8):
        await club.tap(mei, club.last(mei), "Match")
        await club.tap(mei, club.last(mei), "‹ Back")
    club.pace, review = 2, await club.dm(mei, "/review")
    for _ in range(6):
        await club.tap(mei, review, "Try turn 1")
        await club.tap(mei, review, "‹ Review")
    assert "Your record" in (await club.dm(mei, "/stats")).text
    await club.tap(mei, await club.dm(mei, "/forget"), "Erase")
    assert "Your name stays in messages" in club.last_dm(mei).text


async def test_a_flood_of_commands_is_told_once(club):
    sam = club.people[4]
    for _ in range(60):
        club.telegram.say(sam, club.telegram.private(sam), "/help")
    await club.wait(30, step=2)
    assert sum("Not so fast" in m.text for m in club.seen(sam, club.telegram.private(sam))) == 1


async def test_refusals_and_computers_names_are_in_the_readers_language(club):
    mei, ane = club.people[0], club.telegram.add_user("Ane", "es")
    club.telegram.join(ane, club.group)
    lobby = await club.say(mei, "/new")
    assert "Unirme" in (await club.tap(ane, lobby, "+🤖")).text
    assert "Unirme" in (await club.say(ane, "/deal")).text
    await club.tap(ane, lobby, "Join")
    await club.from_menu(ane, lobby, "+🤖 Fácil")
    for label in ("Deal", "My hand"):
        await club.tap(ane, lobby, label)
    assert ("🤖 Easy" in lobby.text, "🤖 Fácil" in club.hand(ane).text) == (True, True)


async def test_forgetting_closes_an_open_hand(club):
    mei, jon = await club.deal(2, DECK)
    await club.tap(mei, await club.dm(mei, "/forget"), "Erase")
    assert club.hand(mei) is None
    assert "Mei" not in club.hand(jon).text + club.table().text


async def test_a_stray_hand_goes_when_only_its_menu_is_tapped(club):
    mei, _ = await club.deal(2, DECK, hands=False)
    club.telegram.fail("sendPhoto", LostReply())
    await club.dm(mei, "/hand")
    await club.wait(10)
    stray, other = club.seen(mei, club.telegram.private(mei))
    club.pace = 0  # before the bot has found the copy for itself
    await club.tap(mei, stray, "⋯")
    await club.wait(10)
    await club.play()
    assert (other in club.seen(mei, other.chat), "stock 23" in stray.text) == (False, True)
