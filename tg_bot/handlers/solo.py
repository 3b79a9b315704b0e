"""Games against computers in the private chat."""

from dataclasses import replace

from tg_bot.actions import CoachedGame, New, Opponents
from tg_bot.handlers.context import Context, in_private
from tg_bot.screens import solo
from tg_bot.screens.parts import level_names
from tg_bot.state import play, seating
from tg_bot.state.person import Person
from tg_bot.state.room import Room
from tg_bot.state.table import SEATS, Table


class _GameIsOn(Exception):
    def __init__(self, table: Table) -> None:
        self.table = table


async def new(ctx: Context, action: New) -> None:
    """Deal at once, against the opponents that were last chosen."""
    person = await ctx.people.change(ctx.user, lambda person: person.sitting_at(ctx.place))
    table = Table(ctx.new_id(), (await ctx.chats.get(ctx.place.chat)).options, ctx.now)
    table = seating.join(table, ctx.user, ctx.request.name, ctx.now)
    for _ in range(person.opponents):
        table = seating.add_computer(table, ctx.user, person.level, level_names()[person.level])
    table = play.deal(table, ctx.user, ctx.random, ctx.now)

    def begin(room: Room) -> Room:
        old = room.table
        if old and old.live and _under_way(old) and not action.over_again:
            raise _GameIsOn(old)
        return room.with_table(table).with_new_window(ctx.user, ctx.window(table))

    try:
        await ctx.change_room(ctx.place, begin)
    except _GameIsOn as game:
        await ctx.post(solo.game_is_on(ctx.place, game.table))


def _under_way(table: Table) -> bool:
    return bool(table.sheet) or table.deal.board.turn >= len(table.seats)


@in_private
async def coached_game(ctx: Context, action: CoachedGame) -> None:
    await ctx.people.change(ctx.user, lambda person: replace(person, coach=True))
    await new(ctx, New())


@in_private
async def opponents(ctx: Context, action: Opponents) -> None:
    def choose(person: Person) -> Person:
        count = action.count if 0 < action.count < SEATS else person.opponents
        level = action.level if action.level in level_names() else person.level
        coach = person.coach if action.coach < 0 else bool(action.coach)
        return replace(person, opponents=count, level=level, coach=coach)

    screen = solo.opponents(await ctx.people.change(ctx.user, choose))
    await (ctx.post(screen) if action == Opponents() else ctx.show(screen))
