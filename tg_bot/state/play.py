"""Dealing and taking turns. Each change may refuse."""

from dataclasses import replace
from random import Random

from engine import Deal, Move, Rules, write_cards
from tg_bot.errors import Refusal
from tg_bot.state import seating
from tg_bot.state.options import Options
from tg_bot.state.table import Table
from tutor.language import _


def deal(table: Table, user: int, random: Random, now: float) -> Table:
    """The first dealer is drawn by lot."""
    seating.check_lobby(table, user)
    if len(table.seats) < 2:
        raise Refusal(_("It takes two. Ask a friend to tap Join, or add a computer."))
    return _shuffled(table, random.randrange(len(table.seats)), random, now)


def rematch(
    table: Table, user: int, new_id: str, options: Options, random: Random, now: float
) -> Table:
    """The next deal, dealt by whoever led this one."""
    seats = seating.come_back(table, user, now).seats
    if not table.finished:
        raise Refusal(_("Finish this deal first."))
    options = replace(options, hints=options.hints and table.options.hints)
    return _shuffled(Table(new_id, options, now, table.opener, seats), 1, random, now)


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
    moved = table.deal.take_turn(made).board.moves[table.step :]
    notation = (*table.moves, *(str(each.move) for each in moved))
    return replace(table, moves=notation, waiting_since=now, reminders=0)


def computer_move(table: Table, made: Move, now: float) -> Table:
    seat = table.to_play
    if seat.user > 0:
        table = replace(table, stood_in=(*table.stood_in, table.deal.board.turn))
    return move(table if seat.computer else seating.miss_turn(table), made, now)


def _shuffled(table: Table, leader: int, random: Random, now: float) -> Table:
    deck = Deal.shuffled(Rules(len(table.seats), table.options.house), random).deck
    seats = table.seats[leader:] + table.seats[:leader]
    return replace(table, seats=seats, deck=write_cards(deck), waiting_since=now, stop_votes=())
