"""Spacing out all of one process's sends and edits, the most urgent first."""

import asyncio
import heapq
import itertools
import time

from tg_bot.hosting.pace import Pace

BURST = 4


class Pacer:
    """In any second it lets through at most `per_second` and `BURST` more. 0 is no limit."""

    def __init__(self, per_second: float) -> None:
        self._pace = Pace(BURST, 1 / per_second if per_second else 0)
        self._full_at = 0.0
        self._waiting: list[tuple[float, int, asyncio.Future[None]]] = []
        self._order = itertools.count()
        self._alarm: asyncio.TimerHandle | None = None

    async def wait(self, patience: float) -> None:
        """Whoever's patience runs out first goes first, so nobody waits for ever."""
        turn = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (time.monotonic() + patience, next(self._order), turn))
        if self._alarm is None:
            self._let_through()
        await turn

    def _let_through(self) -> None:
        self._alarm = None
        while self._waiting:
            now = time.monotonic()
            if (delay := self._pace.ready_at(self._full_at) - now) > 0:
                self._alarm = asyncio.get_running_loop().call_later(delay, self._let_through)
                return
            if not (turn := heapq.heappop(self._waiting)[2]).cancelled():
                self._full_at = self._pace.spent(self._full_at, now)
                turn.set_result(None)
