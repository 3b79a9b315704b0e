"""Standings and personal records."""

from contextlib import suppress

from tg_bot.chat.context import Context
from tg_bot.chat.features.review.handlers import reviewed
from tg_bot.chat.features.stats import screens
from tg_bot.chat.features.stats.actions import OwnStats, Stats
from tg_bot.chat.routes import Command, handles
from tg_bot.errors import Refusal
from tutor.wording.language import N_

# Grading costs far more than playing, so it waits until someone asks, and then does this many.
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
    deals = (await ctx.learners.get(ctx.user)).deals
    for played in [each for each in deals if not each.reviewed][-GRADED_AT_ONCE:]:
        with suppress(Refusal):  # a damaged deal
            await reviewed(ctx, played)
    await ctx.post(screens.own_record(await ctx.learners.get(ctx.user)))
