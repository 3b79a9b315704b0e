"""One page's connection: its login, its requests, and the scenes pushed to it."""

import asyncio
import json
import logging
from contextlib import suppress
from functools import partial

from aiohttp import WSCloseCode, WSMsgType
from aiohttp.web import WebSocketResponse

from tg_bot.chat.services import Services
from tg_bot.errors import Refusal
from tg_bot.miniapp.audience import Audience, Page
from tg_bot.miniapp.frames import Json
from tg_bot.miniapp.login import EXPIRED, FORGED, Login, check_login
from tg_bot.miniapp.player import SeatedPlayer
from tg_bot.miniapp.requests import UNREADABLE, Hello, Request, read_request
from tg_bot.storage.formats.parsing import NewerFormat
from tg_bot.storage.store import STORE_ERRORS
from tg_bot.tables.table import Table
from tutor.wording.language import ENGLISH, N_, speaking

log = logging.getLogger(__name__)

HELLO_SECONDS = 10
# An announcement can be lost, so a page looks this often. It also shows that the line is alive.
BEAT_SECONDS = 5
COSTS = {"hint": 3, "review": 10}  # any other request costs 1
MOST_REFUSALS = 30  # in a row, which no person at the page could earn

_dump = partial(json.dumps, ensure_ascii=False, separators=(",", ":"))


class Visit:
    def __init__(self, socket: WebSocketResponse, services: Services, audience: Audience) -> None:
        self._socket, self._services, self._audience = socket, services, audience
        self._language, self._now = ENGLISH, services.messenger.clock
        self._shown: Table | None = None
        self._showing = asyncio.Lock()

    async def run(self) -> None:
        """A refusal that gets this far is final. After any other end, the page connects again."""
        code = WSCloseCode.TRY_AGAIN_LATER
        try:
            await self._serve()
        except Refusal as refusal:
            code = WSCloseCode.POLICY_VIOLATION
            with suppress(ConnectionError):
                await self._refuse(refusal, final=True)
        except (ConnectionError, TimeoutError, NewerFormat, *STORE_ERRORS) as error:
            log.debug("A page was let go (%s).", type(error).__name__)
        await self._socket.close(code=code)

    async def _serve(self) -> None:
        async with asyncio.timeout(HELLO_SECONDS):
            hello = read_request(await self._receive())
        if not isinstance(hello, Hello):
            raise Refusal(FORGED)
        self._language = hello.language
        login = check_login(hello.init_data, self._services.settings.token, self._now())
        try:
            self._audience.charge(login.user, 1)
        except Refusal as refusal:
            await self._refuse(refusal)
            return
        person = await self._services.stored.known_people.get(login.user)
        self._language = person.language or login.language or person.heard
        player = await SeatedPlayer.find(self._services, login, hello.table)
        with speaking(self._language), self._audience.watching(login.user, player.table) as page:
            await self._show(player)
            halves = (self._push(player, page, login), self._answer(player, login))
            tasks = [asyncio.create_task(half) for half in halves]
            try:
                await next(asyncio.as_completed(tasks))
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.gather(*tasks, return_exceptions=True)

    async def _push(self, player: SeatedPlayer, page: Page, login: Login) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(BEAT_SECONDS):
                    await page.changed.wait()
            woken = page.changed.is_set()
            page.changed.clear()
            if page.evicted:
                raise Refusal(N_("You have the table open somewhere else."))
            self._check_current(login)
            if not await self._show(player) and not woken:
                await self._send({"type": "beat"})

    async def _answer(self, player: SeatedPlayer, login: Login) -> None:
        refusals = 0
        while True:
            data = await self._receive()
            self._check_current(login)
            try:
                await self._do(player, login.user, read_request(data))
                refusals = 0
            except Refusal as refusal:
                if (refusals := refusals + 1) >= MOST_REFUSALS:
                    raise
                await self._refuse(refusal)

    async def _do(self, player: SeatedPlayer, user: int, request: Request) -> None:
        self._audience.charge(user, COSTS.get(request.do, 1))
        if isinstance(request, Hello):
            raise Refusal(UNREADABLE)
        if answer := await player.do(request):
            await self._send({"type": request.do, "deal": request.deal} | answer)
        else:
            self._audience.wake(player.table)
            await self._show(player, anyway=True)

    async def _show(self, player: SeatedPlayer, *, anyway: bool = False) -> bool:
        """Returns whether there was anything to send."""
        async with self._showing:
            table = await player.read()
            if table == self._shown and not anyway:
                return False
            await self._send(await player.scene(table, self._shown))
            self._shown = table
            return True

    def _check_current(self, login: Login) -> None:
        if self._now() >= login.expires:
            raise Refusal(EXPIRED)

    async def _receive(self) -> str | bytes:
        message = await self._socket.receive()
        if message.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
            raise ConnectionResetError
        data: str | bytes = message.data
        return data

    async def _refuse(self, refusal: Refusal, *, final: bool = False) -> None:
        with speaking(self._language):
            await self._send({"type": "refusal", "text": str(refusal), "final": final})

    async def _send(self, message: Json) -> None:
        await self._socket.send_str(_dump(message))
