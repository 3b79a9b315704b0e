"""Drawing what everyone in a room sees: its posts, its table and its reminder."""

import logging
from dataclasses import replace

from tg_bot.delivery.failures import Barred, Gone, Undelivered, Unsure
from tg_bot.delivery.messenger import Messenger
from tg_bot.delivery.rounds import Round
from tg_bot.screens.table import reminder, table_screen
from tg_bot.state.budget import Traffic
from tg_bot.state.room import Canvas, Post, Room
from tg_bot.state.table import Table

log = logging.getLogger(__name__)

BARRED_RETRY_SECONDS = 60


async def draw_public(messenger: Messenger, round_: Round) -> None:
    room = round_.room
    await _deliver_posts(messenger, round_)
    if room.table and not room.place.private:
        for draw in (_draw_table, _draw_reminder):
            try:
                await draw(messenger, round_, room.table)
            except Barred as failure:
                log.info("Cannot write in %s: %s", room.place, failure)
                if room.table.live:
                    round_.again(BARRED_RETRY_SECONDS)
            except Undelivered as failure:
                round_.retry(failure)


async def _deliver_posts(messenger: Messenger, round_: Round) -> None:
    room = round_.room
    game_is_on = room.table and room.table.playing and not room.place.private
    traffic = Traffic.CHATTER if game_is_on else Traffic.GAME
    done: list[Post] = []
    round_.receipts.append(lambda r: replace(r, posts=tuple(p for p in r.posts if p not in done)))
    for post in room.posts:
        try:
            if post.screen is None:
                await messenger.remove(room.place.chat, post.message)
            elif post.message:
                await messenger.edit(room.place.chat, post.message, post.screen, traffic)
            else:
                await messenger.send(room.place, post.screen, traffic)
        except (Barred, Gone) as failure:
            log.info("A message for %s was dropped: %s", room.place, failure)
        except Undelivered as failure:
            round_.retry(failure)
            return
        done.append(post)


async def _draw_table(messenger: Messenger, round_: Round, table: Table) -> None:
    place, canvas = round_.room.place, round_.room.canvas
    screen = table_screen(place, table)
    if canvas.drawn == screen.digest:
        return

    def note(drawn: Canvas) -> None:
        def receipt(room: Room) -> Room:
            if room.table and room.table.id == table.id and room.canvas.message == canvas.message:
                return replace(room, canvas=drawn)
            is_new = drawn.message not in (0, canvas.message)
            return room.posting(Post(None, drawn.message)) if is_new else room

        round_.receipts.append(receipt)

    if not canvas.message:
        note(Canvas((await messenger.send(place, screen)).message_id, screen.digest))
        return
    try:
        await messenger.edit(place.chat, canvas.message, screen)
    except Gone:
        note(Canvas())
        round_.again()
    except Unsure:
        note(Canvas(canvas.message))
        raise
    else:
        note(Canvas(canvas.message, screen.digest))


async def _draw_reminder(messenger: Messenger, round_: Round, table: Table) -> None:
    """An edit notifies nobody, so each reminder is a new message, removed once it is heeded."""
    place, shown = round_.room.place, round_.room.reminder
    turn = f"{table.id}.{table.step}" if table.playing and table.reminded else ""
    if shown.drawn == turn:
        return
    if shown.message:
        await messenger.remove(place.chat, shown.message)
        round_.receipts.append(lambda room: replace(room, reminder=Canvas()))
    if turn:
        sent = await messenger.send(place, reminder(place, table))
        round_.receipts.append(lambda room: replace(room, reminder=Canvas(sent.message_id, turn)))
