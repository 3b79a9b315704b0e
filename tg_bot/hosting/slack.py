"""Letting work that can wait give way to taps, on one event loop."""

import asyncio
import time
from collections import defaultdict
from contextvars import ContextVar
from typing import Literal

# Seconds of the loop's own CPU time, which leaves out waiting for a search or another program.
# A turn of the loop that takes less than `QUIET` found little else to do.
QUIET = 0.0005
LONGEST_WAIT = 0.02
# Real seconds. The loop idles during a head start, so work that is already late allows none.
HEAD_START, LATE = 0.03, 0.5

_head_start: ContextVar[asyncio.Future[None] | None] = ContextVar("head start", default=None)


class Slack:
    """A tap takes some twenty turns of the loop, so its answer is prompt only if turns are short.
    They stay short if other work starts a piece at a time, and only when the loop has caught up."""

    def __init__(self) -> None:
        self._queues: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._head_starts: set[asyncio.Future[None]] = set()

    def give_head_start(self) -> None:
        """To this task and those that it starts. Each wait for the store would otherwise look like
        slack, and let a picture in ahead of them."""
        loop = asyncio.get_running_loop()
        _head_start.set(head_start := loop.create_future())
        self._head_starts.add(head_start)
        head_start.add_done_callback(self._head_starts.discard)
        loop.call_later(HEAD_START, head_start.cancel)

    def end_head_start(self) -> None:
        if head_start := _head_start.get():
            head_start.cancel()

    async def wait(self, queue: Literal["jobs", "pictures"]) -> None:
        late_at = time.monotonic() + LATE
        async with self._queues[queue]:
            await _caught_up()
            while self._head_starts and time.monotonic() < late_at:
                await asyncio.wait(self._head_starts)
                await _caught_up()


async def _caught_up() -> None:
    began = before = time.thread_time()
    while True:
        await asyncio.sleep(0)
        now = time.thread_time()
        if now - before < QUIET or now - began > LONGEST_WAIT:
            return
        before = now
