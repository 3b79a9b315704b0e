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
    user: int
    name: str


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

    @property
    def deal(self) -> Deal:
        return _replay(len(self.seats), self.house, self.deck, self.moves)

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

    def seats_user(self, user: int) -> bool:
        return any(seat.user == user for seat in self.seats)

    def seat_of(self, user: int) -> int:
        for index, seat in enumerate(self.seats):
            if seat.user == user:
                return index
        if self.in_lobby:
            raise Refusal(_("You are not at this table. Tap Join first."))
        raise Refusal(_("You are not in this game. Join the next one!"))

    def joined(self, seat: Seat, now: float) -> Self:
        if self.seats_user(seat.user):
            raise Refusal(_("You are already at this table."))
        if not self.in_lobby:
            raise Refusal(_("The cards are dealt. Join the next game!"))
        if len(self.seats) == SEATS:
            raise Refusal(_("The table is full: four is the most."))
        return replace(self, seats=(*self.seats, seat), waiting_since=now)

    def left(self, user: int) -> Self:
        self.seat_of(user)
        if not self.in_lobby:
            raise Refusal(_("The cards are dealt. Send /stop to end the game."))
        seats = tuple(seat for seat in self.seats if seat.user != user)
        if not seats:
            return replace(self, seats=(), stopped=True)
        return replace(self, seats=seats, opener=seats[0].user)

    def dealt(self, user: int, random: Random, now: float) -> Self:
        self.seat_of(user)
        if not self.in_lobby:
            raise Refusal(_("The cards are already dealt."))
        if len(self.seats) < 2:
            raise Refusal(_("It takes two. Ask a friend to tap Join."))
        return self._shuffled(random.randrange(len(self.seats)), random, now)

    def rematch(self, user: int, new_id: str, random: Random, now: float) -> Self:
        """The next deal, dealt by whoever led this one."""
        self.seat_of(user)
        if not self.finished:
            raise Refusal(_("Finish this deal first."))
        return replace(self, id=new_id)._shuffled(1, random, now)

    def played(self, user: int, step: int, choice: int, now: float) -> Self:
        """Take a turn with the move at `choice` in `deal.moves`, as they stood at `step`."""
        self.check_playing(user)
        if self.to_play.user != user:
            raise Refusal(_("It is {name}'s turn.").format(name=self.to_play.name))
        moves = self.deal.moves
        if step != self.step or choice not in range(len(moves)):
            raise Refusal(_("The table has changed. Look again, then tap."))
        made = self.deal.take_turn(moves[choice]).board.moves[self.step :]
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

    def _shuffled(self, leader: int, random: Random, now: float) -> Self:
        deal = Deal.shuffled(Rules(len(self.seats), self.house), random)
        return replace(
            self,
            seats=self.seats[leader:] + self.seats[:leader],
            deck=write_cards(deal.deck),
            moves=(),
            waiting_since=now,
            reminded=False,
        )


@lru_cache(maxsize=2048)
def _replay(players: int, house: HouseRules, deck: str, moves: tuple[str, ...]) -> Deal:
    deal = Deal.start(Rules(players, house), parse_cards(deck))
    for move in moves:
        deal = deal.play(Move.parse(move))
    return deal
