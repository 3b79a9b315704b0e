"""The tutor's searches, run off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import ParamSpec, TypeVar

from tutor.players import PLAYERS

from engine import Move, View
from tutor import search
from tutor.advice import Advice, advise

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Thinker:
    """One thread, so that however many ask, searching takes at most one core."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "tutor")
        # Games can start while this compiles; only a search waits for it.
        self._thread.submit(search.warm_up)

    async def advice(self, view: View) -> Advice:
        return await self.run(advise, view)

    async def move(self, level: str, view: View, random: Random) -> Move:
        return await self.run(PLAYERS[level], view, random)

    async def run(
        self, work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        return await asyncio.wrap_future(self._thread.submit(work, *args, **kwargs))

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
