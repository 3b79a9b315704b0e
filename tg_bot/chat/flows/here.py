"""The chat that a request is about: its settings, its room and its table."""

from collections.abc import Callable
from dataclasses import replace

from tg_bot.chat.flows.asker import Asker
from tg_bot.chat.place import Place
from tg_bot.chat.state.room import Room, Rooms
from tg_bot.people.chat import Chat, Chats
from tg_bot.tables.operations import Tables
from tg_bot.tables.table import Table
from tutor.wording.language import ENGLISH

REMEMBERED_CHANGES = 16


class Here:
    def __init__(self, asker: Asker, chats: Chats, rooms: Rooms, tables: Tables) -> None:
        self._asker, self._chats, self._rooms, self._tables = asker, chats, rooms, tables
        self._changes = 0

    async def chat(self) -> Chat:
        return await self._chats.get(self._asker.about.chat)

    async def room(self) -> Room:
        return await self._rooms.get(self._asker.about)

    async def table(self) -> Table:
        """The group's latest table. If it has none, this is a stopped one."""
        return await self._tables.get((await self.room()).table)

    async def language(self) -> str:
        """A group uses its first user's language until it chooses one."""
        asker = self._asker
        if asker.about.private:
            return asker.language or ENGLISH
        chat = await self._chats.change(
            asker.about.chat, lambda chat: replace(chat, language=chat.language or asker.language)
        )
        return chat.language or ENGLISH

    async def change_room(self, change: Callable[[Room], Room], place: Place | None = None) -> Room:
        """Apply `change` once, however often this request is delivered."""
        self._changes += 1
        mark = f"{self._asker.request.id}.{self._changes}"

        def once(room: Room) -> Room:
            if mark in room.handled or (changed := change(room)) == room:
                return room
            return replace(changed, handled=(*room.handled, mark)[-REMEMBERED_CHANGES:])

        return await self._rooms.change(place or self._asker.place, once)
