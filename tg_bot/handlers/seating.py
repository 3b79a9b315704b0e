"""Opening a table, sitting down, dealing, and ending."""

from dataclasses import replace

from tg_bot.actions import (
    AddComputer,
    AllowHints,
    AtTable,
    DealCards,
    Join,
    Leave,
    New,
    Rematch,
    RemoveComputer,
    ShowHand,
    ShowTable,
    Stop,
)
from tg_bot.chat.screen import Screen
from tg_bot.errors import Refusal
from tg_bot.handlers import hand, solo
from tg_bot.handlers.context import Context
from tg_bot.screens.parts import level_names
from tg_bot.screens.table import stop_vote, table_screen
from tg_bot.state import play, seating
from tg_bot.state.place import Place
from tg_bot.state.room import Canvas, Post, Room, Window
from tg_bot.state.table import Table
from tutor.wording.language import _


async def new(ctx: Context, action: New) -> None:
    if ctx.place.private:
        await solo.new(ctx, action)
        return
    # An anonymous admin opens an empty table, and sits down by tapping Join.
    if not ctx.request.anonymous:
        await _note_place(ctx)
    language = await ctx.chat_language()
    empty = Table(ctx.new_id(), (await ctx.chats.get(ctx.place.chat)).options, ctx.now)

    def open_table(room: Room) -> Room:
        if room.table and room.table.in_lobby:
            raise Refusal(_("A table is open already. Tap Join on it, or send /table to find it."))
        if room.table and room.table.deserted:
            room = room.with_table(replace(room.table, stopped=True))
        if room.table and room.table.live:
            raise Refusal(_("A game is on. Send /table to see it, or /stop to end it."))
        room = _succeeded_by(room, empty, language)
        return room if ctx.request.anonymous else _seated(ctx, room, empty)

    await ctx.change_room(ctx.place, open_table)


async def join(ctx: Context, action: Join) -> None:
    ctx.check_identified()
    place = _in_group(ctx, action)
    await _note_place(ctx)
    await ctx.change_room(place, lambda r: _seated(ctx, r, r.find_table(action.table)))
    ctx.toast = _("You are in.")


async def leave(ctx: Context, action: Leave) -> None:
    ctx.check_identified()

    def stand_up(room: Room) -> Room:
        return room.with_table(
            seating.leave(room.find_table(action.table, even_finished=True), ctx.user)
        )

    room = await ctx.change_room(ctx.place_of(action), stand_up)
    if ctx.request.tap or (room.table and room.table.finished):  # otherwise the table shows it
        await ctx.tell(_("You left the table."))


async def add_computer(ctx: Context, action: AddComputer) -> None:
    if name := level_names().get(action.level):
        await ctx.change_table(
            action, lambda t: seating.add_computer(t, ctx.user, action.level, name)
        )


async def remove_computer(ctx: Context, action: RemoveComputer) -> None:
    await ctx.change_table(action, lambda table: seating.remove_computer(table, ctx.user))


async def allow_hints(ctx: Context, action: AllowHints) -> None:
    await ctx.change_table(
        action, lambda table: seating.allow_hints(table, ctx.user, bool(action.allowed))
    )


async def deal(ctx: Context, action: DealCards) -> None:
    ctx.check_identified()
    place = ctx.place_of(action)
    table = (await ctx.rooms.get(place)).find_table(action.table, even_finished=True)
    if table.finished and not action.table:
        await rematch(ctx, Rematch.at(place, table.id))
        return
    await ctx.change_table(action, lambda table: play.deal(table, ctx.user, ctx.random, ctx.now))
    ctx.toast = _("Dealt. Tap My hand to see your cards.")


async def rematch(ctx: Context, action: Rematch) -> None:
    place = ctx.place_of(action)
    chat = await ctx.chats.get(place.chat)

    def deal_again(room: Room) -> Room:
        if room.table and room.table.id != action.table and room.table.live:
            raise Refusal(_("The next game has already begun."))
        table = play.deal_again(
            room.find_table(action.table), ctx.user, ctx.new_id(), chat.options, ctx.random, ctx.now
        )
        # A hand in the private chat can be sent unasked. An ephemeral one needs a tap.
        reopened = {
            user: Window(table.id, always_private=window.always_private, language=window.language)
            for user, window in room.windows.items()
            if not window.ephemeral and table.seats_user(user)
        }
        room = _succeeded_by(room, table, chat.language or room.language)
        return replace(room, windows=room.windows | reopened)

    await ctx.change_room(place, deal_again)


async def stop(ctx: Context, action: Stop) -> None:
    place = ctx.place_of(action)
    table = (await ctx.rooms.get(place)).find_table(action.table)
    admin = ctx.request.admin or (
        ctx.user != table.opener and await ctx.messenger.is_admin(place.chat, ctx.user)
    )
    action = Stop.at(place, table.id)
    room = await ctx.change_table(action, lambda table: seating.stop(table, ctx.user, admin=admin))
    if room.table and room.table.id == table.id and room.table.live:
        await ctx.show(stop_vote(place, room.table))
    else:
        await ctx.show(Screen.of([_("This game was ended. Send /new for another.")]))


async def show_table(ctx: Context, action: ShowTable) -> None:
    def bring_down(room: Room) -> Room:
        room.find_table(even_finished=True)
        return room.table_brought_down()

    if ctx.place.private:
        await hand.show_hand(ctx, ShowHand())
    else:
        await ctx.change_room(ctx.place, bring_down)


def _in_group(ctx: Context, action: AtTable) -> Place:
    """Only someone in the group can sit at its table."""
    return ctx.place if ctx.place.private else ctx.place_of(action)


async def _note_place(ctx: Context) -> None:
    """Noted before sitting down, so that a crash cannot leave a seat that /hand would not find."""
    await ctx.people.change(ctx.user, lambda person: person.sitting_at(ctx.place))


def _seated(ctx: Context, room: Room, table: Table) -> Room:
    room = room.with_table(seating.join(table, ctx.user, ctx.request.name, ctx.now))
    if ctx.person.always_private:
        return room.with_window(ctx.user, ctx.window(table))
    return room


def _succeeded_by(room: Room, table: Table, language: str) -> Room:
    """The new table gets a new message, and the old one stays as a record of its game."""
    if room.table and room.canvas.message:
        last_look = table_screen(room, room.table, retired=True)
        if last_look.digest != room.canvas.drawn:
            room = room.posting(Post(last_look, room.canvas.message))
    no_photos = room.no_photos and bool(table.sheet)  # each match tries again
    return replace(room, table=table, canvas=Canvas(), language=language, no_photos=no_photos)
