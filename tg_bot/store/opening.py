"""Opening whichever store the settings name."""

import time
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from urllib.parse import urlsplit

from redis.asyncio import BlockingConnectionPool, Redis
from redis.exceptions import AuthenticationError, RedisError

from tg_bot.errors import SetupError
from tg_bot.settings import Settings
from tg_bot.store.base import Clock, Store
from tg_bot.store.embedded import open_embedded

TIMEOUT = 3


def open_store(settings: Settings, clock: Clock = time.time) -> AbstractAsyncContextManager[Store]:
    if settings.redis_url:
        return open_redis(settings.redis_url.get_secret_value(), clock)
    return open_embedded(settings.chinese_ten_data, clock)


@asynccontextmanager
async def open_redis(url: str, clock: Clock = time.time) -> AsyncIterator[Store]:
    try:
        pool = BlockingConnectionPool.from_url(
            url, socket_timeout=TIMEOUT, socket_connect_timeout=TIMEOUT
        )
    except ValueError:
        raise SetupError("REDIS_URL is not valid. Write it as redis://host:port/0.") from None
    parts = urlsplit(url)
    address = parts.netloc.rpartition("@")[2] or parts.path  # without the password
    redis = Redis.from_pool(pool)
    try:
        try:
            await redis.ping()
        except AuthenticationError:
            raise SetupError(
                f"Redis at {address} refused the login. Check the password in REDIS_URL."
            ) from None
        except (RedisError, OSError):
            raise SetupError(
                f"Cannot reach Redis at {address}. Start it, correct REDIS_URL, "
                "or unset that to use the embedded store."
            ) from None
        yield Store(redis, clock)
    finally:
        await redis.aclose()
