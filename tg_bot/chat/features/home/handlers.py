"""Showing the home screen, and acting on it."""

from dataclasses import replace
from functools import partial

from tg_bot.chat.context import Context
from tg_bot.chat.features.home import screens
from tg_bot.chat.features.home.actions import Challenge, Home, Remind
from tg_bot.chat.features.review.handlers import review_lately
from tg_bot.chat.features.solo import handlers as solo
from tg_bot.chat.features.welcome.actions import Start
from tg_bot.chat.features.welcome.screens import greeting
from tg_bot.chat.menus import menu
from tg_bot.chat.routes import Command, handles
from tg_bot.chat.state.daily_puzzle import DailyPuzzle
from tg_bot.storage.store import DAY
from tg_bot.tables.table import LEVELS
from tutor.wording.language import N_, _


@handles(Start, Command("start", N_("Welcome"), 200, "in private"))
async def start(ctx: Context, action: Start) -> None:
    if not ctx.place.private:
        await ctx.reply(greeting())
        return
    if ctx.language == "zh-Hans":  # the shared Chinese menu is Traditional
        ctx.chores.append(
            partial(ctx.messenger.set_menu, ctx.user, menu(ctx.language, private=True))
        )
    await _show(ctx)


@handles(Home, private=True)
async def home(ctx: Context, action: Home) -> None:
    await _show(ctx, aside=True)


@handles(Challenge, private=True)
async def challenge(ctx: Context, action: Challenge) -> None:
    if action.level in LEVELS:
        chosen = partial(replace, level=action.level, opponents=1)
        ctx.person = await ctx.stored.people.change(ctx.user, chosen)
    await solo.begin(ctx)


@handles(Remind, private=True)
async def remind(ctx: Context, action: Remind) -> None:
    wish = DailyPuzzle(ctx.user, ctx.now + DAY, ctx.now) if action.wanted else DailyPuzzle(ctx.user)
    await ctx.stored.daily_puzzles.change(ctx.user, lambda _: wish)
    if action.wanted:
        ctx.toast = _("I will send you a puzzle at this time each day.")
    else:
        ctx.toast = _("I will send no more daily puzzles.")
    if action.from_home:
        await _show(ctx)


async def _show(ctx: Context, *, aside: bool = False) -> None:
    learner, daily = await ctx.learners.get(ctx.user), await ctx.stored.daily_puzzles.get(ctx.user)
    await ctx.reply(
        screens.home(learner, ctx.username, ctx.now, reminded=bool(daily.due)), aside=aside
    )
    # Drills come from reviews, so look over what they have played since, once they are answered.
    ctx.chores.append(partial(review_lately, ctx, 2))
