"""Finding a past deal, playing on from it, exporting it, and who may see its cards."""

import json
import re

import pytest
from typer.testing import CliRunner

from engine import Rules
from harness.decks import stacked
from harness.faces import cards_in
from tests.club import LEADER_WINS, card_buttons, labels
from tg_bot.chat.actions.base import parse
from tg_bot.chat.actions.learning import PlayOnFrom, Review, TryAgain
from tg_bot.chat.actions.results import OpenGame, ShowRecord
from tg_bot.cli import app
from tg_bot.hosting.clock import DAY
from tutor.api.schemas import Record

pytestmark = pytest.mark.usefixtures("text_only")


def listed(page):
    """Each deal's number, date and winner."""
    return re.findall(r"(\d+)\. (.*) · \d\d:\d\d\n🏆 (\w+)", page.text)


async def test_games_turns_its_pages_and_says_how_one_stands_against_each_regular(club):
    mei, jon, ane, ming, sam = club.people
    assert "No deal has been finished" in (await club.dm(mei, "/games")).text
    await club.dm(mei, "/timezone Taipei")
    for pair in [(mei, jon), (mei, jon), (jon, mei), (ane, mei), (ane, mei), (sam, mei)]:
        await club.past_deal(*pair)
        club.now += DAY
    await club.past_deal(ming, sam)

    page = await club.dm(mei, "/games")
    assert listed(page)[::4] == [("6", "Jan 20", "Sam"), ("2", "Jan 16", "Mei")]
    assert page.text.endswith("Head to head\nJon: you lead 2–1\nAne: you trail 0–2")
    assert labels(page) == ["6", "5", "4", "3", "2", "·", "Older ›", "Export"]
    await club.tap(mei, page, "Older")
    assert (listed(page), labels(page)) == (
        [("1", "Jan 15", "Mei")],
        ["1", "‹ Newer", "·", "Export"],
    )
    for label in ("1", "‹ Back", "‹ Newer"):
        await club.tap(mei, page, label)
    assert labels(page)[0] == "6"

    groups = await club.say(mei, "/games")
    assert [winner for *_, winner in listed(groups)] == ["小明", "Sam", "Ane", "Ane", "Jon"]
    await club.tap(mei, groups, "Older")
    assert labels(club.last(mei)) == ["2", "1", "‹ Newer", "·"]


async def test_an_old_deal_opens_its_result_its_record_and_its_review(club):
    mei, jon = await club.deal(2, LEADER_WINS, hands=False)
    await club.play_out()
    result = club.table().text
    await club.past_deal(jon, mei)
    club.now += 500 * DAY
    await club.restart()

    page = await club.dm(mei, "/games")
    await club.tap(mei, page, "1")
    assert page.text.startswith(f"Jan 15, 2027 · 08:00\n{result}\n")
    assert "Scoring cards" in page.text
    await club.tap(mei, page, "Record")
    deal = Record(**json.loads(club.last_dm(mei).text)).deal()
    assert (deal.deck, deal.board.over) == (LEADER_WINS, True)
    await club.tap(mei, page, "Review")
    assert f"you scored {deal.board.scores[0]}" in club.last_dm(mei).text


async def test_playing_on_from_a_mistake_counts_towards_nothing(club):
    mei, jon = await club.deal(2, stacked("2C 3C 4C QS", "6D", "KS", stock="9S AD"))
    await club.play_out()
    board, record = await club.board(jon, "All time"), (await club.dm(jon, "/stats")).text
    deal = (await club.record()).deal()
    review = await club.dm(jon, "/review")
    turn = int(re.search(r"\d+", review.buttons[0].label)[0])
    await club.tap(jon, review, "Try turn")
    await club.tap(jon, club.last_dm(jon), "Play on from here")

    hand = club.hand(jon)
    assert re.match(r"Practice, unrated\n🤖 Normal \d+ · Jon \d+\n", hand.text)
    assert "Your turn" in hand.text
    played_later = [moved.move.card for moved in deal.board.moves[4 * turn - 2 :: 4]]
    assert {cards_in(button.label)[0] for button in card_buttons(hand)} == set(played_later)
    await club.play_out(jon)
    assert "🏆" in club.last_dm(jon).text
    assert re.search(r"2\. .* · Practice, unrated", (await club.dm(jon, "/games")).text)
    assert await club.board(mei, "All time") == board
    assert (await club.dm(jon, "/stats")).text == record


def answers(command, file):
    printed = CliRunner().invoke(app, [command, "--jsonl", str(file)]).stdout
    return [json.loads(line) for line in printed.splitlines()]


async def test_an_export_is_read_by_replay_and_review(club, tmp_path):
    mei, jon = club.people[:2]
    await club.past_deal(mei, jon)
    await club.set_options(house=Rules.PRESETS["mainland"], by_hand=True)
    for turns in (0, 3):  # two deals that are cut short
        await club.deal(2, hands=False)
        if turns:
            await club.play_out(turns=turns)
        await club.say(jon, "/leave")
        await club.end(mei)
    await club.deal(2, hands=False)  # and one that is not over

    page = await club.dm(mei, "/games")
    await club.tap(mei, page, "Export")
    file = club.last_dm(mei).document
    (path := tmp_path / file.name).write_bytes(file)
    replays, reviews = answers("replay", path), answers("review", path)
    assert [replay["over"] for replay in replays] == [True, False, False]
    assert "🏆 Mei:\xa0{} · Jon:\xa0{}".format(*replays[0]["scores"]) in page.text
    assert [len(review["seats"]) for review in reviews] == [2, 2, 2]
    assert file.name in club.last_dm(mei).text
    await club.tap(mei, club.last_dm(mei), "Past deals")
    assert club.last_dm(mei).text == page.text


def ways_into(deal):
    return [
        OpenGame(0, deal),
        ShowRecord(deal),
        Review(deal),
        TryAgain(deal),
        PlayOnFrom(deal, 0),
    ]


async def check_shut(club, user, chat, deal):
    """Every button that names the deal is refused, and nothing is sent."""
    message = await club.say(user, "/help", chat)
    before = [(each, each.text) for each in club.seen(user, chat)]
    for action in ways_into(deal)[: None if chat.is_private else 3]:
        assert "only" in (await club.tap(user, message, data=str(action))).text.lower()
    assert [(each, each.text) for each in club.seen(user, chat)] == before


async def test_a_deals_cards_are_only_for_its_players_and_its_group(club):
    mei, jon, *_, sam = club.people
    deal = await club.past_deal(mei, jon)
    await club.tap(sam, await club.say(sam, "/games"), "1")
    assert labels(club.last(sam)) == ["Record", "‹ Back"]
    await club.tap(sam, club.last(sam), "Record")
    assert '"deck"' in club.last(sam).text

    stranger = club.telegram.add_user("Zoe")
    for chat in (club.telegram.private(stranger), club.telegram.add_group("Other", [stranger])):
        await check_shut(club, stranger, chat, deal)
    link = ShowRecord(deal).link(club.app.username)
    assert "Only a finished deal's players" in (await club.follow(stranger, link)).text


async def test_a_groups_member_can_open_its_deals_where_only_the_private_chat_works(club):
    mei, jon, *_, sam = club.people
    await club.past_deal(mei, jon)
    club.telegram.ephemeral = "refused"
    await club.tap(sam, await club.say(sam, "/games"), "1")
    await club.tap(sam, club.last_dm(sam), "Record")
    assert '"deck"' in club.last_dm(sam).text


async def test_not_even_its_players_can_open_a_deal_that_is_not_over(club):
    mei, jon = await club.deal(2, hands=False)
    await club.say(jon, "/leave")
    deal = (await club.stored_table()).deal_id
    for user in (mei, jon):
        await check_shut(club, user, club.telegram.private(user), deal)


async def test_a_private_deal_stays_out_of_its_players_group(club):
    mei, jon, *_, sam = club.people
    await club.invite(mei, jon)
    await club.dm(mei, "/deal")
    await club.play_out(mei)
    deal = parse(club.last_dm(mei).buttons[0].data).deal
    assert "No deal has been finished" in (await club.say(mei, "/games")).text
    await check_shut(club, sam, club.group, deal)
