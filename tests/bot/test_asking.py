import logging

import pytest

from engine import DECK, JOKERS
from harness.decks import stacked
from harness.faces import cards_in
from tests.club import TITLES, labels
from tg_bot.chat.actions.ask import Advise
from tg_bot.chat.actions.base import ForGroup, parse
from tg_bot.chat.state.description import Descriptions
from tg_bot.playground.mischief import drawer
from tutor.teaching.questions.real_table import RealTable

DEAL = stacked("7D 2C QH KD", "3H 9S", "4C")


def public(club):
    """All but the table and its reminder, which come as time passes."""
    said = (m for m in club.group.messages.values() if m.from_bot and not m.receiver)
    return [m for m in said if not m.text.startswith((*TITLES, "⏰"))]


async def test_a_real_table_gets_a_picture_advice_and_buttons(club):
    mei = club.people[0]
    answer = await club.dm(mei, "I have 3h and ks, table 7d 7s")
    assert answer.photo
    assert "Best red capture: 3♥️ takes 7♦️, +10" in answer.text
    assert labels(answer) == ["✓ 2 players", "3 players", "4 players", "5 players", "Why?"]
    await club.wait(2000, step=1000)
    await club.tap(mei, answer, "4 players")
    hint = answer.text
    await club.tap(mei, answer, "Why?")
    assert answer.text != hint
    assert "✓ 4 players" in labels(answer)


async def test_hint_takes_real_cards_in_private_and_in_a_group(club):
    mei = club.people[0]
    assert "3♥️ takes 7♦️" in (await club.dm(mei, "/hint 3H KS / 7D 7S")).text
    answer = await club.say(mei, "/hint 3H KS / 7D 7S")
    assert ("3♥️ takes 7♦️" in answer.text, answer.receiver) == (True, mei.id)
    assert "You hold no cards" in (await club.dm(mei, "/hint please")).text


async def test_a_long_description_is_read_to_its_end(club):
    hand = ", ".join(
        f"the {rank} of diamonds" for rank in ["two", "three", "four", "five", "six", "jack"]
    )
    answer = await club.dm(club.people[0], f"/ask I have {hand}, table seven of hearts")
    assert "3♦️ takes 7♥️" in answer.text


async def test_what_is_missing_is_asked_for_and_can_be_given_alone(club):
    mei = club.people[0]
    question = await club.dm(mei, "I have 3h and a king and a 9")
    assert "Which suit is the K?" in question.text
    await club.tap(mei, question, "K♤")
    assert "Which suit is the 9?" in question.text
    assert "on the table?" in (await club.dm(mei, "clubs")).text
    assert "You named 3♥️ twice" in (await club.dm(mei, "7d 3h")).text
    assert "3♥️ takes 7♦️" in (await club.dm(mei, "table 7d")).text
    assert "✓ 3 players" in labels(await club.dm(mei, "3 players"))
    assert "9♧" in (await club.dm(mei, "why not the 9?")).text
    await club.wait(1000, step=1000)
    assert "You hold no cards" in (await club.dm(mei, "why not the 9?")).text


async def test_a_joker_is_asked_about_and_advised_on_in_a_game_that_has_one(club):
    mei = club.people[0]
    answer = await club.dm(mei, "I have a joker and 3h, table black joker")
    assert ("Which joker" in answer.text, labels(answer)) == (True, ["🔴🃏"])
    await club.tap(mei, answer, "🔴🃏")
    answer = club.last_dm(mei)
    assert "You named a joker" in answer.text
    assert "🔴🃏 takes ⚫🃏, +30" in answer.text
    await club.tap(mei, answer, "5 players")
    assert "You named a joker" not in answer.text
    assert "🔴🃏 takes ⚫🃏, +20" in answer.text


async def test_five_are_not_offered_under_rules_for_four(club):
    mei = club.people[0]
    await club.choose(mei, "House rules", "Thai", chat=club.telegram.private(mei))
    assert "5 players" not in labels(await club.dm(mei, "/hint 3H KS / 7D 7S"))
    assert "From 2 to 4" in (await club.dm(mei, "how many cards with five players")).text
    assert "Points with 4 players" in (await club.dm(mei, "/start page_5_2")).text


@pytest.mark.parametrize("table", ["KS KH KD KC", " ".join(map(str, DECK[12:40]))])
async def test_an_impossible_table_is_refused(club, table):
    assert "cannot all be" in (await club.dm(club.people[0], f"/hint 3H / {table}")).text


async def test_an_unclear_card_is_not_guessed(club):
    mei = club.people[0]
    question = await club.dm(mei, "手牌黑桃十三紅心，海底方塊7")
    assert ("❓" in question.text, question.photo) == (True, None)
    assert "3♥️ 吃 7♦️" in (await club.dm(mei, "黑桃10，紅心3")).text


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("紅A算幾分", "A♥️ A♦️ = 20 分"),
        ("¿cuánto vale el 3 de corazones?", "3♥️ = 3 puntos"),
        ("zenbat balio du bihotzeko erregeak?", "K♥️ = 10 puntu"),
        ("คิงโพแดงกี่แต้ม", "K♥️ = 10 แต้ม"),
        ("as hati berapa poin", "A♥️ = 20 poin"),
        ("сколько стоит тройка червей?", "3♥️ = 3 очка"),
        ("why can't my 7 take the 7?", "7 + 7 = 14"),
    ],
)
async def test_a_question_is_answered_in_its_own_language(club, question, answer):
    assert answer in (await club.dm(club.people[0], question)).text


async def test_answers_follow_the_rules_in_force(club):
    mei = club.people[0]
    assert "With 2 players: A♤ = 0" in (await club.say(mei, "/ask what is AS worth")).text
    await club.deal(3)
    answer = await club.say(mei, "/ask what is AS worth")
    assert ("With 3 players: A♤ = 30" in answer.text, "With 2" in answer.text) == (True, False)
    await club.choose(
        club.people[4], "House rules", "Thai", chat=club.telegram.private(club.people[4])
    )
    assert "A♤ = 50" in (await club.dm(club.people[4], "what is AS worth")).text


@pytest.mark.parametrize("sent", ["sticker", "photo", "words"])
async def test_what_is_not_understood_gets_questions_to_tap(club, sent):
    mei = club.people[0]
    if sent == "words":
        await club.dm(mei, "is the stock market going to crash")
    else:
        drawer(club.telegram, mei, club.telegram.private(mei))[sent].act()
        await club.settle()
    offer = club.last_dm(mei)
    assert offer.text.startswith("I did not understand" if sent == "words" else "I can only read")
    await club.tap(mei, offer, "How do I play?")
    assert "stock" in offer.text


async def test_every_offered_question_has_an_answer(club):
    mei, _ = await club.deal(2, DEAL)
    club.pace, before = 2, public(club)
    offer = await club.say(mei, "/ask")
    for label in labels(offer):
        asked = offer.text
        await club.tap(mei, offer, label)
        assert offer.text != asked
        offer = await club.say(mei, "/ask")
    assert public(club) == before


@pytest.mark.parametrize("admin", [False, True])
async def test_chatter_is_never_answered(club, admin):
    club.group.bot_admin = admin
    mei, jon = await club.deal(2, DEAL)
    club.pace = 0  # or the table would move before it is replied to
    before = public(club)
    theirs = club.telegram.say(jon, club.group, "what is a red ace worth?")
    await club.say(mei, "what is a red ace worth?", reply_to=theirs)
    for text in ("haha", "really?", "9", "I have the ace!", "can't believe you took my king", "hi"):
        await club.say(mei, text, reply_to=club.table())
    await club.say(mei, "", reply_to=club.table(), sticker="😀")
    assert public(club) == before
    assert not any(m.receiver and m is not club.hand(mei) for m in club.seen(mei))


async def test_a_reply_to_the_bot_is_answered(club):
    mei, _ = await club.deal(2, DEAL)
    table = club.table()
    assert "It is Mei's turn" in (await club.say(mei, "whose turn?", reply_to=table)).text
    assert (
        "Mei: 0 points\nJon: 0 points"
        in (await club.say(mei, "what's the score", reply_to=table)).text
    )


@pytest.mark.parametrize("question", ["why not the 9?", "are the 9s still out?", "3h 9s / 7d"])
async def test_an_answer_about_a_hand_reaches_only_its_holder(club, question):
    mei, jon = await club.deal(2, DEAL)
    prompt = await club.say(mei, question, reply_to=club.table())
    assert (prompt.receiver, cards_in(prompt.text)) == (None, [])
    await club.tap(mei, prompt, "Open")
    answer = club.last(mei)
    assert (answer.receiver, "9♤" in answer.text) == (mei.id, True)
    await club.tap(jon, prompt, "Open")
    assert "3♥" not in club.last(jon).text
    assert "Your hand: 9♤" not in club.last(jon).text


async def test_without_ephemerals_a_hand_is_discussed_in_private(club):
    mei, _ = await club.deal(2, DEAL)
    club.telegram.ephemeral = "refused"
    prompt = await club.say(mei, "why not the 9?", reply_to=club.table())
    await club.tap(mei, prompt, "Open")
    assert "9♤" in club.last_dm(mei).text


async def test_advice_and_the_counter_open_in_the_hand(club):
    mei, _ = await club.deal(2, DEAL)
    await club.say(mei, "/ask what should I play?")
    assert "★" in club.hand(mei).text
    await club.dm(mei, "what is still out?")
    assert "Still unseen" in club.hand(mei).text


async def test_hints_off_holds_for_questions(club):
    await club.choose(club.people[0], "Hints", "Off")
    mei, _ = await club.deal(2, DEAL)
    for question in ("why not the 9?", "what is still out?", "what should I play", "3d 9c / 7h"):
        assert "Hints are off" in (await club.dm(mei, question)).text
        assert "Hints are off" in (await club.say(mei, f"/ask {question}")).text
    link = Advise.of(RealTable.parse("3H 9S/7D/"), 2).link("chinese_ten_bot")
    assert "Hints are off" in (await club.follow(mei, link)).text
    assert "20 points" in (await club.dm(mei, "what is a red ace worth")).text


async def test_the_words_of_a_question_are_neither_kept_nor_logged(club, caplog):
    caplog.set_level(logging.INFO)
    mei = club.people[0]
    await club.dm(mei, "zanzibar I have 3h and ks")
    await club.dm(mei, "/ask zanzibar")
    await club.stop()
    await club.start()
    store = club.app.store
    assert (await Descriptions(store).get(mei.id)).cards == "3H KS/-/-"
    assert not [name async for name in store.names() if b"zanzibar" in await store.get(name)]
    assert "zanzibar" not in caplog.text
    await club.tap(mei, await club.dm(mei, "/forget"), "Erase")
    assert not (await Descriptions(store).get(mei.id)).cards


@pytest.mark.parametrize(
    "link", ["rt_zz_2", "rt_-5_9_1_77", "rt_0", "q_nothing", "q_pairs_r-x-7", "page_2_0_0000011"]
)
async def test_a_mangled_link_gets_an_answer(club, link):
    assert "went wrong" not in (await club.dm(club.people[0], f"/start {link}")).text


def test_any_real_table_fits_a_button():
    names = [str(card) for card in DECK + JOKERS]
    table = RealTable.parse("/".join(" ".join(names[at::3]) for at in range(3)))
    action = ForGroup(-1009999999999, 999999, Advise.of(table, 4, why=True))
    assert parse(str(action)).action.table == table


def test_a_button_from_before_the_jokers_names_the_same_cards():
    assert str(parse("rt_c1000000000022000000040000_2_0_0").table) == "3H KS/7S 7D/KC"
