"""One page's connection: its login, its requests, and the scenes pushed to it."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass, field

from fastapi import WebSocket, WebSocketDisconnect, status

from tg_bot.errors import Refusal
from tg_bot.hosting.clock import SteadyClock
from tg_bot.hosting.settings import Settings
from tg_bot.miniapp.audience import Audience, Page
from tg_bot.miniapp.frames import Json
from tg_bot.miniapp.login import EXPIRED, FORGED, Login, check_login
from tg_bot.miniapp.player import SeatedPlayer
from tg_bot.miniapp.requests import UNREADABLE, Hello, Request, read_request
from tg_bot.people import People
from tg_bot.storage.formats.envelope import NewerFormat
from tg_bot.storage.store import STORE_ERRORS
from tg_bot.tables import Caller, Table
from tg_bot.wiring import Supplier
from tutor.wording.language import ENGLISH, N_, speaking

log = logging.getLogger(__name__)

HELLO_SECONDS = 10
# The table is read this often, in case the news of a change was lost. If it has not changed, a
# "beat" tells the page that the connection still works.
BEAT_SECONDS = 5
COSTS = {"hint": 3, "review": 10}  # any other request costs 1
MOST_REFUSALS = 30  # in a row; only a script gets this many, and it is disconnected
# RuntimeError is what uvicorn raises for a send after it has closed the socket itself.
_SOCKET_CLOSED = (WebSocketDisconnect, RuntimeError)


@dataclass
class Visit:
    socket: WebSocket
    audience: Audience
    people: People
    settings: Settings
    clock: SteadyClock
    supplier: Supplier
    _language: str = ENGLISH
    _shown: Table | None = None
    _showing: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def run(self) -> None:
        """A refusal caught here is final. After any other ending, the page connects again."""
        code = status.WS_1013_TRY_AGAIN_LATER
        try:
            await self._serve()
        except Refusal as refusal:
            code = status.WS_1008_POLICY_VIOLATION
            with suppress(ConnectionError):
                await self._refuse(refusal, final=True)
        except (ConnectionError, TimeoutError, NewerFormat, *STORE_ERRORS) as error:
            log.debug("A page was disconnected (%s).", type(error).__name__)
        with suppress(*_SOCKET_CLOSED):
            await self.socket.close(code)

    async def _serve(self) -> None:
        async with asyncio.timeout(HELLO_SECONDS):
            hello = read_request(await self._receive())
        if not isinstance(hello, Hello):
            raise Refusal(FORGED)
        self._language = hello.language
        login = check_login(hello.init_data, self.settings.token, self.clock.wall())
        try:
            self.audience.charge(login.user, 1)
        except Refusal as refusal:
            await self._refuse(refusal)
            return
        person = await self.people.get(login.user)
        self._language = person.language or login.language or person.telegram_language
        player = self.supplier.given({Caller: Caller(login.user)}).get(SeatedPlayer)
        await player.choose_table(login.table or hello.table)
        with speaking(self._language), self.audience.watching(login.user, player.table) as page:
            await self._show(player)
            loops = (self._push_changes(player, page, login), self._answer_requests(player, login))
            tasks = [asyncio.create_task(loop) for loop in loops]
            try:
                await next(asyncio.as_completed(tasks))
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.gather(*tasks, return_exceptions=True)

    async def _push_changes(self, player: SeatedPlayer, page: Page, login: Login) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(BEAT_SECONDS):
                    await page.changed.wait()
            notified = page.changed.is_set()
            page.changed.clear()
            if page.evicted:
                raise Refusal(N_("You have the table open somewhere else."))
            self._check_not_expired(login)
            if not await self._show(player) and not notified:
                await self._send({"type": "beat"})

    async def _answer_requests(self, player: SeatedPlayer, login: Login) -> None:
        refusals = 0
        while True:
            data = await self._receive()
            self._check_not_expired(login)
            try:
                await self._do(player, login.user, read_request(data))
                refusals = 0
            except Refusal as refusal:
                if (refusals := refusals + 1) >= MOST_REFUSALS:
                    raise
                await self._refuse(refusal)

    async def _do(self, player: SeatedPlayer, user: int, request: Request) -> None:
        self.audience.charge(user, COSTS.get(request.do, 1))
        if isinstance(request, Hello):
            raise Refusal(UNREADABLE)
        if answer := await player.do(request):
            await self._send({"type": request.do, "deal": request.deal} | answer)
        else:
            self.audience.wake(player.table)
            await self._show(player, even_if_same=True)

    async def _show(self, player: SeatedPlayer, *, even_if_same: bool = False) -> bool:
        """Returns whether there was anything to send."""
        async with self._showing:
            table = await player.read()
            if table == self._shown and not even_if_same:
                return False
            await self._send(await player.scene(table, self._shown))
            self._shown = table
            return True

    def _check_not_expired(self, login: Login) -> None:
        if self.clock.wall() >= login.expires:
            raise Refusal(EXPIRED)

    async def _receive(self) -> str | bytes:
        message = await self.socket.receive()
        if message["type"] == "websocket.disconnect":
            raise ConnectionResetError
        return message.get("text") or message.get("bytes") or ""

    async def _refuse(self, refusal: Refusal, *, final: bool = False) -> None:
        with speaking(self._language):
            await self._send({"type": "refusal", "text": str(refusal), "final": final})

    async def _send(self, message: Json) -> None:
        try:
            await self.socket.send_json(message)
        except _SOCKET_CLOSED:
            raise ConnectionResetError from None
