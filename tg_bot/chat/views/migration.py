"""Following a group that becomes a supergroup, and so gets a new id.

Several documents move, so the old room is first closed with a pointer to the new one. Every step
after that is safe to repeat, and the room's job repeats them if a crash cuts them short.
"""

from dataclasses import dataclass, replace
from functools import partial
from typing import get_args

from tg_bot.chat.place import Place
from tg_bot.chat.state.board import BoardKey, BoardMessage, BoardMessages
from tg_bot.chat.state.room import Room, Rooms
from tg_bot.hosting.clock import Clock
from tg_bot.people import Chat, Chats
from tg_bot.results.set_deal import ContestKind
from tg_bot.tables import Tables


@dataclass(frozen=True)
class GroupMover:
    tables: Tables
    rooms: Rooms
    chats: Chats
    boards: BoardMessages
    clock: Clock

    async def move(self, old: int, new: int) -> None:
        before, after = Place(old), Place(new)
        room = await self.rooms.change(before, partial(Room.with_migration, moved_to=new))
        moved = replace(
            await self.chats.get(old), id=new, moved_from=old, results_under=old, moved_to=0
        )
        await self.chats.change(new, lambda kept: kept if kept.moved_from else moved)
        await self.chats.change(old, lambda _: Chat(old, moved_to=new))
        for kind in get_args(ContestKind):
            await self.boards.change(BoardKey(old, kind), partial(BoardMessage.moved_to, chat=new))
        # No clock runs for the time that the bot could not write in the old chat. A table's timer
        # looks for that in its new room, as soon as the table has moved.
        if unbarred_at := self.clock() if room.access.barred else room.access.unbarred_at:
            await self.rooms.change(after, partial(Room.with_access, unbarred_at=unbarred_at))
        for table in room.tables:
            await self.tables.move(table, new, str(after))
        if room.tables:
            await self._merge(room, after)
        now = self.clock()
        await self.rooms.change(
            after, lambda room: room.with_migration(at=room.migration.at or now)
        )
        await self.rooms.change(before, lambda _: Room(before).with_migration(moved_to=new))

    async def _merge(self, old: Room, place: Place) -> None:
        """The old tables carry on, unless a game that matters more has begun in the new chat."""
        new = await self.rooms.get(place)
        if new.migration.moved_from:
            return
        rivals = [await self.tables.get(each) for each in new.tables if each not in old.tables]
        in_use = any([(await self.tables.get(each)).live for each in old.tables])
        if any(rival.is_dealt or (rival.live and not in_use) for rival in rivals):
            for table in old.tables:
                await self.tables.close(table)
            return
        for rival in rivals:
            if rival.live:
                await self.tables.close(rival.id)

        def merged(room: Room) -> Room:
            for index, slot in enumerate(old.slots):
                room = room.with_slot(index, table=slot.table, last_deal=slot.last_deal)
                room = room.brought_down(index)
            room = room.with_migration(moved_from=old.place.chat).starting_at(1)  # ids start again
            return replace(
                room, language=old.language, last_deal=old.last_deal, handled=old.handled
            )

        await self.rooms.change(place, merged)
