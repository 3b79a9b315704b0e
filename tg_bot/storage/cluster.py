"""A Redis Cluster, where one node can be away while the others work."""

import asyncio
import logging
import math
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from redis import exceptions as redis
from redis.asyncio import RedisCluster

from tg_bot.storage.redis_store import RedisStore, schedule_keys
from tg_bot.storage.store import SHARDS, STORE_ERRORS, Clock, NodeAway, shard_of

log = logging.getLogger(__name__)

PROBE_EVERY = 0.5
_UNREACHABLE = (
    redis.ConnectionError,
    redis.TimeoutError,
    redis.ClusterError,
    redis.RedisClusterException,
)


class ClusterStore(RedisStore):
    """Calls to a shard that is away fail at once, so that nothing else waits on its timeouts.
    One probe in the background finds out when it is back."""

    def __init__(self, cluster: RedisCluster, clock: Clock = time.time) -> None:
        super().__init__(cluster, clock)
        self._probes: dict[int, asyncio.Task[None]] = {}
        self._back_at = [0.0] * SHARDS

    def away_until(self, name: str) -> float:
        shard = shard_of(name)
        return math.inf if shard in self._probes else self._back_at[shard]

    async def aclose(self) -> None:
        probes = list(self._probes.values())
        for probe in probes:
            probe.cancel()
        await asyncio.gather(*probes, return_exceptions=True)

    @asynccontextmanager
    async def _reaching(self, shard: int) -> AsyncIterator[None]:
        if shard in self._probes:
            raise NodeAway
        try:
            yield
        except _UNREACHABLE as error:
            if not self._probes:
                log.warning(
                    "A node of the Redis Cluster is away. Its chats wait, and others go on."
                )
            if shard not in self._probes:
                self._probes[shard] = asyncio.create_task(self._probe(shard))
            raise NodeAway from error

    async def _probe(self, shard: int) -> None:
        while True:
            with suppress(*STORE_ERRORS):
                await self._redis.exists(schedule_keys(shard)[0])
                break
            await asyncio.sleep(PROBE_EVERY)
        self._back_at[shard] = self.clock()
        del self._probes[shard]
        self.on_due(shard, self.clock())
        if not self._probes:
            log.info("The whole Redis Cluster is answering again.")
