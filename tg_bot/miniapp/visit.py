"""One page's connection: its login, its requests, and the views pushed to it."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count

from fastapi import WebSocket, WebSocketDisconnect, status

from tg_bot.errors import NOT_LISTED, Refusal
from tg_bot.hosting.clock import SteadyClock
from tg_bot.hosting.settings import Settings
from tg_bot.miniapp import routes
from tg_bot.miniapp.attendance import Attendance
from tg_bot.miniapp.audience import Audience, Listener
from tg_bot.miniapp.felt import Json
from tg_bot.miniapp.login import EXPIRED, FORGED, Login, check_login
from tg_bot.miniapp.members import Members
from tg_bot.miniapp.page import Next
from tg_bot.miniapp.refusals import worded
from tg_bot.miniapp.requests import UNREADABLE, Act, Hello, Open, Request, read_request
from tg_bot.miniapp.visitor import Visitor
from tg_bot.miniapp.window import Window
from tg_bot.people import People, Person
from tg_bot.people.owner import Ownership
from tg_bot.storage.formats.envelope import NewerFormat
from tg_bot.storage.store import STORE_ERRORS
from tg_bot.tables.stored import StoredTables
from tg_bot.wiring import Supplier
from tutor.wording.language import ENGLISH, N_, _, nearest, speaking

log = logging.getLogger(__name__)

HELLO_SECONDS = 10
# A table is read this often, in case the news of a change was lost, and a "beat" tells the page
# that the connection still works.
BEAT_SECONDS = 5
LIVE_BEATS = 3  # between drawings of a live page
MOST_REFUSALS = 30  # in a row; only a script gets this many, and it is disconnected
# RuntimeError is what uvicorn raises for a send after it has closed the socket itself.
_SOCKET_CLOSED = (WebSocketDisconnect, RuntimeError)


@dataclass
class Visit:
    socket: WebSocket
    audience: Audience
    attendance: Attendance
    tables: StoredTables
    people: People
    settings: Settings
    ownership: Ownership
    clock: SteadyClock
    supplier: Supplier
    _login: Login = field(init=False)  # these two are set after the page's first request
    _listener: Listener = field(init=False)
    _language: str = ENGLISH
    _window: Window = field(default_factory=Window)
    _drawn_from: dict[str, int] | None = None  # the tables' versions; None forces a redraw
    _answering: int = 0  # the number of the latest request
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
        login = self._login = check_login(hello.init_data, self.settings.token, self.clock.wall())
        self._answering, cost = hello.number, _cost_of_opening(hello)
        try:
            self.audience.charge(login.user, cost)
        except Refusal as refusal:  # not final: the page tries again in a moment
            await self._refuse(refusal)
            return
        # Before the host's list is checked, as the login may prove a place in a listed group.
        visitor = Visitor(await self.people.get(login.user), login.name, self.clock)
        await self.supplier.given({Visitor: visitor}).get(Members).note_arrival(login)
        with self.audience.joined_by(login.user) as self._listener:
            loops = self._answer_requests(hello), self._push_changes(), self._beat()
            tasks = [asyncio.create_task(loop) for loop in loops]
            try:
                await next(asyncio.as_completed(tasks))
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.gather(*tasks, return_exceptions=True)
                await self.attendance.note(login.user, frozenset())

    async def _push_changes(self) -> None:
        listener = self._listener
        while await listener.changed.wait():
            listener.changed.clear()
            if listener.evicted:
                raise Refusal(N_("You have the table open somewhere else."))
            self._check_not_expired()
            if await self._versions() != self._drawn_from:
                async with self._serving() as supplier:
                    await self._show(supplier, None)
            else:
                async with self._showing:
                    with speaking(self._language):
                        await self.attendance.note(listener.user, listener.tables)

    async def _beat(self) -> None:
        """A separate task, so that a page does not disconnect while it waits for a long search."""
        for beat in count(1):
            await asyncio.sleep(BEAT_SECONDS)
            await self._send({"type": "beat"})
            if self._window.live and beat % LIVE_BEATS == 0:
                self._drawn_from = None
            self._listener.changed.set()

    async def _answer_requests(self, hello: Hello) -> None:
        await self._do(hello)
        refusals = 0
        while True:
            data = await self._receive()
            self._check_not_expired()
            try:
                if isinstance(request := read_request(data), Hello):
                    raise Refusal(UNREADABLE)
                await self._do(request)
                refusals = 0
            except Refusal as refusal:
                if (refusals := refusals + 1) >= MOST_REFUSALS:
                    raise
                await self._refuse(refusal)

    async def _do(self, request: Request) -> None:
        login, window, step = self._login, self._window, Next()
        async with self._serving() as supplier:
            self._answering = request.number
            if isinstance(request, Act):
                call = routes.action.find(request.action)
                self.audience.charge(login.user, call.cost)
                await self._remember_language(supplier.get(Visitor).person)
                step = await call.make(window.supplying(supplier), text=request.text) or step
                window.move_on(step)
                for table in self._listener.tables:
                    self.audience.wake(table)
            else:
                if isinstance(request, Open):
                    self.audience.charge(login.user, _cost_of_opening(request))
                window.page, window.sheet = request.page, request.sheet
        async with self._serving() as supplier:  # again, as the action may have changed the person
            await self._show(supplier, step)

    @asynccontextmanager
    async def _serving(self) -> AsyncIterator[Supplier]:
        """Takes the lock, reads the visitor again, and speaks their language."""
        async with self._showing:
            login, person = self._login, await self.people.get(self._login.user)
            self._language = person.language or login.language or person.telegram_language
            if not await self.ownership.serves(person):
                raise Refusal(NOT_LISTED, id=person.user)
            with speaking(self._language):
                name = login.name or _("Player")
                yield self.supplier.given({Visitor: Visitor(person, name, self.clock)})

    async def _show(self, supplier: Supplier, answer: Next | None) -> None:
        """Sends nothing that the page has already, unless as an `answer`."""
        self._drawn_from = await self._versions()
        view = await self._window.view(supplier, even_if_same=answer is not None)
        self.audience.follow(self._listener, self._window.tables)
        await self.attendance.note(self._login.user, self._window.tables)
        if view:
            how = answer and {"deeper": bool(answer.go), "toast": answer.toast}
            await self._send({"type": "view", "number": self._answering, "answer": how} | view)

    async def _versions(self) -> dict[str, int]:
        """One move is announced more than once. Comparing these is far cheaper than drawing."""
        return {table: await self.tables.version(table) for table in self._listener.tables}

    async def _remember_language(self, person: Person) -> None:
        """For messages that are sent to them unasked. It waits for an action, because merely
        opening a page must store nothing about a person."""
        language = self._login.language
        if language and nearest(language) != nearest(person.telegram_language):
            await self.people.change(person.user, partial(replace, telegram_language=language))

    def _check_not_expired(self) -> None:
        if self.clock.wall() >= self._login.expires:
            raise Refusal(EXPIRED)

    async def _receive(self) -> str | bytes:
        message = await self.socket.receive()
        if message["type"] == "websocket.disconnect":
            raise ConnectionResetError
        return message.get("text") or message.get("bytes") or ""

    async def _refuse(self, refusal: Refusal, *, final: bool = False) -> None:
        with speaking(self._language):
            message = {"type": "refusal", "text": worded(refusal), "final": final}
        await self._send(message | {"number": self._answering})

    async def _send(self, message: Json) -> None:
        try:
            await self.socket.send_json(message)
        except _SOCKET_CLOSED:
            raise ConnectionResetError from None


def _cost_of_opening(request: Hello | Open) -> int:
    """Raises `Refusal` for an address that leads nowhere."""
    addresses = {request.page, request.sheet or request.page}
    return sum(routes.page.find(each).cost for each in addresses)
