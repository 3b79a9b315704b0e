"""Why a store is failing, in words that say what to do."""

import asyncio
import sqlite3
from itertools import count

from redis import exceptions as redis

from tg_bot.storage.store import PROBE, SHARDS, STORE_ERRORS, Store, new_token, shard_of

PROBE_SECONDS = 5

_CAUSES: dict[type[Exception], str] = {
    redis.OutOfMemoryError: "Redis is at its maxmemory. Raise that, or free some.",
    redis.ReadOnlyError: "Redis is a read-only replica. Point REDIS_URL at the primary.",
    redis.ClusterDownError: "The Redis Cluster is down. Bring its missing node back.",
    redis.AuthenticationError: "Redis refused the login. Check the password in REDIS_URL.",
    redis.BusyLoadingError: "Redis is still loading its data.",
    redis.ConnectionError: "Redis, or one of its nodes, cannot be reached.",
    redis.TimeoutError: "Redis, or one of its nodes, is not answering.",
    redis.RedisClusterException: "A node of the Redis Cluster cannot be reached. Bring it back.",
    TimeoutError: "The store is not answering.",
}


def cause(error: Exception) -> str:
    if isinstance(error, sqlite3.Error):
        return f"The embedded store is failing: {error}."
    known = (text for kind, text in _CAUSES.items() if isinstance(error, kind))
    # Only its first word, which is Redis's code for it: the rest may quote a document.
    return next(known, f"Redis refused a command: {next(iter(str(error).split()), 'no reason')}.")


async def write_trouble(store: Store) -> str:
    """Why some write would fail now, or nothing. A ping would miss a full or read-only store."""

    async def write(shard: int) -> None:
        names = (f"{PROBE}{number}" for number in count())
        name = next(each for each in names if shard_of(each) == shard)
        await store.swap(name, await store.get(name), new_token().encode(), PROBE_SECONDS)

    try:
        async with asyncio.timeout(PROBE_SECONDS):
            outcomes = await asyncio.gather(*map(write, range(SHARDS)), return_exceptions=True)
    except TimeoutError as error:
        return cause(error)
    return next((cause(each) for each in outcomes if isinstance(each, STORE_ERRORS)), "")
