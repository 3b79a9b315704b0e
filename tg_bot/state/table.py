"""A table: who sits at it, and its deal. Each change returns a new one, or refuses."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from random import Random
from typing import Self

from engine import Deal, HouseRules, Move, Rules, parse_cards, write_cards
from tg_bot.errors import Refusal
from tutor.language import _

SEATS = 4


@dataclass(frozen=True)
class Seat:
    """`computer` is the level of the computer that plays the seat. Its own `user` is negative."""

    user: int
    name: str
    computer: str = ""


@dataclass(frozen=True)
class Table:
    """Once dealt, `seats` is in the engine's order: the leader first, the dealer last.

    Every deal has its own `id`, so the buttons of an earlier one can be told apart.
    """

    id: str
    opener: int
    seats: tuple[Seat, ...]
    waiting_since: float
    house: HouseRules = field(default_factory=HouseRules)
    deck: str = field(default="", repr=False)
    moves: tuple[str, ...] = ()
    reminded: bool = False
    stopped: bool = False
    hints: bool = True
    coached: int = -1  # the step at which the coach last spoke

    @property
    def deal(self) -> Deal:
        return replay(len(self.seats), self.house, self.deck, self.moves)

    @property
    def step(self) -> int:
        return len(self.moves)

    @property
    def in_lobby(self) -> bool:
        return not self.deck and not self.stopped

    @property
    def playing(self) -> bool:
        return bool(self.deck) and not self.stopped and not self.finished

    @property
    def finished(self) -> bool:
        return bool(self.deck) and self.deal.board.over

    @property
    def live(self) -> bool:
        return self.in_lobby or self.playing

    @property
    def to_play(self) -> Seat:
        return self.seats[self.deal.board.seat]

    @property
    def people(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat.user > 0)

    def seats_user(self, user: int) -> bool:
        return any(seat.user == user for seat in self.seats)

    def seat_of(self, user: int) -> int:
        for index, seat in enumerate(self.seats):
            if seat.user == user:
                return index
        if self.in_lobby:
            raise Refusal(_("You are not at this table. Tap Join first."))
        raise Refusal(_("You are not in this game. Join the next one!"))

    def joined(self, user: int, name: str, now: float) -> Self:
        """At a full table, a computer gives up its seat."""
        if self.seats_user(user):
            raise Refusal(_("You are already at this table."))
        if not self.in_lobby:
            raise Refusal(_("The cards are dealt. Join the next game!"))
        makes_room = len(self.people) < len(self.seats) == SEATS
        table = self._less_a_computer() if makes_room else self
        return replace(table._seating(Seat(user, name or _("Player"))), waiting_since=now)

    def with_computer(self, user: int, level: str, name: str) -> Self:
        self._check_lobby(user)
        number = min(0, *(seat.user for seat in self.seats)) - 1
        return self._seating(Seat(number, f"🤖 {name}", level))

    def without_computer(self, user: int) -> Self:
        self._check_lobby(user)
        return self._less_a_computer()

    def with_hints(self, user: int, allowed: bool) -> Self:
        self._check_lobby(user)
        return replace(self, hints=allowed)

    def left(self, user: int) -> Self:
        self.seat_of(user)
        if not self.in_lobby:
            raise Refusal(_("The cards are dealt. Send /stop to end the game."))
        table = replace(self, seats=tuple(seat for seat in self.seats if seat.user != user))
        if not table.people:
            return replace(table, stopped=True)
        return replace(table, opener=table.people[0].user)

    def dealt(self, user: int, random: Random, now: float) -> Self:
        self._check_lobby(user)
        if len(self.seats) < 2:
            raise Refusal(_("It takes two. Ask a friend to tap Join, or add a computer."))
        return self._shuffled(random.randrange(len(self.seats)), random, now)

    def rematch(self, user: int, new_id: str, random: Random, now: float) -> Self:
        """The next deal, dealt by whoever led this one."""
        self.seat_of(user)
        if not self.finished:
            raise Refusal(_("Finish this deal first."))
        return replace(self, id=new_id)._shuffled(1, random, now)

    def chosen(self, user: int, step: int, choice: int) -> Move:
        """The move at `choice` in `deal.moves`, if `user` may make it and it is still `step`."""
        self.check_playing(user)
        if self.to_play.user != user:
            raise Refusal(_("It is {name}'s turn.").format(name=self.to_play.name))
        moves = self.deal.moves
        if step != self.step or choice not in range(len(moves)):
            raise Refusal(_("The table has changed. Look again, then tap."))
        return moves[choice]

    def after(self, move: Move, now: float) -> Self:
        made = self.deal.take_turn(move).board.moves[self.step :]
        notation = (*self.moves, *(str(moved.move) for moved in made))
        return replace(self, moves=notation, waiting_since=now, reminded=False)

    def stopped_by(self, user: int) -> Self:
        self.seat_of(user)
        return replace(self, stopped=True)

    def check_playing(self, user: int) -> None:
        self.seat_of(user)
        if self.in_lobby:
            raise Refusal(_("No cards yet. Tap Deal to start."))
        if not self.playing:
            raise Refusal(_("That game is over. Send /new for another."))

    def _check_lobby(self, user: int) -> None:
        self.seat_of(user)
        if not self.in_lobby:
            raise Refusal(_("The cards are already dealt."))

    def _seating(self, seat: Seat) -> Self:
        """Adds `seat`, under a name that nobody else here has."""
        if len(self.seats) == SEATS:
            raise Refusal(_("The table is full: four is the most."))
        names = (seat.name, *(f"{seat.name} {number}" for number in range(2, SEATS + 1)))
        name = next(name for name in names if all(name != other.name for other in self.seats))
        return replace(self, seats=(*self.seats, replace(seat, name=name)))

    def _less_a_computer(self) -> Self:
        newest = min(0, *(seat.user for seat in self.seats))
        return replace(self, seats=tuple(seat for seat in self.seats if seat.user != newest))

    def _shuffled(self, leader: int, random: Random, now: float) -> Self:
        deal = Deal.shuffled(Rules(len(self.seats), self.house), random)
        return replace(
            self,
            seats=self.seats[leader:] + self.seats[:leader],
            deck=write_cards(deal.deck),
            moves=(),
            waiting_since=now,
            reminded=False,
            coached=-1,
        )


@lru_cache(maxsize=2048)
def replay(players: int, house: HouseRules, deck: str, moves: tuple[str, ...]) -> Deal:
    deal = Deal.start(Rules(players, house), parse_cards(deck))
    for move in moves:
        deal = deal.play(Move.parse(move))
    return deal
