"""Playing a card, and the coach who may step in first."""

from dataclasses import replace

from tg_bot.actions import (
    AskCoachWhy,
    Play,
)
from tg_bot.errors import Refusal
from tg_bot.handlers.context import Context
from tg_bot.handlers.hand import at_tapped_hand
from tg_bot.screens.parts import told
from tg_bot.state import play
from tg_bot.state.place import Place
from tg_bot.state.room import Room
from tg_bot.state.seating import come_back
from tutor.wording.language import _


async def play_card(ctx: Context, action: Play) -> None:
    place = ctx.place_of(action)

    def take_turn(room: Room) -> Room:
        table = room.find_table(action.table)
        move = play.chosen(table, ctx.user, action.step, action.choice)
        table = come_back(table, ctx.user, ctx.now)
        room = at_tapped_hand(ctx, room, table)
        window = room.windows.get(ctx.user)
        if window and window.page_at(table) in ("coach", "why") and not action.despite_coach:
            raise Refusal(_("The coach has a word for you first."))  # a doubled tap
        if window and objects and table.coached != table.step:
            held = replace(window, page="coach", step=table.step, held=action.choice)
            return room.with_table(replace(table, coached=table.step)).with_window(ctx.user, held)
        return room.with_table(play.move(table, move, ctx.now))

    try:
        objects = await _coach_objects(ctx, place, action)
        room = await ctx.change_room(place, take_turn)
    except Refusal:
        await ctx.charge(1)
        await ctx.change_room(place, lambda room: _refreshed(ctx, room, action))
        raise
    if room.table and room.table.id == action.table and room.table.step // 2 > action.step // 2:
        ctx.toast = told(room.table, action.step // 2)


async def _coach_objects(ctx: Context, place: Place, action: Play) -> bool:
    """The coach sits in only where every opponent is a computer."""
    if action.despite_coach or not ctx.person.coach:
        return False
    table = (await ctx.rooms.get(place)).find_table(action.table)
    if (
        len(table.people) > 1
        or not table.hints
        or table.coached == table.step
        or table.deal.flipped
    ):
        return False
    move = play.chosen(table, ctx.user, action.step, action.choice)
    return (await ctx.thinker.grade(table.deal.view(table.deal.board.seat), move)).worth_stopping


async def ask_coach_why(ctx: Context, action: AskCoachWhy) -> None:
    def explain(room: Room) -> Room:
        window = room.windows.get(ctx.user)
        if not window or window.page_at(room.find_table(action.table)) != "coach":
            return room
        return room.with_window(ctx.user, replace(window, page="why"))

    await ctx.change_room(ctx.place_of(action), explain)


def _refreshed(ctx: Context, room: Room, action: Play) -> Room:
    """A refused tap may mean that an edit never reached the player, so draw their hand again."""
    table = room.table
    if not (table and table.id == action.table and table.playing and table.seats_user(ctx.user)):
        return room
    room = at_tapped_hand(ctx, room.with_table(come_back(table, ctx.user, ctx.now)), table)
    window = room.windows.get(ctx.user)
    if window and window.ephemeral and table.to_play.user == ctx.user:
        return room.with_window(ctx.user, replace(window, drawn=""))
    return room
