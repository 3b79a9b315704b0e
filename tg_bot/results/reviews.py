"""Reviewing a person's deals, and noting their mistakes for puzzles and drills to work on."""

from dataclasses import dataclass, replace

from engine import Move, View
from tg_bot.errors import Refusal
from tg_bot.hosting.clock import Clock
from tg_bot.people import Person
from tg_bot.results.deal import DecidedDeal
from tg_bot.results.guided import guided_deal, guided_id
from tg_bot.results.history import History
from tg_bot.results.learner import Learners
from tg_bot.searches import SearchPool
from tutor.advice.recommendation import Advice
from tutor.review import SeatReview
from tutor.wording.language import N_

LOOK_BACK = 10  # deals, for the latest that they played out themselves
GRADED_AT_ONCE = 5  # deals, when someone asks for their record


@dataclass(frozen=True)
class Retry:
    """An attempt to do better than `played`, in the position that `advice` is for."""

    advice: Advice
    played: Move
    tried: Move | None
    right: bool
    given_up: bool

    @property
    def answer(self) -> Move | None:
        """The move to show, once it has been found or given up."""
        if self.right:
            return self.tried
        return self.advice.recommended if self.given_up else None


@dataclass(frozen=True)
class Reviews:
    history: History
    learners: Learners
    searches: SearchPool
    clock: Clock

    async def find(self, person: Person, deal_id: str = "") -> DecidedDeal:
        """The person's own deal with this id or, with none, their latest. Raises `Refusal`."""
        if deal_id:
            deals = [await self.history.deals.get(deal_id)]
        else:
            past = await self.history.of_person(person)
            deals = await self.history.read(past, past.deals.count - LOOK_BACK, past.deals.count)
            deals = [d for d in deals if any(s.person == person.id and s.own_play for s in d.seats)]
        own = [each for each in deals if each.seat_of(person.id) is not None and each.played_out]
        if own:
            return own[-1]
        if deal_id:
            raise Refusal(N_("You can review only your own finished deals."))
        raise Refusal(N_("Finish a deal first. /start leads to one."))

    async def guided_deal_id(self, person: Person, checksum: str) -> str:
        """Earlier releases dropped old deals, so the guided game's is stored again if need be.
        It has been counted already."""
        deal_id = guided_id(checksum, person.id)
        tutorial = (await self.learners.get(person.user)).tutorial
        if person.id and tutorial.over and tutorial.checksum == checksum:
            await self.history.deals.create(deal_id, guided_deal(tutorial, person.id, at=0))
        return deal_id

    async def review(self, person: Person, deal: DecidedDeal) -> SeatReview:
        """Turns that a computer played in their place are left out."""
        seat = deal.seat_of(person.id)
        assert seat is not None
        whole = await self.searches.review(deal.deal, seat)
        losses = zip(range(seat, deal.rules.turns, len(deal.seats)), whole.losses, strict=True)
        review = replace(
            whole,
            moves=tuple(move for move in whole.moves if move.turn not in deal.stood_in),
            losses=tuple(0 if turn in deal.stood_in else loss for turn, loss in losses),
        )
        await self.learners.change(
            person.user, lambda learner: learner.after_review(deal, review, self.clock())
        )
        return review

    async def review_latest(self, person: Person, most: int) -> None:
        """Grading costs far more than playing, so it waits until someone comes to learn."""
        for deal_id in [*(await self.learners.get(person.user)).to_review][-most:]:
            if (deal := await self.history.deals.get(deal_id)).seat_of(person.id) is not None:
                await self.review(person, deal)

    async def retry(self, view: View, played: Move, choice: int, *, give_up: bool) -> Retry:
        """Judge another try at a move. `choice` is among `view.moves`. A nearly best one passes."""
        searches, tried = self.searches, dict(enumerate(view.moves)).get(choice)
        right = bool(tried and tried != played and (await searches.grade(view, tried)).passes)
        return Retry(await searches.reviewed_advice(view, played), played, tried, right, give_up)
