"""Drawing what everyone in a room sees: its posts, its table and its reminder."""

import logging
from dataclasses import replace
from functools import partial

from tg_bot.chat.delivery.failures import Barred, Gone, NoPhotos, Undelivered, Unsure
from tg_bot.chat.delivery.messenger import Messenger
from tg_bot.chat.delivery.rounds import Round
from tg_bot.chat.screen import Screen
from tg_bot.screens.table import reminder, table_screen
from tg_bot.state.budget import Traffic
from tg_bot.state.room import Canvas, Post, Room
from tg_bot.state.table import Table
from tutor.wording.language import speaking

log = logging.getLogger(__name__)

BARRED_RETRY_SECONDS = 60
# A reminder this many messages below the table brings the table down too.
SCROLLED_AWAY = 15
# For this long after a game ends, its deleted message is sent again.
STILL_NEWS = 600


class Public:
    """One round of one room."""

    def __init__(self, messenger: Messenger, round_: Round) -> None:
        self._messenger, self._round = messenger, round_
        self._room, self._place = round_.room, round_.room.place
        self._note = round_.receipts.append

    async def draw(self) -> None:
        try:
            await self._deliver_posts()
        except Undelivered as failure:
            self._round.retry(failure)
        table = self._room.table
        try:
            if table and not self._place.private:
                await self._draw_table(table)
                await self._draw_reminder(table)
                if self._room.barred:
                    self._note(lambda room: room.unbarred(self._round.clock()))
                    self._round.again()
            await self._remove_strays()
        except Barred as failure:
            if not self._room.barred:
                log.info("Cannot write in %s: %s", self._place, failure)
                self._note(lambda room: replace(room, barred=True))
                self._round.again()
            if table and table.live:
                self._round.again(BARRED_RETRY_SECONDS)
        except Undelivered as failure:
            self._round.retry(failure)

    async def _deliver_posts(self) -> None:
        room = self._room
        # In a forum, the game that needs the budget may be in another topic.
        shared = self._place.topic or (room.table and room.table.live and not self._place.private)
        traffic = Traffic.CHATTER if shared else Traffic.GAME
        done: list[Post] = []
        self._note(lambda r: replace(r, posts=tuple(p for p in r.posts if p not in done)))
        for post in room.posts:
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

    async def _draw_table(self, table: Table) -> None:
        canvas, screen = self._room.canvas, table_screen(self._room, table)
        if canvas.drawn == screen.digest:
            return

        def left_as(drawn: Canvas) -> None:
            def receipt(room: Room) -> Room:
                same_table = room.table and room.table.id == table.id
                if same_table and room.canvas.message == canvas.message:
                    return replace(room, canvas=drawn)
                is_new = drawn.message not in (0, canvas.message)
                return room.posting(Post(None, drawn.message)) if is_new else room

            self._note(receipt)

        if not canvas.message:
            left_as(Canvas(await self._send(screen), screen.digest))
            return
        try:
            await self._messenger.edit(self._place.chat, canvas.message, screen)
        except Gone:
            if table.live or self._round.clock() < table.waiting_since + STILL_NEWS:
                left_as(Canvas())
                self._round.again()
            else:
                left_as(Canvas(canvas.message, screen.digest))
        except NoPhotos:
            # The message may be a photo already, and no edit turns that into text.
            self._note(lambda room: replace(room.table_brought_down(), no_photos=True))
            self._round.again()
        except Unsure:
            left_as(Canvas(canvas.message))
            raise
        else:
            left_as(Canvas(canvas.message, screen.digest))

    async def _draw_reminder(self, table: Table) -> None:
        """An edit notifies nobody, so each reminder is a new message, removed once it is heeded."""
        shown, canvas = self._room.reminder, self._room.canvas
        wanted = table.playing and table.reminders and not table.to_play.computer
        turn = f"{table.id}.{table.step}.{table.reminders}" if wanted else ""
        if shown.drawn == turn:
            return
        if shown.message:
            await self._messenger.remove(self._place.chat, shown.message)
            self._note(lambda room: replace(room, reminder=Canvas()))
        if turn:
            with speaking(self._room.language):
                message = await self._send(reminder(self._place, table))
            self._note(lambda room: replace(room, reminder=Canvas(message, turn)))
            if self._place.counts_messages and 0 < canvas.message < message - SCROLLED_AWAY:
                self._note(Room.table_brought_down)
                self._round.again()

    async def _send(self, screen: Screen, traffic: Traffic = Traffic.GAME) -> int:
        try:
            sent = await self._messenger.send(self._place, screen, traffic)
        except Unsure:
            self._note(lambda room: replace(room, maybe_sent=True))
            raise
        # Elsewhere, a message of the bot's that this room does not know of may be another room's.
        alone = not (self._place.private or sent.chat.is_forum)
        self._note(lambda room: room.after_send(sent.message_id, look_for_strays=alone))
        if self._room.maybe_sent:
            self._round.again()
        return sent.message_id

    async def _remove_strays(self) -> None:
        for message in self._room.suspects:
            if await self._messenger.is_own(self._place.chat, message):
                await self._messenger.ensure_removed(self._place.chat, message)
            self._note(partial(Room.less_suspect, message=message))
