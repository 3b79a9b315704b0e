"""A bounded queue of searches, which drops a search if its client disconnects."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from starlette.exceptions import HTTPException
from starlette.requests import Request

Answer = TypeVar("Answer")

THREADS = max(1, (os.cpu_count() or 1) // 2)  # hints and reviews each get half of the cores
RETRY_SECONDS = 1


class WorkQueue:
    def __init__(self, name: str, capacity: int) -> None:
        self._name, self._capacity, self._waiting = name, capacity, 0
        self._threads = ThreadPoolExecutor(THREADS, name)

    async def run(self, work: Callable[[], Answer], request: Request) -> Answer:
        """Do `work` for a request whose body has been read, or raise an `HTTPException`."""
        if self._waiting >= self._capacity:
            cause = f"{self._capacity} {self._name} are already waiting: try again shortly"
            raise HTTPException(503, cause, {"Retry-After": str(RETRY_SECONDS)})
        self._waiting += 1
        answer = asyncio.wrap_future(self._threads.submit(work))
        # After the body, the only message that can arrive is a disconnect.
        disconnected = asyncio.ensure_future(request.receive())
        try:
            await asyncio.wait((answer, disconnected), return_when=asyncio.FIRST_COMPLETED)
            if not answer.done():
                raise HTTPException(400, "the client left")
            return answer.result()
        finally:
            self._waiting -= 1
            answer.cancel()
            disconnected.cancel()
