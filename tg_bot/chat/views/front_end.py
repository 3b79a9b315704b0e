"""The chat as the tables see it."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from telegram.error import TelegramError

from tg_bot.chat.delivery.outages import Outages
from tg_bot.chat.services import Services
from tg_bot.chat.state.hand import Hand, HandKey
from tg_bot.chat.state.place import Place
from tg_bot.chat.state.room import Room
from tg_bot.chat.state.tally import day_of
from tg_bot.storage.store import NodeAway, Store
from tg_bot.tables.table import Table

# With more updates than this waiting at Telegram, the bot is behind and a move may be among them.
BACKLOG = 50


class ChatFrontEnd:
    def __init__(self, services: Services, store: Store, *outages: Outages) -> None:
        self._rooms, self._hands = services.stored.rooms, services.stored.hands
        self._store, self._tallies = store, services.stored.tallies
        self._messenger, self._outages = services.messenger, outages

    async def show(self, table: Table, filed: list[Table]) -> None:
        """Wake each message's own job, so that none waits for another to be drawn."""
        for decided in table.unfiled:
            if decided.finished:
                await self._keep_record(decided)
        # Read first, since an ephemeral hand closes once it hears that the deal is over.
        to_count = [(deal, await self._routes(deal)) for deal in filed if deal.finished]
        users = sorted({*table.users, *table.departed}, key=table.waits_for, reverse=True)
        await asyncio.gather(
            *(self._hands.wake(HandKey(table.id, user), Hand.woken) for user in users),
            *([self._rooms.wake(Place.parse(table.home), Room.woken)] if table.home else []),
        )
        for deal, routes in to_count:
            await self._count(deal, routes)

    async def reachable_since(self, table: Table) -> float | None:
        """Players can play while Telegram is answering, the bot is keeping up, it may
        write in their group, and the awaited hand is not overdue."""
        try:
            webhook = await self._messenger.bot.get_webhook_info()
        except TelegramError:
            return None
        if any(each.failing for each in self._outages):
            return None
        if webhook.pending_update_count > BACKLOG:
            self._messenger.behind_at = self._messenger.clock()
        breaks = [self._messenger.behind_at, *(each.last_ended for each in self._outages)]
        breaks.append(self._store.away_until(f"table:{table.id}"))
        if webhook.url and webhook.last_error_date:
            breaks.append(webhook.last_error_date.timestamp())
        if table.home:
            room = await self._rooms.get(Place.parse(table.home))
            if room.barred:
                return None
            breaks += room.unbarred_at, self._store.away_until(f"room:{table.home}")
        if table.playing:
            hand = await self._hands.get(HandKey(table.id, table.to_play.user))
            # One that never arrives is waited for only as long as a turn.
            latest = table.waiting_since + table.options.turn_seconds
            breaks.append(latest if hand.yet_to_show(table) else hand.late_until)
        return max(breaks)

    async def _keep_record(self, table: Table) -> None:
        """For /record, in each chat that the deal was played in."""
        places = [Place.parse(table.home)] if table.home else [Place(s.user) for s in table.people]
        for place in places:
            with suppress(NodeAway):
                await self._rooms.change(place, lambda room: replace(room, record=table.record))

    async def _routes(self, table: Table) -> list[str]:
        hands = [await self._hands.get(HandKey(table.id, user)) for user in table.users]
        return ["ephemeral" if hand.ephemeral else "private" for hand in hands if hand.chat]

    async def _count(self, table: Table, routes: list[str]) -> None:
        """A crash at this moment may count a deal twice, which a report can bear."""
        await self._tallies.change(day_of(table.waiting_since), lambda day: day.after_deal(routes))
