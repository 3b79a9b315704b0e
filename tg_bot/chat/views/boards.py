"""A board's job: keep a group's one message about a contest true."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial

from tg_bot.chat.delivery.failures import Gone, Migrated, Refused, Undelivered, Unsure
from tg_bot.chat.delivery.messenger import Messenger
from tg_bot.chat.place import Place
from tg_bot.chat.screen import Screen
from tg_bot.chat.screens.cup import cup_board
from tg_bot.chat.screens.daily import BOARD_ROWS, group_board
from tg_bot.chat.state.board import BoardMessage, BoardMessages
from tg_bot.chat.state.budget import Patience, Sender
from tg_bot.chat.state.room import Post, Rooms
from tg_bot.chat.state.shown import Shown
from tg_bot.chat.views.lost_replies import HELD_AFTER_CLAIM, send_and_tell
from tg_bot.chat.views.migration import GroupMover
from tg_bot.contests.cups import Cups
from tg_bot.contests.daily import Daily
from tg_bot.hosting.clock import HOUR, SteadyClock
from tg_bot.people import Chat, Chats
from tg_bot.storage.documents import Work
from tg_bot.storage.store import Claim
from tg_bot.wiring import Supplier
from tutor.wording.language import speaking

QUIET_DAYS = 3  # with nobody playing, after which a daily post stops
LOOK_EVERY = HOUR  # in case the host's clock has been corrected meanwhile


async def keep_board(
    claim: Claim, boards: BoardMessages, chats: Chats, clock: SteadyClock, supplier: Supplier
) -> None:
    interrupted = partial(BoardMessage.interrupted, until=clock() + HELD_AFTER_CLAIM)
    async with boards.working(claim, interrupted) as work:
        if not (place := work.document.place):
            return
        if claim.inherited:  # the last run may have sent it
            await supplier.get(Rooms).note_unsure_send(place)
        if clock() < work.document.busy_until:
            work.again_at(work.document.busy_until)
            return
        chat = await chats.get(place.chat)
        this_run = supplier.given({Work[BoardMessage]: work, Place: place, Chat: chat})
        with speaking(chat.language):
            await this_run.get(_BoardView).draw()


@dataclass(frozen=True)
class _BoardView:
    work: Work[BoardMessage]
    place: Place
    chat: Chat
    daily: Daily
    cups: Cups
    messenger: Messenger
    rooms: Rooms
    mover: GroupMover
    clock: SteadyClock

    async def draw(self) -> None:
        work = self.work
        if work.document.daily_since:
            await self._post_daily()
        try:
            await self._show(await self._screen())
        except Migrated as failure:
            await self.mover.move(self.place.chat, failure.chat)
        except Gone:  # deleted, so it stays away until it is asked for
            work.note(partial(replace, shown=Shown(occasion=work.current.occasion)))
        except Refused:  # no new one is sent later, but the old one is edited again when allowed
            kept = replace(work.current.shown, occasion=work.current.occasion)
            work.note(lambda now: replace(now, shown=kept) if now.place == self.place else now)
        except Undelivered as failure:
            if isinstance(failure, Unsure):
                work.note(partial(BoardMessage.interrupted, until=failure.until))
            work.again_at(failure.retry_at(work.clock()))

    async def _screen(self) -> Screen:
        if self.work.current.key.kind == "cup":
            cup = await self.cups.stored.get(self.work.current.key.group)
            return cup_board(await self.cups.board(cup, self.chat.zone))
        board = await self.daily.board(self.chat, BOARD_ROWS)
        return group_board(board, posted_daily=bool(self.work.current.daily_since))

    async def _post_daily(self) -> None:
        """Once a day, at the time of day when the group asked for it."""
        work, now = self.work, self.clock.local(self.chat.zone)
        asked = datetime.fromtimestamp(work.document.daily_since, now.tzinfo)
        days = (now - asked).days  # by the group's clocks, so the hour survives summer time
        due = asked + timedelta(days + 1)
        work.again(min(due.timestamp() - now.timestamp(), LOOK_EVERY))
        if days <= work.document.daily_posts:
            return
        lately = [now.date() - timedelta(back) for back in range(QUIET_DAYS + 1)]
        played = any([await self.daily.played_in(self.chat, day) for day in lately])
        if played or days < QUIET_DAYS:
            work.note(partial(replace, daily_posts=days, occasion=f"post {now.date()}"))
        else:
            work.note(partial(replace, daily_since=0))

    async def _show(self, screen: Screen) -> None:
        board, place = self.work.current, self.place
        old, sender = board.shown, Sender(f"board:{board.key.kind}", Patience.REPLY)
        message = old.message
        if old.occasion != board.occasion:
            sending = self.messenger.send(place, screen, sender, thread=board.thread)
            message = await send_and_tell(self.rooms, place, sending)
            if old.message:
                await self.rooms.post(place, Post(None, old.message))
        elif message and old.digest != screen.digest:
            await self.messenger.edit(place.chat, message, screen, sender)
        shown = Shown(message, occasion=board.occasion, digest=screen.digest)
        self.work.note(
            lambda now: (
                replace(now, shown=shown) if now.place and now.place.chat == place.chat else now
            )
        )
