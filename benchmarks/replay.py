"""Telegram's side of a stretch of play, taped and then played back to another program."""

import asyncio
import json
import time
from collections import Counter, defaultdict, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar
from zlib import crc32

from aiohttp import web

from benchmarks.bare import Script
from harness.programs import free_port
from tg_bot.playground import Call, Telegram, wire
from tg_bot.playground.model import BOT, Json

Entry = TypeVar("Entry")


@dataclass
class Tape:
    """Less polls, whose number depends on how updates happen to bunch."""

    updates: list[tuple[float, Json]] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)

    def script(self) -> Script:
        """Each call follows the latest update from its chat, or failing that from any chat."""
        script: Script = {update["update_id"]: [] for _, update in self.updates}
        coming, latest = deque(self.updates), dict[object, int]()
        newest = coming[0][1]["update_id"]
        for call in self.calls:
            while coming and coming[0][0] <= call.at:
                update = coming.popleft()[1]
                tap = update.get("callback_query", {})
                chat = (tap or update).get("message", {}).get("chat", {}).get("id", 0)
                newest = latest[chat] = latest[tap.get("id", 0)] = update["update_id"]
            about = call.params.get("callback_query_id") or call.params.get("chat_id")
            script[latest.get(about, newest)].append((call.method, call.params))
        return script


class Taping(Telegram):
    """It keeps no history but `tape`, while there is one."""

    def __init__(self) -> None:
        super().__init__(record=False)
        self.tape: Tape | None = None
        self.outcomes = Counter[str]()  # of calls

    def log(self, entries: list[Entry], entry: Entry) -> None:
        if isinstance(entry, Call) and entry.method != "getUpdates":
            self.outcomes[f"{entry.method} {entry.description[:40]}".strip()] += 1
            if self.tape:
                self.tape.calls.append(entry)
        elif self.tape and isinstance(entry, dict):
            self.tape.updates.append((self.clock(), entry))


class Replay:
    """Serves a tape's updates at their own pace, and gives each taped call the reply that it got.
    A call must match in every parameter and picture."""

    def __init__(self, tape: Tape, latency: float) -> None:
        self._tape, self._latency = tape, latency
        self._owed: dict[str, list[Call]] = defaultdict(list)
        for call in tape.calls:
            self._owed[_signature(call.method, call.params)].append(call)
        self._updates: asyncio.Queue[Json] = asyncio.Queue()
        self._strange = 0

    @property
    def unlike(self) -> int:
        """The calls that only one of the two programs made."""
        return self._strange + sum(map(len, self._owed.values()))

    async def play(self) -> None:
        shift = time.time() - self._tape.updates[0][0]
        for at, update in self._tape.updates:
            await asyncio.sleep(at + shift - time.time())
            self._updates.put_nowait(update)

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[str]:
        runner, port = web.ServerRunner(web.Server(self._respond), shutdown_timeout=0), free_port()
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", port).start()
        try:
            yield f"http://127.0.0.1:{port}"
        finally:
            await runner.cleanup()

    async def _respond(self, request: web.BaseRequest) -> web.Response:
        method, form = request.path.rpartition("/")[2], await request.post()
        params = {k: v.file.read() if isinstance(v, web.FileField) else v for k, v in form.items()}
        await asyncio.sleep(self._latency / 2)
        status, reply = 200, dict[str, object](ok=True, result=True)
        if method == "getUpdates":
            reply["result"] = await self._poll(float(str(params["timeout"])))
        elif method == "getMe":
            reply["result"] = wire.user(BOT)
        elif owed := self._owed.get(_signature(method, params)):
            call = owed.pop(0)
            status, reply = call.status, call.reply
        elif method != "deleteWebhook":
            self._strange += 1
        await asyncio.sleep(self._latency / 2)
        return web.json_response(reply, status=status)

    async def _poll(self, seconds: float) -> list[Json]:
        with suppress(TimeoutError):
            first = await asyncio.wait_for(self._updates.get(), seconds)
            return [first, *(self._updates.get_nowait() for _ in range(self._updates.qsize()))]
        return []


def _signature(method: str, params: Json) -> str:
    """The same however the call was encoded, and whatever its upload was named."""

    def plain(value: Any) -> Any:
        if isinstance(value, str):
            with suppress(ValueError):
                value = json.loads(value)
        if isinstance(value, dict):
            return {key: plain(each) for key, each in value.items()}
        return "upload" if isinstance(value, str) and value.startswith("attach://") else value

    files = [crc32(value) for value in params.values() if isinstance(value, bytes)]
    fields = {key: value for key, value in params.items() if not isinstance(value, bytes)}
    return json.dumps([method, plain(fields), files], sort_keys=True)
