"""The messages with which a room calls for attention: to a turn, a leaver, or a vote."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Literal

from tg_bot.chat.delivery.failures import Gone
from tg_bot.chat.features.play.table_screens import notice, private_call, reminder, turn_sign
from tg_bot.chat.screen import Screen
from tg_bot.chat.services import Services
from tg_bot.chat.state.budget import Patience, Sender
from tg_bot.chat.state.hand import HandKey
from tg_bot.chat.state.place import Place
from tg_bot.chat.state.room import Post, Room
from tg_bot.chat.state.shown import Shown
from tg_bot.chat.views.outbox import Outbox
from tg_bot.storage.documents import Work
from tg_bot.tables.table import Table
from tutor.wording.language import speaking

# A turn that has waited this long may be waiting because its table is out of sight.
CHECK_AFTER = 8
BURIED_UNDER = 10  # messages
# For this long after chatter was found, a waiting turn goes on checking.
STILL_CHATTY = 600

Slot = Literal["reminder", "notice"]


class Calls:
    """For one run of a room's job. An edit notifies nobody, so each call is a new message, which
    is removed once it no longer holds."""

    def __init__(self, services: Services, work: Work[Room], table: Table, outbox: Outbox) -> None:
        self._services, self._work, self._table, self._outbox = services, work, table, outbox
        self._place = work.document.place

    async def give_notice(self) -> None:
        """A new leaver or a new vote gets a new message. Any other change is an edit."""
        table, shown, screen = self._table, self._work.current.notice, notice(self._table)
        news = {str(seat.user) for seat in table.seats if seat.left}
        news |= {"vote"} if table.stop_votes else set()
        occasion = " ".join(sorted(news)) if screen else ""
        if screen and shown.message and news <= set(shown.occasion.split()):
            if shown.digest != screen.digest:
                with suppress(Gone):
                    await self._services.messenger.edit(
                        self._place.chat, shown.message, screen, self._sender("notice")
                    )
            self._note("notice", Shown(shown.message, "", occasion, screen.digest))
        else:
            await self._keep("notice", occasion, screen)

    async def call_player(self) -> None:
        table, work = self._table, self._work
        awaited = table.playing and not table.to_play.computer
        if awaited and table.reminders and await self._reminds_here():
            if await self._keep("reminder", f"{table.moment}.{table.reminders}", reminder(table)):
                self._dig_out()
                await self._call_in_private_too()
        else:
            if work.current.reminder.occasion != table.moment or not awaited:
                await self._keep("reminder", "", None)
            if awaited and not table.reminders:
                await self._check_in_sight()

    async def _reminds_here(self) -> bool:
        """In a slow game, a player whose hand is in their private chat is called there instead."""
        key = HandKey(self._table.id, self._table.to_play.user)
        return (
            not self._table.options.slow or (await self._services.stored.hands.get(key)).chat <= 0
        )

    async def _call_in_private_too(self) -> None:
        """Where the group's self-test found that a mention rings no phone."""
        stored, table = self._services.stored, self._table
        if "mention" in (await stored.chats.get(self._place.chat)).failed:
            person = await stored.known_people.get(table.to_play.user)
            with speaking(person.language or person.heard):
                call = Post(private_call(table))
            await stored.rooms.change(Place(person.user), lambda room: room.posting(call))

    async def _check_in_sight(self) -> None:
        """Send a silent sign, whose id shows how much has been said. Where ids cannot show that
        the table is in sight, the sign stays in its place."""
        table, work, room = self._table, self._work, self._work.current
        now, checked = work.clock(), room.checked_at > table.waiting_since
        if room.reminder.message or (checked and room.checked_at > room.chatter_at + STILL_CHATTY):
            return
        due = max(table.waiting_since, room.checked_at) + CHECK_AFTER
        if now >= due:
            await self._keep("reminder", table.moment, turn_sign(table), silent=True)
            work.note(partial(replace, checked_at=now))
            in_sight = not self._place.basic_group and work.current.chatter < BURIED_UNDER
            if self._dig_out() or in_sight:
                await self._keep("reminder", "", None)
        work.again_at(due if now < due else now + CHECK_AFTER)

    def _dig_out(self) -> bool:
        buried = self._place.counts_messages and self._work.current.chatter >= BURIED_UNDER
        if buried:
            self._work.note(Room.table_brought_down)
            self._work.again()
        return buried

    async def _keep(
        self, slot: Slot, occasion: str, screen: Screen | None, *, silent: bool = False
    ) -> bool:
        """Have `slot` show `screen`, or nothing. Returns whether that took a new message."""
        room = self._work.current
        shown: Shown = getattr(room, slot)
        if shown.occasion == occasion and bool(shown.message) == bool(screen):
            return False
        wanted = Shown()
        if screen:
            sender = self._sender(slot, Patience.REPLY if silent else Patience.TABLE)
            sent = await self._outbox.send(screen, sender, thread=room.thread, silent=silent)
            wanted = Shown(sent.message_id, "", occasion, screen.digest)
        self._note(slot, wanted)
        if shown.message:
            await self._outbox.remove(shown.message)
        return bool(screen)

    def _sender(self, slot: Slot, patience: Patience = Patience.TABLE) -> Sender:
        return Sender(f"{slot}:{self._place.topic}", patience)

    def _note(self, slot: Slot, shown: Shown) -> None:
        self._work.note(
            lambda room: (
                replace(room, notice=shown) if slot == "notice" else replace(room, reminder=shown)
            )
        )
