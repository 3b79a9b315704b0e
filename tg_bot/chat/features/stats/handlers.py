"""Standings and personal records."""

from dataclasses import dataclass

from tg_bot.chat.actions.contests import CupWinners
from tg_bot.chat.actions.results import Board, OwnStats, Stats
from tg_bot.chat.features.stats import screens
from tg_bot.chat.flows import Asker, Here, Replies, TapAnswer
from tg_bot.chat.routes import handles
from tg_bot.chat.screen import Screen
from tg_bot.contests.cups import Cups
from tg_bot.results.learner import Learners
from tg_bot.results.rankings import Rankings
from tg_bot.results.reviews import GRADED_AT_ONCE, Reviews


@dataclass(frozen=True)
class Boards:
    asker: Asker
    here: Here
    rankings: Rankings
    cups: Cups

    async def this_week(self) -> Screen:
        chat, today = await self.here.chat(), await self.here.today()
        rows = await self.rankings.week(chat, today)
        champions = await self.rankings.champions(chat, today)
        cups, _more = await self.cups.honours(chat.results_id, 0, 1)
        return screens.this_week(rows, self.asker.person.id, champions, cups)

    async def all_time(self) -> Screen:
        rows = await self.rankings.all_time(await self.here.chat())
        return screens.all_time(rows, self.asker.person.id)


@handles(Stats, cost=4)
@handles(OwnStats, cost=4, private=True)
async def stats(
    asker: Asker,
    boards: Boards,
    learners: Learners,
    reviews: Reviews,
    answer: TapAnswer,
    replies: Replies,
) -> None:
    if not asker.about.private:
        await replies.show(await boards.this_week(), aside=True)
        return
    await answer.send()
    await reviews.review_latest(asker.person, GRADED_AT_ONCE)
    await replies.post(screens.own_record(await learners.get(asker.user)))


@handles(Board, cost=2)
async def board(action: Board, boards: Boards, replies: Replies) -> None:
    await replies.show(await (boards.all_time() if action.all_time else boards.this_week()))


@handles(CupWinners, cost=2)
async def cup_winners(action: CupWinners, here: Here, cups: Cups, replies: Replies) -> None:
    group, page = (await here.chat()).results_id, max(action.page, 0)
    honours, more = await cups.honours(group, page * screens.CUPS_SHOWN, screens.CUPS_SHOWN)
    await replies.show(screens.cup_winners(honours, page, more=more))
