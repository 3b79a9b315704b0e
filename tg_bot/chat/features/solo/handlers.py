"""Dealing a game against computers, and choosing them."""

from dataclasses import replace
from functools import partial

from tg_bot.chat.context import Context
from tg_bot.chat.features.solo import screens
from tg_bot.chat.features.solo.actions import CoachedGame, Opponents
from tg_bot.chat.routes import handles
from tg_bot.chat.state.person import Person
from tg_bot.tables.table import LEVELS, SEATS, Table


async def begin(ctx: Context, *, over_again: bool = False) -> None:
    """Deal at once, against the opponents that were last chosen."""
    for old in await ctx.tables.records.tables_of(ctx.user):
        if old.kind == "solo" and old.live and _under_way(old) and not over_again:
            await ctx.reply(screens.game_is_on(old), aside=True)
            return
    options = (await ctx.stored.chats.get(ctx.user)).options
    levels = [ctx.person.level] * ctx.person.opponents
    await ctx.send_hand(await ctx.tables.open_solo(ctx.caller, options, levels))


def _under_way(table: Table) -> bool:
    return bool(table.sheet) or table.deal.board.turn >= len(table.seats)


@handles(CoachedGame, private=True)
async def coached_game(ctx: Context, action: CoachedGame) -> None:
    await ctx.stored.people.change(ctx.user, partial(replace, coach=True))
    await begin(ctx)


@handles(Opponents, private=True)
async def opponents(ctx: Context, action: Opponents) -> None:
    def choose(person: Person) -> Person:
        count = action.count if 0 < action.count < SEATS else person.opponents
        level = action.level if action.level in LEVELS else person.level
        coach = person.coach if action.coach < 0 else bool(action.coach)
        return replace(person, opponents=count, level=level, coach=coach)

    screen = screens.opponents(await ctx.stored.people.change(ctx.user, choose))
    await (ctx.post(screen) if action == Opponents() else ctx.reply(screen))
