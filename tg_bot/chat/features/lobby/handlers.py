"""Opening a table, sitting down, dealing, and ending."""

from dataclasses import replace

from tg_bot.chat.context import Context
from tg_bot.chat.features.lobby.actions import (
    AddComputer,
    AllowHints,
    DealCards,
    Join,
    Leave,
    New,
    Rematch,
    RemoveComputer,
    RemovePlayer,
    ShowTable,
    Stop,
)
from tg_bot.chat.features.play import handlers as play
from tg_bot.chat.features.play.actions import ShowHand
from tg_bot.chat.features.play.lines import votes_needed
from tg_bot.chat.features.solo import handlers as solo
from tg_bot.chat.routes import Command, handles
from tg_bot.chat.state.room import Room
from tg_bot.errors import Refusal
from tg_bot.tables.table import Table, table_id
from tutor.wording.language import N_, _


@handles(New, Command("new", N_("Start a game"), 10))
async def new(ctx: Context, action: New) -> None:
    if ctx.place.private:
        await solo.begin(ctx, over_again=bool(action.over_again))
        return
    old = await ctx.table_here()
    if old.in_lobby:
        raise Refusal(N_("A table is open already. Tap Join on it, or send /table to find it."))
    if old.live and not old.deserted:
        raise Refusal(N_("A game is on. Send /table to see it, or /stop to end it."))
    language, place = await ctx.chat_language(), ctx.place
    options = (await ctx.stored.chats.get(place.chat)).options
    # An anonymous admin opens an empty table, and sits down by tapping Join.
    table = await ctx.tables.open_in_group(
        ctx.anyone, options, str(place), ctx.request.title, emblem=bool(place.topic)
    )
    if old.home and old.id != table.id:
        await ctx.tables.close(old.id)
    room = await ctx.change_room(
        lambda r: replace(r, table=table.id, language=language) if r.table == old.id else r
    )
    if room.table != table.id:  # someone else's came first
        await ctx.tables.close(table.id)
        raise Refusal(N_("A table is open already. Tap Join on it, or send /table to find it."))
    await _follow(ctx, table)


@handles(Join, Command("join", N_("Sit down at the table"), 20, "in groups"))
async def join(ctx: Context, action: Join) -> None:
    await _follow(ctx, await ctx.tables.sit(ctx.caller, await ctx.deal_for(action)))
    ctx.toast = _("You are in.")


@handles(Leave, Command("leave", N_("Leave the table"), 130))
async def leave(ctx: Context, action: Leave) -> None:
    table = await ctx.tables.leave(ctx.caller, await ctx.deal_for(action, _any))
    if ctx.request.tap or table.finished or ctx.place.private:  # otherwise the table shows it
        await ctx.say(_("You left the table."))


@handles(AddComputer)
async def add_computer(ctx: Context, action: AddComputer) -> None:
    await ctx.tables.add_computer(ctx.caller, action.deal, action.level)


@handles(RemoveComputer)
async def remove_computer(ctx: Context, action: RemoveComputer) -> None:
    await ctx.tables.remove_computer(ctx.caller, action.deal)


@handles(RemovePlayer)
async def remove_player(ctx: Context, action: RemovePlayer) -> None:
    await ctx.tables.remove(ctx.caller, action.deal, action.user)


@handles(AllowHints)
async def allow_hints(ctx: Context, action: AllowHints) -> None:
    await ctx.tables.allow_hints(ctx.caller, action.deal, bool(action.allowed))


@handles(DealCards, Command("deal", N_("Deal the cards"), 30))
async def deal(ctx: Context, action: DealCards) -> None:
    dealable = await ctx.deal_for(action, lambda t: not (ctx.place.private and t.playing))
    table = await ctx.tables.find(ctx.caller, dealable)
    if table.finished and not action.deal:
        await rematch(ctx, Rematch(table.deal_id))
        return
    await ctx.tables.deal(ctx.caller, table.deal_id)
    if table.group:
        ctx.toast = _("Dealt. Tap My hand to see your cards.")


@handles(Rematch)
async def rematch(ctx: Context, action: Rematch) -> None:
    table = await ctx.tables.get(table_id(action.deal))
    if table.live and table.deal_id != action.deal:
        raise Refusal(N_("The next game has already begun."))
    chat = await ctx.stored.chats.get(table.group or table.opener)
    table = await ctx.tables.deal_again(ctx.caller, action.deal, chat.options)
    if not table.group:
        await ctx.change_hand(table, lambda hand: hand if hand.chat else hand.moved_to(ctx.user))


@handles(Stop, Command("stop", N_("End the game"), 140), public=True)
async def stop(ctx: Context, action: Stop) -> None:
    caller = ctx.anyone
    table = await ctx.tables.find(caller, await ctx.deal_for(action))
    if table.group and not caller.admin and caller.user != table.opener:
        caller = replace(caller, admin=await ctx.messenger.is_admin(table.group, caller.user))
    table = await ctx.tables.stop(caller, table.deal_id)
    await ctx.say(votes_needed(table) if table.live else _("This game was ended."))


@handles(ShowTable, Command("table", N_("Bring the table down here"), 60, "in groups"), cost=10)
async def show_table(ctx: Context, action: ShowTable) -> None:
    if ctx.place.private:
        await play.show_hand(ctx, ShowHand())
    else:
        await ctx.deal_for(ShowTable(), _any)
        await ctx.change_room(Room.table_brought_down)


async def _follow(ctx: Context, table: Table) -> None:
    """Someone who keeps their hands in the private chat is sent this one unasked."""
    if ctx.person.always_private or not table.group:
        await ctx.send_hand(table)


def _any(table: Table) -> bool:
    return True
