"""Letting work that can wait give way to taps, on one event loop."""

import asyncio
import time

# Seconds of the loop's own CPU time, which leaves out waiting for a search or another program.
# A turn of the loop that takes less than `QUIET` found little else to do.
QUIET = 0.0005
LONGEST_WAIT = 0.02


class Slack:
    """A tap takes some twenty turns of the loop, so its answer is prompt only if turns are short.
    They stay short if other work starts a piece at a time, and only when the loop has caught up."""

    def __init__(self) -> None:
        self._queue = asyncio.Lock()

    async def wait(self) -> None:
        async with self._queue:
            began = before = time.thread_time()
            while True:
                await asyncio.sleep(0)
                now = time.thread_time()
                if now - before < QUIET or now - began > LONGEST_WAIT:
                    return
                before = now
