"""Who sits at a table: arriving, going, and ending the game. Each change may refuse."""

from dataclasses import replace

from tg_bot.errors import Refusal
from tg_bot.state.table import SEATS, Seat, Table
from tutor.wording.language import _

STAND_IN = "normal"
MISSES_TO_LOSE_SEAT = 2


def join(table: Table, user: int, name: str, now: float) -> Table:
    """At a full lobby a computer gives up its seat. Mid-deal, one can only retake one's own."""
    for index, seat in enumerate(table.seats):
        if seat.user == user and seat.computer:
            return come_back(table.with_seat(index, replace(seat, left=False)), user, now)
    if table.seats_user(user):
        raise Refusal(_("You are already at this table."))
    if not table.in_lobby:
        raise Refusal(_("The cards are dealt. Join the next game!"))
    if len(table.people) < len(table.seats) == SEATS:
        table = _less_a_computer(table)
    table = _seated(table, Seat(user, name or _("Player")))
    return replace(table, opener=table.opener or user, waiting_since=now)


def add_computer(table: Table, user: int, level: str, name: str) -> Table:
    check_lobby(table, user)
    return _seated(table, Seat(_lowest_number(table) - 1, f"🤖 {name}", level))


def remove_computer(table: Table, user: int) -> Table:
    check_lobby(table, user)
    return _less_a_computer(table)


def allow_hints(table: Table, user: int, allowed: bool) -> Table:
    check_lobby(table, user)
    return replace(table, hints_switched=allowed)


def leave(table: Table, user: int) -> Table:
    """Once the cards are dealt, a computer takes the seat."""
    index = table.seat_of(user)
    if table.deck:
        table = table.with_seat(index, replace(table.seats[index], computer=STAND_IN, left=True))
    else:
        table = replace(table, seats=table.seats[:index] + table.seats[index + 1 :])
    if not table.people:
        return replace(table, stopped=table.stopped or table.live)
    return replace(table, opener=table.people[0].user) if table.opener == user else table


def forget(table: Table, user: int) -> Table:
    """The table with no trace of `user`."""
    if table.seats_user(user):
        table = leave(table, user)
    nobody = Seat(_lowest_number(table) - 1, "🤖", STAND_IN)
    return replace(
        table,
        seats=tuple(nobody if seat.user == user else seat for seat in table.seats),
        opener=0 if table.opener == user else table.opener,
        stop_votes=tuple(voter for voter in table.stop_votes if voter != user),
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
    if seat.computer and (table.deserted or (table.playing and table.to_play == seat)):
        table = replace(table, waiting_since=now, reminders=0)
    return table.with_seat(index, Seat(user, seat.name)) if seat.missed or seat.computer else table


def stop(table: Table, user: int, *, admin: bool) -> Table:
    """The opener or an admin ends a game at once. Other players vote."""
    if not table.live:
        raise Refusal(_("That game is over. Send /new for another."))
    if not (admin or user == table.opener):
        if not table.seats_user(user):
            raise Refusal(_("Only its players or an admin can end this game."))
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
        raise Refusal(_("The cards are already dealt."))


def _seated(table: Table, seat: Seat) -> Table:
    """Adds `seat`, under a name that nobody else here has."""
    if len(table.seats) == SEATS:
        raise Refusal(_("The table is full: four is the most."))
    names = (seat.name, *(f"{seat.name} {number}" for number in range(2, SEATS + 1)))
    name = next(name for name in names if all(name != other.name for other in table.seats))
    return replace(table, seats=(*table.seats, replace(seat, name=name)))


def _less_a_computer(table: Table) -> Table:
    newest = _lowest_number(table)
    return replace(table, seats=tuple(seat for seat in table.seats if seat.user != newest))


def _lowest_number(table: Table) -> int:
    return min([0, *(seat.user for seat in table.seats)])
