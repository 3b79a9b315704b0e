"""Greetings, help, the rules and the record."""

from engine import Rules
from engine.rules import PLAYER_COUNTS
from tg_bot.actions import Help, RulesAside, RulesPage, ShowRecord, Start
from tg_bot.errors import Refusal
from tg_bot.handlers.context import Context
from tg_bot.screen import Secret
from tg_bot.screens import info
from tutor.language import _


async def start(ctx: Context, action: Start) -> None:
    await ctx.show(
        info.welcome(ctx.messenger.bot.username) if ctx.place.private else info.greeting()
    )


async def show_help(ctx: Context, action: Help) -> None:
    await ctx.show(info.help_screen(ctx.messenger.bot.username, private=ctx.place.private))


async def rules_page(ctx: Context, action: RulesPage) -> None:
    await ctx.show(info.rules_page(await _rules(ctx, action.players), action.page))


async def rules_aside(ctx: Context, action: RulesAside) -> None:
    await ctx.confide(Secret(info.rules_page(await _rules(ctx, action.players), 0)), action)


async def record(ctx: Context, action: ShowRecord) -> None:
    table = (await ctx.rooms.get(ctx.place)).last_finished
    if table is None:
        raise Refusal(_("No deal has been finished here yet. Send /new to play one."))
    await ctx.post(info.record(table.deal))


async def _rules(ctx: Context, players: int) -> Rules:
    table = (await ctx.rooms.get(ctx.place)).table
    if players not in PLAYER_COUNTS:
        players = max(2, len(table.seats)) if table else 2
    return Rules(players)
