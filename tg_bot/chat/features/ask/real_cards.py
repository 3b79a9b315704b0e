"""Advice on a table of real cards, which may take a few messages to describe."""

from contextlib import suppress
from dataclasses import replace

from engine import GameError, Rules, View
from engine.rules import PLAYER_COUNTS
from tg_bot.chat.context import Context
from tg_bot.chat.features.ask import asker, screens
from tg_bot.chat.features.ask.actions import Describe
from tg_bot.chat.screen import Screen
from tg_bot.chat.state.description import Description
from tutor.pictures.felt import MOST_ON_TABLE
from tutor.teaching.questions.real_table import RealTable
from tutor.teaching.questions.topics import Topic
from tutor.teaching.questions.understanding import Question
from tutor.wording.language import _, spoken
from tutor.wording.words import faces


def continued(last: Description, question: Question) -> RealTable | None:
    """The table that `question` describes or adds to, or None if it does neither."""
    before = RealTable.parse(last.cards)
    unfinished = bool(last.cards) and (not before.complete or bool(_fault(before, last.players)))
    loose = () if question.table.mentions else question.cards
    if unfinished and (question.fragment or question.topic is Topic.POSITION):
        if question.table.hand and question.table.table is not None:
            return question.table
        table = before.given(question.table, loose)
        nothing = question.empty and table.table is None and not question.cards
        return replace(table, table=()) if nothing else table
    if question.topic is Topic.POSITION and question.cards:
        if last.cards and question.table.gone and not (question.table.hand or question.table.table):
            return before.given(question.table, ())
        # With "hand" and "table" both said and neither clear, asking beats guessing.
        return RealTable().given(question.table, loose if question.fragment else ())
    if last.cards and question.fragment and question.players and not question.cards:
        return before
    return None


async def advise(ctx: Context, table: RealTable, players: int, *, why: bool = False) -> None:
    """Or ask for what is missing. Someone at a table may have typed their hand, so they get the
    answer alone, by a button that names no card."""
    await asker.check_hints_allowed(ctx)
    if players not in PLAYER_COUNTS:
        players = PLAYER_COUNTS[0]
    described = Description(ctx.user, str(ctx.about), str(table), players, spoken(), ctx.now)
    await ctx.stored.descriptions.change(ctx.user, lambda _last: described)
    ctx.action = Describe()
    screen = await _screen(ctx, table, players, why=why)
    await asker.respond(ctx, screen, secret=bool(await asker.games(ctx)))


async def view_of(ctx: Context, last: Description) -> View | None:
    """None unless the description is whole."""
    table = RealTable.parse(last.cards)
    if not table.complete or _fault(table, last.players):
        return None
    return table.view((await asker.rules_in_force(ctx, last.players))[0])


async def _screen(ctx: Context, table: RealTable, players: int, *, why: bool) -> Screen:
    if not table.complete:
        return screens.missing(table, private=ctx.place.private)
    if cause := _fault(table, players):
        return screens.impossible(table, cause)
    rules, _known = await asker.rules_in_force(ctx, players)
    return screens.advised(table, await ctx.searches.advice(table.view(rules)), why=why)


def _fault(table: RealTable, players: int) -> str:
    """Why no deal could come to this complete table, if none could."""
    rules = Rules(players)
    if table.repeated:
        return _("You named {cards} twice.").format(cards=faces(table.repeated))
    if len(table.hand or ()) > rules.hand_size:
        text = _("With {players} players, a hand has at most {count} cards.")
        return text.format(players=players, count=rules.hand_size)
    with suppress(GameError):
        if (
            len(table.view(rules).table) < MOST_ON_TABLE
        ):  # the picture may add the card that is laid
            return ""
    return _("Those cards cannot all be on the table at once.")
