"""Changes in a group's members."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from tg_bot.chat.flows import Asker, Here
from tg_bot.chat.place import Place
from tg_bot.chat.request import Request
from tg_bot.chat.routes import on
from tg_bot.chat.screens.prompts import greeting
from tg_bot.chat.state.board import BoardMessages
from tg_bot.chat.state.hand import HandKey, Hands
from tg_bot.chat.state.room import GREETING, Post
from tg_bot.chat.views.migration import GroupMover
from tg_bot.errors import Refusal
from tg_bot.people import Chat, Chats, People
from tg_bot.tables import Roster, Tables
from tg_bot.wiring import Supplier

# When a group becomes a supergroup, Telegram also reports that the bot was added to it.
JUST_MOVED = 60


@on("added")
async def bot_added(asker: Asker, here: Here, chats: Chats, supplier: Supplier) -> None:
    await chats.change(asker.place.chat, partial(replace, bot_removed=False))
    if asker.now < (await here.room()).migration.at + JUST_MOVED:
        return
    await supplier.call(rights_changed)
    if live := [index for index, table in enumerate(await here.all_tables()) if table.live]:
        await here.change_room(lambda room: room.brought_down(*live))
    else:
        hello = Post(greeting(), deal=GREETING)
        await here.change_room(lambda room: room.with_migration(at=0).posting(hello))


@on("removed")
async def bot_removed(asker: Asker, chats: Chats, supplier: Supplier) -> None:
    await chats.change(asker.place.chat, partial(replace, bot_removed=True))
    await supplier.call(rights_changed)


@on("rights")
async def rights_changed(here: Here, tables: Tables, hands: Hands, boards: BoardMessages) -> None:
    """Whatever the bot could not draw, it may now be able to."""
    await boards.wake_all((chat := await here.chat()).results_id)
    for place in Place.all_in(chat):
        room = await here.change_room(
            lambda room: room.needing_redraw().with_access(no_photos=False), place
        )
        for table in room.tables:
            for user in (await tables.get(table)).users:
                await hands.change(
                    HandKey(table, user), lambda old: replace(old.needing_check(), no_photos=False)
                )


@on("migrated")
async def migrated(request: Request, mover: GroupMover) -> None:
    await mover.move(int(request.data), request.place.chat)


@on("joined")
async def members_joined(
    request: Request, people: People, chats: Chats, boards: BoardMessages
) -> None:
    for user in (request.user, *map(int, request.data.split())):
        present = partial(Chat.with_member, person=(await people.get(user)).id, present=True)
        await boards.wake_all((await chats.change(request.place.chat, present)).results_id)


@on("left")
async def member_left(
    asker: Asker, roster: Roster, tables: Tables, chats: Chats, boards: BoardMessages
) -> None:
    if asker.place.chat in asker.person.sightings:
        await asker.note_sighting(left=True)
    if person := asker.person.id:
        gone = partial(Chat.with_member, person=person, present=False)
        await boards.wake_all((await chats.change(asker.place.chat, gone)).results_id)
    group = (await chats.get(asker.place.chat)).results_id
    for table in await roster.involving(asker.user):
        which = table.venue.contest
        if table.playing and which and which.kind == "cup" and which.cup[0] == group:
            await tables.close(table.id, "closed")
        elif table.venue.group == asker.place.chat:
            with suppress(Refusal):
                await tables.leave(asker.caller, table.deal_id, the_group=True)
