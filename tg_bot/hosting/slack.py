"""Letting work that can wait give way to taps, on one event loop."""

import asyncio
import time

# Seconds. A turn of the loop that is quicker than this found little else to do.
QUIET = 0.0005
LONGEST_WAIT = 0.02


class Slack:
    """A tap takes some twenty turns of the loop, so its answer is prompt only if turns are short.
    They stay short if other work starts a piece at a time, and only when the loop has caught up."""

    def __init__(self) -> None:
        self._queue = asyncio.Lock()

    async def wait(self) -> None:
        async with self._queue:
            began = before = time.monotonic()
            while True:
                await asyncio.sleep(0)
                now = time.monotonic()
                if now - before < QUIET or now - began > LONGEST_WAIT:
                    return
                before = now
