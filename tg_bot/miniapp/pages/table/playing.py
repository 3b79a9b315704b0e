"""A deal in play, and the actions of its players."""

from dataclasses import replace

from tg_bot.miniapp.felt import Felt
from tg_bot.miniapp.page import Block, Choice, Page, Text
from tg_bot.miniapp.pages.table.places import place_choices
from tg_bot.miniapp.pages.table.tutoring import said_to, tools
from tg_bot.miniapp.routes import action, address
from tg_bot.miniapp.visitor import Visitor
from tg_bot.searches import SearchPool
from tg_bot.tables import Table, Tables
from tg_bot.wording import lines
from tutor.wording.language import _


async def playing_page(table: Table, felt: Felt, user: int, searches: SearchPool) -> Page:
    said = await said_to(user, table, searches)
    story = [] if said else lines.last_turns(table, max(2, len(table.seats) - 1))
    blocks: list[Block] = [
        *([] if table.seats_user(user) else [Text(_("👀 You are watching."), "strong")]),
        *([Text(said.lines[0], "strong"), *map(Text, said.lines[1:])] if said else []),
        *map(Text, _notes(table, user)),
        *(Text(line, "quiet") for line in (*story, *lines.match_so_far(table))),
    ]
    if table.holds_seat_for(user):
        choices = [Choice(_("Take my seat back"), look="main", act=address("look", table.deal_id))]
    elif table.seats_user(user):
        choices = tools(table, user, said)
    else:
        choices = place_choices(table, user)
    felt = replace(felt, marks=[said.mark] if said else ())
    return Page(lines.table_name(table, user), blocks, choices, [felt])


def _notes(table: Table, user: int) -> list[str]:
    view = table.view_for(user)
    return [
        *(_missed_turn(table, view.seat) if view.seat is not None else []),
        *lines.special_layout(table),
        *lines.bottom_card(view),
        *lines.absences(table),
        *lines.departures(table),
        *(lines.cost_of_leaving(table) if table.was_left_by(user) else []),
        *lines.queue_line(table),
    ]


def _missed_turn(table: Table, seat: int) -> list[str]:
    board = table.deal.board
    last_turn = max(range(seat, board.turn, board.rules.players), default=None)
    timed_out = last_turn in table.current.stood_in and not table.seats[seat].computer
    return [_("⏰ A computer played your last turn, as time ran out.")] if timed_out else []


@action("play")
async def play(deal: str, step: int, choice: int, /, *, visitor: Visitor, tables: Tables) -> None:
    await tables.play(visitor.caller, deal, step, choice, coach=visitor.person.coach)


@action("play-anyway")
async def play_anyway(
    deal: str, step: int, choice: int, /, *, visitor: Visitor, tables: Tables
) -> None:
    await tables.play(visitor.caller, deal, step, choice, despite_coach=True)


@action("look")
async def look(deal: str, /, *, visitor: Visitor, tables: Tables) -> None:
    """Takes the seat back from a stand-in, or a move back from the coach."""
    await tables.look(visitor.caller, deal, rethink=True)
