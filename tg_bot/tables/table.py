"""A table: who sits at it, and its deal. `seating` and `play` hold the changes to one."""

import json
import re
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, Self

from engine import Deal, Match, Rules, deck_hash
from tg_bot.errors import Refusal
from tg_bot.storage.replay import replay
from tg_bot.tables.options import Options
from tutor.wording.language import N_, _

USUAL_SEATS = 4  # more change the game, so only a choice made in the lobby adds one
LEVELS = {"easy": N_("Easy"), "normal": N_("Normal"), "expert": N_("Expert")}
GAME_OVER = N_("That game is over.")

Kind = Literal["group", "invited", "solo"]
Ending = Literal["", "asked", "idle", "empty", "replaced"]


@dataclass(frozen=True)
class Seat:
    """A computer's seat has a negative `user` and no name. `computer` is the level that plays the
    seat, which may also be that of a person who has gone silent or has `left`."""

    user: int
    name: str = ""
    computer: str = ""
    left: Literal["", "table", "group"] = ""
    missed: int = 0  # turns in a row


@dataclass(frozen=True)
class Table:
    """Once dealt, `seats` is in the engine's order: the leader first, the dealer last.

    With its defaults it is a table that does not exist, and so one whose game is over.
    """

    id: str
    kind: Kind = "group"
    group: int = 0  # the only group whose members may sit, and whose standings count the deals
    home: str = ""  # where a front end shows the table to that group
    title: str = ""
    emblem: str = ""  # tells apart tables that would have the same name
    invitation: str = field(default="", repr=False)  # the secret that seats whoever has it
    options: Options = field(default_factory=Options)
    opener: int = 0
    seats: tuple[Seat, ...] = ()
    removed: tuple[int, ...] = ()  # from the lobby, and not to return
    queue: tuple[Seat, ...] = ()  # waiting for a seat at the next match
    tonight: dict[int, float] = field(default_factory=dict)  # points above target, by user
    tonight_deals: int = 0  # the earlier deals that `tonight` adds up

    number: int = 0  # of deals before this one
    deck: str = field(default="", repr=False)
    salt: str = field(default="", repr=False)
    moves: tuple[str, ...] = ()
    sheet: tuple[tuple[int, ...], ...] = ()  # the match's earlier deals, by today's seats
    waiting_since: float = 0
    reminders: int = 0  # given this turn
    stood_in: tuple[int, ...] = ()  # the turns that a computer played for a person
    coached: int = -1  # the step at which the coach last spoke
    held: int | None = None  # the choice that the coach is holding back
    walkouts: tuple[int, ...] = ()  # who left during this deal, in order
    stop_votes: tuple[int, ...] = ()
    stopped: bool = True
    ending: Ending = ""
    ended_by: tuple[Seat, ...] = ()

    filed: bool = False  # whether this deal is in the standings and its players' records
    previous: "Table | None" = None  # as the deal before this one ended
    departed: tuple[int, ...] = ()  # people whose seat is gone, until the front ends have heard
    unlisted: tuple[int, ...] = ()  # people whose own list of tables was out of reach as they sat
    handled: tuple[str, ...] = ()  # the latest requests, so that a repeated one does nothing

    def checked(self) -> Self:
        """Raises `ValueError` unless the deals can be replayed."""
        if self.deck:
            self.deal  # noqa: B018
        try:
            return replace(self, previous=self.previous and self.previous.checked())
        except ValueError:
            return replace(self, previous=None)

    @property
    def deal_id(self) -> str:
        """Names the table and one of its deals, so that a button cannot act on a later one."""
        return f"{self.id}-{self.number}" if self.number else self.id

    @property
    def moment(self) -> str:
        """Differs after every move."""
        return f"{self.deal_id}.{self.step}"

    @cached_property
    def deal(self) -> Deal:
        return replay(Rules(len(self.seats), self.options.house), self.deck, self.moves)

    @property
    def match(self) -> Match:
        latest = [self.deal.board.scores] if self.finished else []
        return Match(self.options.match, self.options.goal, (*self.sheet, *latest))

    @property
    def fingerprint(self) -> str:
        return deck_hash(self.deal.deck, self.salt)

    @property
    def record(self) -> str:
        """The deal as JSON, with its proof of fairness. It holds every hidden card."""
        return json.dumps(self.deal.record() | {"salt": self.salt, "hash": self.fingerprint})

    @property
    def step(self) -> int:
        return len(self.moves)

    @property
    def in_lobby(self) -> bool:
        return not self.deck and not self.stopped

    @property
    def has_room(self) -> bool:
        """For one more person, if need be in a computer's seat."""
        return len(self.people) < self.options.most_seats

    @property
    def has_empty_seat(self) -> bool:
        return len(self.seats) < self.options.most_seats

    @property
    def computer_gives_way(self) -> bool:
        """Whether the next person to join takes a computer's seat."""
        return len(self.seats) >= USUAL_SEATS and len(self.people) < len(self.seats)

    @property
    def overfull(self) -> bool:
        """The rules have been changed to some that seat fewer."""
        return len(self.seats) > self.options.most_seats

    @cached_property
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
    def unfiled(self) -> tuple["Table", ...]:
        return tuple(t for t in (self.previous, self) if t and t.decided and not t.filed)

    @property
    def decided(self) -> bool:
        """Whether this deal has a result: it was played out, or someone walked out of it."""
        return self.finished or (self.stopped and bool(self.walkouts))

    @property
    def rated(self) -> bool:
        return bool(self.group and self.deck) and len(self.users) > 1

    @property
    def to_play(self) -> Seat:
        return self.seats[self.deal.board.seat]

    @property
    def users(self) -> tuple[int, ...]:
        """Everyone who has a seat, even one that they have left to a computer."""
        return tuple(seat.user for seat in self.seats if seat.user > 0)

    @property
    def people(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat.user > 0 and not seat.left)

    @property
    def finishers(self) -> tuple[Seat, ...]:
        """The people whose result is their own: a computer played at most half of their turns."""
        rules = self.deal.rules
        helped = Counter(self.seats[turn % rules.players] for turn in self.stood_in)
        stayed = (seat for seat in self.seats if seat.user > 0 and seat.user not in self.walkouts)
        return tuple(seat for seat in stayed if 2 * helped[seat] <= rules.hand_size)

    @property
    def present(self) -> tuple[Seat, ...]:
        """The people who are playing their own cards."""
        return tuple(seat for seat in self.seats if not seat.computer)

    @property
    def deserted(self) -> bool:
        return bool(self.deck) and self.live and not self.present

    def find_deal(self, deal_id: str) -> "Table | None":
        return next((t for t in (self, self.previous) if t and t.deal_id == deal_id), None)

    def ended(self, ending: Ending, *by: Seat) -> Self:
        return self if self.stopped else replace(self, stopped=True, ending=ending, ended_by=by)

    def name_of(self, seat: Seat) -> str:
        """A computer is named for its level, in the reader's language."""
        if seat.user > 0:
            return seat.name
        twins = sum(seat.user <= s.user < 0 and s.computer == seat.computer for s in self.seats)
        return f"🤖 {_(LEVELS[seat.computer])}" + (f" {twins}" if twins > 1 else "")

    def waits_for(self, user: int) -> bool:
        return self.playing and self.to_play.user == user and not self.to_play.left

    def seats_user(self, user: int) -> bool:
        return any(seat.user == user for seat in self.people)

    def was_left_by(self, user: int) -> bool:
        return any(seat.user == user and seat.left for seat in self.seats)

    def queues_user(self, user: int) -> bool:
        return any(seat.user == user for seat in self.queue)

    def seat_of(self, user: int) -> int:
        for index, seat in enumerate(self.seats):
            if seat.user == user and not seat.left:
                return index
        if self.was_left_by(user):
            raise Refusal(N_("You left this game. Send /join to take your seat back."))
        if self.in_lobby and self.group and self.has_room:
            raise Refusal(N_("You are not at this table. Tap Join first."))
        raise Refusal(N_("You are not in this game."))

    def check_playing(self, user: int) -> None:
        self.seat_of(user)
        if self.in_lobby:
            raise Refusal(N_("No cards yet. Tap Deal to start."))
        if self.between_deals:
            raise Refusal(N_("This deal is over. Tap Next deal."))
        if not self.playing:
            raise Refusal(GAME_OVER)

    def with_seat(self, index: int, seat: Seat) -> Self:
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))


def is_table_id(text: str) -> bool:
    return bool(re.fullmatch("[0-9a-f]{12}", text))


def table_id(deal_id: str) -> str:
    return deal_id.partition("-")[0]
