"""Reviewing a person's deals, and noting their mistakes for puzzles and drills to work on."""

from contextlib import suppress
from dataclasses import dataclass

from tg_bot.errors import Refusal
from tg_bot.hosting.clock import Clock
from tg_bot.results.learner import Learners
from tg_bot.results.played import Played
from tg_bot.searches import SearchPool
from tutor.review import SeatReview


@dataclass(frozen=True)
class Reviews:
    learners: Learners
    searches: SearchPool
    clock: Clock

    async def review(self, user: int, played: Played) -> SeatReview:
        review = played.own_part(await self.searches.review(played.deal, played.seat))
        await self.learners.change(
            user, lambda learner: learner.after_review(played.id, review, self.clock())
        )
        return review

    async def review_latest(self, user: int, most: int) -> None:
        """Grading costs far more than playing, so it waits until someone comes to learn."""
        deals = (await self.learners.get(user)).deals
        for played in [each for each in deals if not each.reviewed][-most:]:
            with suppress(Refusal):  # a damaged deal
                await self.review(user, played)
