"""What a handler works with."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import wraps
from typing import TypeVar

from tg_bot.actions import Action, AtTable
from tg_bot.chat.delivery.failures import Undelivered
from tg_bot.chat.request import Request
from tg_bot.chat.screen import Button, Screen, Secret
from tg_bot.errors import Refusal
from tg_bot.services import Services
from tg_bot.state.person import Person
from tg_bot.state.place import Place
from tg_bot.state.room import Moved, Post, Room, Window
from tg_bot.state.table import Table
from tutor.wording.language import _, nearest

REMEMBERED = 16

Asked = TypeVar("Asked", bound=Action)


class Context:
    """One request, and the ways of answering it. A tap's answer collects in `toast` and `link`."""

    def __init__(
        self, request: Request, person: Person, services: Services, moved: Moved | None = None
    ) -> None:
        if moved and request.place.chat == moved.old:
            request = replace(request, place=Place(moved.new), message=0, ephemeral=0, photo=False)
        self.person, self.language = person, person.language or nearest(request.language)
        self._moved, self._answered = moved, False
        self.shelves, self.chats = services.shelves, services.shelves.chats
        self.request, self.user, self.place = request, request.user, request.place
        self.rooms, self.people = services.shelves.rooms, services.shelves.people
        self.door, self.messenger, self.random = services.door, services.messenger, services.random
        self.learners, self.thinker = services.shelves.learners, services.thinker
        self.now = services.messenger.clock()
        self.toast = self.link = ""
        self.alert = False
        self.chores: list[Callable[[], Awaitable[None]]] = []
        self._changes = 0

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
            await self.shelves.allowances.change(who, lambda each: each.spent(cost, self.now))

    def place_of(self, action: AtTable) -> Place:
        """A button in a private chat may be for a group's table; one in a group, only its own."""
        if not action.chat:
            return self.place
        chat = action.chat if self.place.private else self.place.chat
        if self._moved and chat == self._moved.old:
            chat = self._moved.new
        return Place(chat, action.topic)

    async def change_room(self, place: Place, change: Callable[[Room], Room]) -> Room:
        """Apply `change` once, however often this request is delivered."""
        self._changes += 1
        mark = f"{self.request.id}.{self._changes}"

        def once(room: Room) -> Room:
            room.check_not_moved()
            if mark in room.handled or (changed := change(room)) == room:
                return room
            title = self.request.title if place.chat == self.place.chat else room.title
            return replace(changed, title=title, handled=(*room.handled, mark)[-REMEMBERED:])

        return await self.rooms.change(place, once)

    async def change_table(self, action: AtTable, change: Callable[[Table], Table]) -> Room:
        return await self.change_room(
            self.place_of(action), lambda r: r.with_table(change(r.find_table(action.table)))
        )

    async def chat_language(self) -> str:
        """A group speaks as its first user did, until it chooses. A private chat, as its person."""
        if self.place.private:
            return self.language
        chat = await self.chats.change(
            self.place.chat, lambda chat: replace(chat, language=chat.language or self.language)
        )
        return chat.language

    def window(self, table: Table, message: int = 0, *, ephemeral: bool = False) -> Window:
        """A new window on the asker's hand."""
        private = self.person.always_private
        return Window(table.id, ephemeral, message, always_private=private, language=self.language)

    def new_id(self) -> str:
        return f"{self.random.getrandbits(48):012x}"

    def check_identified(self) -> None:
        if self.request.anonymous:
            raise Refusal(_("I cannot tell who you are while you are anonymous. Tap a button."))

    async def tell(self, text: str) -> None:
        """A short answer: a toast for a tap, a message for a command."""
        if self.request.tap:
            self.toast = text
        else:
            await self.show(Screen.of([text]))

    async def post(self, screen: Screen) -> None:
        """A new message here, for all to see."""
        await self.change_room(self.place, lambda room: room.posting(Post(screen)))

    async def show(self, screen: Screen) -> None:
        """Answer as asked: in the message that was tapped, or in a new one as private as the
        command was."""
        request = self.request
        if request.ephemeral and await self._whisper(Secret(screen), None):
            return
        post = Post(screen, request.message if request.tap else 0)
        if request.photo and not screen.picture:  # no edit can take a photo away
            await self.change_room(
                self.place, lambda room: room.posting(Post(None, request.message))
            )
            post = Post(screen)
        await self.change_room(self.place, lambda room: room.posting(post))

    async def confide(self, secret: Secret, action: Action) -> None:
        """Answer the asker alone. If the group cannot do that, `action` goes on in private."""
        if self.place.private:
            await self.show(secret.screen)
        elif not await self._whisper(secret, action):
            await self.lead_to_private(action)

    async def lead_to_private(self, action: Action) -> None:
        if self.request.tap:
            self.link = self.door.link(action)
        else:
            way = Button(_("Open in private chat"), url=self.door.link(action), style="primary")
            await self.post(Screen.of([_("Let us do that in our private chat.")], [way]))

    async def _whisper(self, secret: Secret, action: Action | None) -> bool:
        request = self.request
        message = request.ephemeral if request.tap else 0
        if message := message or await self.door.open(request, action):
            with suppress(Undelivered):
                await self.door.show(self.user, secret, message, self.place.chat)
                return True
        return False


Handler = Callable[[Context, Asked], Awaitable[None]]


def in_private(handler: Handler[Asked]) -> Handler[Asked]:
    """Asked for in a group, this is offered in the private chat instead."""

    @wraps(handler)
    async def guarded(ctx: Context, action: Asked) -> None:
        await (handler(ctx, action) if ctx.place.private else ctx.lead_to_private(action))

    return guarded
