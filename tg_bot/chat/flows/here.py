"""The chat that a request is about, and the table that it means."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from operator import attrgetter

from tg_bot.chat.actions.base import AtTable
from tg_bot.chat.actions.tables import ShowTable, Stop
from tg_bot.chat.flows.asker import Asker
from tg_bot.chat.place import Place
from tg_bot.chat.state.room import Room, Rooms
from tg_bot.errors import Refusal
from tg_bot.people import Chat, Chats
from tg_bot.tables import Roster, Table, Tables
from tutor.wording.language import ENGLISH, N_


def any_table(table: Table) -> bool:
    return True


class WhichTable(Exception):
    """A command could mean any of these."""

    def __init__(self, action: AtTable, tables: list[Table]) -> None:
        self.action, self.tables = action, tables


@dataclass
class Here:
    asker: Asker
    chats: Chats
    rooms: Rooms
    tables: Tables
    roster: Roster
    _changes: int = 0

    async def chat(self) -> Chat:
        return await self.chats.get(self.asker.about.chat)

    async def today(self) -> datetime:
        """The date and time here."""
        asker = self.asker
        return asker.today if asker.about.private else asker.clock.local((await self.chat()).zone)

    async def room(self) -> Room:
        return await self.rooms.get(self.asker.about)

    async def all_tables(self) -> list[Table]:
        """The group's latest table in each slot."""
        return [await self.tables.get(table) for table in (await self.room()).tables]

    async def table(self) -> Table:
        """The asker's own table in the group, or else the likeliest to be meant. If the group has
        none, this is a stopped one."""
        user = self.asker.user

        def claim(table: Table) -> tuple[float, ...]:
            own = table.seats_user(user) and not table.stopped
            return own, table.involves(user), table.live, not table.stopped, table.wait.since

        return max(await self.all_tables(), key=claim, default=Table(""))

    async def last_deal(self) -> str:
        """The last one played out at the asker's own table, or else here."""
        room, table = await self.room(), await self.table()
        own = (s.last_deal for s in room.slots if s.table == table.id)
        return (self.asker.user in table.users and next(own, "")) or room.last_deal

    async def deal_for(
        self,
        action: AtTable,
        suits: Callable[[Table], bool] = attrgetter("live"),
        *,
        returning: bool = False,
    ) -> str:
        """The deal that a button names, or that a command means: the asker's own, or else the
        group's. With `returning`, that is one which they have left, or could join."""
        if action.deal:
            return action.deal
        if self.asker.about.private:
            own = await self.roster.involving(self.asker.user)
            tables = [t for t in own if t.was_left_by(self.asker.user) == returning]
            tables = [table for table in tables if returning or not table.venue.group]
        else:
            tables = await self._meant_in_group(action, suits, returning=returning)
        tables = [table for table in tables if not table.stopped and suits(table)]
        tables = [table for table in tables if table.live] or tables[-1:]
        if not tables:
            raise Refusal(N_("There is no game here. Send /new to start one."))
        if len(tables) > 1:
            raise WhichTable(action, tables)
        return tables[0].deal_id

    async def _meant_in_group(
        self, action: AtTable, suits: Callable[[Table], bool], *, returning: bool
    ) -> list[Table]:
        """More than one only if it is worth asking which."""
        user, tables = self.asker.user, await self.all_tables()
        if seated := [table for table in tables if table.live and table.seats_user(user)]:
            return seated
        tables = [table for table in tables if not table.stopped and suits(table)]
        if returning:
            free = [t for t in tables if t.was_left_by(user) or (t.in_lobby and t.has_room)]
            return free or tables[:1]
        if isinstance(action, Stop):  # an admin may end any game
            return tables
        own = [table for table in tables if table.seats_user(user) or table.queues_user(user)]
        if isinstance(action, ShowTable):
            return own or tables
        # Any of the others would refuse them alike.
        return (own or sorted(tables, key=lambda t: (t.involves(user), t.live)))[-1:]

    async def language(self) -> str:
        """A group uses its first user's language until it chooses one."""
        asker = self.asker
        if asker.about.private:
            return asker.language or ENGLISH
        chat = await self.chats.change(
            asker.about.chat, lambda chat: replace(chat, language=chat.language or asker.language)
        )
        return chat.language or ENGLISH

    async def change_room(self, change: Callable[[Room], Room], place: Place | None = None) -> Room:
        """Apply `change` once, however often this request is delivered."""
        self._changes += 1
        request, place = self.asker.request, place or self.asker.place
        mark = f"{request.id}.{self._changes}"
        typed = request.message if request.public and place == request.place else 0

        def once(room: Room) -> Room:
            if mark in room.handled:
                return room
            return room.once(mark, change(room).starting_at(typed))

        return await self.rooms.change(place, once)
