"""Two games on the same cards."""

from dataclasses import dataclass
from typing import NamedTuple

from engine import Deal
from tg_bot.contests.challenge import StoredChallenges
from tg_bot.contests.daily import Daily
from tg_bot.contests.scoresheet import Pair
from tg_bot.errors import Refusal
from tg_bot.people import People
from tg_bot.results.deal import DecidedDeal
from tg_bot.tables import Tables
from tutor.wording.language import N_

NOT_FINISHED = N_("You can compare only a deal that you have finished yourself.")


def first_difference(one: Deal, other: Deal) -> int | None:
    """The first turn on which they differ, or None if they are the same game."""
    turns = enumerate(zip(one.board.turns, other.board.turns, strict=True))
    return next((turn for turn, (ours, theirs) in turns if ours != theirs), None)


class Comparison(NamedTuple):
    """A person's game, and another that was played from the same seat."""

    own: DecidedDeal
    seat: int
    other: Deal
    other_name: str | None  # None for the tutor
    following: Pair | None = None  # the same two players' next deals in their set

    @property
    def parting(self) -> int | None:
        return first_difference(self.own.deal, self.other)

    @property
    def turns(self) -> range:
        """The seat's turns, from the one on which the games parted. All of them if none did."""
        players = len(self.own.seats)
        first = (self.parting or 0) // players * players + self.seat
        return range(first, self.other.rules.turns, players)


@dataclass(frozen=True)
class Comparisons:
    """Both games show every card, so a comparison is only for someone who has finished the deal.
    `person` is a `Person.id`, and deals are named by their ids."""

    tables: Tables
    people: People
    daily: Daily
    challenges: StoredChallenges

    async def of(self, person: int, deal: str, other_deal: str) -> Comparison:
        """With no `other_deal`, a daily deal goes beside the tutor's game."""
        own = await self.tables.result(deal)
        seat = own.seat_of(person) if own and own.played_out else None
        if not (own and seat is not None and (own.contest or own.can_be_set)):
            raise Refusal(NOT_FINISHED)
        which = own.contest
        if which and which.kind == "daily" and not other_deal:
            return Comparison(own, seat, (await self.daily.outcome(own, which)).tutors, None)

        other = await self.tables.result(other_deal)
        if not (other and other.played_out and (other.deck, other.salt) == (own.deck, own.salt)):
            raise Refusal(NOT_FINISHED)
        rival, following = other.seats[seat].person, None
        if not (name := (await self.people.names([person, rival])).get(rival)):
            raise Refusal(N_("That player has erased their games."))
        if which and which.kind == "challenge":
            sheet = (await self.challenges.get(which.id)).sheet
            following = sheet.pair(person, rival, which.number + 1)
        return Comparison(own, seat, other.deal, name, following)
