"""The tutor's searches, run off the event loop."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from random import Random

from engine import Deal, Move, View
from tutor import search
from tutor.advice.recommendation import Advice, advise
from tutor.computers.players import PLAYERS
from tutor.review import Graded, SeatReview, grade_move, review_seat


class SearchPool:
    """One thread for what a game waits on, and one for reviews, which take far longer."""

    def __init__(self) -> None:
        self._quick, self._slow = ThreadPoolExecutor(1, "tutor"), ThreadPoolExecutor(1, "review")
        # Games can start while this compiles; only a search waits for it.
        self.warm = self._quick.submit(search.warm_up)

    async def advice(self, view: View) -> Advice:
        return await asyncio.wrap_future(self._quick.submit(advise, view))

    async def move(self, level: str, view: View, random: Random) -> Move:
        return await asyncio.wrap_future(self._quick.submit(PLAYERS[level], view, random))

    async def grade(self, view: View, move: Move) -> Graded:
        return await asyncio.wrap_future(self._quick.submit(grade_move, view, move))

    async def review(self, deal: Deal, seat: int) -> SeatReview:
        return await asyncio.wrap_future(self._slow.submit(review_seat, deal, seat))

    def close(self) -> None:
        for threads in (self._quick, self._slow):
            threads.shutdown(wait=False, cancel_futures=True)
