"""Standings and personal records."""

from tg_bot.chat.actions.menus import OwnStats, Stats
from tg_bot.chat.features.stats import screens
from tg_bot.chat.flows import Asker, Replies, TapAnswer
from tg_bot.chat.routes import handles
from tg_bot.results.learner import Learners
from tg_bot.results.reviews import Reviews
from tg_bot.results.standings import GroupStandings

GRADED_AT_ONCE = 5


@handles(Stats, cost=4)
async def stats(
    asker: Asker,
    groups: GroupStandings,
    learners: Learners,
    reviews: Reviews,
    replies: Replies,
    answer: TapAnswer,
) -> None:
    if asker.about.private:
        await own_stats(asker, learners, reviews, replies, answer)
    else:
        standings = await groups.get(asker.about.chat)
        await replies.show(screens.standings(standings), aside=True)


@handles(OwnStats, cost=4, private=True)
async def own_stats(
    asker: Asker, learners: Learners, reviews: Reviews, replies: Replies, answer: TapAnswer
) -> None:
    await answer.send()
    await reviews.review_latest(asker.user, GRADED_AT_ONCE)
    await replies.post(screens.own_record(await learners.get(asker.user)))
