"""Who sits at a table: arriving, going, and ending the game. Each change may refuse."""

from dataclasses import replace

from tg_bot.errors import Refusal
from tg_bot.tables.options import Options
from tg_bot.tables.table import GAME_OVER, LEVELS, SEATS, Seat, Table
from tutor.wording.language import N_

STAND_IN = "normal"
MISSES_TO_LOSE_SEAT = 2


def join(table: Table, user: int, name: str, now: float) -> Table:
    """At a full lobby a computer gives up its seat. Mid-deal, one can only retake one's own."""
    for index, seat in enumerate(table.seats):
        if seat.user == user and seat.computer:
            return come_back(table.with_seat(index, replace(seat, left=False)), user, now)
    if table.seats_user(user):
        raise Refusal(N_("You are already at this table."))
    if not table.in_lobby:
        raise Refusal(N_("The cards are dealt. Join the next game!"))
    if user in table.removed:
        raise Refusal(N_("You were removed from this table."))
    if len(table.people) < len(table.seats) == SEATS:
        table = _less_a_computer(table)
    names = (name, *(f"{name} {number}" for number in range(2, SEATS + 2)))
    unique = next(name for name in names if all(name != seat.name for seat in table.seats))
    table = _seated(table, Seat(user, unique))
    return replace(table, opener=table.opener or user, waiting_since=now)


def add_computer(table: Table, user: int, level: str) -> Table:
    check_lobby(table, user)
    if level not in LEVELS:
        raise Refusal(N_("That button no longer works. Send /help to see what does."))
    return _seated(table, Seat(_lowest_number(table) - 1, computer=level))


def remove_computer(table: Table, user: int) -> Table:
    check_lobby(table, user)
    return _less_a_computer(table)


def remove(table: Table, user: int, other: int) -> Table:
    check_lobby(table, user)
    if user != table.opener:
        raise Refusal(N_("Only whoever opened the table can remove a player."))
    if other == user or not table.seats_user(other):
        return table
    return replace(leave(table, other), removed=(*table.removed, other))


def set_options(table: Table, options: Options) -> Table:
    """Once the cards are dealt, new options wait for the next match."""
    return replace(table, options=options) if table.in_lobby else table


def allow_hints(table: Table, user: int, allowed: bool) -> Table:
    check_lobby(table, user)
    return set_options(table, replace(table.options, hints=allowed))


def leave(table: Table, user: int) -> Table:
    """Once the cards are dealt, a computer takes the seat."""
    index = table.seat_of(user)
    if table.deck:
        table = table.with_seat(index, replace(table.seats[index], computer=STAND_IN, left=True))
    else:
        table = replace(table, seats=table.seats[:index] + table.seats[index + 1 :])
    if not table.people:
        return replace(table, stopped=True)
    return replace(table, opener=table.people[0].user) if table.opener == user else table


def forget(table: Table, user: int) -> Table:
    """The table with no trace of `user`."""
    if table.seats_user(user):
        table = leave(table, user)
    nobody = Seat(_lowest_number(table) - 1, computer=STAND_IN)
    return replace(
        table,
        seats=tuple(nobody if seat.user == user else seat for seat in table.seats),
        opener=0 if table.opener == user else table.opener,
        stop_votes=tuple(each for each in table.stop_votes if each != user),
        removed=tuple(each for each in table.removed if each != user),
        previous=table.previous and forget(table.previous, user),
    )


def miss_turn(table: Table) -> Table:
    seat = replace(table.to_play, missed=table.to_play.missed + 1)
    if seat.missed >= MISSES_TO_LOSE_SEAT:
        seat = replace(seat, computer=STAND_IN)
    return table.with_seat(table.deal.board.seat, seat)


def come_back(table: Table, user: int, now: float) -> Table:
    """Any sign of life gives a silent player their seat back, and the time to use it."""
    index = table.seat_of(user)
    seat = table.seats[index]
    if seat.computer and (table.deserted or table.waits_for(user)):
        table = replace(table, waiting_since=now, reminders=0)
    return table.with_seat(index, Seat(user, seat.name))


def stop(table: Table, user: int, *, admin: bool) -> Table:
    """The opener or an admin ends a game at once. Other players vote."""
    if not table.live:
        raise Refusal(GAME_OVER)
    if not (admin or user == table.opener):
        if not table.seats_user(user):
            raise Refusal(N_("Only its players or an admin can end this game."))
        table = replace(table, stop_votes=tuple({*table.stop_votes, user}))
        if votes_wanted(table) > 0:
            return table
    return replace(table, stopped=True)


def votes_wanted(table: Table) -> int:
    """How many more votes would make a majority. The silent are not waited for."""
    votes = {seat.user for seat in table.people}.intersection(table.stop_votes)
    voters = votes.union(seat.user for seat in table.present)
    return len(voters) // 2 + 1 - len(votes)


def check_lobby(table: Table, user: int) -> None:
    table.seat_of(user)
    if not table.in_lobby:
        raise Refusal(N_("The cards are already dealt."))


def _seated(table: Table, seat: Seat) -> Table:
    if len(table.seats) == SEATS:
        raise Refusal(N_("The table is full: four is the most."))
    return replace(table, seats=(*table.seats, seat))


def _less_a_computer(table: Table) -> Table:
    newest = _lowest_number(table)
    return replace(table, seats=tuple(seat for seat in table.seats if seat.user != newest))


def _lowest_number(table: Table) -> int:
    return min([0, *(seat.user for seat in table.seats)])
