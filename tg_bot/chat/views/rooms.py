"""A room's job: deliver its posts, and keep its table's message and reminder true."""

import logging
from dataclasses import replace
from functools import partial

from tg_bot.chat.delivery.failures import Barred, Gone, Migrated, NoPhotos, Undelivered, Unsure
from tg_bot.chat.features.play.table_screens import reminder, table_screen
from tg_bot.chat.screen import Screen
from tg_bot.chat.services import Services
from tg_bot.chat.state.budget import Traffic
from tg_bot.chat.state.hand import HandKey
from tg_bot.chat.state.place import Place
from tg_bot.chat.state.room import Post, Room
from tg_bot.chat.state.shown import Shown
from tg_bot.chat.views.migration import migrate
from tg_bot.storage.documents import Work
from tg_bot.storage.store import Claim
from tg_bot.tables.table import Table, table_id
from tutor.wording.language import speaking

log = logging.getLogger(__name__)

BARRED_RETRY_SECONDS = 60
# A reminder this many messages below the table brings the table down too.
SCROLLED_AWAY = 15
# For this long after a game ends, its deleted message is sent again.
STILL_NEWS = 600


async def tend_room(services: Services, claim: Claim) -> None:
    place = Place.parse(claim.key)
    async with services.stored.rooms.working(claim, place, Room.interrupted) as work:
        room = work.document
        if room.moved_to:
            await migrate(services, place.chat, room.moved_to)
            return
        with speaking(room.language):
            await _RoomView(services, work, await services.tables.get(room.table)).draw()


class _RoomView:
    def __init__(self, services: Services, work: Work[Room], table: Table) -> None:
        self._services, self._messenger, self._work = services, services.messenger, work
        self._room, self._place, self._table = work.document, work.document.place, table

    async def draw(self) -> None:
        room, work = self._room, self._work
        try:
            await self._deliver_posts()
        except Undelivered as failure:
            await self._retry(failure)
        try:
            if self._table.home:
                await self._draw_table()
                await self._draw_reminder()
                if room.barred:
                    work.note(partial(replace, barred=False, unbarred_at=work.clock()))
            await self._remove_strays()
        except Barred as failure:
            if not room.barred:
                log.info("Cannot write in %s: %s", self._place, failure)
                work.note(partial(replace, barred=True))
            if self._table.live:
                work.again(BARRED_RETRY_SECONDS)
        except Undelivered as failure:
            await self._retry(failure)

    async def _retry(self, failure: Undelivered) -> None:
        if isinstance(failure, Migrated):
            await migrate(self._services, self._place.chat, failure.chat)
        self._work.again_at(failure.retry_at(self._work.clock()))

    async def _deliver_posts(self) -> None:
        # In a forum, the game that needs the budget may be in another topic.
        traffic = Traffic.CHATTER if self._place.topic or self._table.live else Traffic.GAME
        done: list[Post] = []
        self._work.note(lambda r: replace(r, posts=tuple(p for p in r.posts if p not in done)))
        for post in self._room.posts:
            try:
                if post.screen is None:
                    await self._messenger.ensure_removed(self._place.chat, post.message)
                elif post.message:
                    await self._messenger.edit(self._place.chat, post.message, post.screen, traffic)
                else:
                    await self._send(post.screen, traffic)
            except (Barred, Gone) as failure:
                log.info("A message for %s was dropped: %s", self._place, failure)
            done.append(post)

    async def _draw_table(self) -> None:
        table, shown, work = self._table, self._room.shown, self._work
        if shown.message and shown.deal != table.deal_id:
            await self._retire(shown)
            return
        screen = table_screen(table, photos=not self._room.no_photos)
        if shown.digest == screen.digest:
            return
        drawn = Shown(shown.message, table.deal_id, digest=screen.digest)
        if not shown.message:
            self._left_as(replace(drawn, message=await self._send(screen)))
            return
        try:
            await self._messenger.edit(self._place.chat, shown.message, screen)
        except Gone:
            if table.live or work.clock() < table.waiting_since + STILL_NEWS:
                drawn = Shown()
                work.again()
        except NoPhotos:
            # The message may be a photo already, and no edit turns that into text.
            work.note(lambda room: replace(room.table_brought_down(), no_photos=True))
            work.again()
            return
        except Unsure:
            self._left_as(replace(drawn, digest=""))
            raise
        self._left_as(drawn)

    async def _retire(self, shown: Shown) -> None:
        """The next deal gets a new message, and this one stays as a record of its own."""
        earlier = (await self._services.tables.get(table_id(shown.deal))).find_deal(shown.deal)
        photos = not self._room.no_photos
        last_look = table_screen(earlier, photos=photos, retired=True) if earlier else None
        if not last_look or last_look.digest != shown.digest:
            self._work.note(lambda room: room.posting(Post(last_look, shown.message)))
        self._left_as(Shown())
        if not self._table.sheet:  # each match tries photos again
            self._work.note(partial(replace, no_photos=False))
        self._work.again()

    def _left_as(self, drawn: Shown) -> None:
        """Note what the table's message now is, unless a request has replaced it meanwhile."""
        before = self._room.shown.message

        def note(room: Room) -> Room:
            if room.shown.message == before:
                return replace(room, shown=drawn)
            is_new = drawn.message not in (0, before)
            return room.posting(Post(None, drawn.message)) if is_new else room

        self._work.note(note)

    async def _draw_reminder(self) -> None:
        """Each reminder is a new message, removed once it is heeded."""
        table, shown, work = self._table, self._room.reminder, self._work
        occasion = f"{table.moment}.{table.reminders}" if await self._reminds_here() else ""
        if shown.occasion == occasion:
            return
        if shown.message:
            await self._messenger.remove(self._place.chat, shown.message)
            work.note(partial(replace, reminder=Shown()))
        if occasion:
            message = await self._send(reminder(table))
            work.note(partial(replace, reminder=Shown(message, occasion=occasion)))
            if (
                self._place.counts_messages
                and 0 < self._room.shown.message < message - SCROLLED_AWAY
            ):
                work.note(Room.table_brought_down)
                work.again()

    async def _reminds_here(self) -> bool:
        """In a slow game, a player whose hand is in their private chat is called there instead."""
        table = self._table
        if not (table.playing and table.reminders) or table.to_play.computer:
            return False
        key = HandKey(table.id, table.to_play.user)
        return not table.options.slow or (await self._services.stored.hands.get(key)).chat <= 0

    async def _send(self, screen: Screen, traffic: Traffic = Traffic.GAME) -> int:
        try:
            sent = await self._messenger.send(self._place, screen, traffic)
        except Unsure:
            self._work.note(partial(replace, maybe_sent=True))
            raise
        # Elsewhere, a message of the bot's that this room does not know of may be another room's.
        alone = not (self._place.private or sent.chat.is_forum)
        self._work.note(lambda room: room.after_send(sent.message_id, look_for_strays=alone))
        if self._room.maybe_sent:
            self._work.again()
        return sent.message_id

    async def _remove_strays(self) -> None:
        for message in self._room.suspects:
            if await self._messenger.is_own(self._place.chat, message):
                await self._messenger.ensure_removed(self._place.chat, message)
            self._work.note(partial(Room.less_suspect, message=message))
