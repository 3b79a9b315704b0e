"""Standings and personal records."""

from tg_bot.chat.context import Context
from tg_bot.chat.features.review.handlers import review_lately
from tg_bot.chat.features.stats import screens
from tg_bot.chat.features.stats.actions import OwnStats, Stats
from tg_bot.chat.routes import Command, handles
from tutor.wording.language import N_

GRADED_AT_ONCE = 5


@handles(Stats, Command("stats", N_("Standings and my record"), 150), cost=4)
async def stats(ctx: Context, action: Stats) -> None:
    if ctx.about.private:
        await own_stats(ctx, OwnStats())
    else:
        standings = await ctx.tables.records.standings.get(ctx.about.chat)
        await ctx.reply(screens.standings(standings), aside=True)


@handles(OwnStats, cost=4, private=True)
async def own_stats(ctx: Context, action: OwnStats) -> None:
    await ctx.answer()
    await review_lately(ctx, GRADED_AT_ONCE)
    await ctx.post(screens.own_record(await ctx.learners.get(ctx.user)))
