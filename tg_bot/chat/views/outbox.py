"""A room's one-off messages, and tidying up after its sends."""

import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial

from tg_bot.chat.delivery.failures import Barred, Gone, NoPhotos, Refused, Unsure
from tg_bot.chat.delivery.messenger import Messenger, Sent
from tg_bot.chat.screen import Screen
from tg_bot.chat.state.budget import Patience, Sender
from tg_bot.chat.state.room import GREETING, SELFTEST, Post, Room
from tg_bot.chat.state.shown import Shown
from tg_bot.storage.documents import Work
from tg_bot.tables.table import Table

log = logging.getLogger(__name__)


class Outbox:
    """For one run of a room's job."""

    def __init__(self, messenger: Messenger, work: Work[Room], table: Table) -> None:
        self._messenger, self._work, self._table = messenger, work, table
        self._place = work.document.place
        self._sender = Sender(f"posts:{self._place.topic}", Patience.REPLY)

    async def send(
        self, screen: Screen, sender: Sender, *, thread: int, silent: bool = False
    ) -> Sent:
        """Every message of the room's is sent this way, so that their ids are all known."""
        work = self._work
        try:
            sent = await self._messenger.send(
                self._place, screen, sender, thread=thread, silent=silent
            )
        except Unsure:
            work.note(partial(replace, maybe_sent=True))
            raise
        # Elsewhere, a message of the bot's that this room does not know of may be another room's.
        alone, now = not (self._place.private or sent.in_forum), work.clock()
        work.note(lambda room: room.after_send(sent.message_id, now, look_for_strays=alone))
        return sent

    async def deliver(self) -> None:
        """Removals come first, as they cost nothing."""
        work = self._work
        for post in sorted(work.current.posts, key=lambda post: post.screen is not None):
            try:
                await self._deliver(post)
            except (Refused, Gone) as failure:
                if isinstance(failure, Barred) and not post.screen:
                    continue  # kept for when the bot is let back in
                log.info("A message for %s was dropped: %s", self._place, failure)
            work.note(partial(_without_post, post=post))

    async def remove(self, message: int) -> None:
        """Should this fail, it stays owed."""
        post = Post(None, message)
        self._work.note(partial(Room.posting, post=post))
        await self._messenger.remove(self._place.chat, message)
        self._work.note(partial(_without_post, post=post))

    async def tidy(self) -> None:
        work, chat = self._work, self._place.chat
        for prompt in work.current.prompts:
            if self._outlived(prompt.deal):
                await self._messenger.remove(chat, prompt.message)
                work.note(partial(_without_prompt, prompt=prompt))
        # One a run, so that a long search never keeps the table waiting.
        for message in work.current.suspects[-1:]:
            if await self._messenger.is_own(chat, message):
                await self._messenger.remove(chat, message)
            work.note(partial(Room.less_suspect, message=message))
            work.again()

    async def _deliver(self, post: Post) -> None:
        chat, screen = self._place.chat, post.screen
        if screen is None:
            await self._messenger.remove(chat, post.message)
            return
        if screen.picture:
            with suppress(NoPhotos):
                await self._draw(post, screen)
                return
        await self._draw(post, screen.without_picture())

    async def _draw(self, post: Post, screen: Screen) -> None:
        if post.message:
            await self._messenger.edit(self._place.chat, post.message, screen, self._sender)
        elif not self._outlived(post.deal):
            sent = await self.send(screen, self._sender, thread=post.thread)
            if post.deal:
                self._work.note(partial(Room.prompting, prompt=Shown(sent.message_id, post.deal)))

    def _outlived(self, deal: str) -> bool:
        table = self._table
        if deal == GREETING:
            return self._work.document.moved_at > 0
        if deal in ("", SELFTEST):
            return False
        return not (deal == table.deal_id and (table.in_lobby or table.playing))


def _without_post(room: Room, post: Post) -> Room:
    return replace(room, posts=tuple(each for each in room.posts if each != post))


def _without_prompt(room: Room, prompt: Shown) -> Room:
    return replace(room, prompts=tuple(each for each in room.prompts if each != prompt))
