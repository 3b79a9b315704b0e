"""What a handler works with."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from operator import attrgetter

from tg_bot.chat.actions import Action, AtTable
from tg_bot.chat.delivery.failures import Undelivered
from tg_bot.chat.request import Request
from tg_bot.chat.screen import Button, Screen, Secret
from tg_bot.chat.services import Services
from tg_bot.chat.state.hand import Hand, HandKey
from tg_bot.chat.state.person import Person
from tg_bot.chat.state.room import Post, Room
from tg_bot.errors import Refusal
from tg_bot.tables.operations import Caller
from tg_bot.tables.table import Table
from tutor.wording.language import N_, _, nearest

REMEMBERED = 16


class WhichTable(Exception):
    """A command in the private chat could mean any of these."""

    def __init__(self, action: AtTable, tables: list[Table]) -> None:
        self.action, self.tables = action, tables


class Context:
    """One request, and the ways of answering it. A tap's answer collects in `toast` and `link`."""

    def __init__(self, request: Request, person: Person, services: Services) -> None:
        self.request, self.user, self.place = request, request.user, request.place
        self.person, self.language = person, person.language or nearest(request.language)
        self.services = services
        self.tables, self.stored, self.random = services.tables, services.stored, services.random
        self.learners, self.searches = services.tables.records.learners, services.searches
        self.messenger, self.secrets = services.messenger, services.secrets
        self.username, self.now = services.messenger.bot.username, services.messenger.clock()
        self.toast = self.link = ""
        self.alert = self._answered = False
        self.chores: list[Callable[[], Awaitable[None]]] = []
        self._changes = 0

    @property
    def caller(self) -> Caller:
        if self.request.anonymous:
            raise Refusal(N_("I cannot tell who you are while you are anonymous. Tap a button."))
        return self.anyone

    @property
    def anyone(self) -> Caller:
        """The caller, for what an anonymous admin may do too."""
        request = self.request
        user, group = 0 if request.anonymous else self.user, min(self.place.chat, 0)
        return Caller(user, request.name or _("Player"), str(request.id), group, request.admin)

    async def finish(self) -> None:
        """Answer the tap, then do the tidying that need not keep it waiting."""
        await self.answer()
        for chore in self.chores:
            await chore()

    async def answer(self) -> None:
        if self.request.tap and not self._answered:
            self._answered = True
            await self.messenger.answer(self.request.tap, self.toast, self.link, alert=self.alert)

    async def charge(self, cost: int) -> None:
        """Raises `TooFast` if this person has asked too much lately."""
        if cost:
            # Anonymous admins all have one user id, so they share their chat's allowance.
            who = self.place.chat if self.request.anonymous else self.user
            await self.stored.allowances.change(who, lambda each: each.spent(cost, self.now))

    async def table_here(self) -> Table:
        """The group's latest table. It reads as ended if there is none."""
        return await self.tables.get((await self.stored.rooms.get(self.place)).table)

    async def deal_for(
        self, action: AtTable, suits: Callable[[Table], bool] = attrgetter("live")
    ) -> str:
        """The deal that a button names, or that a command means: the group's or, in private, the
        asker's own."""
        if action.deal:
            return action.deal
        if self.place.private:
            own = await self.tables.records.tables_of(self.user)
            tables = [table for table in own if not table.group]
        else:
            tables = [await self.table_here()]
        tables = [table for table in tables if not table.stopped and suits(table)]
        tables = [table for table in tables if table.live] or tables[-1:]
        if not tables:
            raise Refusal(N_("There is no game here. Send /new to start one."))
        if len(tables) > 1:
            raise WhichTable(action, tables)
        return tables[0].deal_id

    async def change_room(self, change: Callable[[Room], Room]) -> Room:
        """Apply `change` once, however often this request is delivered."""
        self._changes += 1
        mark = f"{self.request.id}.{self._changes}"

        def once(room: Room) -> Room:
            if mark in room.handled or (changed := change(room)) == room:
                return room
            return replace(changed, handled=(*room.handled, mark)[-REMEMBERED:])

        return await self.stored.rooms.change(self.place, once)

    async def change_hand(self, table: Table, change: Callable[[Hand], Hand]) -> None:
        def changed(hand: Hand) -> Hand:
            private = self.person.always_private
            hand = change(hand)
            return (
                replace(hand, always_private=private, language=self.language) if hand.chat else hand
            )

        await self.stored.hands.change(HandKey(table.id, self.user), changed)

    async def send_hand(self, table: Table) -> None:
        """Show the asker this table in a new message in their private chat."""
        await self.change_hand(table, lambda hand: hand.moved_to(self.user))

    async def chat_language(self) -> str:
        """A group speaks as its first user did, until it chooses. A private chat, as its person."""
        if self.place.private:
            return self.language
        chat = await self.stored.chats.change(
            self.place.chat, lambda chat: replace(chat, language=chat.language or self.language)
        )
        return chat.language

    async def say(self, text: str) -> None:
        """A short answer: a toast for a tap, a message for a command."""
        if self.request.tap:
            self.toast = text
        else:
            await self.reply(Screen.of([text]))

    async def post(self, screen: Screen) -> None:
        """A new message here, for all to see."""
        await self.change_room(lambda room: room.posting(Post(screen)))

    async def reply(self, screen: Screen) -> None:
        """Answer as asked: in the message that was tapped, or in a new one as private as the
        command was."""
        request = self.request
        if request.ephemeral and await self._show_ephemeral(Secret(screen), None):
            return
        post = Post(screen, request.message if request.tap else 0)
        if request.photo and not screen.picture:  # no edit can take a photo away
            await self.change_room(lambda room: room.posting(Post(None, request.message)))
            post = Post(screen)
        await self.change_room(lambda room: room.posting(post))

    async def reply_privately(self, secret: Secret, action: Action) -> None:
        """Answer the asker alone. If the group cannot do that, `action` goes on in private."""
        if self.place.private:
            await self.reply(secret.screen)
        elif not await self._show_ephemeral(secret, action):
            await self.lead_to_private(action)

    async def lead_to_private(self, action: Action) -> None:
        if self.request.tap:
            self.link = action.link(self.username)
        else:
            way = Button(_("Open in private chat"), url=action.link(self.username), style="primary")
            await self.post(Screen.of([_("Let us do that in our private chat.")], [way]))

    async def _show_ephemeral(self, secret: Secret, action: Action | None) -> bool:
        request = self.request
        message = request.ephemeral if request.tap else 0
        if message := message or await self.secrets.open(request, action or Action()):
            with suppress(Undelivered):
                await self.secrets.show(self.user, secret, self.place.chat, message)
                return True
        return False
