"""Failures that are planned for the next calls. Any `ApiError`, such as `Flood`, is one too."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field

from .errors import ApiError
from .model import Chat


@dataclass(frozen=True)
class LostReply:
    """Carry out the request, then cut the connection instead of answering."""


@dataclass(frozen=True)
class Unseen:
    """An ephemeral send or edit succeeds but does not reach the person. Other calls work."""


@dataclass(eq=False)
class Hang:
    """Hold the request until `release` or for real `seconds`, then carry it out.

    That happens even if the caller has gone by then.
    """

    seconds: float | None = None
    reached: asyncio.Event = field(default_factory=asyncio.Event, init=False)
    _released: asyncio.Event = field(default_factory=asyncio.Event, init=False)

    def release(self) -> None:
        self._released.set()

    async def hold(self) -> None:
        self.reached.set()
        with suppress(TimeoutError):
            async with asyncio.timeout(self.seconds):
                await self._released.wait()


Fault = ApiError | LostReply | Unseen | Hang
FaultSpec = Fault | int | tuple[int, str]  # An error can be given as its code, and description.


@dataclass(eq=False)
class Planned:
    """A fault that has not happened yet."""

    method: str
    fault: Fault
    times: float
    chat: Chat | None

    def covers(self, method: str, chat: Chat | None, ephemeral: bool) -> bool:
        kinds = {"*": method != "getupdates", "ephemeral": ephemeral}
        matches = kinds.get(self.method, method == self.method)
        return self.times > 0 and matches and self.chat in (None, chat)
