"""Greetings, help, the rules and the record."""

from functools import partial

from engine import Rules
from engine.rules import PLAYER_COUNTS
from tg_bot.actions import (
    Help,
    More,
    RulesAside,
    RulesPage,
    ShowRecord,
    Start,
    read_house,
    write_house,
)
from tg_bot.chat.screen import Secret
from tg_bot.errors import Refusal
from tg_bot.handlers.context import Context
from tg_bot.screens import info
from tutor.wording.language import _


async def start(ctx: Context, action: Start) -> None:
    if ctx.place.private and ctx.language == "zh-Hans":  # the shared Chinese menu is Traditional
        ctx.chores.append(partial(ctx.messenger.set_menu, ctx.user, ctx.language))
    await ctx.show(
        info.welcome(ctx.messenger.bot.username) if ctx.place.private else info.greeting()
    )


async def show_help(ctx: Context, action: Help) -> None:
    await ctx.show(info.help_screen(ctx.messenger.bot.username, private=ctx.place.private))


async def more(ctx: Context, action: More) -> None:
    await ctx.post(info.more(private=ctx.place.private))


async def rules_page(ctx: Context, action: RulesPage) -> None:
    await ctx.show(info.rules_page(await _rules(ctx, action), action.page))


async def rules_aside(ctx: Context, action: RulesAside) -> None:
    await ctx.confide(Secret(info.rules_page(await _rules(ctx, action), 0)), action)


async def record(ctx: Context, action: ShowRecord) -> None:
    table = (await ctx.rooms.get(ctx.place)).last_finished
    if table is None:
        raise Refusal(_("No deal has been finished here yet. Send /new to play one."))
    await ctx.post(info.record(table))


async def _rules(ctx: Context, action: RulesPage | RulesAside) -> Rules:
    """Those that a button names, or else those in force here."""
    table = (await ctx.rooms.get(ctx.place)).table
    players = action.players
    if players not in PLAYER_COUNTS:
        players = max(2, len(table.seats)) if table else 2
    options = (
        table.options if table and table.live else (await ctx.chats.get(ctx.place.chat)).options
    )
    # A button that only changes the player count may be in a chat where that changes a rule.
    if not action.house or any(
        action.house == write_house(options.house_for(n)) for n in PLAYER_COUNTS
    ):
        return Rules(players, options.house_for(players))
    return Rules(players, read_house(action.house))
