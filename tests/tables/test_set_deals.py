"""Set deals give everyone the same game, and counting them survives a crash at any write."""

import os
import subprocess
import sys
from dataclasses import replace
from datetime import date
from itertools import count
from unittest import mock

import pytest

from engine import HouseRules
from tg_bot.contests.boards import REMEMBERED
from tg_bot.contests.contestants import Contestants
from tg_bot.contests.daily import Daily
from tg_bot.contests.decks import Decks
from tg_bot.contests.notices import Notices
from tg_bot.contests.scoring import Scorer
from tg_bot.people import Chat, People
from tg_bot.searches import computers_move
from tg_bot.tables import Caller

GROUP = -5
ELSEWHERE = """
import sys
from engine import Deal, Rules, parse_cards
from tg_bot.searches import played_out
deck, salt, *levels = sys.argv[1:]
deal = played_out(Deal.start(Rules(2), parse_cards(deck)), tuple(levels), salt)
print(*(moved.move for moved in deal.board.moves))
"""


@pytest.fixture
def scorer(house):
    return house.supplier(house.store).given({Notices: mock.AsyncMock()}).get(Scorer)


async def play(house, daily: Daily, user, level):
    """Play today's deal as a computer of `level` would."""
    caller = Caller(user, f"Player {user}")
    table = await house.wait(await daily.play(caller), 0)
    while table.playing:
        deal = table.deal
        move = computers_move(level, deal.view(deal.board.seat), table.current.salt)
        await house.tables.play(caller, table.deal_id, table.step, deal.moves.index(move))
        await house.wait(table, 0)
        table = await house.wait(table, 5)
    return table.result


async def test_playing_as_the_tutor_does_gives_the_tutors_game(house, scorer):
    deal = await play(house, scorer.daily, 1, "expert")
    await scorer.count(deal)
    assert (await scorer.outcome(deal)).tutors == deal.deal


async def test_another_process_gives_the_same_answers(house, scorer):
    deal = await play(house, scorer.daily, 1, "noisy")
    levels = [seat.computer or "noisy" for seat in deal.seats]
    command = [sys.executable, "-c", ELSEWHERE, deal.deck, deal.salt, *levels]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": "11"}, text=True)  # noqa: ASYNC221
    assert printed.split() == " ".join(deal.moves).split()


async def test_a_deck_is_drawn_only_if_sensible_players_differ_on_it(house):
    decks = house.get(Decks)
    for _ in range(5):
        deal = await decks.draw(HouseRules())
        games = [await decks.played_by(level, deal) for level in ("greedy", "counter")]
        assert abs(games[0].board.scores[deal.seat] - games[1].board.scores[deal.seat]) >= 10


class Crash(Exception):
    pass


async def crashes_at(write, store, step):
    """Run `step`, cut short before that write, and then again. False if it has fewer writes."""
    writes, swap = count(), store.swap

    async def dying(*given, **named):
        if next(writes) == write:
            raise Crash
        return await swap(*given, **named)

    try:
        with mock.patch.object(store, "swap", dying):
            await step()
    except Crash:
        return True
    finally:
        await step()
    return False


async def test_a_crash_between_any_two_writes_counts_a_try_once(house, scorer):
    daily = scorer.daily
    for user in count(1):
        deal = await play(house, daily, user, "greedy")
        await daily.enter_group(deal.people[0].person, GROUP)
        crashed = await crashes_at(user - 1, house.store, lambda deal=deal: scorer.count(deal))
        board = await daily.board(Chat(GROUP), 10)
        assert (await scorer.outcome(deal)).place == (1, user)
        assert [row.score for row in board.today + board.week] == [deal.people[0].score] * 2 * user
        if not crashed:
            break
    assert user == 5


async def test_a_try_counts_once_however_many_finish_before_its_retry(house, scorer):
    deal, others = await play(house, scorer.daily, 1, "greedy"), REMEMBERED + 10
    with mock.patch.object(Contestants, "change", side_effect=Crash), pytest.raises(Crash):
        await scorer.count(deal)
    for user in range(2, 2 + others):
        person = await house.get(People).enrolled(user, f"Player {user}")
        await scorer.count(replace(deal, seats=(replace(deal.people[0], person=person.id),)))
    await scorer.count(deal)
    assert (await scorer.outcome(deal)).place == (1, 1 + others)
    spread = await scorer.daily.spreads.get(date.fromisoformat(deal.contest.id))
    assert len(spread.latest) < others


@pytest.mark.parametrize("write", range(3))
async def test_a_crash_does_not_keep_a_groups_player_off_its_board(house, scorer, write):
    await scorer.count(await play(house, scorer.daily, 1, "greedy"))
    deal = (await house.play(await house.dealt(), 24)).result
    assert await crashes_at(write, house.store, lambda: scorer.count(deal))
    board = await scorer.daily.board(Chat(GROUP), 10)
    assert [row.name for row in board.today + board.week] == ["Mei", "Mei"]
