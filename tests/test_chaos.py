"""A short chaos run, and proof that each of its checks can fail."""

from copy import copy
from dataclasses import replace
from functools import reduce
from random import Random

import pytest

from engine import Deal
from harness.chaos import audit
from harness.chaos.run import Chaos, Plan
from harness.chaos.witness import Witness
from harness.crowd import Friends, Party, card_buttons, turn_in
from harness.store import read_deal, set_options
from tests import club as clubs
from tg_bot.playground import LostReply, serve


async def test_deals_survive_kills_restarts_and_faults(tmp_path):
    plan = Plan(
        deals=4,
        tables=4,
        kills=1,
        redis_restarts=1,
        outages=(1,),
        fault_rate=0.005,
        turn_limits=(0,),
        scale=0.05,
        deal_seconds=300,
    )
    outcome = await Chaos(plan).run(tmp_path)
    assert outcome.problems == []
    assert outcome.counts["deals finished"] == plan.deals
    for blow in ("bot kills", "Redis restarts", "outages"):
        assert outcome.counts[blow] == 1
    assert outcome.counts["moves accepted in groups"]
    assert outcome.counts["moves accepted in private"]
    assert outcome.counts["pictures read in public"]
    assert outcome.counts["pictures read for one player"]


@pytest.fixture
async def club(tmp_path, monkeypatch):
    monkeypatch.setattr(clubs, "Telegram", Witness)
    club = clubs.Club(tmp_path)
    async with serve(club.telegram) as url:
        await club.start(telegram_api_url=url)
        yield club
        await club.stop()


async def gather(club, kind=Party, **options):
    party = kind(club.telegram, Random(1))
    await set_options(club.app.store, party.home.id, **options)
    party.open_table()
    return party


async def play(club, party, turns=24):
    """Returns the stored table once it has reached that turn."""
    for _ in range(100):
        await club.wait(5)
        table = await read_deal(club.app.store, party)
        if table and table.deal.board.turn >= turns:
            await club.wait(10)
            return table
        party.look()
    raise AssertionError("the game is stuck")


def complaint(found):
    [only] = found
    return only


async def test_the_audit_finds_moves_that_are_lost_doubled_or_unasked(club):
    party = await gather(club)
    table, attempts = await play(club, party, 4), party.attempts
    assert "stuck" in complaint(audit.stuck(table))
    assert list(audit.wrong_moves(table, attempts)) == []
    start = Deal.start(table.deal.rules, table.deal.deck)
    moves = [moved.move for moved in table.deal.board.moves]
    rolled_back = replace(table, deal=reduce(Deal.play, moves[:-2], start))
    assert "was lost" in complaint(audit.wrong_moves(rolled_back, attempts))
    assert "was lost" in complaint(audit.wrong_moves(replace(table, stood_in=(1,)), attempts))
    assert "accepted twice" in complaint(audit.wrong_moves(table, [*attempts, attempts[0]]))
    assert "by no tap" in complaint(audit.wrong_moves(table, attempts[1:]))
    attempts[0].tap.text = attempts[1].tap.text
    assert "was told as" in complaint(audit.wrong_moves(table, attempts))


async def test_the_audit_excuses_only_a_turn_that_was_slept_through(club):
    party = await gather(club, turn_seconds=30)
    party.opener.naps_from = 0
    table = await play(club, party, 4)
    assert list(audit.lost_turns(table, party.slept)) == []
    seen = club.telegram.sights[party.group], club.telegram.all_taps[party.group]
    lost = complaint(audit.lost_turns(table, (), *seen))
    assert all(part in lost for part in ("by a computer", "Play soon", "Your turn"))


async def test_the_audit_finds_leaks_in_words_and_in_pictures(club):
    party = await gather(club)
    table, sights = await play(club, party, 4), club.telegram.sights[party.group]

    def leaks(*sights):
        return list(audit.leaks(table, party.attempts, sights))

    assert leaks(*sights) == []
    dealt = [sight for sight in sights if turn_in(sight.text) == 0]
    public, hand, other = {sight.viewer: sight for sight in dealt}.values()
    # This card is public by now, but was not when the deal was first shown.
    card = table.deal.board.moves[0].move.card.face
    assert "named the hidden" in complaint(leaks(replace(public, text=f"{public.text} {card}")))
    assert "named the hidden" in complaint(leaks(replace(public, text="No stock", buttons=card)))
    assert "named the hidden" in complaint(leaks(replace(hand, buttons=other.buttons)))
    assert "pictured the hidden" in complaint(leaks(replace(public, pictured=hand.pictured)))
    assert "pictured the hidden" in complaint(leaks(replace(hand, pictured=other.pictured)))
    assert "picture without" in complaint(leaks(replace(hand, pictured=public.pictured)))


@pytest.mark.parametrize("kind", [Party, Friends])
async def test_the_audit_finds_hands_and_tables_that_do_not_end_true(club, kind):
    party = await gather(club, kind, pictures=False)
    await play(club, party, 4)
    frozen = [copy(message) for message in party.messages if turn_in(message.text) > 0]
    table = await play(club, party)

    def untrue(*messages):
        return list(audit.untrue_endings(table, audit.Remains.of(table, messages)))

    assert untrue(*party.messages) == []
    assert "result is missing" in untrue()[0]
    assert len(frozen) == len(party.players) + (kind is Party)
    for message in frozen:
        assert "is stale" in complaint(untrue(*party.messages, message))


async def test_the_audit_taps_a_stray_hand_and_finds_if_it_stays(club):
    party = await gather(club, Friends)
    await play(club, party, 1)
    club.telegram.fail("sendPhoto", LostReply())
    club.telegram.fail("editMessageReplyMarkup", 400, times=None)  # so the bot cannot find it
    await club.dm(party.opener.user, "/hand")
    await club.wait(10)
    table = await play(club, party)
    [stray] = audit.Remains.of(table, party.messages).strays
    assert card_buttons(stray)
    assert "stayed when tapped" in complaint(audit.lasting_strays([stray]))
    audit.tap_stray(club.telegram, stray)
    await club.settle()
    assert stray not in party.messages
    assert list(audit.lasting_strays([stray])) == []
