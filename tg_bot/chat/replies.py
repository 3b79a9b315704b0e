"""The ways of answering a request."""

import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from tg_bot.chat.actions import Action, ForGroup, parse
from tg_bot.chat.delivery.failures import Undelivered
from tg_bot.chat.delivery.secret_sender import answering
from tg_bot.chat.request import Request
from tg_bot.chat.routes import description_of, offered
from tg_bot.chat.screen import Button, Screen, Secret
from tg_bot.chat.services import Services
from tg_bot.chat.state.person import Person
from tg_bot.chat.state.place import Place
from tg_bot.chat.state.room import Post, Room
from tg_bot.chat.state.selftest import Check
from tg_bot.tables.table import Table
from tutor.wording.language import _

REMEMBERED = 16


class Replies:
    """A tap's answer collects in `toast` and `link`.

    `about` is the place that the request concerns. It differs from `place` when a group's menu is
    being used in the private chat.
    """

    def __init__(self, request: Request, person: Person, services: Services) -> None:
        self.request, self.user, self.place = request, request.user, request.place
        self.person, self.about = person, request.place
        self.action: Action | None = None
        self.tables, self.stored = services.tables, services.stored
        self.messenger, self.secrets = services.messenger, services.secrets
        self.username, self.now = services.messenger.bot.username, services.messenger.clock()
        self.toast = self.link = ""
        self.alert = self._answered = False
        self.chores: list[Callable[[], Awaitable[None]]] = []
        self._changes = 0
        self._failed_checks: tuple[Check, ...] | None = None

    @property
    def name(self) -> str:
        return self.request.name or _("Player")

    @property
    def in_menu(self) -> bool:
        """Whether the tap was on a message that only the asker sees."""
        return bool(self.request.tap and (self.request.ephemeral or self.place.private))

    async def finish(self) -> None:
        """Answer the tap, then do the tidying that need not keep it waiting."""
        await self.answer()
        for chore in self.chores:
            await chore()

    async def answer(self) -> None:
        if self.request.tap and not self._answered:
            self._answered = True
            await self.messenger.answer(self.request.tap, self.toast, self.link, alert=self.alert)

    async def say(self, text: str) -> None:
        """A short answer: a toast for a tap, a message for a command. A message in a group goes
        when its deal does, as it may not be true for longer."""
        if self.request.tap:
            addressed = re.sub(r"(?<!\S)(/[a-z]+)", rf"\1@{self.username}", text)
            self.toast = text if self.place.private else addressed
        else:
            await self.reply(Screen.of([text], *([each] for each in offered(text))), passing=True)

    async def post(self, screen: Screen, *, passing: bool = False) -> None:
        """A new message here, for all to see."""
        table = await self.table_here() if passing and not self.place.private else Table("")
        deal = table.deal_id if table.in_lobby or table.playing else ""
        post = Post(self._carried(screen), thread=self.request.thread, deal=deal)
        await self.change_room(lambda room: room.posting(post))

    async def reply(self, screen: Screen, *, passing: bool = False, aside: bool = False) -> None:
        """Answer as asked. A command is answered as publicly as it was typed, and a tap only ever
        to the one who tapped: in the same message if it is their own, unless `aside`."""
        request = self.request
        if screen.alt and not (await self.stored.chats.get(self.place.chat)).options.picture:
            screen = screen.without_picture()
        if not self.place.private and request.tap:
            await self.reply_privately(screen, aside=aside)
        elif request.ephemeral and await self._shown_ephemerally(screen):
            return
        elif aside or not request.tap:
            await self.post(screen, passing=passing)
        elif request.photo and not screen.picture:  # no edit can take a photo away
            await self.close_menu()
            await self.post(screen)
        else:
            post = Post(self._carried(screen), request.message)
            await self.change_room(lambda room: room.posting(post))

    async def reply_privately(self, screen: Screen, *, aside: bool = False) -> None:
        """Answer the asker alone. If the group cannot do that, they go on in the private chat."""
        request = self.request
        if self.place.private:
            await self.reply(screen, aside=aside)
            return
        if await self._shown_ephemerally(screen, aside=aside):
            return
        if request.tap:
            await self.carry_to_private()
        elif self.action:
            await self.prompt(self.action, description_of(self.action))

    async def open_ephemeral(self) -> int:
        """A new message that only the asker sees, or 0."""
        if self.person.always_private or self.request.anonymous:
            return 0
        if {"ephemeral", "edit"}.intersection(await self.failed_checks()):
            return 0
        action = self.action
        link = action.link(self.username) if action else f"https://t.me/{self.username}"
        return await self.secrets.open(self.request, link)

    async def prompt(self, action: Action, label: str) -> None:
        """A typed command may not be answered ephemerally, but a tap may."""
        text = _("{name}, tap below. Only you will see it.").format(name=self.name)
        await self.post(Screen.of([text], [action.button(label, "primary")]), passing=True)

    async def close_menu(self) -> None:
        """Remove the asker's own message that was tapped."""
        request = self.request
        if self.in_menu and request.ephemeral:
            with suppress(Undelivered):
                await self.secrets.remove(self.user, self.place.chat, request.ephemeral)
        elif self.in_menu:
            await self.change_room(lambda room: room.posting(Post(None, request.message)))

    async def carry_to_private(self) -> None:
        """Have this request made again in the private chat, still about this group."""
        assert self.action
        visit = partial(replace, visit=str(self.place), visit_at=self.now)
        await self.stored.people.change(self.user, visit)
        await self.lead_to_private(ForGroup(self.place.chat, self.place.topic, self.action))

    async def lead_to_private(self, action: Action) -> None:
        if self.request.tap and "link" in await self.failed_checks():
            # The action waits for them, as the link that would have carried it does not work here.
            await self.stored.people.change(self.user, partial(replace, pending=str(action)))
            self.toast = _("Open your private chat with @{bot}, and send /start there.")
            self.toast, self.alert = self.toast.format(bot=self.username), True
        elif self.request.tap:
            self.link = action.link(self.username)
        else:
            way = Button(_("Open in private chat"), url=action.link(self.username), style="primary")
            await self.reply(
                Screen.of([_("Let us do that in our private chat.")], [way]), passing=True
            )

    async def failed_checks(self) -> tuple[Check, ...]:
        """What this group's self-test found not to work."""
        if self._failed_checks is None:
            self._failed_checks = (await self.stored.chats.get(self.place.chat)).failed
        return self._failed_checks

    async def table_here(self) -> Table:
        """The group's latest table. It reads as ended if there is none."""
        return await self.tables.get((await self.stored.rooms.get(self.about)).table)

    async def change_room(self, change: Callable[[Room], Room], place: Place | None = None) -> Room:
        """Apply `change` once, however often this request is delivered."""
        self._changes += 1
        mark = f"{self.request.id}.{self._changes}"

        def once(room: Room) -> Room:
            if mark in room.handled or (changed := change(room)) == room:
                return room
            return replace(changed, handled=(*room.handled, mark)[-REMEMBERED:])

        return await self.stored.rooms.change(place or self.place, once)

    async def _shown_ephemerally(self, screen: Screen, *, aside: bool = False) -> bool:
        request, chat = self.request, self.place.chat
        in_place = self.in_menu and not aside and not request.photo
        if message := request.ephemeral if in_place else await self.open_ephemeral():
            with suppress(Undelivered):
                secret, sender = Secret(screen), answering(request)
                await self.secrets.show(self.user, secret, chat, message, sender, on_photo=False)
                return True
        return False

    def _carried(self, screen: Screen) -> Screen:
        """In the private chat, a group's menu needs buttons that say which group."""
        if self.about == self.place:
            return screen

        def carried(button: Button) -> Button:
            action = button.data and parse(button.data)
            data = action and str(ForGroup(self.about.chat, self.about.topic, action))
            return replace(button, data=data or None)

        return replace(screen, keyboard=tuple(tuple(map(carried, row)) for row in screen.keyboard))
