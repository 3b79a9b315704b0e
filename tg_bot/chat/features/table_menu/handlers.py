"""Opening a table's menu, leaving the table, and ending its game."""

from dataclasses import replace
from functools import partial

from tg_bot.chat.actions import AtTable
from tg_bot.chat.context import Context, any_table
from tg_bot.chat.features.play import handlers as play
from tg_bot.chat.features.play.actions import ShowHand
from tg_bot.chat.features.play.lines import votes_needed
from tg_bot.chat.features.table_menu import screens
from tg_bot.chat.features.table_menu.actions import (
    CloseMenu,
    Leave,
    PlayOn,
    RemovePlayer,
    ShowFingerprint,
    ShowTable,
    Stop,
    TableMenu,
)
from tg_bot.chat.routes import Command, handles
from tg_bot.chat.state.hand import HandKey
from tg_bot.errors import Refusal
from tg_bot.tables.seating import ends_alone
from tg_bot.tables.table import GAME_OVER, Table
from tutor.wording.language import N_, _


@handles(TableMenu)
async def table_menu(ctx: Context, action: TableMenu) -> None:
    if action.deal:
        table = await _menus_table(ctx, action)
        if ctx.in_menu:  # then it is on a hand, which may be a stray copy
            await ctx.change_hand(table, partial(play.at_tapped, ctx, table))
    else:
        table = Table("") if ctx.about.private else await ctx.table_here()
    if table.stopped:
        screen = screens.general_menu(private=ctx.about.private)
    else:
        admin = (await ctx.with_rights(table.group)).admin
        screen = screens.table_menu(table, ctx.user, admin=admin)
    await ctx.reply_privately(screen, aside=True)


@handles(CloseMenu)
async def close_menu(ctx: Context, action: CloseMenu) -> None:
    await ctx.close_menu()


@handles(ShowFingerprint)
async def show_fingerprint(ctx: Context, action: ShowFingerprint) -> None:
    table = await _menus_table(ctx, action)
    if table.deck:
        await ctx.reply_privately(screens.fingerprint(table))


@handles(Leave, Command("leave", N_("Leave the table"), 130))
async def leave(ctx: Context, action: Leave) -> None:
    """Typed, it is meant. A tap in mid-deal could be a slip, so that is asked about."""
    caller, table = ctx.caller, await _menus_table(ctx, action)
    meant = not action.deal and ctx.request.kind == "command" and not ctx.request.linked
    if table.playing and table.seats_user(ctx.user) and not meant and not _sure(ctx, action.sure):
        await ctx.reply_privately(screens.confirm_leaving(table, ctx.user))
        return
    if ctx.request.linked:
        await table_menu(ctx, TableMenu(table.deal_id))
        return
    table = await ctx.tables.leave(caller, table.deal_id)
    await _done(ctx, table, _("You left the table."), shown=not table.finished)


@handles(Stop, Command("stop", N_("End the game"), 140, ephemeral=True))
async def stop(ctx: Context, action: Stop) -> None:
    table = await _menus_table(ctx, action)
    if not table.live:
        raise Refusal(GAME_OVER)
    caller = await ctx.with_rights(table.group)
    alone = ends_alone(table, caller.user, admin=caller.admin)
    if (table.deck or ctx.request.linked) and not _sure(ctx, action.sure):
        ctx.action = Stop(table.deal_id)
        await ctx.reply_privately(screens.confirm_ending(table, ctx.user, alone=alone))
        return
    table = await ctx.tables.stop(caller, table.deal_id)
    await _done(ctx, table, votes_needed(table) if table.live else _("This game was ended."))


@handles(PlayOn)
async def play_on(ctx: Context, action: PlayOn) -> None:
    await ctx.tables.play_on(ctx.caller, action.deal)
    ctx.toast = _("The game goes on.")


@handles(RemovePlayer)
async def remove_player(ctx: Context, action: RemovePlayer) -> None:
    table = await _menus_table(ctx, action)
    table = await ctx.tables.remove(await ctx.with_rights(table.group), table.deal_id, action.user)
    await _done(ctx, table, _("Done."))


@handles(ShowTable, Command("table", N_("Bring the table down here"), 60, "in groups"), cost=8)
async def show_table(ctx: Context, action: ShowTable) -> None:
    if ctx.about.private:
        await play.show_hand(ctx, ShowHand())
        return
    await ctx.deal_for(ShowTable(), any_table)
    thread = ctx.request.thread
    await ctx.change_room(lambda r: replace(r.table_brought_down(), thread=thread), ctx.about)
    ctx.toast = _("Done.")


async def _menus_table(ctx: Context, action: AtTable) -> Table:
    """A menu that has outlived its deal goes when it is tapped."""
    deal = await ctx.deal_for(action, any_table)
    try:
        table = await ctx.tables.find(ctx.anyone, deal)
        if ctx.about.chat != table.group and ctx.user not in table.users:
            raise Refusal(N_("You are not in this game."))
    except Refusal:
        await ctx.close_menu()
        raise
    return table


def _sure(ctx: Context, sure: int) -> bool:
    return bool(sure and ctx.request.tap)


async def _done(ctx: Context, table: Table, text: str, *, shown: bool = True) -> None:
    """Close the menu that asked. `shown`: the table's own messages say what happened."""
    hand = await ctx.stored.hands.get(HandKey(table.id, ctx.user))
    if hand.address != (ctx.place.chat, ctx.request.ephemeral or ctx.request.message):
        await ctx.close_menu()
    if ctx.place.private:
        shown = bool(table.deck and hand.shown.photo)  # the hand is about to be sent again
    if ctx.request.tap or not shown:
        await ctx.say(text)
