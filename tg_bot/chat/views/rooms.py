"""A room's job: keep its tables' messages true, and do whatever else the room is owed."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial

from tg_bot.chat.delivery.failures import Gone, Migrated, NoPhotos, Refused, Undelivered, Unsure
from tg_bot.chat.delivery.messenger import Messenger
from tg_bot.chat.place import Place
from tg_bot.chat.screen import Screen
from tg_bot.chat.screens.buttons import AppButton
from tg_bot.chat.screens.markup import with_stale_picture
from tg_bot.chat.screens.result import past_result
from tg_bot.chat.screens.table import table_screen
from tg_bot.chat.state.budget import Budgets, Patience, Sender
from tg_bot.chat.state.room import Post, Room, Rooms, Slot
from tg_bot.chat.state.shown import Shown
from tg_bot.chat.views.calls import Calls, SlotIndex
from tg_bot.chat.views.courier import Courier
from tg_bot.chat.views.lost_replies import HELD_AFTER_CLAIM
from tg_bot.chat.views.migration import GroupMover
from tg_bot.hosting.clock import Clock
from tg_bot.storage.documents import Work
from tg_bot.storage.store import Claim
from tg_bot.tables import Table, Tables, table_id
from tg_bot.wiring import Supplier
from tg_bot.wording.lines import table_number
from tutor.wording.language import speaking

log = logging.getLogger(__name__)

RESULT = "result"
# For this long after a game ends, its deleted message is sent again.
STILL_NEWS = 600


async def keep_room(
    claim: Claim, rooms: Rooms, tables: Tables, mover: GroupMover, clock: Clock, supplier: Supplier
) -> None:
    interrupted = partial(Room.interrupted, until=clock() + HELD_AFTER_CLAIM)
    async with rooms.working(claim, interrupted) as work:
        room = work.document
        if room.migration.moved_to:
            await mover.move(room.place.chat, room.migration.moved_to)
        elif clock() < room.access.busy_until:
            work.again_at(room.access.busy_until)
        else:
            standing = [await tables.get(table) for table in room.tables]
            this_run = supplier.given({Work[Room]: work, Place: room.place, list[Table]: standing})
            with speaking(room.language):
                await this_run.call(_RoomView).draw()


@dataclass
class _RoomView:
    """One job draws all of a room's tables, so it knows every message's id, and takes none for a
    stray. Each table has its own place in the budget's queue, so they take turns."""

    work: Work[Room]
    place: Place
    tables: list[Table]
    courier: Courier
    mover: GroupMover
    supplier: Supplier
    _refused: bool = False

    async def draw(self) -> None:
        views = [
            self.supplier.given({SlotIndex: index, Table: table}).get(_TableView)
            for index, table in enumerate(self.tables)
            if table.venue.home
        ]
        steps: list[Callable[[], Awaitable[None]]] = [view.retire for view in views]
        steps.append(self.courier.deliver)
        for view in views:
            steps += [view.draw, view.calls.give_notice, view.calls.call_player]
        for step in (*steps, self.courier.tidy):
            if not await self._attempt(step):
                break
        if self._refused:  # noted last, as a muted bot can still edit another table
            self.work.note(partial(Room.with_access, barred=True))

    async def _attempt(self, step: Callable[[], Awaitable[None]]) -> bool:
        """Whether the next step may go ahead."""
        work = self.work
        try:
            await step()
        except Undelivered as failure:
            if isinstance(failure, Migrated):
                await self.mover.move(self.place.chat, failure.chat)
            elif isinstance(failure, Unsure):
                work.note(partial(Room.with_access, busy_until=failure.until))
            elif isinstance(failure, Refused):
                log.info("Cannot write in %s: %s", self.place, failure)
                self._refused = True
            if any(table.live for table in self.tables) or not isinstance(failure, Refused):
                work.again_at(failure.retry_at(work.clock()))
            return not isinstance(failure, Migrated | Unsure)
        return True


@dataclass(frozen=True)
class _TableView:
    work: Work[Room]
    place: Place
    index: SlotIndex
    table: Table
    tables: Tables
    budgets: Budgets
    messenger: Messenger
    courier: Courier
    calls: Calls
    app_button: AppButton

    @property
    def slot(self) -> Slot:
        return self.work.current.slot(self.index)

    @property
    def sender(self) -> Sender:
        return Sender(f"table:{self.place.topic}:{self.index}", Patience.TABLE)

    async def retire(self) -> None:
        """Each deal has its own messages, and only a result stays once the next has begun."""
        shown, work = self.slot.shown, self.work
        if not shown.message or shown.deal == self.table.deal_id:
            return
        earlier = await self.tables.get(table_id(shown.deal))
        decided = await self.tables.result(shown.deal)
        finished = decided if decided and decided.played_out else None
        ended = table_screen(earlier, retired=True) if earlier.deal_id == shown.deal else None
        final = past_result(finished, name=table_number(earlier)) if finished else ended
        if shown.photo or (finished and shown.occasion != RESULT):
            thread = self.slot.thread
            posts = [Post(None, shown.message), Post(final, thread=thread)]
        else:
            posts = [Post(final, shown.message)]
        if final and final.digest != shown.digest:
            for post in posts:
                work.note(partial(Room.posting, post=post))
        self._note_slot(shown=Shown())
        if not self.table.sitting.sheet:  # each match tries photos again
            work.note(partial(Room.with_access, no_photos=False))

    async def draw(self) -> None:
        room, table, work = self.work.current, self.table, self.work
        shown, photos = self.slot.shown, not room.access.no_photos
        slow = (await self.budgets.get(self.place.chat)).short(work.clock())
        screen = table_screen(table, photos=photos, slow=slow)
        if table.playing or table.in_lobby:
            screen = self.app_button.added_to(screen, table, private=False)
        occasion = RESULT if table.is_dealt and not table.playing else ""
        wanted = Shown(shown.message, table.deal_id, occasion, screen.digest, bool(screen.picture))
        if replace(wanted, photo=shown.photo) == shown and not room.access.barred:
            return
        try:
            loses_photo = shown.photo and not wanted.photo and table.playing
            if shown.message and shown.occasion == occasion and not loses_photo:
                await self._edit(screen, wanted)
            else:
                await self._replace(screen, wanted)
        except NoPhotos:
            if not screen.picture:
                raise
            work.note(partial(Room.with_access, no_photos=True))
            await self.draw()

    async def _edit(self, screen: Screen, wanted: Shown) -> None:
        work, table, shown = self.work, self.table, self.slot.shown
        try:
            await self.messenger.edit(
                self.place.chat, shown.message, screen, self.sender, on_photo=shown.photo
            )
        except Gone:
            if table.live or work.clock() < table.wait.since + STILL_NEWS:
                self._note_slot(shown=Shown())
                await self._replace(screen, wanted)
                return
        except Unsure:
            self._note_message(digest="")
            raise
        # Only these two fields, as a request may have asked meanwhile to bring the table down.
        photo = wanted.photo or shown.photo
        self._note_message(digest=wanted.digest, photo=photo)
        self._note_unbarred()

    async def _replace(self, screen: Screen, wanted: Shown) -> None:
        """The old message goes only once the new one is there."""
        table = self.table
        old, quietly = self.slot.shown, table.ending.reason in ("idle", "replaced")
        try:
            sent = await self.courier.send(
                screen, self.sender, thread=self.slot.thread, silent=quietly
            )
        except Refused as failure:
            # A muted bot can still edit, and so keep the old message's words true.
            if old.message and old.digest != wanted.digest and not isinstance(failure, NoPhotos):
                words = replace(screen, picture=None)
                words = with_stale_picture(words) if old.photo else words
                await self.messenger.edit(
                    self.place.chat, old.message, words, self.sender, on_photo=old.photo
                )
                self._note_message(digest=wanted.digest)
            raise
        self._note_slot(shown=replace(wanted, message=sent.message_id), chatter=0)
        self._note_unbarred()
        if old.message:
            await self.courier.remove(old.message)

    def _note_slot(self, **changes: object) -> None:
        index = self.index
        self.work.note(lambda room: room.with_slot(index, **changes))

    def _note_message(self, **changes: object) -> None:
        index = self.index
        self.work.note(lambda room: room.with_table_message(index, **changes))

    def _note_unbarred(self) -> None:
        if self.work.document.access.barred:
            self.work.note(partial(Room.with_access, barred=False, unbarred_at=self.work.clock()))
