"""A table: who sits at it, and its deal. `seating` and `play` hold the changes to one."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from engine import Deal, Rules, View, deck_hash
from tg_bot.errors import Refusal
from tg_bot.people import Options
from tg_bot.results.deal import DecidedDeal
from tg_bot.results.replay import replay, seen_from
from tg_bot.tables.parts import CurrentDeal, Ending, Reason, Seat, Sitting, Venue, Wait
from tutor.wording.language import N_

USUAL_SEATS = 4  # a fifth changes the game, so only a choice made in the lobby adds it
GAME_OVER = N_("That game is over.")
TRY_IS_KEPT = N_("You have one try, so I keep it as it stands. Send /hand to go on with it.")


@dataclass(frozen=True)
class Table:
    """Once dealt, `seats` is in the engine's order: the leader first, the dealer last.

    A missing table is read as a stopped one.
    """

    id: str
    venue: Venue = field(default_factory=Venue)
    options: Options = field(default_factory=Options)
    proposed: Options | None = None  # new settings, which its players have yet to accept
    opener: int = 0
    seats: tuple[Seat, ...] = ()
    queue: tuple[Seat, ...] = ()  # waiting for a seat at the next match
    asked_back: tuple[int, ...] = ()  # the last game's players, to whom a rematch's lobby is open
    removed: tuple[int, ...] = ()  # people who were removed from the lobby, and may not return
    current: CurrentDeal = field(default_factory=CurrentDeal)
    wait: Wait = field(default_factory=Wait)
    stop_votes: tuple[int, ...] = ()
    ending: Ending = field(default_factory=lambda: Ending("unknown"))
    sitting: Sitting = field(default_factory=Sitting)
    result: DecidedDeal | None = None  # of the current deal, once it is decided
    unfiled: tuple[DecidedDeal, ...] = ()  # results that are yet to be written to the history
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
    def fingerprint(self) -> str:
        return deck_hash(self.deal.deck, self.current.salt)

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
    def turns_away(self) -> bool:
        """Whether a newcomer from its group could only wait for the next game."""
        return bool(self.venue.group) and self.live and (self.is_dealt or not self.has_room)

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

    @property
    def can_be_dealt(self) -> bool:
        return len(self.seats) >= 2 and not self.overfull

    @property
    def wants_friends(self) -> bool:
        """Whether its link is worth sending to anyone else."""
        free = self.has_empty_seat or self.computer_gives_way
        return bool(self.venue.invitation) and free and not self.overfull

    def is_set_up_by(self, user: int) -> bool:
        """Whether they are offered its computers and its terms."""
        return self.seats_user(user) if self.venue.group else user == self.opener

    def lets_remove(self, user: int, *, admin: bool) -> bool:
        """Whether they may remove other players from its lobby."""
        return admin or user == self.opener

    @cached_property
    def playing(self) -> bool:
        return self.is_dealt and not self.stopped and not self.finished

    @property
    def finished(self) -> bool:
        return self.is_dealt and self.deal.board.over

    @property
    def between_deals(self) -> bool:
        return bool(self.result and not self.stopped and not self.result.match.winners)

    @property
    def live(self) -> bool:
        return self.in_lobby or self.playing or self.between_deals

    @property
    def terms_changed(self) -> bool:
        """Whether a rematch needs its players' consent. How the table is drawn needs none."""
        proposed = self.proposed or self.options
        return replace(proposed, picture=self.options.picture) != self.options

    @property
    def rated(self) -> bool:
        playing = set(self.users).difference(self.current.absent)
        return bool(self.venue.group) and self.is_dealt and len(playing) > 1

    @property
    def has_counter(self) -> bool:
        """The card counter goes with hints, but a set deal has it without them."""
        return self.options.hints or bool(self.venue.contest)

    @property
    def has_coach(self) -> bool:
        """Only where every opponent is a computer."""
        return self.options.hints and len(self.people) == 1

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
    def may_return(self) -> bool:
        """Whether someone has left who could take their seat back. An erased person cannot."""
        return any(seat.left and seat.user != seat.person for seat in self.seats)

    @property
    def present(self) -> tuple[Seat, ...]:
        """The people who are playing their own cards."""
        return tuple(seat for seat in self.seats if not seat.computer)

    @property
    def deserted(self) -> bool:
        return self.is_dealt and self.live and not self.present

    def ended(self, reason: Reason, *by: Seat) -> Self:
        return self if self.stopped else replace(self, ending=Ending(reason, by))

    def name_of(self, seat: Seat) -> str:
        return seat.name_among(self.seats)

    def waits_for(self, user: int) -> bool:
        return self.playing and self.to_play.user == user and not self.to_play.left

    def holds_seat_for(self, user: int) -> bool:
        """Whether a computer is playing for `user`, who fell silent."""
        return self.playing and any(seat.user == user and seat.computer for seat in self.people)

    def needs(self, user: int) -> bool:
        return self.waits_for(user) or self.holds_seat_for(user)

    def seats_user(self, user: int) -> bool:
        return any(seat.user == user for seat in self.people)

    def keeps_place_for(self, user: int) -> bool:
        """Whether they may come back without a link, or proof that they are in its group."""
        seated = any(seat.user == user and seat.left != "group" for seat in self.seats)
        return seated or (user in self.asked_back and not self.venue.group)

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

    def view_for(self, user: int, deal: Deal | None = None) -> View:
        """Of `deal`, or else of the deal as it stands. With no seat, it holds no hidden card."""
        return seen_from(deal or self.deal, self.seat_of(user) if self.seats_user(user) else None)

    def check_playing(self, user: int) -> None:
        self.seat_of(user)
        if self.in_lobby:
            raise Refusal(N_("No cards yet. Tap Deal to start."))
        if self.between_deals:
            raise Refusal(N_("This deal is over. Tap Next deal."))
        if not self.playing:
            raise Refusal(GAME_OVER)

    def check_hints(self) -> None:
        if self.venue.contest:
            raise Refusal(N_("No hints during your one try. Finish it, and then tap Review."))
        if not self.options.hints:
            raise Refusal(N_("Hints are off at this table."))

    def check_counter(self) -> None:
        if not self.has_counter:
            self.check_hints()

    def check_may_end(self) -> None:
        """A try at a set deal is never given up, so nobody loses their only one by a slip."""
        if self.venue.contest:
            raise Refusal(TRY_IS_KEPT)

    def with_current(self, **changes: Any) -> Self:
        return replace(self, current=replace(self.current, **changes))

    def with_seat(self, index: int, seat: Seat) -> Self:
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))


def is_table_id(text: str) -> bool:
    return bool(re.fullmatch("[0-9a-f]{12}", text))


def table_id(deal_id: str) -> str:
    return deal_id.partition("-")[0]
