"""Contests say what is happening, to someone who has not met them before."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from engine import HouseRules
from tests.bot.test_challenges import dms, finish
from tests.bot.test_cup import board, end, play, said, score
from tests.bot.test_languages import cut_labels, long_name
from tests.club import card_buttons, labels, link_in
from tests.daily import board_in, rows
from tests.daily import finish as finish_daily
from tg_bot.chat.screens.challenges import challenge_screen, duel_screen
from tg_bot.contests.challenge import MOST_PLAYERS, Challenge, ChallengeBoard
from tg_bot.contests.scoresheet import Played, Scoresheet
from tg_bot.hosting.clock import DAY
from tg_bot.people import People, Person
from tg_bot.results.learner import Learners
from tg_bot.results.set_deal import SetDeal
from tutor.wording.language import LANGUAGES, speaking

pytestmark = pytest.mark.usefixtures("text_only")


@pytest.mark.parametrize(
    ("kind", "button", "leads_to"),
    [
        ("cup", "Standings", "The cup is over"),
        ("challenge", "Scoreboard", "Mei · did not finish"),
        ("daily", "Today's deal", "Closes"),
    ],
)
async def test_a_try_says_when_it_closes_and_is_edited_when_it_does(club, kind, button, leads_to):
    mei = club.people[0]
    private = club.telegram.private(mei)
    await club.set_options(private, picture=kind == "cup")
    opened = await (club.say if kind == "cup" else club.dm)(mei, f"/{kind}")
    if kind != "daily":
        await club.tap(mei, opened, "Play")
    hand, before = club.hand(mei), set(private.messages)
    assert "Closes" in hand.text
    await club.wait(8 * DAY, step=4 * DAY)
    assert set(private.messages) == before
    assert "closed before you finished" in hand.text
    assert labels(hand) == [button]
    await club.tap(mei, hand, button)
    assert leads_to in club.last_dm(mei).text


async def test_leaving_closes_a_cup_try_and_coming_back_goes_on_to_the_next(club):
    mei, jon = club.people[:2]
    await club.tap(mei, await club.say(mei, "/cup"), "Make it three in an evening")
    await club.tap(jon, board(club), "Play")
    hand = club.hand(jon)
    club.telegram.leave(jon, club.group)
    await club.wait(10)
    assert "closed before you finished" in hand.text
    assert not card_buttons(hand)
    club.telegram.join(jon, club.group)
    await club.tap(jon, board(club), "Play")
    assert "deal 2 of 3" in club.hand(jon).text


async def test_a_challenge_after_hints_says_why_its_cards_are_fresh(club):
    mei = club.people[0]
    assert "hints" not in (await club.dm(mei, "/challenge")).text
    await club.dm(mei, "/new")
    await club.dm(mei, "/hint")
    await finish(club, mei)
    offer = await club.dm(mei, "/challenge")
    assert (
        "with hints, so it would not be a fair challenge. This challenge is a new deal"
        in offer.text
    )


async def test_a_tied_challenge_on_five_seats_has_no_winner_and_both_are_told(club):
    mei, jon = club.people[:2]
    await club.app.supplier.get(People).change(mei.id, lambda old: replace(old, opponents=4))
    await club.dm(mei, "/new")
    deal = await finish(club, mei)
    own = deal.people[0].score
    assert len(deal.seats) == 5
    assert labels(club.last_dm(mei)) == ["Rematch", "Review", "Details", "Challenge"]
    offer = await club.dm(mei, "/challenge")
    assert f"cards on which you scored {own} point" in offer.text
    await club.tap(jon, await club.follow(jon, link := link_in(offer)), "Play")
    assert "Jon · still playing" in (await club.follow(mei, link)).text
    await finish(club, jon)
    [result] = dms(club, jon, "On these cards")
    assert result.text.splitlines()[2] == f"⚔️ On these cards: you {own}, Mei {own}."
    assert not {"🏆", "🥇"} & {*result.text}
    assert len(result.text.splitlines()) <= 10
    assert len(dms(club, mei, "is a draw")) == len(dms(club, jon, "is a draw")) == 1
    assert f"🥇 Jon · {own} point" in (await club.follow(mei, link)).text


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_full_challenge_of_seven_fits_a_phone(language):
    people = range(1, MOST_PLAYERS + 1)
    sheet = Scoresheet({p: dict.fromkeys(range(min(7, 13 - p)), Played("d", 120)) for p in people})
    deals = (SetDeal(HouseRules(), 0, ("normal",) * 4, "", ""),) * 7
    challenge = Challenge("f" * 24, 1, deals, sheet=sheet, begun=True)
    names, closes = {p: long_name(p) for p in people}, datetime(2027, 9, 29, tzinfo=UTC)
    viewers = (Person(p, id=p) for p in (1, 2, 12, 13))
    boards = [ChallengeBoard(challenge, each, names, closes, is_open=True) for each in viewers]
    with speaking(language):
        screens = [challenge_screen(each, "chinese_ten_bot") for each in boards]
        for screen in [*screens, duel_screen(boards[1].duels[0])]:
            assert cut_labels(screen) == []
            assert len(screen.html.splitlines()) <= 20


async def test_asking_for_the_daily_board_puts_you_on_it(club):
    mei, jon = club.people[:2]
    own = await finish_daily(club, mei)
    await club.say(jon, "/daily")
    assert "Tap Play to be on this board" in board_in(club.group).text
    assert rows(board_in(club.group)) == []
    await club.say(mei, "/daily")
    await club.wait(10)
    assert rows(board_in(club.group)) == [[(1, "Mei", own)]]


async def test_a_cup_counts_stars_ends_once_and_is_not_the_groups_table(club):
    mei, jon = club.people[:2]
    await club.say(mei, "/cup")
    await score(club, jon, 999)
    result = await play(club, mei)
    assert "place 2 of 2. Stars: 1." in result.text.splitlines()[2]
    await end(club, mei)
    assert sum("The cup is over" in each.text for each in said(club)) == 1
    assert "at this group's table" in (await club.say(mei, "/stats")).text
    assert "at this group's table" in (await club.say(mei, "/games")).text


async def test_skipped_stages_are_not_ticked(club):
    mei = club.people[0]

    def won(old):
        return replace(old, career=replace(old.career, finished=3, beaten={"normal": True}))

    await club.app.supplier.get(Learners).change(mei.id, won)
    home = (await club.dm(mei, "/start")).text
    assert home.count("✅") == 1
    assert "The guided game · skipped" in home
    assert "Easy · skipped\n✅ Beat 🤖 Normal" in home


async def test_help_names_the_contests_and_games_leads_back_to_one(club):
    mei = club.people[0]
    page = await club.dm(mei, "/help")
    assert all(command in page.text for command in ("/daily", "/challenge", "/cup"))
    assert "today's deal and the group's cup" in (await club.say(mei, "/help")).text
    await club.dm(mei, "/daily")
    for command in ("/review", "/export", "/stats", "/games"):
        assert "/new" not in (await club.dm(mei, command)).text
    await club.tap(mei, club.last_dm(mei), "My hand")
    assert club.last_dm(mei).text.startswith("Daily deal")
