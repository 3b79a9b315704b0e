"""Failures that are planned for the next calls."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from http import HTTPStatus

from .model import Chat


@dataclass(frozen=True)
class Flood:
    """Answer 429."""

    retry_after: int = 1


@dataclass(frozen=True)
class Refusal:
    """Answer with any error."""

    code: int
    description: str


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


Fault = Flood | Refusal | LostReply | Unseen | Hang
FaultSpec = Fault | int | tuple[int, str]


@dataclass(eq=False)
class _Planned:
    method: str
    fault: Fault
    times: int | None
    chat: Chat | None

    def covers(self, method: str, chat: Chat | None, ephemeral: bool) -> bool:
        kinds = {"*": method != "getupdates", "ephemeral": ephemeral}
        return kinds.get(self.method, method == self.method) and self.chat in (None, chat)


class Faults:
    """The faults that have not happened yet, oldest first."""

    def __init__(self) -> None:
        self._planned: list[_Planned] = []

    def __len__(self) -> int:
        return len(self._planned)

    def add(self, method: str, fault: FaultSpec, times: int | None, chat: Chat | None) -> None:
        if isinstance(fault, int):
            fault = Flood() if fault == 429 else Refusal(fault, HTTPStatus(fault).phrase)
        elif isinstance(fault, tuple):
            fault = Refusal(*fault)
        if times is None or times > 0:
            self._planned.append(_Planned(method.lower(), fault, times, chat))

    def take(self, method: str, chat: Chat | None, *, ephemeral: bool = False) -> Fault | None:
        for planned in self._planned:
            if planned.covers(method.lower(), chat, ephemeral):
                if planned.times == 1:
                    self._planned.remove(planned)
                elif planned.times is not None:
                    planned.times -= 1
                return planned.fault
        return None

    def clear(self) -> None:
        self._planned.clear()
