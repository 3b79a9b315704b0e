"""Following a group that becomes a supergroup, and so gets a new id.

Several documents move, so the old room is first closed with a pointer to the new one. Every step
after that is safe to repeat, and the room's job repeats them if a crash cuts them short.
"""

from dataclasses import replace

from tg_bot.chat.services import Services
from tg_bot.chat.state.place import Place
from tg_bot.chat.state.room import Room


async def migrate(services: Services, old: int, new: int) -> None:
    tables, rooms, chats = services.tables, services.stored.rooms, services.stored.chats
    before, after = Place(old), Place(new)
    room = await rooms.change(before, lambda room: replace(room, moved_to=new))
    chat = await chats.get(old)
    await chats.change(
        new, lambda kept: kept if kept.moved_from else replace(chat, id=new, moved_from=old)
    )
    await chats.erase(old)
    if room.table:
        await tables.move(room.table, new, str(after))
        await _merge(services, room, after)
    now = services.messenger.clock()
    await rooms.change(after, lambda room: replace(room, moved_at=room.moved_at or now))
    await tables.records.move_standings(old, new)
    await rooms.change(before, lambda _: Room(before, moved_to=new))


async def _merge(services: Services, old: Room, place: Place) -> None:
    """The old table carries on, unless a game that matters more has begun in the new chat."""
    tables, rooms = services.tables, services.stored.rooms
    new = await rooms.get(place)
    rival = await tables.get(new.table)
    if new.moved_from:
        return
    if rival.deck or (rival.live and not (await tables.get(old.table)).live):
        await tables.close(old.table)
        return
    if rival.live and rival.id != old.table:
        await tables.close(rival.id)
    await rooms.change(
        place,
        lambda room: replace(
            room.table_brought_down(),
            moved_from=old.place.chat,
            language=old.language,
            table=old.table,
            record=old.record,
            handled=old.handled,
        ),
    )
