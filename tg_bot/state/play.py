"""Dealing and taking turns. Each change may refuse."""

from dataclasses import replace
from random import Random

from engine import Deal, Move, Rules, write_cards
from tg_bot.errors import Refusal
from tg_bot.state import seating
from tg_bot.state.options import Options
from tg_bot.state.table import Table
from tutor.wording.language import _


def deal(table: Table, user: int, random: Random, now: float) -> Table:
    """The first dealer is drawn by lot."""
    seating.check_lobby(table, user)
    if len(table.seats) < 2:
        raise Refusal(_("It takes two. Ask a friend to tap Join, or add a computer."))
    return _shuffled(table, random.randrange(len(table.seats)), random, now)


def deal_again(
    table: Table, user: int, new_id: str, options: Options, random: Random, now: float
) -> Table:
    """The next deal, dealt by whoever led this one. A new match takes up the chat's `options`."""
    seats = seating.come_back(table, user, now).seats
    if not table.finished:
        raise Refusal(_("Finish this deal first."))
    again = Table(new_id, options, now, table.opener, seats, hints_switched=table.hints_switched)
    if table.between_deals:
        sheet = tuple(row[1:] + row[:1] for row in table.match.sheet)
        again = replace(again, options=table.options, sheet=sheet)
    elif options.hints != table.options.hints:
        again = replace(again, hints_switched=None)
    return _shuffled(again, 1, random, now)


def chosen(table: Table, user: int, step: int, choice: int) -> Move:
    """The move at `choice` in `deal.moves`, if `user` may make it and it is still `step`."""
    table.check_playing(user)
    if table.to_play.user != user:
        raise Refusal(_("It is {name}'s turn.").format(name=table.to_play.name))
    moves = table.deal.moves
    if step != table.step or choice not in range(len(moves)):
        raise Refusal(_("The table has changed. Look again, then tap."))
    return moves[choice]


def move(table: Table, made: Move, now: float) -> Table:
    """A whole turn or, where captures are chosen by hand and the flip has a choice, half of one."""
    half = table.deal.play(made)
    if table.options.by_hand and half.flipped and len(half.moves) > 1:
        return _moved_on(table, half, now)
    return _moved_on(table, table.deal.take_turn(made), now)


def computer_move(table: Table, made: Move, now: float) -> Table:
    seat, after = table.to_play, table.deal.take_turn(made)
    if seat.user > 0 and not table.deal.flipped:
        table = replace(table, stood_in=(*table.stood_in, table.deal.board.turn))
    return _moved_on(table if seat.computer else seating.miss_turn(table), after, now)


def _moved_on(table: Table, after: Deal, now: float) -> Table:
    made = (str(moved.move) for moved in after.board.moves[table.step :])
    return replace(table, moves=(*table.moves, *made), waiting_since=now, reminders=0)


def _shuffled(table: Table, leader: int, random: Random, now: float) -> Table:
    return replace(
        table,
        seats=table.seats[leader:] + table.seats[:leader],
        deck=write_cards(Deal.shuffled(Rules(len(table.seats), table.house), random).deck),
        salt=random.randbytes(16).hex(),
        waiting_since=now,
        stop_votes=(),
    )
