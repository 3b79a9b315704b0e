"""Buttons that the public table, hands and menus have in common."""

from tg_bot.chat.actions.friends import Invite
from tg_bot.chat.actions.lobby import Join, New
from tg_bot.chat.actions.play import SwitchRoute
from tg_bot.chat.actions.table_menu import CloseMenu, PlayOn, RemovePlayer, Stop
from tg_bot.chat.actions.welcome import RulesAside, write_house
from tg_bot.chat.screen import Button
from tg_bot.tables.table import Table
from tutor.wording.language import _


def private_button(table: Table) -> Button:
    """For a phone that shows no ephemeral messages."""
    return SwitchRoute(table.deal_id).button(_("📩 Private"))


def rules_button(table: Table) -> Button:
    players = max(2, len(table.seats))
    return RulesAside(players, write_house(table.options.house)).button(_("Rules"))


def return_button(table: Table) -> Button:
    return Join(table.deal_id).button(_("Take my seat back"), "primary")


def another_game(table: Table) -> list[Button]:
    if table.venue.kind == "invited":
        return [Invite().button(_("Play a friend"), "primary")]
    return [New().button(_("New game"), "primary")]


def vote_row(table: Table, reader: int = 0) -> list[Button]:
    """A `reader` who has voted can only take it back."""
    if not (table.stop_votes and table.live):
        return []
    deal = table.deal_id
    agree = (
        [] if reader in table.stop_votes else [Stop(deal, 1).button(_("End the game"), "danger")]
    )
    return [PlayOn(deal).button(_("Play on")), *agree]


def close_button() -> Button:
    return CloseMenu().button(_("Close"))


def removal_buttons(table: Table, user: int) -> list[Button]:
    return [
        RemovePlayer(table.deal_id, seat.user).button(_("Remove {name}").format(name=seat.name))
        for seat in table.people
        if table.in_lobby and seat.user != user
    ]


def add_to_group(username: str) -> Button:
    return Button(_("Add me to a group"), url=f"https://t.me/{username}?startgroup=added")
