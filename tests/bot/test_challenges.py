import re
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from tests.club import card_buttons, labels, link_in
from tg_bot.chat.actions.contests import ChallengeBack, ChallengeOnDeal, SideBySide
from tg_bot.contests.challenge import StoredChallenges
from tg_bot.contests.challenges import Challenges
from tg_bot.hosting.clock import DAY
from tg_bot.people import People
from tg_bot.results.learner import Learners
from tg_bot.tables import Caller, Roster, Tables
from tutor.teaching.tutorial import Tutorial

pytestmark = pytest.mark.usefixtures("text_only")


def dms(club, user, text):
    return [m for m in club.seen(user, club.telegram.private(user)) if text in m.text]


def key_of(link):
    return link.rpartition("_")[2]


async def finish(club, user, *, last_card=False):
    """Plays their newest deal, always with the first move or the last. Returns the decided deal."""
    tables = club.app.supplier.get(Tables)
    table = [t for t in await club.app.supplier.get(Roster).seating(user.id) if t.playing][-1]
    while table.playing:
        if table.to_play.computer:
            await club.wait(5)
            table = await tables.get(table.id)
        else:
            choice = (len(table.deal.moves) - 1) * last_card
            table = await tables.play(Caller(user.id), table.deal_id, table.step, choice)
    await club.wait(10)
    return table.result


async def forge(club, user, action):
    """Taps a button that the bot never drew."""
    message = await club.dm(user, "/start")
    return await club.tap(user, message, replace(message.buttons[0], data=str(action)))


async def forget(club, user):
    question = await club.dm(user, "/forget")
    await club.tap(user, question, question.buttons[-1])


async def test_a_friend_plays_a_finished_deal_and_both_are_told(club):
    mei, jon, ane = club.people[:3]
    await club.dm(mei, "/new")
    first = await finish(club, mei)
    assert len(club.last_dm(mei).buttons) == 4
    await club.tap(mei, club.last_dm(mei), "Challenge")
    link = link_in(club.last_dm(mei))
    assert link_in(await club.dm(mei, "/challenge")) == link
    assert "Play" not in labels(club.last_dm(mei))
    await club.app.supplier.get(People).change(mei.id, lambda p: replace(p, language="es"))

    await club.tap(jon, await club.follow(jon, link), "Play")
    assert "finished yourself" in (await forge(club, jon, SideBySide(0, first.id, first.id))).text
    assert "cannot be a challenge" in (await forge(club, jon, ChallengeOnDeal(first.id))).text
    second = await finish(club, jon, last_card=True)
    assert (second.deck, second.salt) == (first.deck, first.salt)
    ours, theirs = second.people[0].score, first.people[0].score
    assert ours != theirs
    await club.restart()
    [told], [told_mei] = dms(club, jon, "the challenge"), dms(club, mei, "el desafío")
    score = f"{max(ours, theirs)}–{min(ours, theirs)}"
    assert score in told.text
    assert score in told_mei.text
    assert ("You win" in told.text) == (ours > theirs)
    tally = "you lead 1–0" if ours > theirs else "you trail 0–1"
    assert f"Challenges\nMei: {tally}" in (await club.dm(jon, "/games")).text
    assert "finished yourself" in (await forge(club, ane, SideBySide(0, second.id, first.id))).text

    await club.tap(jon, told, "Side by side")
    both = club.last_dm(jon)
    opening = both.text
    assert "part here" in opening
    assert opening.count("Hand:") == 2
    assert re.findall(r"(\d+) at the end", opening) == [str(ours), str(theirs)]
    await club.tap(jon, both, "Next ›")
    assert "part here" not in both.text
    await club.tap(jon, both, "‹ Back")
    assert both.text == opening
    await club.set_options(club.telegram.private(jon), picture=True)
    await club.tap(jon, told, "Side by side")
    width, height = Image.open(BytesIO(club.last_dm(jon).photo)).size
    assert height > width

    friend = second.people[0].person
    assert "cannot find" in (await forge(club, ane, ChallengeBack(friend, key_of(link)))).text
    await club.tap(jon, told, "Challenge back")
    assert card_buttons(club.last_dm(jon))
    await club.tap(jon, told, "Challenge back")
    assert len(dms(club, mei, "Jon te desafía")) == 1

    await forget(club, mei)
    assert "had your try" in (await club.follow(mei, link)).text
    assert "Mei" not in (await club.follow(jon, link)).text
    assert "erased" in (await club.tap(jon, told, "Side by side")).text


async def test_a_set_goes_on_by_one_tap_and_is_decided_at_the_close(club):
    mei, jon = club.people[:2]
    offer = await club.dm(mei, "/challenge")
    single = link_in(offer)
    await club.tap(mei, offer, "🆕 3 deals")
    link = link_in(offer)
    assert link_in(await club.dm(mei, "/challenge")) == single != link
    await club.tap(jon, await club.follow(jon, link), "Play")
    deal = await finish(club, jon)
    assert not deal.can_be_set
    assert "Side by side" not in labels(club.last_dm(jon))
    await club.tap(jon, club.last_dm(jon), "Next deal")
    assert "deal 2 of 3" in club.last_dm(jon).text
    assert "To the challenge" in labels(await club.dm(mei, "/start"))[0]
    assert not dms(club, mei, "the challenge against")

    await club.wait(8 * DAY, step=4 * DAY)
    score = deal.people[0].score
    assert len(dms(club, mei, f"Jon wins the challenge against you, {score}–0")) == 1
    [told] = dms(club, jon, f"You win the challenge against Mei, {score}–0")
    assert "scores nothing" in told.text
    closed = await club.follow(club.people[2], link)
    assert "has closed" in closed.text
    assert "Play" not in labels(closed)

    # As if the job had died before it could note what it had done.
    stored = club.app.supplier.get(StoredChallenges)
    await stored.change(key_of(link), lambda old: replace(old, settled=()))
    await club.wait(5)
    assert len(dms(club, mei, "wins the challenge")) == 1
    assert "Mei: you lead 1–0" in (await club.dm(jon, "/games")).text


async def test_a_newcomer_learns_first_and_is_brought_back(club):
    mei, jon = club.people[:2]
    invitation = await club.follow(jon, link_in(await club.dm(mei, "/challenge")))
    assert labels(invitation) == ["Learn to play", "Play"]
    assert labels(await club.dm(jon, "/start"))[0] == "⚔️ To the challenge"
    tutorial = Tutorial()
    while not tutorial.over:
        before = tutorial
        move = tutorial.choices and ((tutorial.step and tutorial.wanted) or tutorial.choices[0])
        tutorial = tutorial.play(move) if move else tutorial.go_on()
    await club.app.supplier.get(Learners).change(jon.id, lambda old: replace(old, tutorial=before))
    await club.tap(jon, invitation, "Learn to play")
    await club.tap(jon, invitation, invitation.buttons[0])
    await club.tap(jon, invitation, "⚔️ To the challenge")
    assert labels(club.last_dm(jon)) == ["Play"]


async def test_twelve_share_a_board_and_forgetting_earns_no_second_try(club):
    mei, jon, ane = club.people[:3]
    link = link_in(await club.dm(mei, "/challenge"))
    await club.tap(jon, await club.follow(jon, link), "Play")
    for user in range(1, 11):
        await club.app.supplier.get(Challenges).play(Caller(user, f"P{user}"), key_of(link))
    assert "is full" in (await club.follow(ane, link)).text
    assert "Play" in labels(await club.follow(mei, link))
    await forget(club, jon)
    assert "had your try" in (await club.follow(jon, link)).text
    assert "Play" in labels(await club.follow(ane, link))
    assert "cannot find" in (await club.follow(ane, link + "0")).text
    assert "private chat" in (await club.say(ane, "/challenge")).text


async def test_a_deal_with_help_is_not_offered(club):
    mei = club.people[0]
    await club.dm(mei, "/new")
    await club.dm(mei, "/hint")
    deal = await finish(club, mei)
    assert "Challenge" not in labels(club.last_dm(mei))
    assert "Play" in labels(await club.dm(mei, "/challenge"))
    unaided = replace(deal, helped=())
    assert unaided.can_be_set
    assert not replace(unaided, upgraded=True).can_be_set
    assert not replace(unaided, kind="practice").can_be_set


async def test_the_daily_deal_is_compared_with_the_tutors_game(club):
    mei = club.people[0]
    await club.dm(mei, "/daily")
    await finish(club, mei)
    result = club.last_dm(mei)
    await club.tap(mei, result, "Side by side")
    score = re.search(r"tutor scores (\d+)", result.text)[1]
    assert re.search(rf"Tutor · \d+ so far, {score} at the end", club.last_dm(mei).text)


async def test_the_challenger_may_finish_last_and_a_set_is_compared_deal_by_deal(club):
    mei, jon = club.people[:2]
    offer = await club.dm(mei, "/challenge")
    await club.tap(mei, offer, "🆕 3 deals")
    for user, start in ((jon, await club.follow(jon, link_in(offer))), (mei, offer)):
        await club.tap(user, start, "Play")
        for number in range(3):
            assert not dms(club, jon, "is a draw")
            await finish(club, user)
            [result] = dms(club, user, f"deal {number + 1} of 3")
            assert len(result.text.splitlines()) <= 10
            assert len(result.buttons) <= 4
            if number < 2:
                await club.tap(user, result, "Next deal")
    [told], [_] = dms(club, mei, "with Jon is a draw"), dms(club, jon, "with Mei is a draw")
    assert "Jon: level at 0–0" in (await club.dm(mei, "/games")).text

    await club.tap(mei, told, "Side by side")
    both = club.last_dm(mei)
    for number in (2, 3):
        await club.tap(mei, both, "Following deal")
        assert f"deal {number} of 3\nThe two games are the same" in both.text
    assert labels(both) == ["·", "Next ›"]

    await club.tap(mei, told, "Challenge back")
    assert dms(club, mei, "deal 1 of 3")[-1] == club.hand(mei)
    assert "3 deals\nMei challenges you" in club.last_dm(jon).text
