"""Taking a place at a table whose cards are dealt, and voting on its end."""

from dataclasses import replace

from tg_bot.miniapp.members import Members
from tg_bot.miniapp.page import Choice, Choices, Next, Page, Text
from tg_bot.miniapp.routes import action, address
from tg_bot.miniapp.visitor import Visitor
from tg_bot.tables import Table, Tables, table_id
from tg_bot.wording import lines
from tutor.wording.language import _


def place_choices(table: Table, user: int) -> list[Choice]:
    """For someone who has no seat."""
    take = address("take-place", table.deal_id)
    if table.was_left_by(user) and table.live:
        return [Choice(_("Take my seat back"), look="main", act=take)]
    if table.queues_user(user):
        return [Choice(_("You will play in the next game."), look="off")]
    return [Choice(_("I'm next"), look="main", act=take)] if table.venue.group else []


def with_vote(shown: Page, table: Table, user: int) -> Page:
    """Adds any vote to end the game. Until `user` has voted, its buttons are at the bottom."""
    wish = [Text(line, "strong") for line in lines.stop_vote(table)]
    if not (wish and table.seats_user(user)):
        return replace(shown, blocks=[*wish, *shown.blocks])
    play_on = Choice(_("Play on"), act=address("play-on", table.deal_id))
    if user in table.stop_votes:
        return replace(shown, blocks=[*wish, Choices([play_on]), *shown.blocks])
    agree = Choice(_("End the game"), look="danger", act=address("agree-to-end", table.deal_id))
    usual = [Choices(shown.choices)] if shown.choices else []
    return replace(shown, blocks=[*wish, *shown.blocks, *usual], choices=[play_on, agree])


@action("take-place", cost=2)
async def take_place(deal: str, /, *, members: Members, tables: Tables) -> None:
    """Their own seat again, or a free one, or else a place in the queue."""
    await tables.queue_up(await members.caller_at(deal), deal)


@action("play-on")
async def play_on(deal: str, /, *, visitor: Visitor, tables: Tables) -> Next:
    await tables.play_on(visitor.caller, deal)
    return Next(toast=_("The game goes on."))


@action("agree-to-end")
async def agree_to_end(deal: str, /, *, visitor: Visitor, members: Members, tables: Tables) -> None:
    """Does nothing if the vote has just been turned down, so that it cannot start another."""
    if (await members.table(table_id(deal))).stop_votes:
        await tables.stop(visitor.caller, deal)
