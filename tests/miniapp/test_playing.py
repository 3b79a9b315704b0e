"""Whole deals over the socket, beside the chat."""

import json
import re
from contextlib import AsyncExitStack
from dataclasses import replace
from random import Random

import pytest

from engine import Deal, Rules, parse_cards
from harness.decks import stacked
from harness.faces import cards_in
from tests.club import LEADER_WINS, card_buttons, labels, names_in
from tg_bot.miniapp import visit as visits

WRITTEN = re.compile(r"\b(?:(?:10|[2-9AJQK])[SHDC]|[RB]J)\b")


@pytest.fixture(autouse=True)
def only_pushes(monkeypatch):
    """No page looks for itself, so whatever it hears was pushed."""
    monkeypatch.setattr(visits, "BEAT_SECONDS", 3600)


def named_in(text):
    return {*cards_in(text), *parse_cards(" ".join(set(WRITTEN.findall(text))))}


async def play_out(club, guests):
    random = Random(0)
    while (table := await club.stored_table()).playing:
        for guest in guests:
            await guest.until_step(table.step)
        guest = next(guest for guest in guests if guest.on_turn)
        await guest.play(random.randrange(len(guest.scene["options"])))
        await guest.until_step(table.step + 1)
        await club.wait(5)
    for guest in guests:
        await guest.until_step(table.step)
    return table


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (2, {}),
        (3, {"by_hand": True, "house": Rules.PRESETS["mainland"]}),
        (5, {"house": Rules.PRESETS["taiwan"]}),
    ],
)
async def test_no_byte_of_a_whole_deal_names_a_hidden_card(club, visit, players, options):
    await club.set_options(picture=False, **options)
    async with AsyncExitStack() as stack:
        people = await club.deal(players, hands=False)
        guests = [await stack.enter_async_context(visit(user)) for user in people]
        table = await play_out(club, guests)
    steps = [Deal.start(table.deal.rules, table.deal.deck)]
    for moved in table.deal.board.moves:
        steps.append(steps[-1].play(moved.move))

    checked = 0
    for guest in guests:
        for text in guest.heard:
            said = json.loads(text)
            deal = steps[said["frames"][-1]["step"]]
            view = deal.view(said["you"])
            assert not named_in(text) & set(view.unseen) - {deal.flipped, view.bottom}
            assert named_in(text) >= set(view.hand)
            assert table.current.salt not in text
            checked += 1
        shown = {frame["step"] for text in guest.heard for frame in json.loads(text)["frames"]}
        assert shown == {*range(len(steps))}
    assert checked >= 25 * players


async def test_what_the_tutor_says_does_not_depend_on_the_hidden_cards(club, visit):
    """It names unseen cards, rightly. So two deals that look the same must sound the same."""
    mine, told = "8H 9S AD 5H QC KD 6S 7C 10H JD 2S 3S", []
    for seed in (1, 2):
        mei, _ = await club.deal(deck=stacked("2C 3C 4C KS", mine, seed=seed), hands=False)
        async with visit(mei, (table := await club.stored_table()).id) as guest:
            await guest.until_step(0)
            for question in ("hint", "counter"):
                told.append(json.dumps(await guest.ask(question)).replace(table.id, ""))
        await club.say(club.people[1], "/leave")
        await club.say(mei, "/leave")
    assert told[:2] == told[2:]
    assert json.loads(told[0])["move"]["card"] in mine


async def test_the_app_and_the_buttons_share_a_table_and_a_seat(club, visit):
    mei, jon = await club.deal(deck=stacked("2C 3C 4C KS", "8H", "7D"))
    async with visit(mei) as guest:
        await guest.until_step(0)
        cards = [option["card"] for option in guest.scene["options"]]
        assert guest.scene["options"][cards.index("8H")]["points"] == 8
        await guest.play(cards.index("8H"))
        await guest.until_step(2)
        await club.wait(5)
        assert "Your turn" in club.hand(jon).text
        assert len(card_buttons(club.hand(mei))) == 11
        await club.play(2)  # Jon, and then Mei by her buttons
        await guest.until_step(6)
        assert (len(guest.frame["hand"]), guest.on_turn) == (10, False)


async def test_the_result_the_review_and_the_next_deal(club, visit):
    await club.set_options(picture=False)
    mei, jon = await club.deal(hands=False)
    async with visit(mei) as one, visit(jon) as other:
        table = await play_out(club, [one, other])
        scores = [int(place["score"].split()[0]) for place in one.scene["result"]["podium"]]
        assert scores == sorted(table.deal.board.scores, reverse=True)

        summary, *pages = (await one.ask("review"))["pages"]
        assert [len(page["frame"]["hand"]) for page in pages] == [*range(12, 0, -1)]
        faulted = [page for page in pages if page["better"]]
        assert summary["lines"][1:] == [page["title"] for page in faulted]
        assert all(page["better"]["card"] in page["frame"]["hand"] for page in faulted)

        await one.socket.send_json({"do": "again", "deal": table.deal_id})
        await other.until(lambda scene: scene["deal"] != table.deal_id)
        assert (other.frame["step"], len(other.frame["hand"])) == (0, 12)
        await club.wait(5)
        assert "stock 24" in club.table().text


async def test_the_coach_holds_a_costly_move_until_it_is_rethought_or_insisted_on(club, visit):
    mei = club.people[0]
    club.dealer.decks.append(stacked("9H 3C 4C KS", "AD 5H 10H"))
    await club.say(mei, "/new")
    for label in ("+🤖", "Deal"):
        await club.tap(mei, club.table(), label)
    async with visit(mei) as guest:
        await guest.until_step(0)
        await guest.socket.send_json({"do": "coach_on", "deal": guest.scene["deal"]})
        await guest.until(lambda scene: scene["coach"])
        move = guest.move([each["card"] for each in guest.scene["options"]].index("10H"))
        await guest.socket.send_json(move)
        warning = (await guest.until(lambda scene: scene["warning"]))["warning"]
        assert (warning["move"]["card"], guest.frame["step"]) == ("10H", 0)
        await guest.socket.send_json(move | {"despite_coach": True})
        await guest.until_step(2)
    current = (await club.stored_table()).current
    assert (current.moves[0][:3], current.helped) == ("10H", (0,))


async def test_a_silent_player_can_take_the_seat_back(club, visit):
    mei, jon = await club.deal(deck=stacked("2C 3C 4C KS"))
    async with visit(mei) as guest:
        await guest.until_step(0)
        assert 60 <= guest.scene["clock"] <= 90
        while not (await club.stored_table()).seats[0].computer:
            await (club.play() if club.on_turn() == jon else club.wait(30, step=30))
        await guest.until(lambda scene: "time ran out" in str(scene["notes"]))
        await guest.until(lambda scene: scene["away"])
        await guest.socket.send_json({"do": "look", "deal": guest.scene["deal"]})
        await guest.until(lambda scene: not scene["away"])
    assert not (await club.stored_table()).seats[0].computer


async def test_each_page_is_in_its_readers_language(club, visit):
    mei, jon = await club.deal(hands=False)
    jon = replace(jon, language="zh-hant")
    async with visit(mei) as one, visit(jon) as other:
        for guest in (one, other):
            await guest.until_step(0)
        assert (one.scene["language"], other.scene["language"]) == ("en", "zh-Hant")
        assert not other.scene["options"][0]["says"].replace("️", "").isascii()


async def test_an_ended_game_says_so(club, visit):
    mei = club.people[0]
    await club.say(mei, "/new")
    async with visit(mei) as guest:
        assert "Tap Deal in the chat" in (await guest.hear())["lines"][0]
        for label in ("+🤖", "Deal"):
            await club.tap(mei, club.table(), label)
        await guest.until_step(0)
        assert "🃏 Open table" in labels(club.table())
        await club.end(mei)
        ended = await guest.until(lambda scene: scene["stage"] == "shut")
        assert "Mei" in ended["lines"][0]


@pytest.mark.parametrize(("question", "helped"), [("hint", True), ("counter", False)])
async def test_a_win_with_a_hint_from_the_app_says_so_there_and_in_the_chat(
    club, visit, question, helped
):
    await club.set_options(picture=False)
    mei, _ = await club.deal(deck=LEADER_WINS, hands=False)
    async with visit(mei) as guest:
        await guest.until_step(0)
        await guest.ask(question)
        await club.play_out()
        await guest.until(lambda scene: scene["result"])
    winner = guest.scene["result"]["podium"][0]
    assert (winner["name"], "with hints" in winner["note"]) == ("Mei", helped)
    assert ("with hints" in club.table().text) == helped


async def test_a_rematch_from_the_app_after_a_break_asks_the_other_to_join(club, visit):
    await club.set_options(picture=False)
    mei, jon = await club.deal(hands=False)
    await club.play_out()
    await club.wait(3600, step=3600)
    table = await club.stored_table()
    async with visit(mei, table.id) as one, visit(jon, table.id) as other:
        for guest in (one, other):
            await guest.until_step(48)
        await one.socket.send_json({"do": "again", "deal": table.deal_id})
        await one.until(lambda scene: scene["stage"] == "shut")
        await other.until(lambda scene: "Tap Join in the chat" in str(scene.get("lines")))
        await club.wait(5)
        assert names_in(club.table()) == ["Mei"]
        for label in ("Join", "Deal"):
            await club.tap(jon, club.table(), label)
        await other.until(lambda scene: scene["stage"] == "dealt")
