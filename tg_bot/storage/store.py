"""Compare-and-set documents and a schedule of work, over any Redis.

A document is named `kind:owner[:part]`. The owner picks its shard, and each shard's keys share a
hash tag, so a document and its place in the schedule change together on a cluster too.
"""

import math
import secrets
import time
import zlib
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from redis.asyncio import Redis, RedisCluster
from redis.exceptions import RedisClusterException, RedisError

Clock = Callable[[], float]

STORE_ERRORS = (RedisError, RedisClusterException)

SHARDS = 16
CLAIM_SECONDS = 5.0
CLAIMS_AT_ONCE = 32


@dataclass(frozen=True)
class Claim:
    """The sole right to do a document's work. `inherited`: its last holder never finished."""

    name: str
    token: str
    inherited: bool = False


class ClaimLost(Exception):
    """The claim ran out, and someone else has taken the work over."""


@dataclass(frozen=True)
class Entry:
    """A document as a backup holds it."""

    name: str
    value: bytes
    expires: float
    scheduled: bool


def shard_of(name: str) -> int:
    return zlib.crc32(name.split(":")[1].encode()) % SHARDS


class Store:
    """An absent document reads as `b""`, and writing `b""` deletes one."""

    def __init__(self, redis: Redis | RedisCluster, clock: Clock = time.time) -> None:
        self.clock = clock
        self.on_due: Callable[[int, float], None] = lambda shard, due: None
        self._redis = redis
        self._swap, self._claim, self._renew = (
            redis.register_script(Path(__file__).with_name(f"{name}.lua").read_text())
            for name in ("swap", "claim", "renew")
        )

    async def get(self, name: str) -> bytes:
        value: Any = await self._redis.get(_key(name))
        return value or b""

    async def swap(
        self, name: str, old: bytes, new: bytes, lifetime: float, *, wake: bool = False
    ) -> bool:
        """Write `new` if the document is still `old`. `wake` makes its work due now."""
        if wake:
            return await self._write(name, old, new, lifetime, "wake", self.clock())
        return await self._write(name, old, new, lifetime, "keep")

    async def create_claimed(self, name: str, value: bytes, lifetime: float) -> Claim | None:
        """Write a new document and claim its work. None if it exists."""
        claim, expires = Claim(name, secrets.token_hex(6)), self.clock() + CLAIM_SECONDS
        created = await self._write(name, b"", value, lifetime, "claim", expires, claim.token)
        return claim if created else None

    async def release(
        self, claim: Claim, old: bytes, new: bytes, lifetime: float, due: float = math.inf
    ) -> bool:
        """Like `swap`, but also give up the claim and say when work is next due."""
        return await self._write(claim.name, old, new, lifetime, "release", due, claim.token)

    async def claim_due(self, shard: int) -> tuple[list[Claim], float]:
        """Claim a shard's due work. Also returns when it next has some."""
        now, token = self.clock(), secrets.token_hex(6)
        claimed, due = await self._claim(
            _schedule(shard), [now, now + CLAIM_SECONDS, token, CLAIMS_AT_ONCE]
        )
        return [Claim(name.decode(), token, not fresh) for name, fresh in claimed], float(due)

    async def renew(self, claim: Claim) -> bool:
        arguments = (claim.name, claim.token, self.clock() + CLAIM_SECONDS)
        return bool(await self._renew(_schedule(shard_of(claim.name)), arguments))

    async def flush(self) -> None:
        """Return once all writes so far would survive this process. With Redis they already do."""

    async def healthy(self) -> bool:
        try:
            await self._redis.ping()
        except STORE_ERRORS:
            return False
        return True

    async def names(self, pattern: str = "*") -> AsyncIterator[str]:
        seen = set()  # SCAN may repeat a key
        async for key in self._redis.scan_iter(f"ct:{{*}}:doc:{pattern}", count=1000):
            if key not in seen:
                seen.add(key)
                yield key.decode().partition(":doc:")[2]

    async def entry(self, name: str) -> Entry | None:
        pipeline = self._redis.pipeline(transaction=False)
        pipeline.get(_key(name))
        pipeline.ttl(_key(name))
        pipeline.zscore(_schedule(shard_of(name))[0], name)
        value, lifetime, due = await pipeline.execute()
        return Entry(name, value, time.time() + lifetime, due is not None) if value else None

    async def _write(
        self,
        name: str,
        old: bytes,
        new: bytes,
        lifetime: float,
        mode: str,
        due: float = math.inf,
        token: str = "",
    ) -> bool:
        shard = shard_of(name)
        outcome = await self._swap(
            [_key(name), *_schedule(shard)],
            [name, old, new, math.ceil(lifetime), mode, "" if due == math.inf else due, token],
        )
        if outcome == b"lost":
            raise ClaimLost(name)
        if outcome == b"done":
            self.on_due(shard, due)
            self._written(name)
        return bool(outcome == b"done")

    def _written(self, name: str) -> None:
        """For a store that must do its own saving."""


def _key(name: str) -> str:
    return f"ct:{{{shard_of(name)}}}:doc:{name}"


def _schedule(shard: int) -> list[str]:
    return [f"ct:{{{shard}}}:due", f"ct:{{{shard}}}:claims"]
