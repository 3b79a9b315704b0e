"""A Redis, or each node of a cluster: writable, durable, not a replica and not evicting."""

import asyncio
from contextlib import suppress
from typing import Any

from redis.asyncio import ConnectionPool, Redis
from redis.asyncio.connection import parse_url
from redis.exceptions import AskError, NoPermissionError, ResponseError

from tg_bot.doctor.finding import Finding, fail, ok, warn
from tg_bot.errors import SetupError
from tg_bot.storage.opening import TIMEOUTS, open_redis
from tg_bot.storage.store import SHARDS, STORE_ERRORS
from tg_bot.storage.trouble import cause

PASSES = {
    "writable": "Redis accepts writes and scripts.",
    "primary": "Writes go to a primary, not a replica.",
    "durable": "Every change is synced to disk before it is shown.",
    "eviction": "Redis never drops games to make room.",
}


async def check_redis(url: str) -> list[Finding]:
    try:
        async with open_redis(url), _client(url) as redis:  # first, just as the bot would
            if (await redis.info("cluster")).get("cluster_enabled"):
                nodes = await redis.execute_command("CLUSTER NODES")  # type: ignore[no-untyped-call]
                checks = (_check_node(url, address, node) for address, node in nodes.items())
                faults = [fault for found in await asyncio.gather(*checks) for fault in found]
                kind = f"A Redis Cluster of {len(nodes)} nodes"
            else:
                faults, kind = await _faults_of(redis, must_write=True), "Redis"
    except SetupError as error:
        return [fail("store", str(error))]
    except STORE_ERRORS as error:
        return [fail("store", cause(error))]
    if any(fault.check == "store" and fault.verdict == "FAIL" for fault in faults):
        return faults  # A node did not answer, so no other check can be said to pass.
    findings = []
    for check, passed in ({"store": f"{kind} answers."} | PASSES).items():
        findings += [fault for fault in faults if fault.check == check] or [ok(check, passed)]
    return findings


def _client(url: str, **address: object) -> Redis:
    options: dict[str, Any] = {**TIMEOUTS, **parse_url(url), **address}
    return Redis.from_pool(ConnectionPool(**options))


async def _check_node(url: str, address: str, node: dict[str, Any]) -> list[Finding]:
    host, _, port = address.rpartition(":")
    known = {"host": host, "port": int(port)} if host else {}  # A lone node reports no host.
    holds_games = bool(node["slots"])
    try:
        async with _client(url, **known) as redis:
            faults = await _faults_of(redis, must_write=holds_games)
    except STORE_ERRORS as error:
        faults = [(fail if holds_games else warn)("store", f"{cause(error)} Bring it back.")]
    return [Finding(each.verdict, each.check, f"Node {address}: {each.text}") for each in faults]


async def _faults_of(redis: Redis, *, must_write: bool) -> list[Finding]:
    info = await redis.info()
    faults = []
    if must_write and (refusal := await _write_refusal(redis)):
        faults.append(fail("writable", refusal))
    if must_write and info["role"] != "master":
        faults.append(fail("primary", "Redis is a replica. Point REDIS_URL at the primary."))
    if risk := await _risk_of_loss(redis, info):
        faults.append(warn("durable", risk))
    policy = info.get("maxmemory_policy", "noeviction")
    if info.get("maxmemory") and policy != "noeviction":
        risk = f"At its maxmemory Redis drops games ({policy})."
        faults.append(warn("eviction", f"{risk} Set `maxmemory-policy noeviction`."))
    return faults


async def _write_refusal(redis: Redis) -> str:
    """Tries a write that changes nothing: SET with XX, on a key that never exists."""
    try:
        for shard in range(SHARDS):
            with suppress(AskError):  # or its subclass MovedError: the shard is another node's
                await redis.set(key := f"ct:{{{shard}}}:never-set", "", xx=True)
                await redis.eval("return 1", 1, key)
    except NoPermissionError:
        return "This Redis user may not write or run scripts. Allow both, on the keys `ct:*`."
    except ResponseError as error:
        return cause(error)
    return ""


async def _risk_of_loss(redis: Redis, info: dict[str, Any]) -> str:
    fix = "Set `appendonly yes` and `appendfsync always`."
    if not info.get("aof_enabled"):
        return f"A crash of Redis loses everything since its last snapshot. {fix}"
    with suppress(ResponseError):  # Hosted services turn CONFIG off.
        if syncs := (await redis.config_get("appendfsync")).get("appendfsync"):
            return "" if syncs == "always" else f"A power cut can lose the last moves. {fix}"
    return "Redis will not say how often it syncs. Check that it has `appendfsync always`."
