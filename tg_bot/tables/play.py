"""Dealing and taking turns. Each change may refuse."""

from dataclasses import replace
from random import Random

from engine import Deal, Move, Rules, write_cards
from tg_bot.errors import Refusal
from tg_bot.hosting.clock import HOUR
from tg_bot.people import Options
from tg_bot.tables import places, seating
from tg_bot.tables.parts import CurrentDeal, Wait
from tg_bot.tables.table import History, Table
from tutor.wording.language import N_

EVENING_BREAK = 6 * HOUR  # with a longer gap between deals, the running score starts again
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
    same_evening = table.options.slow or now < table.wait.since + EVENING_BREAK
    rotated = tuple(row[1:] + row[:1] for row in table.match.sheet)
    again = replace(
        seating.for_next_deal(again),
        options=table.options if table.between_deals else options,
        current=CurrentDeal(table.current.number + 1),
        wait=Wait(now),
        stop_votes=(),
        history=History(
            sheet=rotated if table.between_deals else (),
            tonight=places.tonight(table) if same_evening else {},
            tonight_deals=table.history.tonight_deals + 1 if same_evening else 0,
            previous=replace(table.with_history(previous=None), handled=(), queue=()),
        ),
    )
    if len(again.seats) > 1 and not again.overfull:
        return _shuffled(again, 1, random, now)
    invitation = "" if again.venue.group else new_secret(random)
    return replace(again, venue=replace(again.venue, invitation=invitation))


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
    return (
        alone
        and table.options.hints
        and table.current.coached != table.step
        and not table.deal.flipped
    )


def move(table: Table, made: Move, now: float) -> Table:
    """A whole turn or, where captures are chosen by hand and the flip has a choice, half of one."""
    half = table.deal.play(made)
    if table.options.by_hand and half.flipped and len(half.moves) > 1:
        return _moved_on(table, half, now)
    return _moved_on(table, table.deal.take_turn(made), now)


def computer_move(table: Table, made: Move, now: float) -> Table:
    seat, after = table.to_play, table.deal.take_turn(made)
    if seat.user > 0 and not table.deal.flipped:
        table = table.with_current(stood_in=(*table.current.stood_in, table.deal.board.turn))
    return _moved_on(table if seat.computer else seating.miss_turn(table), after, now)


def _moved_on(table: Table, after: Deal, now: float) -> Table:
    made = (str(moved.move) for moved in after.board.moves[table.step :])
    return replace(
        table.with_current(moves=(*table.current.moves, *made), held=None), wait=Wait(now)
    )


def _shuffled(table: Table, leader: int, random: Random, now: float) -> Table:
    deck = Deal.shuffled(Rules(len(table.seats), table.options.house), random).deck
    return replace(
        table.with_current(deck=write_cards(deck), salt=new_secret(random)),
        venue=replace(table.venue, invitation=""),
        seats=table.seats[leader:] + table.seats[:leader],
        wait=Wait(now),
        stop_votes=(),
    )
