"""Dealing and taking turns. Each change may refuse."""

from dataclasses import replace
from random import Random

from engine import Deal, Move, Rules, write_cards
from tg_bot.errors import Refusal
from tg_bot.tables import seating
from tg_bot.tables.options import Options
from tg_bot.tables.table import Table
from tutor.wording.language import N_


def deal(table: Table, user: int, random: Random, now: float) -> Table:
    """The first dealer is drawn by lot."""
    seating.check_lobby(table, user)
    if len(table.seats) < 2:
        raise Refusal(N_("It takes two. Wait for a friend, or add a computer."))
    return _shuffled(table, random.randrange(len(table.seats)), random, now)


def deal_again(table: Table, user: int, options: Options, random: Random, now: float) -> Table:
    """The next deal, dealt by whoever led this one. A new match takes up `options`."""
    again = seating.come_back(table, user, now)
    if not table.finished:
        raise Refusal(N_("Finish this deal first."))
    if table.between_deals:
        again = replace(again, sheet=tuple(row[1:] + row[:1] for row in table.match.sheet))
    else:
        again = replace(again, sheet=(), options=options)
    previous = replace(table, previous=None, handled=())
    return _shuffled(replace(again, number=table.number + 1, previous=previous), 1, random, now)


def chosen(table: Table, user: int, step: int, choice: int) -> Move:
    """The move at `choice` in `deal.moves`, if `user` may make it and it is still `step`."""
    table.check_playing(user)
    if table.to_play.user != user:
        raise Refusal(N_("It is {name}'s turn."), name=table.name_of(table.to_play))
    moves = table.deal.moves
    if step != table.step or choice not in range(len(moves)):
        raise Refusal(N_("The table has changed. Look again, then tap."))
    return moves[choice]


def coach_may_speak(table: Table) -> bool:
    """Once a turn, before the flip, and only where every opponent is a computer."""
    alone = len(table.people) == 1
    return alone and table.options.hints and table.coached != table.step and not table.deal.flipped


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
    return replace(table, moves=(*table.moves, *made), waiting_since=now, reminders=0, held=None)


def _shuffled(table: Table, leader: int, random: Random, now: float) -> Table:
    return replace(
        table,
        seats=table.seats[leader:] + table.seats[:leader],
        invitation="",
        deck=write_cards(Deal.shuffled(Rules(len(table.seats), table.options.house), random).deck),
        salt=random.randbytes(16).hex(),
        moves=(),
        waiting_since=now,
        reminders=0,
        stood_in=(),
        coached=-1,
        stop_votes=(),
        filed=False,
    )
