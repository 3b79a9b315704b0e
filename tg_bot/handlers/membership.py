"""People, and the bot itself, coming and going."""

from dataclasses import replace

from tg_bot.actions import Forget
from tg_bot.chat.screen import Screen
from tg_bot.handlers.context import Context
from tg_bot.migration import migrate
from tg_bot.screens.info import confirm_forgetting, greeting
from tg_bot.state import seating
from tg_bot.state.place import Place
from tg_bot.state.room import Post, Room
from tg_bot.state.table import Table
from tutor.wording.language import _


async def bot_added(ctx: Context) -> None:
    def welcome(room: Room) -> Room:
        if room.table and room.table.live:
            return room.table_brought_down()
        return room.posting(Post(greeting()))

    await ctx.change_room(ctx.place, welcome)


async def rights_changed(ctx: Context) -> None:
    await ctx.change_room(ctx.place, Room.in_doubt)


async def migrated(ctx: Context) -> None:
    await migrate(ctx.shelves, int(ctx.request.data), ctx.place.chat)


async def member_left(ctx: Context) -> None:
    def stand_up(room: Room) -> Room:
        if room.table and room.table.seats_user(ctx.user):
            return room.with_table(seating.leave(room.table, ctx.user))
        return room

    for place in ctx.person.places:
        if place.chat == ctx.place.chat:
            await ctx.change_room(place, stand_up)


async def forget(ctx: Context, action: Forget) -> None:
    await (_forget(ctx, action) if ctx.place.private else ctx.lead_to_private(Forget()))


async def _forget(ctx: Context, action: Forget) -> None:
    if not (action.sure and ctx.request.tap):
        await ctx.show(confirm_forgetting())
        return
    await ctx.answer()  # what follows can outlast a tap
    shelves, user = ctx.shelves, ctx.user
    async for key in shelves.rooms.mentioning(str(user)):
        await shelves.rooms.change(Place.parse(key), lambda room: _without(room, user))
    async for key in shelves.chats.mentioning(str(user)):
        await shelves.chats.change(int(key), lambda chat: chat.without(user))
    await shelves.erase(user)
    await ctx.show(Screen.of([_("Done. I have erased what I kept about you.")]))


def _without(room: Room, user: int) -> Room:
    def cleared(table: Table) -> Table:
        return seating.forget(table, user)

    return replace(
        room.with_window(user, None),
        table=room.table and cleared(room.table),
        last_finished=room.last_finished and cleared(room.last_finished),
        unfiled=tuple(map(cleared, room.unfiled)),
    )
