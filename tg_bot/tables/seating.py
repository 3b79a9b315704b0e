"""Who sits at a table: arriving, going, and ending the game. Each change may refuse."""

from dataclasses import replace

from tg_bot.errors import OUTDATED, Refusal
from tg_bot.people import Options
from tg_bot.people.sitter import LEVELS
from tg_bot.tables.parts import Seat, Wait
from tg_bot.tables.table import GAME_OVER, USUAL_SEATS, Table
from tutor.wording.language import N_

STAND_IN = "normal"
MISSES_TO_LOSE_SEAT = 2
MAX_QUEUE = 4


def join(table: Table, newcomer: Seat, now: float) -> Table:
    """With four seated, a computer gives up its seat. In mid-deal, only a leaver can come back."""
    user = newcomer.user
    for index, seat in enumerate(table.seats):
        if seat.user == user and seat.computer:
            walkouts = _without(table.current.walkouts, user)
            table = table.with_seat(index, replace(seat, left="")).with_current(walkouts=walkouts)
            return come_back(table, user, now)
    _check_newcomer(table, user)
    if table.queues_user(user):
        raise Refusal(N_("You will play in the next game."))
    if not table.in_lobby:
        raise Refusal(N_("The cards are dealt. Tap “I'm next” to play in the next game."))
    if not table.has_room and table.venue.group:
        raise Refusal(N_("The table is full. Tap “I'm next” to play in the next game."))
    if table.computer_gives_way:
        table = _without_a_computer(table)
    table = _seated(table, newcomer)
    return replace(table, opener=table.opener or user, wait=Wait(now))


def queue_up(table: Table, newcomer: Seat, now: float) -> Table:
    """Wait for a seat. Whoever can sit down at once does."""
    if table.queues_user(user := newcomer.user):
        return table
    if table.was_left_by(user) or (table.in_lobby and table.has_room):
        return join(table, newcomer, now)
    _check_newcomer(table, user)
    if len(table.queue) == MAX_QUEUE:
        raise Refusal(N_("Too many are waiting already."))
    return replace(table, queue=(*table.queue, replace(newcomer, queued_at=now)))


def for_next_match(table: Table) -> Table:
    """Leavers' seats are freed, and those who are waiting sit down."""
    swaps = dict(seat_swaps(table))
    seats = (swaps.get(seat, seat) for seat in table.seats if not seat.left)
    again = replace(table, seats=())
    for seat in (*seats, *table.queue):
        if len(again.seats) < _seats_next_match(table) and seat.user not in again.users:
            again = _seated(again, seat)
    return _with_an_opener(again)


def seat_swaps(table: Table) -> list[tuple[Seat, Seat]]:
    """Each seat that is given up after this match, and to whom. Empty seats are filled first.
    Then go computers and the absent, and then the lowest scores. The winner always stays."""
    assert table.result
    placed = zip(table.seats, table.result.match_places, strict=True)
    staying = [(seat, place) for seat, place in placed if not seat.left]
    worst_first = sorted(staying, key=lambda pair: (bool(pair[0].computer), pair[1]))[:0:-1]
    waiting = table.queue[_seats_next_match(table) - len(staying) :]
    return [(seat, newcomer) for (seat, _), newcomer in zip(worst_first, waiting, strict=False)]


def add_computer(table: Table, user: int, level: str) -> Table:
    check_lobby(table, user)
    if level not in LEVELS:
        raise Refusal(OUTDATED)
    return _seated(table, _new_computer(table, level))


def remove_computer(table: Table, user: int) -> Table:
    check_lobby(table, user)
    return _without_a_computer(table)


def remove(table: Table, user: int, other: int, *, admin: bool) -> Table:
    if not table.lets_remove(user, admin=admin):
        raise Refusal(N_("Only whoever opened the table can remove a player."))
    if not table.in_lobby:
        raise Refusal(N_("The cards are already dealt."))
    if other == user or not table.seats_user(other):
        return table
    return replace(leave(table, other), removed=(*table.removed, other))


def set_options(table: Table, options: Options) -> Table:
    """Once the cards are dealt, new options wait for a rematch."""
    if table.in_lobby:
        return replace(table, options=options)
    return replace(table, proposed=None if options == table.options else options)


def allow_hints(table: Table, user: int, allowed: bool) -> Table:
    check_lobby(table, user)
    return set_options(table, replace(table.options, hints=allowed))


def leave(table: Table, user: int, *, the_group: bool = False) -> Table:
    """Once the cards are dealt, a computer takes the seat."""
    if table.queues_user(user):
        return _unqueued(table, user)
    users = [seat.user for seat in table.seats]
    index = users.index(user) if user in users else table.seat_of(user)
    if table.is_dealt:
        gone = replace(
            table.seats[index], computer=STAND_IN, left="group" if the_group else "table"
        )
        table = table.with_seat(index, gone)
    else:
        table = replace(table, seats=table.seats[:index] + table.seats[index + 1 :])
        table = _seated(table, table.queue[0]) if table.queue and table.has_empty_seat else table
    if not table.people:  # the last person to leave does not count as a walkout
        return table.ended("empty")
    if table.playing and user not in table.current.walkouts:
        table = table.with_current(walkouts=(*table.current.walkouts, user))
    return _with_an_opener(replace(table, stop_votes=_without(table.stop_votes, user)))


def forget(table: Table, user: int) -> Table:
    """Erasing oneself is leaving. The seat stays a person's, without their Telegram id."""
    if not table.stopped and (table.seats_user(user) or table.queues_user(user)):
        table = leave(table, user)
    seats = (*table.seats, *table.ending.by)
    nobody = next((seat.person for seat in seats if seat.user == user), 0)

    def ids(users: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(nobody if each == user else each for each in users)

    def anonymous(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        return tuple(replace(seat, user=nobody) if seat.user == user else seat for seat in seats)

    current = table.current
    return replace(
        _unqueued(table, user).with_current(
            walkouts=ids(current.walkouts), absent=ids(current.absent)
        ),
        seats=anonymous(table.seats),
        opener=0 if table.opener == user else table.opener,
        ending=replace(table.ending, by=anonymous(table.ending.by)),
        stop_votes=_without(table.stop_votes, user),
        asked_back=_without(table.asked_back, user),
        removed=_without(table.removed, user),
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
        table = replace(table, wait=Wait(now))
    return table.with_seat(index, replace(seat, computer="", missed=0))


def stop(table: Table, asker: Seat, *, admin: bool) -> Table:
    """Ends the game, or counts a vote to."""
    if not table.live:
        raise Refusal(GAME_OVER)
    if ends_alone(table, asker.user, admin=admin):
        return table.ended("asked", asker)
    if asker.user not in table.stop_votes:
        table = replace(table, stop_votes=(*table.stop_votes, asker.user))
    voters = (seat for seat in table.people if seat.user in table.stop_votes)
    return table if votes_wanted(table) > 0 else table.ended("asked", *voters)


def ends_alone(table: Table, user: int, *, admin: bool) -> bool:
    """The opener or an admin needs no vote, except to end a rated deal of their own."""
    table.check_may_end()
    if not table.seats_user(user):
        if admin and user not in table.users:
            return True
        raise Refusal(N_("Only its players or an admin can end this game."))
    trusted = admin or user == table.opener
    return len(table.people) == 1 or (trusted and not (table.rated and table.playing))


def play_on(table: Table, user: int) -> Table:
    """Any player can turn down the wish to end the game."""
    table.seat_of(user)
    return replace(table, stop_votes=())


def votes_wanted(table: Table) -> int:
    """How many more votes would make a majority. The silent are not waited for, but a rated deal
    always takes two."""
    voters = {*table.stop_votes, *(seat.user for seat in table.present)}
    least = 2 if table.rated and table.playing else 1
    return max(least, len(voters) // 2 + 1) - len(table.stop_votes)


def check_lobby(table: Table, user: int) -> None:
    table.seat_of(user)
    if not table.in_lobby:
        raise Refusal(N_("The cards are already dealt."))


def _seats_next_match(table: Table) -> int:
    return max(USUAL_SEATS, len(table.seats))


def _check_newcomer(table: Table, user: int) -> None:
    if table.seats_user(user):
        raise Refusal(N_("You are already at this table."))
    if user in table.removed:
        raise Refusal(N_("You were removed from this table."))


def _seated(table: Table, seat: Seat) -> Table:
    if not table.has_empty_seat:
        raise Refusal(N_("The table is full."))
    table = replace(table, asked_back=_without(table.asked_back, seat.user))
    return replace(_unqueued(table, seat.user), seats=(*table.seats, seat))


def _unqueued(table: Table, user: int) -> Table:
    return replace(table, queue=tuple(seat for seat in table.queue if seat.user != user))


def _with_an_opener(table: Table) -> Table:
    return table if table.seats_user(table.opener) else replace(table, opener=table.people[0].user)


def _new_computer(table: Table, level: str) -> Seat:
    number = _lowest_number(table) - 1
    return Seat(number, person=number, computer=level)


def _without(users: tuple[int, ...], user: int) -> tuple[int, ...]:
    return tuple(each for each in users if each != user)


def _without_a_computer(table: Table) -> Table:
    newest = _lowest_number(table)
    return replace(table, seats=tuple(seat for seat in table.seats if seat.user != newest))


def _lowest_number(table: Table) -> int:
    return min([0, *(seat.user for seat in table.seats)])
