"""Waking whoever waits for a change, from plain synchronous code."""

import asyncio
from collections.abc import Callable
from contextlib import suppress


class Bell:
    def __init__(self) -> None:
        self.rings = 0
        self._listeners: set[asyncio.Event] = set()

    def ring(self) -> None:
        self.rings += 1
        for listener in self._listeners:
            listener.set()

    async def until(self, ready: Callable[[], object], seconds: float | None = None) -> None:
        """Return once `ready()` holds, asking again at each ring, or after real `seconds`."""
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
