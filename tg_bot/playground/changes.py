"""Lets synchronous code wake the tasks that wait for a change."""

import asyncio
from collections.abc import Callable
from contextlib import suppress


class Changes:
    def __init__(self) -> None:
        self.version = 0
        self._next = asyncio.Event()

    def notify(self) -> None:
        self.version += 1
        self._next.set()
        self._next = asyncio.Event()

    async def until(self, ready: Callable[[], object], seconds: float | None = None) -> None:
        """Return once `ready()` holds, asking again after each change, or after real `seconds`."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not ready():
                    await self._next.wait()
