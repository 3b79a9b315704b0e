"""Opening a table's menu, leaving the table, and ending its game."""

from dataclasses import dataclass

from tg_bot.chat.actions.base import AtTable
from tg_bot.chat.actions.play import ShowHand
from tg_bot.chat.actions.tables import (
    AllowHints,
    CloseMenu,
    Leave,
    PlayOn,
    RemovePlayer,
    ShowFingerprint,
    ShowTable,
    Stop,
    TableMenu,
)
from tg_bot.chat.features.table_menu import screens
from tg_bot.chat.flows import Asker, HandOpener, Here, OwnHand, Replies, Rights, TapAnswer
from tg_bot.chat.flows.here import any_table
from tg_bot.chat.flows.settings import ChatSettings
from tg_bot.chat.routes import handles
from tg_bot.errors import Refusal
from tg_bot.tables import Tables
from tg_bot.tables.seating import ends_alone
from tg_bot.tables.table import GAME_OVER, Table, table_id
from tg_bot.wording.lines import votes_needed
from tg_bot.wording.table_menu import left
from tutor.wording.language import N_, _


@dataclass(frozen=True)
class Menu:
    asker: Asker
    here: Here
    tables: Tables
    rights: Rights
    own_hand: OwnHand
    replies: Replies

    async def show(self, action: TableMenu) -> None:
        if action.deal:
            table = await self.table_for(action)
            if self.asker.request.in_menu:  # then it is on a hand, which may be a stray copy
                await self.own_hand.follow_tap(table)
        else:
            table = Table("") if self.asker.about.private else await self.here.table()
        await self.draw(table, aside=True)

    async def draw(self, table: Table, *, aside: bool = False) -> None:
        if table.stopped:
            screen = screens.general_menu(private=self.asker.about.private)
        else:
            user, private = self.asker.user, self.asker.place.private
            # Asking Telegram takes time, so it is done only where an admin gets more buttons.
            matters = not table.seats_user(user) or (table.in_lobby and user != table.opener)
            admin = matters and await self.rights.is_admin(table.venue.group)
            screen = screens.table_menu(table, user, admin=admin, private=private)
        await self.replies.show_privately(screen, aside=aside, harmless=True)

    async def table_for(self, action: AtTable) -> Table:
        """A menu whose deal is over is removed when it is tapped."""
        asker, deal = self.asker, await self.here.deal_for(action, any_table)
        try:
            table = await self.tables.find(asker.caller_or_anonymous, deal)
            if asker.about.chat != table.venue.group and asker.user not in table.users:
                raise Refusal(N_("You are not in this game."))
        except Refusal:
            await self.replies.close_menu()
            raise
        return table

    async def done(self, table: Table, text: str, *, shown: bool = True) -> None:
        """Close the menu. `shown`: the table's own messages say what happened."""
        hand = await self.own_hand.get(table)
        if not self.own_hand.was_tapped(hand):
            await self.replies.close_menu()
        if self.asker.place.private:
            shown = table.is_dealt and hand.shown.photo  # the hand is about to be sent again
        if self.asker.request.tap or not shown:
            await self.replies.say(text)


@handles(TableMenu)
async def table_menu(action: TableMenu, menu: Menu) -> None:
    await menu.show(action)


@handles(AllowHints)
async def allow_hints(
    action: AllowHints, asker: Asker, menu: Menu, tables: Tables, settings: ChatSettings
) -> None:
    await settings.check_may_change()
    table = await tables.allow_hints(asker.caller, action.deal, bool(action.allowed))
    # A lobby that an earlier release drew has this button too, and must stay a lobby.
    if asker.request.in_menu and not menu.own_hand.was_tapped(await menu.own_hand.get(table)):
        await menu.draw(table)


@handles(CloseMenu)
async def close_menu(replies: Replies) -> None:
    await replies.close_menu()


@handles(ShowFingerprint)
async def show_fingerprint(action: ShowFingerprint, menu: Menu, replies: Replies) -> None:
    table = await menu.table_for(action)
    if table.is_dealt:
        await replies.show_privately(screens.fingerprint(table))


@handles(Leave)
async def leave(action: Leave, asker: Asker, menu: Menu, tables: Tables, replies: Replies) -> None:
    """A tap in mid-deal could be a slip, so it needs confirming. A typed command does not."""
    caller, table = asker.caller, await menu.table_for(action)
    table.check_may_end()
    typed = not action.deal and asker.request.kind == "command" and not asker.request.linked
    confirmed = action.sure and asker.request.tap
    if table.playing and table.seats_user(asker.user) and not (typed or confirmed):
        await replies.show_privately(screens.confirm_leaving(table, asker.user))
        return
    if asker.request.linked:
        await menu.show(TableMenu(table.deal_id))
        return
    text = left(table, asker.user)
    table = await tables.leave(caller, table.deal_id)
    await menu.done(table, text, shown=not table.finished)


@handles(Stop)
async def stop(
    action: Stop, asker: Asker, menu: Menu, rights: Rights, tables: Tables, replies: Replies
) -> None:
    table = await menu.table_for(action)
    if not table.live:
        raise Refusal(GAME_OVER)
    caller = await rights.caller_in(table.venue.group)
    alone = ends_alone(table, caller.user, admin=caller.admin)
    if (table.is_dealt or asker.request.linked) and not (action.sure and asker.request.tap):
        asker.action = Stop(table.deal_id)
        await replies.show_privately(screens.confirm_ending(table, asker.user, alone=alone))
        return
    table = await tables.stop(caller, table.deal_id)
    await menu.done(table, votes_needed(table) if table.live else _("This game was ended."))


@handles(PlayOn)
async def play_on(action: PlayOn, asker: Asker, tables: Tables, answer: TapAnswer) -> None:
    await tables.play_on(asker.caller, action.deal)
    answer.toast = _("The game goes on.")


@handles(RemovePlayer)
async def remove_player(action: RemovePlayer, menu: Menu, rights: Rights, tables: Tables) -> None:
    table = await menu.table_for(action)
    caller = await rights.caller_in(table.venue.group)
    seat = next((seat for seat in table.people if seat.user == action.user), None)
    if seat and not action.sure and table.lets_remove(caller.user, admin=caller.admin):
        await menu.replies.show_privately(screens.confirm_removing(table, caller.user, seat))
        return
    table = await tables.remove(caller, table.deal_id, action.user)
    await menu.done(table, _("Done."))


@handles(ShowTable, cost=8)
async def show_table(
    action: ShowTable, asker: Asker, here: Here, opener: HandOpener, answer: TapAnswer
) -> None:
    if asker.about.private:
        await opener.open(ShowHand())
        return
    table, standing = table_id(await here.deal_for(action, any_table)), (await here.room()).tables
    if table not in standing:
        raise Refusal(GAME_OVER)
    index, thread = standing.index(table), asker.request.thread
    await here.change_room(
        lambda room: room.brought_down(index).with_slot(index, thread=thread), asker.about
    )
    answer.toast = _("Done.")
