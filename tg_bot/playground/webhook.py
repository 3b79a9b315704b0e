"""Pushing updates to a webhook on this computer."""

import asyncio
import ipaddress
import re
from collections.abc import Awaitable, Callable
from functools import partial

import aiohttp
import httpx

from .errors import bad_request, conflict
from .model import Clock, Json
from .updates import Entry, UpdateQueue

SECRET = re.compile(r"[A-Za-z0-9_-]{1,256}")
FIRST_DELAY = 0.05
MAX_DELAY = 60.0
MAX_RETRY_AFTER = 3600

Delay = Callable[[], Awaitable[None]]


class Webhook:
    def __init__(self, queue: UpdateQueue, clock: Clock, network_delay: Delay) -> None:
        self.url = ""
        self.unreachable = False
        self._secret = ""
        self._max_connections = 40
        self._last_error: Json = {}
        self._queue = queue
        self._clock = clock
        self._network_delay = network_delay
        self._busy: dict[tuple[str, int], asyncio.Task[None]] = {}

    def point_at(self, url: str, secret: str, max_connections: int) -> None:
        """Deliver to `url` from now on; an empty one turns delivery off."""
        if url and not _is_loopback(url):
            raise bad_request("bad webhook: the playground delivers only to http on loopback")
        if secret and not SECRET.fullmatch(secret):
            raise bad_request("secret token contains unallowed characters")
        self.url, self._secret, self._last_error = url, secret, {}
        self._max_connections = min(max(max_connections, 1), 100)
        for delivery in self._busy.values():
            delivery.cancel()
        if url:
            self._queue.interrupt(conflict("terminated by setWebhook request"))
        self._queue.changed.notify()

    def info(self) -> Json:
        info: Json = {
            "url": self.url,
            "has_custom_certificate": False,
            "pending_update_count": len(self._queue.waiting()),
        }
        if self.url:
            info |= {"max_connections": self._max_connections, **self._last_error}
        if self._queue.allowed:
            info["allowed_updates"] = self._queue.allowed
        return info

    async def run(self) -> None:
        """Deliver until cancelled: in order for updates with one key, and otherwise at once."""
        await self._queue.changed.until(lambda: self.url)
        client = aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(60))
        async with client, asyncio.TaskGroup() as deliveries:
            while True:
                await self._queue.changed.until(self._next)
                if entry := self._next():
                    key = _order_key(entry)
                    self._busy[key] = deliveries.create_task(self._deliver(client, entry))
                    self._busy[key].add_done_callback(partial(self._finished, key))

    def _next(self) -> Entry | None:
        if not self.url or len(self._busy) >= self._max_connections:
            return None
        return next((e for e in self._queue.waiting() if _order_key(e) not in self._busy), None)

    def _finished(self, key: tuple[str, int], delivery: asyncio.Task[None]) -> None:
        del self._busy[key]
        self._queue.changed.notify()

    async def _deliver(self, client: aiohttp.ClientSession, entry: Entry) -> None:
        headers = {"X-Telegram-Bot-Api-Secret-Token": self._secret} if self._secret else {}
        delay = 0.0
        while entry in self._queue.waiting():
            retry_after = ""
            try:
                if self.unreachable:
                    raise aiohttp.ClientConnectionError("outage")
                await self._network_delay()
                async with client.post(
                    self.url, json=entry.update, headers=headers, allow_redirects=False
                ) as reply:
                    await reply.read()
                await self._network_delay()
            except (aiohttp.ClientError, TimeoutError):
                problem = "Connection failed"
            else:
                if 200 <= reply.status < 300:
                    self._queue.confirm(lambda other: other is entry)
                    return
                problem = f"Wrong response from the webhook: {reply.status}"
                retry_after = reply.headers.get("Retry-After", "")
            now = int(self._clock())
            self._last_error = {"last_error_date": now, "last_error_message": problem}
            pause = min(int(retry_after), MAX_RETRY_AFTER) if retry_after.isdecimal() else delay
            await asyncio.sleep(pause)
            delay = min(delay * 2 or FIRST_DELAY, MAX_DELAY)


def _order_key(entry: Entry) -> tuple[str, int]:
    """Taps keep their order per person, everything else per chat."""
    if tap := entry.update.get("callback_query"):
        return "user", tap["from"]["id"]
    payload = next(value for key, value in entry.update.items() if key != "update_id")
    return "chat", payload["chat"]["id"]


def _is_loopback(url: str) -> bool:
    try:
        parsed = httpx.URL(url)
        local = parsed.host == "localhost" or ipaddress.ip_address(parsed.host).is_loopback
    except (ValueError, httpx.InvalidURL):
        return False
    return local and parsed.scheme == "http" and (parsed.port or 0) <= 65535
