"""What a question is asked against: the asker's game, its rules, and who may see the answer."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine import HouseRules, Rules
from tg_bot.chat.context import Context
from tg_bot.chat.screen import Screen
from tg_bot.chat.state.description import REMEMBERED_FOR, Description
from tg_bot.errors import Refusal
from tg_bot.tables.table import Table
from tutor.wording.language import N_, speaking, spoken


@contextmanager
def in_language(ctx: Context, language: str) -> Iterator[None]:
    """Speak as the question did, if that is clear. "zh" leaves the script to the asker's own."""
    if language == "zh":
        known = (each for each in (ctx.language, spoken()) if each.startswith("zh"))
        language = next(known, "zh-Hant")
    with speaking(language or spoken()):
        yield


async def live_table(ctx: Context) -> Table | None:
    """The group's table or, in private, the asker's own that is likeliest to be meant."""
    if ctx.about.private:
        tables = await ctx.tables.records.tables_of(ctx.user)
    else:
        tables = [await ctx.table_here()]
    return max(
        (table for table in tables if table.live),
        key=lambda table: (table.playing, table.waits_for(ctx.user), table.waiting_since),
        default=None,
    )


async def games(ctx: Context) -> list[Table]:
    """Wherever the asker holds cards."""
    return [table for table in await ctx.tables.records.tables_of(ctx.user) if table.playing]


async def check_hints_allowed(ctx: Context) -> None:
    """Whatever cards were typed: a refusal that depended on them would give them away."""
    tables = await games(ctx)
    if ctx.request.anonymous:  # who could be any of the players
        tables = [table for table in [await ctx.table_here()] if table.playing]
    if any(not table.options.hints for table in tables):
        raise Refusal(N_("Hints are off in your game, so I cannot advise on cards until it ends."))


async def rules_in_force(
    ctx: Context, players: int, named: HouseRules | None = None
) -> tuple[Rules, int]:
    """Unless others are `named`. Also the number of players: `players` if these rules allow it,
    or else the deal's, or 0."""
    table = await live_table(ctx)
    options = table.options if table else (await ctx.stored.chats.get(ctx.about.chat)).options
    house = named or options.house
    if players not in house.player_counts:
        players = len(table.seats) if table and table.deck and house == options.house else 0
    return Rules(players or house.player_counts[0], house), players


async def description(ctx: Context) -> Description:
    """The real table that the asker described lately, here or in the group that sent them here."""
    last = await ctx.stored.descriptions.get(ctx.user)
    here = last.place == str(ctx.about) or (ctx.place.private and ctx.request.linked)
    fresh = here and ctx.now < last.at + REMEMBERED_FOR
    return last if fresh else Description(ctx.user)


async def respond(ctx: Context, screen: Screen, *, secret: bool = False) -> None:
    """What was asked unseen is never answered in public."""
    if secret or ctx.request.ephemeral:
        await ctx.reply_privately(screen)
    else:
        await ctx.reply(screen, passing=True)
