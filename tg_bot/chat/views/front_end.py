"""The chat as the tables see it."""

import asyncio
from dataclasses import replace

from tg_bot.chat.services import Services
from tg_bot.chat.state.hand import Hand, HandKey
from tg_bot.chat.state.place import Place
from tg_bot.chat.state.room import Room
from tg_bot.tables.table import Table


class ChatFrontEnd:
    def __init__(self, services: Services) -> None:
        self._rooms, self._hands = services.stored.rooms, services.stored.hands
        self._started = services.messenger.clock()

    async def show(self, table: Table) -> None:
        """Wake each message's own job, so that none waits for another to be drawn."""
        for finished in table.unfiled:
            await self._keep_record(finished)
        users = sorted({*table.users, *table.departed}, key=table.waits_for, reverse=True)
        await asyncio.gather(
            *(self._hands.change(HandKey(table.id, user), Hand.woken) for user in users),
            *([self._rooms.change(Place.parse(table.home), Room.woken)] if table.home else []),
        )

    async def reachable_since(self, table: Table) -> float | None:
        if not table.home:
            return self._started
        room = await self._rooms.get(Place.parse(table.home))
        return None if room.barred else max(self._started, room.unbarred_at)

    async def _keep_record(self, table: Table) -> None:
        """For /record, in each chat that the deal was played in."""
        places = [Place.parse(table.home)] if table.home else [Place(s.user) for s in table.people]
        for place in places:
            await self._rooms.change(place, lambda room: replace(room, record=table.record))
