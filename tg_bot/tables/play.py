"""Dealing and taking turns. Each change may refuse."""

from dataclasses import replace
from random import Random

from engine import Deal, Move, Rules, write_cards
from tg_bot.errors import Refusal
from tg_bot.tables import results, seating
from tg_bot.tables.options import Options
from tg_bot.tables.table import Table
from tutor.wording.language import N_

EVENING_BREAK = 6 * 3600  # with a longer gap between deals, the running score starts again
OVERFULL = N_("These rules seat four at most. Free a seat, or change them in Settings.")


def deal(table: Table, user: int, random: Random, now: float) -> Table:
    """The first dealer is drawn by lot."""
    seating.check_lobby(table, user)
    if len(table.seats) < 2:
        raise Refusal(N_("It takes two. Wait for a friend, or add a computer."))
    if table.overfull:
        raise Refusal(OVERFULL)
    return _shuffled(table, random.randrange(len(table.seats)), random, now)


def deal_again(table: Table, user: int, options: Options, random: Random, now: float) -> Table:
    """The next deal, dealt by whoever led this one. A new match takes up `options`, and goes back
    to the lobby if only one player is left, or more than those seat."""
    again = table if table.queues_user(user) else seating.come_back(table, user, now)
    if not table.finished:
        raise Refusal(N_("Finish this deal first."))
    same_evening = table.options.slow or now < table.waiting_since + EVENING_BREAK
    rotated = tuple(row[1:] + row[:1] for row in table.match.sheet)
    again = replace(
        seating.for_next_deal(again),
        options=table.options if table.between_deals else options,
        sheet=rotated if table.between_deals else (),
        tonight=results.tonight(table) if same_evening else {},
        tonight_deals=table.tonight_deals + 1 if same_evening else 0,
        previous=replace(table, previous=None, handled=(), queue=(), unlisted=()),
        number=table.number + 1,
        deck="",
        salt="",
        moves=(),
        waiting_since=now,
        stood_in=(),
        coached=-1,
        walkouts=(),
        stop_votes=(),
        filed=False,
    )
    if len(again.seats) > 1 and not again.overfull:
        return _shuffled(again, 1, random, now)
    return again if again.group else replace(again, invitation=new_secret(random))


def new_secret(random: Random) -> str:
    return random.randbytes(16).hex()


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
        salt=new_secret(random),
        waiting_since=now,
        stop_votes=(),
    )
