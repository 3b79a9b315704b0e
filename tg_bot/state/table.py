"""A table: who sits at it, and its deal. `seating` and `play` hold the changes to one."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from cachetools import LRUCache

from engine import Deal, HouseRules, Match, Move, Rules, parse_cards
from tg_bot.errors import Refusal
from tg_bot.state.options import Options
from tutor.wording.language import _

SEATS = 4


@dataclass(frozen=True)
class Seat:
    """`computer` is the level of the computer that plays the seat: its own, if `user` is
    negative, or one that it holds for someone who has gone silent or has `left`."""

    user: int
    name: str
    computer: str = ""
    left: bool = False
    missed: int = 0  # turns in a row

    @property
    def label(self) -> str:
        return f"{self.name} 🤖" if self.computer and self.user > 0 else self.name


@dataclass(frozen=True)
class Table:
    """Once dealt, `seats` is in the engine's order: the leader first, the dealer last.

    Every deal has its own `id`, so the buttons of an earlier one can be told apart.
    """

    id: str
    options: Options
    waiting_since: float
    opener: int = 0
    seats: tuple[Seat, ...] = ()
    deck: str = field(default="", repr=False)
    salt: str = field(default="", repr=False)
    moves: tuple[str, ...] = ()
    sheet: tuple[tuple[int, ...], ...] = ()  # the match's earlier deals, by today's seats
    hints_switched: bool | None = None  # in the lobby, whatever the options say
    reminders: int = 0  # sent for this turn
    stood_in: tuple[int, ...] = ()  # the turns that a computer played for a person
    coached: int = -1  # the step at which the coach last spoke
    stop_votes: tuple[int, ...] = ()
    stopped: bool = False

    @property
    def house(self) -> HouseRules:
        return self.options.house_for(len(self.seats))

    @property
    def match(self) -> Match:
        latest = [self.deal.board.scores] if self.finished else []
        return Match(self.options.match, self.options.goal, (*self.sheet, *latest))

    @cached_property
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
    def between_deals(self) -> bool:
        return self.finished and not self.stopped and not self.match.winners

    @property
    def live(self) -> bool:
        return self.in_lobby or self.playing or self.between_deals

    @property
    def to_play(self) -> Seat:
        return self.seats[self.deal.board.seat]

    @property
    def people(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat.user > 0 and not seat.left)

    @property
    def finishers(self) -> tuple[Seat, ...]:
        """The people whose result is their own: a computer played at most half of their turns."""
        rules = self.deal.rules
        helped = Counter(self.seats[turn % rules.players] for turn in self.stood_in)
        return tuple(seat for seat in self.people if 2 * helped[seat] <= rules.hand_size)

    @property
    def hints(self) -> bool:
        return self.options.hints if self.hints_switched is None else self.hints_switched

    @property
    def present(self) -> tuple[Seat, ...]:
        """The people who are playing their own cards."""
        return tuple(seat for seat in self.seats if not seat.computer)

    @property
    def deserted(self) -> bool:
        return bool(self.deck) and self.live and not self.present

    def seats_user(self, user: int) -> bool:
        return any(seat.user == user for seat in self.people)

    def seat_of(self, user: int) -> int:
        for index, seat in enumerate(self.seats):
            if seat.user == user and not seat.left:
                return index
        if self.in_lobby:
            raise Refusal(_("You are not at this table. Tap Join first."))
        raise Refusal(_("You are not in this game. Join the next one!"))

    def check_playing(self, user: int) -> None:
        self.seat_of(user)
        if self.in_lobby:
            raise Refusal(_("No cards yet. Tap Deal to start."))
        if self.between_deals:
            raise Refusal(_("This deal is over. Tap Next deal."))
        if not self.playing:
            raise Refusal(_("That game is over. Send /new for another."))

    def with_seat(self, index: int, seat: Seat) -> Self:
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))


# How far each deck has been played, so that a turn costs one turn's work and not the whole deal's.
_furthest: LRUCache[tuple[int, HouseRules, str], tuple[tuple[str, ...], Deal]] = LRUCache(4096)


def replay(players: int, house: HouseRules, deck: str, moves: tuple[str, ...]) -> Deal:
    made, deal = _furthest.get((players, house, deck), ((), None))
    if deal is None or moves[: len(made)] != made:
        made, deal = (), Deal.start(Rules(players, house), parse_cards(deck))
    for move in moves[len(made) :]:
        deal = deal.play(Move.parse(move))
    _furthest[players, house, deck] = moves, deal
    return deal
