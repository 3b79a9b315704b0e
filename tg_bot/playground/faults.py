"""Failures that can be ordered in advance."""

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
    """Let an ephemeral send or edit succeed without reaching the person. Spares other calls."""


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
class _Order:
    method: str
    fault: Fault
    times: int | None
    chat: Chat | None

    def covers(self, method: str, chat: Chat | None, ephemeral: bool) -> bool:
        kinds = {"*": method != "getupdates", "ephemeral": ephemeral}
        return kinds.get(self.method, method == self.method) and self.chat in (None, chat)


class Faults:
    """The faults still owed, served in the order they were asked for."""

    def __init__(self) -> None:
        self._orders: list[_Order] = []

    def __len__(self) -> int:
        return len(self._orders)

    def add(self, method: str, fault: FaultSpec, times: int | None, chat: Chat | None) -> None:
        if isinstance(fault, int):
            fault = Flood() if fault == 429 else Refusal(fault, HTTPStatus(fault).phrase)
        elif isinstance(fault, tuple):
            fault = Refusal(*fault)
        if times is None or times > 0:
            self._orders.append(_Order(method.lower(), fault, times, chat))

    def take(self, method: str, chat: Chat | None, *, ephemeral: bool = False) -> Fault | None:
        for order in self._orders:
            if order.covers(method.lower(), chat, ephemeral):
                if order.times == 1:
                    self._orders.remove(order)
                elif order.times is not None:
                    order.times -= 1
                return order.fault
        return None

    def clear(self) -> None:
        self._orders.clear()
