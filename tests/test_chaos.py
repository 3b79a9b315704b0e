"""A short chaos run, and proof that each of its checks can fail."""

from dataclasses import replace
from random import Random

import pytest

from benchmarks import audit
from benchmarks.chaos import Chaos, Plan
from benchmarks.crowd import Party, seed_options
from tests.club import Club
from tg_bot.chat.state.stored import Stored
from tg_bot.playground import serve


async def test_deals_survive_kills_restarts_and_faults(tmp_path):
    plan = Plan(
        deals=4,
        tables=4,
        kills=1,
        redis_restarts=1,
        flood_groups=False,
        look_every=0.05,
        deal_seconds=300,
    )
    outcome = await Chaos(plan).run(tmp_path)
    assert outcome.problems == []
    assert outcome.counts["deals finished"] == plan.deals
    assert outcome.counts["bot kills"] == outcome.counts["Redis restarts"] == 1
    assert outcome.counts["moves accepted in groups"]
    assert outcome.counts["moves accepted in private"]


@pytest.fixture
async def played(tmp_path):
    """A party some turns into a deal with no faults, its game, and all that its group saw."""
    club = Club(tmp_path)
    async with serve(club.telegram) as url:
        await club.start(telegram_api_url=url)
        try:
            party = Party(club.telegram, Random(1))
            await seed_options(Stored(club.app.store), party.group.id)
            party.open_table()
            for _ in range(8):
                await club.wait(5)
                party.look()
            await club.wait(10)
            return (
                party,
                await audit.stored_game(club.app.store, party.group.id),
                club.telegram.published,
            )
        finally:
            await club.stop()


def complaint(found):
    [only] = found
    return only


async def test_the_audit_finds_moves_that_are_lost_doubled_or_unasked(played):
    party, game, _ = played
    table, attempts = game.table, party.attempts
    assert list(audit.wrong_moves(table, attempts)) == []
    rolled_back = replace(table, moves=table.moves[:-2])
    assert "was lost" in complaint(audit.wrong_moves(rolled_back, attempts))
    assert "accepted twice" in complaint(audit.wrong_moves(table, [*attempts, attempts[0]]))
    assert "by no tap" in complaint(audit.wrong_moves(table, attempts[1:]))
    attempts[0].tap.text = attempts[1].tap.text
    assert "was told as" in complaint(audit.wrong_moves(table, attempts))


async def test_the_audit_finds_leaks_stuck_games_and_stale_tables(played):
    party, game, published = played
    assert list(audit.leaks(game.table, published)) == []
    # This card is public by now, but was not when the deal was first shown.
    card = game.table.deal.board.moves[0].move.card
    dealt = next(shown for shown in published if "stock 24" in shown.text)
    leaky = replace(dealt, text=f"{dealt.text} {card.face}")
    assert "hidden cards" in complaint(audit.leaks(game.table, [leaky]))

    assert "stuck" in complaint(audit.stuck(game.table))

    [message] = party.tables
    assert list(audit.stale_tables(game, [message])) == []
    behind = replace(message, content=replace(message.content, text=dealt.text))
    assert "is stale" in complaint(audit.stale_tables(game, [behind]))
    assert "stray" in complaint(audit.stale_tables(game, [replace(behind, id=0), message]))
    assert "missing" in complaint(audit.stale_tables(game, []))
