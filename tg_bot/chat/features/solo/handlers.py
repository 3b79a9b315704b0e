"""Dealing a game against computers, and choosing them."""

from dataclasses import replace
from functools import partial

from engine.rules import PLAYER_COUNTS
from tg_bot.chat.context import Context
from tg_bot.chat.features.solo import screens
from tg_bot.chat.features.solo.actions import CoachedGame, Opponents
from tg_bot.chat.routes import handles
from tg_bot.chat.state.person import Person
from tg_bot.tables.options import Options
from tg_bot.tables.table import LEVELS, Table


async def begin(ctx: Context, *, giving_up: str = "") -> None:
    """Deal at once, against the opponents that were last chosen."""
    for old in await ctx.tables.records.tables_of(ctx.user):
        if old.kind == "solo" and old.live and _under_way(old) and old.deal_id != giving_up:
            await ctx.reply(screens.game_is_on(old), aside=True)
            return
    options = (await ctx.stored.chats.get(ctx.user)).options
    await ctx.send_hand(await ctx.tables.open_solo(ctx.caller, options, _chosen(ctx, options)))


def _chosen(ctx: Context, options: Options) -> list[str]:
    return [ctx.person.level] * screens.seated(ctx.person, options)


def _under_way(table: Table) -> bool:
    """Whether its one person has played a card."""
    return bool(table.sheet) or table.deal.board.turn > table.seat_of(table.opener)


def chose_others(ctx: Context, table: Table, options: Options) -> bool:
    """Whether this is the asker's game against computers, and they have chosen others since."""
    levels = [seat.computer for seat in table.seats if seat.user < 0]
    own = table.kind == "solo" and table.seats_user(ctx.user)
    return own and levels != _chosen(ctx, options)


@handles(CoachedGame, private=True)
async def coached_game(ctx: Context, action: CoachedGame) -> None:
    await ctx.stored.people.change(ctx.user, partial(replace, coach=True))
    await ctx.stored.chats.change(
        ctx.user, lambda chat: replace(chat, options=replace(chat.options, hints=True))
    )
    await begin(ctx)


@handles(Opponents, private=True)
async def opponents(ctx: Context, action: Opponents) -> None:
    def choose(person: Person) -> Person:
        count = action.count if action.count + 1 in PLAYER_COUNTS else person.opponents
        level = action.level if action.level in LEVELS else person.level
        coach = person.coach if action.coach < 0 else bool(action.coach)
        return replace(person, opponents=count, level=level, coach=coach)

    person = await ctx.stored.people.change(ctx.user, choose)
    playing = [
        t for t in await ctx.tables.records.tables_of(ctx.user) if t.kind == "solo" and t.live
    ]
    options = (await ctx.stored.chats.get(ctx.user)).options
    hints = (playing[-1].options if playing else options).hints
    screen = screens.opponents(person, options, hints=hints)
    await (ctx.post(screen) if action == Opponents() else ctx.reply(screen))
