"""A challenge as it is stored, and as it is shown."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import NamedTuple, Self

from tg_bot.contests.contestants import Contestant
from tg_bot.contests.scoresheet import Pair, Played, Scoresheet
from tg_bot.errors import Refusal
from tg_bot.hosting.clock import DAY
from tg_bot.people import Person
from tg_bot.results.rankings import Ranked, ranked
from tg_bot.results.set_deal import SetDeal
from tg_bot.storage.documents import Documents
from tg_bot.storage.store import FOR_GOOD
from tutor.wording.language import N_

SIZES = (1, 3, 7)
OPEN_FOR = 7 * DAY
MOST_PLAYERS = 12


@dataclass(frozen=True)
class Challenge:
    """People are here by `Person.id`. The `id` is a secret, as whoever has it may play."""

    id: str
    challenger: int = 0
    deals: tuple[SetDeal, ...] = ()
    closes: float = 0
    sheet: Scoresheet = field(default_factory=Scoresheet)  # those who have begun
    begun: bool = False  # stays true if they are all erased
    scored_at: float = 0  # when the latest deal was counted
    invited: int = 0  # the friend who is being challenged back
    invitation_sent: bool = False
    settled: tuple[int, ...] = ()  # the friends whose outcome has been told and tallied
    returns: dict[int, str] = field(default_factory=dict)  # the challenge back, by friend
    closed: bool = False  # no score counts any more

    @property
    def friends(self) -> list[int]:
        return [person for person in self.sheet.rows if person != self.challenger]

    def next_for(self, person: int) -> int | None:
        """The first deal that they have yet to finish."""
        finished = self.sheet.rows.get(person, {})
        return next((n for n in range(len(self.deals)) if n not in finished), None)

    def has_place_for(self, person: int) -> bool:
        """Places are kept for the challenger and for whoever was invited."""
        return len({self.challenger, self.invited, person, *self.sheet.rows} - {0}) <= MOST_PLAYERS

    def has_deal_for(self, person: int) -> bool:
        return self.has_place_for(person) and self.next_for(person) is not None

    def awaits(self, person: int, now: float) -> bool:
        return now < self.closes and self.has_deal_for(person)

    def is_decided_for(self, friend: int) -> bool:
        return self.closed or all(self.next_for(each) is None for each in (self.challenger, friend))

    def entering(self, person: int) -> Self:
        if not self.has_place_for(person):
            raise Refusal(N_("This challenge is full. Send /challenge to start your own."))
        return replace(self, sheet=self.sheet.entering(person), begun=True)

    def after(self, person: int, number: int, played: Played, now: float) -> Self:
        if self.closed or person not in self.sheet.rows or number in self.sheet.rows[person]:
            return self
        return replace(self, sheet=self.sheet.after(person, number, played), scored_at=now)

    def without(self, person: int) -> Self:
        rows = {each: row for each, row in self.sheet.rows.items() if each != person}
        return replace(self, sheet=Scoresheet(rows))


class StoredChallenges(Documents[str, Challenge], kind="challenge", wakes=True):
    def lifetime_of(self, document: Challenge) -> float:
        return FOR_GOOD if document.begun else 2 * OPEN_FOR

    async def forget(self, own: Contestant) -> None:
        """Takes them off their latest boards, which frees their places. No board shows someone
        who has been erased in any case."""
        for key in own.challenges:
            await self.change(key, lambda each: each.without(own.person))


class ChallengeBoard(NamedTuple):
    """A challenge as one person sees it. Nobody who has been erased is in `names`."""

    challenge: Challenge
    person: Person
    names: dict[int, str]
    closes: datetime  # in their zone
    is_open: bool
    after_hints: bool = False  # offered in place of a deal that was played with hints

    @property
    def viewer(self) -> int:
        return self.person.id

    @property
    def rows(self) -> list[Ranked]:
        sheet = self.challenge.sheet
        return ranked(
            Ranked(person, self.names[person], sheet.total(person), len(games))
            for person, games in sheet.rows.items()
            if person in self.names
        )

    @property
    def is_own(self) -> bool:
        return self.viewer == self.challenge.challenger

    @property
    def may_play(self) -> bool:
        return self.is_open and self.challenge.has_deal_for(self.viewer)

    @property
    def duels(self) -> list["Duel"]:
        """The viewer's decided duels. The challenger has one with each friend."""
        challenge, viewer = self.challenge, self.viewer
        decided = [each for each in challenge.friends if challenge.is_decided_for(each)]
        if not self.is_own:
            decided = [challenge.challenger] if viewer in decided else []
        return [Duel(self, rival) for rival in decided if rival in self.names]

    def rival_in(self, number: int) -> int:
        """Of the others who have finished that deal: the challenger, or else the leader, or 0."""
        finished = self.challenge.sheet.scores(number).keys() - {self.viewer}
        others = [row.person for row in self.rows if row.person in finished]
        challenger = self.challenge.challenger
        return challenger if challenger in others else next(iter(others), 0)

    def beside(self, rival: int, number: int = 0) -> Pair | None:
        """The viewer's game of that deal and the rival's."""
        return self.challenge.sheet.pair(self.viewer, rival, number)


class Duel(NamedTuple):
    """How a challenge ended between its challenger and one friend. The viewer is either of them."""

    board: ChallengeBoard
    rival: int

    @property
    def friend(self) -> int:
        return self.rival if self.board.is_own else self.board.viewer

    @property
    def totals(self) -> tuple[int, int]:
        sheet = self.board.challenge.sheet
        return sheet.total(self.board.viewer), sheet.total(self.rival)
