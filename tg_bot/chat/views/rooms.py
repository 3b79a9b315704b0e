"""A room's job: keep its table's message true, and do whatever else the room is owed."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from tg_bot.chat.delivery.failures import Gone, Migrated, NoPhotos, Refused, Undelivered, Unsure
from tg_bot.chat.features.open_table.buttons import with_open_table
from tg_bot.chat.features.play.lines import with_stale_picture
from tg_bot.chat.features.play.table_screens import table_screen
from tg_bot.chat.screen import Screen
from tg_bot.chat.services import Services
from tg_bot.chat.state.budget import LONGEST_HOLD, Patience, Sender
from tg_bot.chat.state.place import Place
from tg_bot.chat.state.room import Post, Room
from tg_bot.chat.state.shown import Shown
from tg_bot.chat.views.calls import Calls
from tg_bot.chat.views.migration import migrate
from tg_bot.chat.views.outbox import Outbox
from tg_bot.storage.documents import Work
from tg_bot.storage.store import CLAIM_SECONDS, Claim
from tg_bot.tables.table import Table, table_id
from tutor.wording.language import speaking

log = logging.getLogger(__name__)

RESULT = "result"
# For this long after a game ends, its deleted message is sent again.
STILL_NEWS = 600
# A dead job's last call may be held this long after its claim, renewed until then, ran out.
HELD_AFTER_CLAIM = LONGEST_HOLD - CLAIM_SECONDS / 2


async def tend_room(services: Services, claim: Claim) -> None:
    place, now = Place.parse(claim.key), services.messenger.clock()
    interrupted = partial(Room.interrupted, until=now + HELD_AFTER_CLAIM)
    async with services.stored.rooms.working(claim, place, interrupted) as work:
        room = work.document
        if room.moved_to:
            await migrate(services, place.chat, room.moved_to)
        elif now < room.busy_until:
            work.again_at(room.busy_until)
        else:
            with speaking(room.language):
                await _RoomView(services, work, await services.tables.get(room.table)).draw()


class _RoomView:
    def __init__(self, services: Services, work: Work[Room], table: Table) -> None:
        self._services, self._messenger, self._work = services, services.messenger, work
        self._place, self._table = work.document.place, table
        self._outbox = Outbox(self._messenger, work, table)
        self._sender = Sender(f"table:{self._place.topic}", Patience.TABLE)

    async def draw(self) -> None:
        steps: list[Callable[[], Awaitable[None]]] = [self._outbox.deliver]
        if self._table.home:
            calls = Calls(self._services, self._work, self._table, self._outbox)
            steps = [self._retire, *steps, self._draw_table, calls.give_notice, calls.call_player]
        for step in (*steps, self._outbox.tidy):
            if not await self._attempt(step):
                return

    async def _attempt(self, step: Callable[[], Awaitable[None]]) -> bool:
        """Whether the next step may go ahead."""
        work = self._work
        try:
            await step()
        except Undelivered as failure:
            if isinstance(failure, Migrated):
                await migrate(self._services, self._place.chat, failure.chat)
            elif isinstance(failure, Unsure):
                work.note(partial(replace, busy_until=failure.until))
            elif isinstance(failure, Refused):
                log.info("Cannot write in %s: %s", self._place, failure)
                work.note(partial(replace, barred=True))
            if self._table.live or not isinstance(failure, Refused):
                work.again_at(failure.retry_at(work.clock()))
            return not isinstance(failure, Migrated | Unsure)
        return True

    async def _retire(self) -> None:
        """Each deal has its own messages, and only a result stays once the next has begun."""
        shown, work = self._work.document.shown, self._work
        if not shown.message or shown.deal == self._table.deal_id:
            return
        earlier = (await self._services.tables.get(table_id(shown.deal))).find_deal(shown.deal)
        last_look = table_screen(earlier, retired=True) if earlier else None
        if shown.photo or (earlier and earlier.finished and shown.occasion != RESULT):
            posts = [Post(None, shown.message), Post(last_look, thread=work.document.thread)]
        else:
            posts = [Post(last_look, shown.message)]
        if last_look and last_look.digest != shown.digest:
            for post in posts:
                work.note(partial(Room.posting, post=post))
        work.note(partial(replace, shown=Shown()))
        if not self._table.sheet:  # each match tries photos again
            work.note(partial(replace, no_photos=False))

    async def _draw_table(self) -> None:
        room, table, work = self._work.current, self._table, self._work
        shown, photos = room.shown, not room.no_photos
        slow = (await self._services.stored.budgets.get(self._place.chat)).short(work.clock())
        screen = table_screen(table, photos=photos, slow=slow)
        if table.playing:
            screen = with_open_table(screen, self._services, table, private=False)
        occasion = RESULT if table.deck and not table.playing else ""
        wanted = Shown(shown.message, table.deal_id, occasion, screen.digest, bool(screen.picture))
        if replace(wanted, photo=shown.photo) == shown and not room.barred:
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
            work.note(partial(replace, no_photos=True))
            await self._draw_table()

    async def _edit(self, screen: Screen, wanted: Shown) -> None:
        work, table, shown = self._work, self._table, self._work.current.shown
        try:
            await self._messenger.edit(
                self._place.chat, shown.message, screen, self._sender, on_photo=shown.photo
            )
        except Gone:
            if table.live or work.clock() < table.waiting_since + STILL_NEWS:
                work.note(partial(replace, shown=Shown()))
                await self._replace(screen, wanted)
                return
        except Unsure:
            self._left_as(digest="")
            raise
        self._left_as(digest=wanted.digest, photo=wanted.photo or shown.photo)
        self._unbarred()

    async def _replace(self, screen: Screen, wanted: Shown) -> None:
        """The old message goes only once the new one is there."""
        work, room, table = self._work, self._work.current, self._table
        old, quietly = room.shown, table.ending in ("idle", "replaced")
        try:
            sent = await self._outbox.send(screen, self._sender, thread=room.thread, silent=quietly)
        except Refused as failure:
            # A muted bot can still edit, and so keep the old message's words true.
            if old.message and old.digest != wanted.digest and not isinstance(failure, NoPhotos):
                words = replace(screen, picture=None)
                words = with_stale_picture(words) if old.photo else words
                await self._messenger.edit(
                    self._place.chat, old.message, words, self._sender, on_photo=old.photo
                )
                self._left_as(digest=wanted.digest)
            raise
        work.note(partial(replace, shown=replace(wanted, message=sent.message_id), chatter=0))
        self._unbarred()
        if old.message:
            await self._outbox.remove(old.message)

    def _left_as(self, digest: str, photo: bool | None = None) -> None:
        """A request may meanwhile have asked for the table to be brought down, which must stand."""

        def note(room: Room) -> Room:
            has_photo = room.shown.photo if photo is None else photo
            return replace(room, shown=replace(room.shown, digest=digest, photo=has_photo))

        self._work.note(note)

    def _unbarred(self) -> None:
        if self._work.document.barred:
            self._work.note(partial(replace, barred=False, unbarred_at=self._work.clock()))
