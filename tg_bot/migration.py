"""Following a group that becomes a supergroup, and so gets a new id.

Several documents move, so the old room is first closed with a pointer to the new one. Every step
after that is safe to repeat, and the courier repeats them if a crash cuts them short.
"""

from dataclasses import replace
from functools import partial

from tg_bot.shelves import Shelves
from tg_bot.state.chat import Chat
from tg_bot.state.person import Person
from tg_bot.state.place import Place
from tg_bot.state.room import Room


async def migrate(shelves: Shelves, old: int, new: int) -> None:
    before, after = Place(old), Place(new)
    room = await shelves.rooms.change(before, lambda room: replace(room, moved_to=new))
    chat = await shelves.chats.get(old)
    await shelves.chats.change(
        new, lambda kept: kept if kept.moved_from else replace(chat, id=new, moved_from=old)
    )
    await shelves.chats.change(old, lambda _: Chat(old))
    for seat in room.table.people if room.table else ():
        await shelves.people.change(seat.user, partial(Person.sitting_at, place=after))
    await shelves.rooms.change(after, lambda kept: _merged(room, kept))
    await shelves.rooms.change(before, lambda _: Room(before, moved_to=new))


def _merged(old: Room, new: Room) -> Room:
    """The old chat's messages cannot be reached any more, but hands in private chats can."""
    if not old.table or new.moved_from or (new.table and new.table.deck):
        return new
    return replace(
        new.table_brought_down(),
        moved_from=old.place.chat,
        title=old.title,
        language=old.language,
        table=old.table if old.table.live else new.table,
        last_finished=old.last_finished,
        unfiled=old.unfiled,
        windows={user: window for user, window in old.windows.items() if not window.ephemeral},
        handled=old.handled,
    )
