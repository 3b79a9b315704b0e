"""Answering a request with a screen, as publicly or privately as it was made."""

import re
from dataclasses import dataclass, replace

from telegram import Bot

from tg_bot.chat.actions.base import Action, ForGroup, parse
from tg_bot.chat.actions.commands import buttons_for_commands_in, description_of
from tg_bot.chat.flows.answer import TapAnswer
from tg_bot.chat.flows.asker import Asker
from tg_bot.chat.flows.here import Here
from tg_bot.chat.flows.privacy import Ephemerals, PrivateChat
from tg_bot.chat.screen import Button, Screen
from tg_bot.chat.state.room import Post
from tg_bot.people import Chats
from tg_bot.results.focus import Focus, Focuses
from tg_bot.tables import Table
from tutor.wording.language import _


@dataclass(frozen=True)
class Replies:
    """A `passing` message in a group is removed when the deal ends, as it may no longer be true.
    An `aside` goes in a new message, and leaves the one that was tapped as it is."""

    asker: Asker
    answer: TapAnswer
    here: Here
    chats: Chats
    focuses: Focuses
    ephemerals: Ephemerals
    private_chat: PrivateChat
    bot: Bot

    async def say(self, text: str) -> None:
        """A short answer: a toast for a tap, and a message for a command."""
        if self.asker.request.tap:
            addressed = re.sub(r"(?<!\S)(/[a-z]+)", rf"\1@{self.bot.username}", text)
            self.answer.toast = text if self.asker.place.private else addressed
        else:
            rows = ([button] for button in buttons_for_commands_in(text))
            await self.show(Screen.of([text], *rows), passing=True)

    async def show(self, screen: Screen, *, passing: bool = False, aside: bool = False) -> None:
        """A command is answered as publicly as it was typed. A tap is answered only to the one who
        tapped, in the same message if that is their own."""
        request = self.asker.request
        if screen.alt and not (await self.chats.get(request.place.chat)).options.picture:
            screen = screen.without_picture()
        if not request.place.private and request.tap:
            await self.show_privately(screen, aside=aside)
        elif request.ephemeral and await self.ephemerals.show(screen):
            return
        elif aside or not request.tap:
            await self.post(screen, passing=passing)
        elif request.photo and not screen.picture:  # no edit can take a photo away
            await self.close_menu()
            await self.post(screen)
        else:
            await self._queue(Post(self._with_group_buttons(screen), request.message))

    async def show_position(self, screen: Screen, focus: Focus) -> None:
        """Like `show`, and questions asked here are about `focus` from now on."""
        await self.focuses.move(replace(focus, chat=self.asker.place.chat, at=self.asker.now))
        await self.show(screen)

    async def show_privately(
        self, screen: Screen, *, aside: bool = False, harmless: bool = False
    ) -> None:
        """Answer the asker alone. If the group cannot do that, they go on in the private chat."""
        request, action = self.asker.request, self.asker.action
        if request.place.private:
            await self.show(screen, aside=aside)
            return
        shown = await self.ephemerals.show_unless_unseen(screen, aside=aside, harmless=harmless)
        if shown or not action:
            return
        if request.tap:
            await self.private_chat.open_groups_menu(action)
        else:
            await self.ask_for_tap(action, description_of(action))

    async def post(self, screen: Screen, *, passing: bool = False) -> None:
        """A new message here, for all to see."""
        request = self.asker.request
        table = await self.here.table() if passing and not request.place.private else Table("")
        deal = table.deal_id if table.in_lobby or table.playing else ""
        await self._queue(Post(self._with_group_buttons(screen), thread=request.thread, deal=deal))

    async def ask_for_tap(self, action: Action, label: str) -> None:
        """Telegram allows an ephemeral answer to a tap, but not to a public command."""
        text = _("{name}, tap below. Only you will see it.").format(name=self.asker.name)
        await self.post(Screen.of([text], [action.button(label, "primary")]), passing=True)

    async def lead_to_private(self, action: Action) -> None:
        if self.asker.request.tap:
            await self.private_chat.open(action)
        else:
            text = _("Let us do that in our private chat.")
            await self.show(Screen.of([text], [self.private_chat.button(action)]), passing=True)

    async def close_menu(self) -> None:
        """Remove the message that was tapped, if it is the asker's own."""
        request = self.asker.request
        if request.in_menu and request.ephemeral:
            self.answer.meanwhile(self.ephemerals.remove_tapped)
        elif request.in_menu:
            await self._queue(Post(None, request.message))

    async def _queue(self, post: Post) -> None:
        await self.here.change_room(lambda room: room.posting(post))

    def _with_group_buttons(self, screen: Screen) -> Screen:
        """In the private chat, a group's menu needs buttons that say which group."""
        about = self.asker.about
        if about == self.asker.place:
            return screen

        def for_group(button: Button) -> Button:
            action = button.data and parse(button.data)
            data = action and str(ForGroup(about.chat, about.topic, action))
            return replace(button, data=data or None)

        return replace(
            screen, keyboard=tuple(tuple(map(for_group, row)) for row in screen.keyboard)
        )
