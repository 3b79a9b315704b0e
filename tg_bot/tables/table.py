"""A table: who sits at it, and its deal. `seating` and `play` hold the changes to one."""

import json
import re
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from engine import Deal, Match, Rules, deck_hash
from tg_bot.errors import Refusal
from tg_bot.hosting.clock import DAY
from tg_bot.people import Options
from tg_bot.results.replay import replay
from tg_bot.storage.documents import Documents
from tg_bot.tables.parts import LEVELS, CurrentDeal, Ending, Reason, Seat, Venue, Wait
from tutor.wording.language import N_, _

USUAL_SEATS = 4  # a fifth changes the game, so only a choice made in the lobby adds it
GAME_OVER = N_("That game is over.")


@dataclass(frozen=True)
class History:
    """What a table remembers of its finished deals."""

    sheet: tuple[tuple[int, ...], ...] = ()  # the match's earlier deals, by today's seats
    tonight: dict[int, float] = field(default_factory=dict)  # points above target, by user
    tonight_deals: int = 0  # the earlier deals that `tonight` adds up
    previous: "Table | None" = None  # the table as the deal before this one ended
    filed: bool = False  # whether this deal is in the standings and its players' records


@dataclass(frozen=True)
class Table:
    """Once dealt, `seats` is in the engine's order: the leader first, the dealer last.

    A missing table is read as a stopped one.
    """

    id: str
    venue: Venue = field(default_factory=Venue)
    options: Options = field(default_factory=Options)
    opener: int = 0
    seats: tuple[Seat, ...] = ()
    queue: tuple[Seat, ...] = ()  # waiting for a seat at the next match
    removed: tuple[int, ...] = ()  # people who were removed from the lobby, and may not return
    current: CurrentDeal = field(default_factory=CurrentDeal)
    wait: Wait = field(default_factory=Wait)
    stop_votes: tuple[int, ...] = ()
    ending: Ending = field(default_factory=lambda: Ending("unknown"))
    history: History = field(default_factory=History)
    departed: tuple[int, ...] = ()  # people who have lost their seat, until the front ends know
    handled: tuple[str, ...] = ()  # the latest requests, so that a repeated one does nothing

    @property
    def stopped(self) -> bool:
        return bool(self.ending.reason)

    @property
    def is_dealt(self) -> bool:
        return bool(self.current.deck)

    @property
    def deal_id(self) -> str:
        """Names the table and one of its deals, so that a button cannot act on a later one."""
        return f"{self.id}-{self.current.number}" if self.current.number else self.id

    @property
    def moment(self) -> str:
        """Differs after every move."""
        return f"{self.deal_id}.{self.step}"

    @cached_property
    def deal(self) -> Deal:
        return replay(
            Rules(len(self.seats), self.options.house), self.current.deck, self.current.moves
        )

    @property
    def match(self) -> Match:
        latest = [self.deal.board.scores] if self.finished else []
        return Match(self.options.match, self.options.goal, (*self.history.sheet, *latest))

    @property
    def fingerprint(self) -> str:
        return deck_hash(self.deal.deck, self.current.salt)

    @property
    def record(self) -> str:
        """The deal as JSON, with its proof of fairness. It holds every hidden card."""
        return json.dumps(
            self.deal.record() | {"salt": self.current.salt, "hash": self.fingerprint}
        )

    @property
    def step(self) -> int:
        return len(self.current.moves)

    @property
    def in_lobby(self) -> bool:
        return not self.is_dealt and not self.stopped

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
        return self.is_dealt and not self.stopped and not self.finished

    @property
    def finished(self) -> bool:
        return self.is_dealt and self.deal.board.over

    @property
    def between_deals(self) -> bool:
        return self.finished and not self.stopped and not self.match.winners

    @property
    def live(self) -> bool:
        return self.in_lobby or self.playing or self.between_deals

    @property
    def unfiled(self) -> tuple["Table", ...]:
        return tuple(
            t for t in (self.history.previous, self) if t and t.decided and not t.history.filed
        )

    @property
    def decided(self) -> bool:
        """Whether this deal has a result: it was played out, or someone walked out of it."""
        return self.finished or (self.stopped and bool(self.current.walkouts))

    @property
    def rated(self) -> bool:
        return bool(self.venue.group) and self.is_dealt and len(self.users) > 1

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
        helped = Counter(self.seats[turn % rules.players] for turn in self.current.stood_in)
        stayed = (
            seat for seat in self.seats if seat.user > 0 and seat.user not in self.current.walkouts
        )
        return tuple(seat for seat in stayed if 2 * helped[seat] <= rules.hand_size)

    @property
    def present(self) -> tuple[Seat, ...]:
        """The people who are playing their own cards."""
        return tuple(seat for seat in self.seats if not seat.computer)

    @property
    def deserted(self) -> bool:
        return self.is_dealt and self.live and not self.present

    def find_deal(self, deal_id: str) -> "Table | None":
        return next((t for t in (self, self.history.previous) if t and t.deal_id == deal_id), None)

    def ended(self, reason: Reason, *by: Seat) -> Self:
        return self if self.stopped else replace(self, ending=Ending(reason, by))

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

    def involves(self, user: int) -> bool:
        return not self.stopped and (user in self.users or self.queues_user(user))

    def seat_of(self, user: int) -> int:
        for index, seat in enumerate(self.seats):
            if seat.user == user and not seat.left:
                return index
        if self.was_left_by(user):
            raise Refusal(N_("You left this game. Send /join to take your seat back."))
        if self.in_lobby and self.venue.group and self.has_room:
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

    def with_current(self, **changes: Any) -> Self:
        return replace(self, current=replace(self.current, **changes))

    def with_history(self, **changes: Any) -> Self:
        return replace(self, history=replace(self.history, **changes))

    def with_seat(self, index: int, seat: Seat) -> Self:
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))


class StoredTables(Documents[str, Table], kind="table", wakes=True):
    @staticmethod
    def parse_key(text: str) -> str:
        return text

    @staticmethod
    def check(document: Table) -> None:
        if document.is_dealt:
            document.deal  # noqa: B018 (raises unless the moves can be replayed)

    def lifetime_of(self, document: Table) -> float:
        return 30 * DAY if document.stopped else 400 * DAY


def is_table_id(text: str) -> bool:
    return bool(re.fullmatch("[0-9a-f]{12}", text))


def table_id(deal_id: str) -> str:
    return deal_id.partition("-")[0]
