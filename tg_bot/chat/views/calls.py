"""The messages with which a room calls for attention: to a turn, a leaver, or a vote."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Literal

from tg_bot.chat.delivery.failures import Gone
from tg_bot.chat.delivery.messenger import Messenger
from tg_bot.chat.place import Place
from tg_bot.chat.screen import Screen
from tg_bot.chat.screens.table import notice, private_call, reminder, turn_sign
from tg_bot.chat.state.budget import Patience, Sender
from tg_bot.chat.state.hand import HandKey, Hands
from tg_bot.chat.state.room import Post, Room, Rooms
from tg_bot.chat.state.shown import Shown
from tg_bot.chat.views.courier import Courier
from tg_bot.hosting.clock import SteadyClock
from tg_bot.people import Chats, People
from tg_bot.storage.documents import Work
from tg_bot.tables import Table
from tg_bot.tables.timers import deadline
from tutor.wording.language import speaking

# A turn that has waited this long may be waiting because its table is out of sight.
CHECK_AFTER = 8
BURIED_UNDER = 10  # messages
# For this long after chatter was found, a waiting turn goes on checking.
STILL_CHATTY = 600

Slot = Literal["reminder", "notice"]


@dataclass(frozen=True)
class Calls:
    """Made for one run of a room's job. An edit notifies nobody, so each call is a new message,
    which is removed once it is no longer true."""

    work: Work[Room]
    place: Place
    table: Table
    courier: Courier
    messenger: Messenger
    hands: Hands
    rooms: Rooms
    chats: Chats
    people: People
    clock: SteadyClock

    async def give_notice(self) -> None:
        """A new leaver or a new vote gets a new message. Any other change is an edit."""
        table, shown, screen = self.table, self.work.current.messages.notice, notice(self.table)
        news = {str(seat.person) for seat in table.seats if seat.left}
        news |= {"vote"} if table.stop_votes else set()
        occasion = " ".join(sorted(news)) if screen else ""
        if screen and shown.message and news <= set(shown.occasion.split()):
            if shown.digest != screen.digest:
                with suppress(Gone):
                    await self.messenger.edit(
                        self.place.chat, shown.message, screen, self._sender_for("notice")
                    )
            edited = Shown(shown.message, "", occasion, screen.digest)
            self.work.note(partial(Room.with_messages, notice=edited))
        else:
            await self._show_in("notice", occasion, screen)

    async def call_player(self) -> None:
        table, work = self.table, self.work
        awaited = table.playing and not table.to_play.computer
        if awaited and table.wait.reminders and await self._reminds_here():
            zone = (await self.chats.get(self.place.chat)).zone
            call = reminder(table, self.clock.local(zone, deadline(table)))
            if await self._show_in("reminder", f"{table.moment}.{table.wait.reminders}", call):
                self._bring_down_if_buried()
                await self._call_in_private_too()
        else:
            if work.current.messages.reminder.occasion != table.moment or not awaited:
                await self._show_in("reminder", "", None)
            if awaited and not table.wait.reminders:
                await self._check_in_sight()

    async def _reminds_here(self) -> bool:
        """In a slow game, a player whose hand is in their private chat is called there instead."""
        key = HandKey(self.table.id, self.table.to_play.user)
        return not self.table.options.slow or (await self.hands.get(key)).chat <= 0

    async def _call_in_private_too(self) -> None:
        """For a group whose self-test found that a mention rings no phone."""
        table = self.table
        if "mention" in (await self.chats.get(self.place.chat)).failed:
            person = await self.people.get(table.to_play.user)
            with speaking(person.reads):
                call = Post(private_call(table))
            await self.rooms.post(Place(person.user), call)

    async def _check_in_sight(self) -> None:
        """Send a silent sign, whose id shows how much has been said. Where ids cannot show that
        the table is in sight, the sign stays in its place."""
        table, work, room = self.table, self.work, self.work.current
        now, checked = work.clock(), room.traffic.checked_at > table.wait.since
        if room.messages.reminder.message or (
            checked and room.traffic.checked_at > room.traffic.chatter_at + STILL_CHATTY
        ):
            return
        due = max(table.wait.since, room.traffic.checked_at) + CHECK_AFTER
        if now >= due:
            await self._show_in("reminder", table.moment, turn_sign(table), silent=True)
            work.note(partial(Room.with_traffic, checked_at=now))
            in_sight = not self.place.basic_group and work.current.traffic.chatter < BURIED_UNDER
            if self._bring_down_if_buried() or in_sight:
                await self._show_in("reminder", "", None)
        work.again_at(due if now < due else now + CHECK_AFTER)

    def _bring_down_if_buried(self) -> bool:
        buried = self.place.counts_messages and self.work.current.traffic.chatter >= BURIED_UNDER
        if buried:
            self.work.note(Room.table_brought_down)
            self.work.again()
        return buried

    async def _show_in(
        self, slot: Slot, occasion: str, screen: Screen | None, *, silent: bool = False
    ) -> bool:
        """Have `slot` show `screen`, or nothing. Returns whether that took a new message."""
        room = self.work.current
        shown: Shown = getattr(room.messages, slot)
        if shown.occasion == occasion and bool(shown.message) == bool(screen):
            return False
        wanted = Shown()
        if screen:
            sender = self._sender_for(slot, Patience.REPLY if silent else Patience.TABLE)
            sent = await self.courier.send(
                screen, sender, thread=room.messages.thread, silent=silent
            )
            wanted = Shown(sent.message_id, "", occasion, screen.digest)
        self.work.note(lambda room: room.with_messages(**{slot: wanted}))
        if shown.message:
            await self.courier.remove(shown.message)
        return bool(screen)

    def _sender_for(self, slot: Slot, patience: Patience = Patience.TABLE) -> Sender:
        return Sender(f"{slot}:{self.place.topic}", patience)
