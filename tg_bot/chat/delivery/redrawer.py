"""A room's work: run its timers, then bring every message up to date with what is stored."""

import asyncio
from dataclasses import replace
from functools import partial

from tg_bot.chat.delivery.hands import draw_hand
from tg_bot.chat.delivery.public import Public
from tg_bot.chat.delivery.rounds import Round
from tg_bot.migration import migrate
from tg_bot.services import Services
from tg_bot.state import play
from tg_bot.state.chat import Chat
from tg_bot.state.learner import Learner
from tg_bot.state.place import Place
from tg_bot.state.room import Room
from tg_bot.state.seating import STAND_IN
from tg_bot.state.table import Table
from tg_bot.state.timers import Event, next_timer
from tg_bot.storage.store import Claim, ClaimLost


class Redrawer:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._rooms, self._clock = services.shelves.rooms, services.messenger.clock

    async def tend(self, claim: Claim) -> None:
        place = Place.parse(claim.name.partition(":")[2])
        if claim.inherited:
            await self._rooms.change(place, Room.interrupted)
        raw, room = await self._rooms.read(place)
        if room.moved_to:
            await migrate(self._services.shelves, place.chat, room.moved_to)
            raw, room = await self._rooms.read(place)
        elif room.table and (timer := next_timer(room)).at <= self._clock():
            await self._run_timer(place, room.table, timer.event)
            raw, room = await self._rooms.read(place)
        await self._file(place, room.unfiled)
        round_ = await self._draw(room)
        round_.receipts.append(partial(Room.less_filed, filed=room.unfiled))
        if round_.migrated_to:
            await migrate(self._services.shelves, place.chat, round_.migrated_to)
        due = min(round_.again_at, next_timer(room).at)
        try:
            while not await self._rooms.release(claim, place, raw, round_.applied_to(room), due):
                # It changed while it was being drawn, so it is due again at once.
                (raw, room), due = await self._rooms.read(place), self._clock()
        except ClaimLost:
            # Our edits may have landed on top of the new holder's.
            await self._rooms.change(place, lambda room: round_.applied_to(room).in_doubt())

    async def _run_timer(self, place: Place, table: Table, event: Event) -> None:
        if event is Event.COMPUTER_MOVES and (flipped := table.deal.flipped):
            after = play.computer_move(table, table.deal.richest(flipped), self._clock())
        elif event is Event.COMPUTER_MOVES:
            view, level = table.deal.view(table.deal.board.seat), table.to_play.computer or STAND_IN
            move = await self._services.thinker.move(level, view, self._services.random)
            after = play.computer_move(table, move, self._clock())
        elif event is Event.REMIND:
            after = replace(table, reminders=table.reminders + 1, waiting_since=self._clock())
        else:
            after = replace(table, stopped=True)

        def apply(room: Room) -> Room:
            # A tap that came meanwhile wins.
            return room.with_table(after) if room.table == table and not room.moved_to else room

        await self._rooms.change(place, apply)

    async def _file(self, place: Place, tables: tuple[Table, ...]) -> None:
        """Before the result is drawn, so that its Review button works at once. Safe to repeat."""
        for table in tables:
            await self._services.shelves.chats.change(
                place.chat, partial(Chat.after_deal, table=table)
            )
            for seat in table.finishers:
                await self._services.shelves.learners.change(
                    seat.user, partial(Learner.after_deal, table=table)
                )

    async def _draw(self, room: Room) -> Round:
        round_ = Round(room, self._clock)
        # When the budget is short, the hand that the game is waiting for goes first.
        waited_for = room.table.to_play.user if room.table and room.table.playing else None
        urgent = [user for user in room.windows if user == waited_for]
        others = [user for user in room.windows if user != waited_for]
        outcomes = await asyncio.gather(
            *(draw_hand(self._services, round_, user) for user in urgent),
            Public(self._services.messenger, round_).draw(),
            *(draw_hand(self._services, round_, user) for user in others),
            return_exceptions=True,
        )
        for outcome in outcomes:
            if outcome is not None:
                raise outcome
        return round_
