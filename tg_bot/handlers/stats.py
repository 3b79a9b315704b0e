"""Standings and personal records."""

from tg_bot.actions import OwnStats, Stats
from tg_bot.handlers.context import Context, in_private
from tg_bot.handlers.reviews import reviewed
from tg_bot.screens import stats as screens

# Grading costs far more than playing, so it waits until someone asks, and then does this many.
GRADED_AT_ONCE = 5


async def stats(ctx: Context, action: Stats) -> None:
    if ctx.place.private:
        await own_stats(ctx, OwnStats())
    else:
        await ctx.post(screens.standings(await ctx.chats.get(ctx.place.chat)))


@in_private
async def own_stats(ctx: Context, action: OwnStats) -> None:
    await ctx.answer()
    deals = (await ctx.learners.get(ctx.user)).deals
    for played in [each for each in deals if not each.reviewed][-GRADED_AT_ONCE:]:
        await reviewed(ctx, played)
    await ctx.post(screens.own_record(await ctx.learners.get(ctx.user)))
