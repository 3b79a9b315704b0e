"""Changes in a group's members, and erasing a person."""

from contextlib import suppress

from tg_bot.chat.context import Context
from tg_bot.chat.features.membership.actions import Forget
from tg_bot.chat.features.welcome.actions import Help
from tg_bot.chat.features.welcome.screens import greeting
from tg_bot.chat.routes import Command, handles, on
from tg_bot.chat.screen import Screen
from tg_bot.chat.state.hand import HandKey
from tg_bot.chat.state.place import Place
from tg_bot.chat.state.room import Room
from tg_bot.chat.views.migration import migrate
from tg_bot.errors import Refusal
from tutor.wording.language import N_, _


@on("added")
async def bot_added(ctx: Context) -> None:
    if (await ctx.table_here()).live:
        await ctx.change_room(Room.table_brought_down)
    else:
        await ctx.post(greeting())


@on("rights")
async def rights_changed(ctx: Context) -> None:
    await ctx.change_room(Room.in_doubt)


@on("migrated")
async def migrated(ctx: Context) -> None:
    await migrate(ctx.services, int(ctx.request.data), ctx.place.chat)


@on("left")
async def member_left(ctx: Context) -> None:
    for table in await ctx.tables.records.tables_of(ctx.user):
        if table.group == ctx.place.chat:
            with suppress(Refusal):
                await ctx.tables.leave(ctx.caller, table.deal_id)


@handles(Forget, Command("forget", N_("Erase my data"), 180, "in private"), cost=10, private=True)
async def forget(ctx: Context, action: Forget) -> None:
    if not (action.sure and ctx.request.tap):
        await ctx.reply(_confirmation())
        return
    await ctx.answer()  # what follows can outlast a tap
    stored, user = ctx.stored, ctx.user
    for table in await ctx.tables.records.forget(user):
        await stored.hands.erase(HandKey(table, user))
    await stored.rooms.erase(Place(user))
    await stored.chats.erase(user)
    await stored.people.erase(user)
    await ctx.reply(Screen.of([_("Done. I have erased what I kept about you.")]))


def _confirmation() -> Screen:
    question = _(
        "Erase your games, progress, ratings and settings? You also leave any game that you are "
        "in. This cannot be undone."
    )
    return Screen.of(
        [question], [Help().button(_("Keep them")), Forget(sure=1).button(_("Erase"), "danger")]
    )
