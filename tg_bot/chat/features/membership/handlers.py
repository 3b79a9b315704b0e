"""Changes in a group's members, and erasing a person."""

from contextlib import suppress
from dataclasses import replace

from tg_bot.chat.context import Context
from tg_bot.chat.features.membership.actions import Forget
from tg_bot.chat.features.welcome.actions import Help
from tg_bot.chat.features.welcome.screens import greeting
from tg_bot.chat.routes import Command, handles, on
from tg_bot.chat.screen import Screen
from tg_bot.chat.state.hand import Hand, HandKey
from tg_bot.chat.state.place import Place
from tg_bot.chat.state.room import GREETING, Post, Room
from tg_bot.chat.views.migration import migrate
from tg_bot.errors import Refusal
from tutor.wording.language import N_, _

# A group that becomes a supergroup says that the bot was added, before or after it says why.
JUST_MOVED = 60


@on("added")
async def bot_added(ctx: Context) -> None:
    if ctx.now < (await ctx.stored.rooms.get(ctx.place)).moved_at + JUST_MOVED:
        return
    await rights_changed(ctx)
    if (await ctx.table_here()).live:
        await ctx.change_room(Room.table_brought_down)
    else:
        hello = Post(greeting(), deal=GREETING)
        await ctx.change_room(lambda room: replace(room, moved_at=0).posting(hello))


@on("rights")
async def rights_changed(ctx: Context) -> None:
    """Whatever the bot could not draw, it may now be able to."""
    for place in (await ctx.stored.chats.get(ctx.place.chat)).places:
        room = await ctx.change_room(lambda room: replace(room.in_doubt(), no_photos=False), place)
        table = await ctx.tables.get(room.table)
        for user in table.users:
            await ctx.stored.hands.change(
                HandKey(table.id, user), lambda hand: replace(hand.woken(), no_photos=False)
            )


@on("migrated")
async def migrated(ctx: Context) -> None:
    await migrate(ctx.services, int(ctx.request.data), ctx.place.chat)


@on("left")
async def member_left(ctx: Context) -> None:
    for table in await ctx.tables.records.ties_of(ctx.user):
        if table.group == ctx.place.chat:
            with suppress(Refusal):
                await ctx.tables.leave(ctx.caller, table.deal_id, the_group=True)


@handles(Forget, Command("forget", N_("Erase my data"), 180, "in private"), private=True)
async def forget(ctx: Context, action: Forget) -> None:
    if not (action.sure and ctx.request.tap):
        await ctx.reply(_confirmation())
        return
    await ctx.answer()  # what follows can outlast a tap
    stored, user = ctx.stored, ctx.user
    for table in await ctx.tables.records.forget(user):
        await stored.hands.change(HandKey(table, user), Hand.removed)
    await stored.rooms.erase(Place(user))
    await stored.chats.erase(user)
    await stored.daily_puzzles.erase(user)
    await stored.descriptions.erase(user)
    await stored.people.erase(user)
    left = _(
        "Your name stays in messages that I have already sent. A group's admins can delete those."
    )
    await ctx.reply(Screen.of([_("Done. I have erased what I kept about you."), left]))


def _confirmation() -> Screen:
    question = _(
        "Erase your games, progress, ratings and settings? You also leave any game that you are "
        "in. This cannot be undone."
    )
    return Screen.of(
        [question], [Help().button(_("Keep them")), Forget(sure=1).button(_("Erase"), "danger")]
    )
