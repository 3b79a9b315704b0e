"""Opening whichever store the settings name."""

import sqlite3
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from redis.asyncio import BlockingConnectionPool, Redis, RedisCluster
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import AuthenticationError

from tg_bot.errors import SetupError
from tg_bot.hosting.clock import Clock
from tg_bot.hosting.settings import Settings
from tg_bot.storage.data_folder import DATABASE
from tg_bot.storage.database import connect_untouched
from tg_bot.storage.documents import Document, Documents, Key
from tg_bot.storage.embedded import open_embedded
from tg_bot.storage.formats.envelope import NewerFormat, read_fields
from tg_bot.storage.recovery import explaining_loss
from tg_bot.storage.redis_store import RedisStore
from tg_bot.storage.store import STORE_ERRORS, Store

TIMEOUTS: dict[str, Any] = {"socket_timeout": 3, "socket_connect_timeout": 3}
# A cluster client fails, rather than waits, when it has no connection to spare.
CLUSTER_CONNECTIONS = 2000


@asynccontextmanager
async def open_store(settings: Settings, clock: Clock = time.time) -> AsyncIterator[Store]:
    if settings.redis_url:
        async with open_redis(settings.redis_url.get_secret_value(), clock) as store:
            yield store
    else:
        with explaining_loss(settings):
            async with open_embedded(settings.chinese_ten_data, clock) as store:
                yield store


async def peek(settings: Settings, kind: type[Documents[Key, Document]], key: Key) -> Document:
    """Read one document while a bot may hold the store. Nothing is made, locked or changed.
    What cannot be read counts as absent: the store's own checks say why."""
    name = f"{kind.kind}:{key}"
    with suppress(SetupError, NewerFormat, ValueError, OSError, sqlite3.Error, *STORE_ERRORS):
        if settings.redis_url:
            async with open_store(settings) as store:
                raw = await store.get(name)
        else:
            raw = _read_untouched(settings.chinese_ten_data / DATABASE, name)
        return kind.decode(key, read_fields(name, raw))
    return kind.decode(key, {})


def _read_untouched(path: Path, name: str) -> bytes:
    with closing(connect_untouched(path)) as sql:
        row = sql.execute("SELECT value FROM documents WHERE name = ?", (name,)).fetchone()
    return bytes(row[0]) if row else b""


@asynccontextmanager
async def open_redis(url: str, clock: Clock = time.time) -> AsyncIterator[Store]:
    try:
        pool = BlockingConnectionPool.from_url(url, **TIMEOUTS)
    except ValueError:
        raise SetupError("REDIS_URL is not valid. Write it as redis://host:port/0.") from None
    parts = urlsplit(url)
    address = parts.netloc.rpartition("@")[2] or parts.path  # without the password
    redis: Redis | RedisCluster = Redis.from_pool(pool)
    try:
        try:
            if (await redis.info("cluster")).get("cluster_enabled"):
                await redis.aclose()
                redis = await _cluster(url).initialize()
        except AuthenticationError:
            raise SetupError(
                f"Redis at {address} refused the login. Check the password in REDIS_URL."
            ) from None
        except (*STORE_ERRORS, OSError):
            raise SetupError(
                f"Cannot reach Redis at {address}. Start it, correct REDIS_URL, "
                "or unset that to use the embedded store."
            ) from None
        yield RedisStore(redis, clock)
    finally:
        await redis.aclose()


def _cluster(url: str) -> RedisCluster:
    """One retry follows a slot that has moved. More would only wait longer on a dead node."""
    return RedisCluster.from_url(
        url,
        max_connections=CLUSTER_CONNECTIONS,
        require_full_coverage=False,
        retry=Retry(NoBackoff(), 1),
        **TIMEOUTS,
    )
