"""The tutor's searches, run off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from random import Random
from typing import Any, TypeVar

from cachetools import LRUCache

from engine import Deal, Move, View
from tutor import search
from tutor.advice.recommendation import Advice, advise
from tutor.computers.players import PLAYERS
from tutor.review import Graded, SeatReview, grade_move, review_seat
from tutor.teaching import questions

# Seconds. Far longer than a search takes, unless it is still compiling or has a queue before it.
SOON = 0.5

Found = TypeVar("Found")


def computers_move(level: str, view: View, salt: str) -> Move:
    """A computer's random numbers come from the deal's salt, which tells nothing of the cards.
    So the same position always gets the same move, in any process."""
    return PLAYERS[level](view, Random(f"{salt} {len(view.hand)} {view.seat}"))


@lru_cache(64)
def played_out(deal: Deal, levels: tuple[str, ...], salt: str) -> Deal:
    """The deal, played to its end by computers. `levels` has each seat's level."""
    while not deal.board.over:
        seat = deal.board.seat
        deal = deal.take_turn(computers_move(levels[seat], deal.view(seat), salt))
    return deal


class SearchPool:
    """A thread each for hints, computers' moves and reviews, so that none queues behind another.

    A job that redraws messages or runs timers must not wait long, so it uses the `_soon` methods.
    If the search is slow they return None. The search goes on, and the next call collects it.
    """

    def __init__(self) -> None:
        self._hints, self._moves, self._reviews = (
            ThreadPoolExecutor(1, name) for name in ("hint", "move", "review")
        )
        self._unfinished: LRUCache[object, asyncio.Future[Any]] = LRUCache(4096)
        self.warm = self._reviews.submit(search.warm_up)
        self._hints.submit(questions.warm_up)

    async def advice(self, view: View) -> Advice:
        return await asyncio.wrap_future(self._hints.submit(advise, view))

    async def advice_soon(self, view: View) -> Advice | None:
        return await self._soon(self._hints, advise, view)

    async def move_soon(self, level: str, view: View, salt: str) -> Move | None:
        return await self._soon(self._moves, computers_move, level, view, salt)

    async def play_out(self, deal: Deal, levels: tuple[str, ...], salt: str) -> Deal:
        return await asyncio.wrap_future(self._reviews.submit(played_out, deal, levels, salt))

    async def grade(self, view: View, move: Move) -> Graded:
        return await asyncio.wrap_future(self._hints.submit(grade_move, view, move, as_hinted=True))

    async def reviewed_advice(self, view: View, played: Move) -> Advice:
        """With the review's figure for the move that was `played`."""
        graded = await asyncio.wrap_future(self._hints.submit(grade_move, view, played))
        return (await self.advice(view)).with_review(graded.comparison)

    async def review(self, deal: Deal, seat: int) -> SeatReview:
        return await asyncio.wrap_future(self._reviews.submit(review_seat, deal, seat))

    def close(self) -> None:
        for thread in (self._hints, self._moves, self._reviews):
            thread.shutdown(wait=False, cancel_futures=True)

    async def _soon(
        self, thread: ThreadPoolExecutor, find: Callable[..., Found], *given: object
    ) -> Found | None:
        finding: asyncio.Future[Found] | None = self._unfinished.pop((find, given), None)
        finding = finding or asyncio.wrap_future(thread.submit(find, *given))
        await asyncio.wait([finding], timeout=SOON)
        if finding.done():
            return finding.result()
        self._unfinished[find, given] = finding
        return None
