"""What every store offers: compare-and-set documents, and a schedule of their work.

A document is named `kind:owner[:part]`. The owner picks its shard, and each shard has a schedule.
"""

import asyncio
import math
import secrets
import sqlite3
import time
import zlib
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count
from typing import Literal, NamedTuple

from redis.exceptions import RedisClusterException, RedisError

Clock = Callable[[], float]

# The store is away for now. A write that raised one of these may or may not have been made.
STORE_ERRORS = (RedisError, RedisClusterException, sqlite3.DatabaseError)

PROBE = "probe:"  # starts the name of a document that is written only to see if writing works
DAY = 24 * 3600
SHARDS = 16
CLAIM_SECONDS = 5.0
CLAIMS_AT_ONCE = 32


@dataclass(frozen=True)
class Claim:
    """The sole right to do a document's work. `inherited`: its last holder never finished.
    `written`: the document, if the claim was taken in writing it."""

    name: str
    token: str
    inherited: bool = False
    written: bytes | None = field(default=None, compare=False, repr=False)

    @property
    def key(self) -> str:
        return self.name.partition(":")[2]


class ClaimLost(Exception):
    """The claim ran out, and someone else has taken the work over."""


class NodeAway(RedisError):
    """The cluster node that holds this shard cannot be reached. Other shards may still work."""


@dataclass(frozen=True)
class Entry:
    """A document as a backup holds it."""

    name: str
    value: bytes
    expires: float
    scheduled: bool

    @property
    def lifetime(self) -> float:
        return max(1, self.expires - time.time())


class Write(NamedTuple):
    """One compare-and-set, and what it does to the document's place in the schedule. To `take` is
    to wake, and to claim the work as well unless someone holds it."""

    name: str
    old: bytes
    new: bytes
    lifetime: float
    mode: Literal["keep", "wake", "take", "claim", "release"] = "keep"
    due: float = math.inf
    token: str = ""


Outcome = Literal["done", "taken", "stale", "lost"]


@lru_cache(maxsize=256)  # each call to the store asks several times
def shard_of(name: str) -> int:
    return zlib.crc32(name.split(":")[1].encode()) % SHARDS


def near(neighbour: int, owners: Iterable[str]) -> str:
    """The first of `owners` that shares a shard with `neighbour`, and so a cluster node."""
    return next(each for each in owners if shard_of(f":{each}") == shard_of(f":{neighbour}"))


def owner_on(shard: int) -> str:
    """For a document that must be on a certain shard, and belongs to nobody."""
    return next(str(number) for number in count() if shard_of(f":{number}") == shard)


def new_token() -> str:
    return secrets.token_hex(6)


class Store(ABC):
    """An absent document reads as `b""`, and writing `b""` deletes one. Writing the value that a
    document already has leaves its lifetime alone.

    `clock` times the schedule. Lifetimes are seconds of real time, which is all that Redis counts.
    """

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.on_due: Callable[[int, float], None] = lambda shard, due: None
        # While set, it is handed the work that this process wakes, which spares looking for it.
        self.on_taken: Callable[[Claim], None] | None = None
        self._listeners: list[Callable[[str], None]] = []

    @abstractmethod
    async def get(self, name: str) -> bytes: ...

    async def swap(
        self, name: str, old: bytes, new: bytes, lifetime: float, *, wake: bool = False
    ) -> bool:
        """Write `new` if the document is still `old`. `wake` makes its work due now."""
        write = Write(name, old, new, lifetime)
        return await self._write(self._waking(write) if wake else write) != "stale"

    async def take(self, name: str, value: bytes) -> bool:
        """Start the work of a document that is still `value`, without changing it. False unless
        it has started here: someone else may hold it."""
        return await self._write(self._waking(Write(name, value, value, 0))) == "taken"

    async def create_claimed(self, name: str, value: bytes, lifetime: float) -> Claim | None:
        """Write a new document and claim its work. None if it exists."""
        token, expires = new_token(), self.clock() + CLAIM_SECONDS
        outcome = await self._write(Write(name, b"", value, lifetime, "claim", expires, token))
        return None if outcome == "stale" else Claim(name, token)

    async def release(
        self, claim: Claim, old: bytes, new: bytes, lifetime: float, due: float = math.inf
    ) -> bool:
        """Like `swap`, but also give up the claim and say when work is next due."""
        write = Write(claim.name, old, new, lifetime, "release", due, claim.token)
        return await self._write(write) != "stale"

    @abstractmethod
    async def claim_due(self, shard: int) -> tuple[list[Claim], float]:
        """Claim a shard's due work. Also returns when it next has some."""

    @abstractmethod
    async def renew(self, claim: Claim) -> bool:
        """Extend a claim, unless it has passed to someone else."""

    async def announce(self, name: str) -> None:
        """Tell whoever is listening, in any process, that a document changed. It may be lost."""
        for hear in self._listeners:
            hear(name)

    async def listen(self, hear: Callable[[str], None]) -> None:
        """Pass on each announcement, until cancelled or cut off."""
        self._listeners.append(hear)
        try:
            await asyncio.Event().wait()
        finally:
            self._listeners.remove(hear)

    def away_until(self, name: str) -> float:
        """When this document last came back within reach. Infinite while its node is away."""
        return 0

    @abstractmethod
    async def healthy(self) -> bool: ...

    @abstractmethod
    def names(self, prefix: str = "") -> AsyncIterator[str]:
        """Each name that starts with `prefix`, once, in any order. Redis scans every key."""

    @abstractmethod
    async def entry(self, name: str) -> Entry | None: ...

    @abstractmethod
    async def _apply(self, write: Write) -> Outcome:
        """Change the document and the schedule together, or neither."""

    def _waking(self, write: Write) -> Write:
        if self.on_taken:
            return write._replace(mode="take", due=self.clock() + CLAIM_SECONDS, token=new_token())
        return write._replace(mode="wake", due=self.clock())

    async def _write(self, write: Write) -> Outcome:
        outcome = await self._apply(write)
        if outcome == "lost":
            raise ClaimLost(write.name)
        if outcome != "stale":
            self.on_due(shard_of(write.name), write.due)
        if outcome == "taken" and self.on_taken:
            self.on_taken(Claim(write.name, write.token, written=write.new))
        return outcome
