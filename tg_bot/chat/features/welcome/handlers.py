"""Greetings, help, the rules and the record."""

from engine import GameError, Rules
from tg_bot.chat.context import Context
from tg_bot.chat.features.welcome import screens
from tg_bot.chat.features.welcome.actions import (
    Help,
    RulesAside,
    RulesPage,
    ShowRecord,
    read_house,
)
from tg_bot.chat.routes import Command, handles
from tg_bot.errors import Refusal
from tg_bot.tables.table import Table
from tutor.wording.language import N_


@handles(Help, Command("help", N_("How to use this bot"), 190))
async def show_help(ctx: Context, action: Help) -> None:
    await ctx.reply(screens.help_screen(ctx.username, private=ctx.about.private))


@handles(RulesPage, Command("rules", N_("The rules, briefly"), 70))
async def rules_page(ctx: Context, action: RulesPage) -> None:
    await ctx.reply(
        screens.rules_page(await _rules(ctx, action), action.page, closable=bool(ctx.request.tap))
    )


@handles(RulesAside)
async def rules_aside(ctx: Context, action: RulesAside) -> None:
    await ctx.reply_privately(
        screens.rules_page(await _rules(ctx, action), 0, closable=True), aside=True
    )


# Translators: describes /record, which lists every card and move of the last finished game.
@handles(ShowRecord, Command("record", N_("The last deal, card by card"), 120))
async def record(ctx: Context, action: ShowRecord) -> None:
    if not (json := (await ctx.stored.rooms.get(ctx.about)).record):
        raise Refusal(N_("No deal has been finished here yet. Send /new to play one."))
    await ctx.reply(screens.record(json), aside=True)


async def _rules(ctx: Context, action: RulesPage | RulesAside) -> Rules:
    """Those that a button names, or else those in force here."""
    if ctx.about.private:
        own = await ctx.tables.records.tables_of(ctx.user)
        table = next((each for each in reversed(own) if not each.group), Table(""))
    else:
        table = await ctx.table_here()
    options = table.options if table.live else (await ctx.stored.chats.get(ctx.about.chat)).options
    try:
        house = read_house(action.house) if action.house else options.house
    except GameError:
        raise Refusal(N_("That button no longer works. Send /help to see what does.")) from None
    wanted = action.players or len(table.seats)
    return Rules(min(house.player_counts, key=lambda count: abs(count - wanted)), house)
