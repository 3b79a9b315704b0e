"""Lets synchronous code wake the tasks that wait for a change."""

import asyncio
from collections.abc import Callable
from contextlib import suppress


class Changes:
    def __init__(self) -> None:
        self.version = 0
        self._listeners: set[asyncio.Event] = set()

    def notify(self) -> None:
        self.version += 1
        for listener in self._listeners:
            listener.set()

    async def until(self, ready: Callable[[], object], seconds: float | None = None) -> None:
        """Return once `ready()` holds, asking again after each change, or after real `seconds`."""
        listener = asyncio.Event()
        self._listeners.add(listener)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    while not ready():
                        await listener.wait()
                        listener.clear()
        finally:
            self._listeners.discard(listener)
