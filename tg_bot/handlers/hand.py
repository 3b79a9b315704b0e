"""Opening a hand, and turning it to a hint."""

from dataclasses import replace
from functools import partial

from tg_bot.actions import (
    AtTable,
    ShowCounter,
    ShowHand,
    ShowHint,
    ShowOptions,
    SwitchRoute,
)
from tg_bot.chat.screen import Screen
from tg_bot.errors import Refusal
from tg_bot.handlers.context import Context
from tg_bot.state.place import Place
from tg_bot.state.room import Page, Room, Window
from tg_bot.state.seating import come_back
from tg_bot.state.table import Table
from tutor.wording.language import _


async def show_hand(ctx: Context, action: ShowHand) -> None:
    await _show(ctx, action, "hand")


async def show_hint(ctx: Context, action: ShowHint) -> None:
    await _show(ctx, action, "hint")


async def show_options(ctx: Context, action: ShowOptions) -> None:
    await _show(ctx, action, "options")


async def show_counter(ctx: Context, action: ShowCounter) -> None:
    await _show(ctx, action, "counter")


async def switch_route(ctx: Context, action: SwitchRoute) -> None:
    """Choose the private chat for good, or go back to the group."""
    place = ctx.place_of(action)
    private = bool(action.always_private)
    await ctx.people.change(ctx.user, lambda person: replace(person, always_private=private))

    def relabel(room: Room) -> Room:
        window = room.windows.get(ctx.user)
        return room.with_window(ctx.user, window and replace(window, always_private=private))

    await ctx.change_room(place, relabel)
    if not ctx.place.private:
        await ctx.lead_to_private(ShowHand.at(place, action.table))
    elif private:
        ctx.toast = _("From now on your hands come here.")
    else:
        ctx.toast = _("Tap My hand in the group to see your cards there.")


async def _show(ctx: Context, action: AtTable, page: Page) -> None:
    ctx.check_identified()
    if ctx.place.private and not action.chat:
        for place in await _games(ctx, page):
            await _open(ctx, place, "", page, ephemeral=0)
        return
    place = ctx.place_of(action)
    if ctx.request.tap and (ctx.request.ephemeral or ctx.place.private):

        def turn_page(room: Room) -> Room:
            table = come_back(_own_table(ctx, room, action.table, page), ctx.user, ctx.now)
            room = at_tapped_hand(ctx, room.with_table(table), table)
            window = replace(room.windows[ctx.user], page=page, step=table.step, drawn="")
            return room.with_window(ctx.user, window)

        await ctx.change_room(place, turn_page)
    elif ctx.place.private:
        await _open(ctx, place, action.table, page, ephemeral=0)
    else:
        await _open_from_group(ctx, place, action, page)


async def _open_from_group(ctx: Context, place: Place, action: AtTable, page: Page) -> None:
    room = await ctx.rooms.get(place)
    table = _own_table(ctx, room, action.table, page)
    action = action.at(place, table.id)
    window = room.windows.get(ctx.user)
    if not ctx.person.always_private and (ephemeral := await ctx.door.open(ctx.request, action)):
        await _open(ctx, place, table.id, page, ephemeral)
    elif ctx.request.tap:
        await ctx.lead_to_private(action)
    elif window and window.message and not window.ephemeral:
        await _open(ctx, place, table.id, page, ephemeral=0)
    else:
        # A typed command may not be answered ephemerally, but a tap may.
        label = _("My hand") if page == "hand" else _("Hint")
        prompt = _("{name}, tap below. Only you will see it.")
        name = table.seats[table.seat_of(ctx.user)].name
        await ctx.post(Screen.of([prompt.format(name=name)], [action.button(label, "primary")]))


async def _open(ctx: Context, place: Place, table_id: str, page: Page, ephemeral: int) -> None:
    """Move the hand to a new message: the given ephemeral one, or one in the private chat."""
    old: Window | None = None

    def reopen(room: Room) -> Room:
        nonlocal old
        table, old = _own_table(ctx, room, table_id, page), room.windows.get(ctx.user)
        room = room.with_table(come_back(table, ctx.user, ctx.now))
        window = ctx.window(table, ephemeral, ephemeral=bool(ephemeral))
        return room.with_window(ctx.user, replace(window, page=page, step=table.step))

    await ctx.change_room(place, reopen)
    # Telegram may give a new ephemeral message the id of one that has vanished.
    if old and old.message and not (old.ephemeral and old.message == ephemeral):
        group = place.chat if old.ephemeral else None
        ctx.chores.append(partial(ctx.door.close, ctx.user, old.message, group))


async def _games(ctx: Context, page: Page) -> list[Place]:
    """Where the asker is playing. For a hint, just where it is their turn, if anywhere."""
    playing, on_turn = [], []
    for place in ctx.person.places:
        table = (await ctx.rooms.get(place)).table
        if table and table.playing and table.seats_user(ctx.user):
            playing.append(place)
            if table.to_play.user == ctx.user:
                on_turn.append(place)
    if not playing:
        raise Refusal(_("You hold no cards right now. Send /new to start a game."))
    return (on_turn if page == "hint" else []) or playing


def _own_table(ctx: Context, room: Room, table_id: str, page: Page) -> Table:
    table = room.find_table(table_id)
    table.check_playing(ctx.user)
    if page != "hand" and not table.hints:
        raise Refusal(_("Hints are off at this table."))
    return table


def at_tapped_hand(ctx: Context, room: Room, table: Table) -> Room:
    """The hand that a player taps is the one that they can see, so it is the one kept current."""
    request, window = ctx.request, room.windows.get(ctx.user)
    if not (request.ephemeral or ctx.place.private):
        return room
    tapped = ctx.window(
        table, request.ephemeral or request.message, ephemeral=bool(request.ephemeral)
    )
    if window and window.address == tapped.address:
        return room
    return room.with_window(ctx.user, tapped)
