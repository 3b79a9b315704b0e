"""The store of a server, which several processes can share.

Each shard's keys share a hash tag, so a document and its place in the schedule change together on
a cluster too.
"""

import math
import re
import time
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any, cast

from redis.asyncio import Redis, RedisCluster

from tg_bot.storage.store import (
    CLAIM_SECONDS,
    CLAIMS_AT_ONCE,
    STORE_ERRORS,
    Claim,
    Clock,
    Entry,
    Outcome,
    Store,
    Write,
    new_token,
    shard_of,
)


class RedisStore(Store):
    def __init__(self, redis: Redis | RedisCluster, clock: Clock = time.time) -> None:
        super().__init__(clock)
        self._redis = redis
        self._swap, self._claim, self._renew = (
            redis.register_script(Path(__file__).with_name(f"{name}.lua").read_text())
            for name in ("swap", "claim", "renew")
        )

    async def get(self, name: str) -> bytes:
        value: Any = await self._redis.get(_key(name))
        return value or b""

    async def claim_due(self, shard: int) -> tuple[list[Claim], float]:
        now, token = self.clock(), new_token()
        claimed, due = await self._claim(
            _schedule(shard), [now, now + CLAIM_SECONDS, token, CLAIMS_AT_ONCE]
        )
        return [Claim(name.decode(), token, not fresh) for name, fresh in claimed], float(due)

    async def renew(self, claim: Claim) -> bool:
        arguments = (claim.name, claim.token, self.clock() + CLAIM_SECONDS)
        return bool(await self._renew(_schedule(shard_of(claim.name)), arguments))

    async def healthy(self) -> bool:
        try:
            await self._redis.ping()
        except STORE_ERRORS:
            return False
        return True

    async def names(self, prefix: str = "") -> AsyncIterator[str]:
        literal = re.sub(r"[*?\[\]\\]", r"\\\g<0>", prefix)
        seen = set()  # SCAN may repeat a key
        async for key in self._redis.scan_iter(f"ct:{{*}}:doc:{literal}*", count=1000):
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

    async def _apply(self, write: Write) -> Outcome:
        lifetime, due = math.ceil(write.lifetime), "" if write.due == math.inf else write.due
        outcome = await self._swap(
            [_key(write.name), *_schedule(shard_of(write.name))],
            [write.name, write.old, write.new, lifetime, write.mode, due, write.token],
        )
        return cast(Outcome, outcome.decode())


def _key(name: str) -> str:
    return f"ct:{{{shard_of(name)}}}:doc:{name}"


def _schedule(shard: int) -> list[str]:
    return [f"ct:{{{shard}}}:due", f"ct:{{{shard}}}:claims"]
