"""A table's menu, and the questions that it asks. Each is for one person."""

from tg_bot.chat.actions.menus import Forget, ShowSettings
from tg_bot.chat.actions.play import SwitchRoute
from tg_bot.chat.actions.results import Games, Stats
from tg_bot.chat.actions.tables import (
    AddComputer,
    AllowHints,
    CloseMenu,
    Leave,
    MyTables,
    RemoveComputer,
    RemovePlayer,
    ShowFingerprint,
    ShowTable,
    Stop,
)
from tg_bot.chat.screen import Button, Screen, bold, code, in_rows, ticked
from tg_bot.chat.screens.buttons import (
    another_table,
    close_button,
    removal_buttons,
    return_button,
    rules_button,
)
from tg_bot.people.sitter import LEVELS
from tg_bot.tables import Table
from tg_bot.tables.parts import Seat
from tg_bot.wording.lines import match_so_far, table_name
from tg_bot.wording.table_menu import FINGERPRINT, end_question, leave_question, remove_question
from tutor.wording.language import _


def table_menu(table: Table, user: int, *, admin: bool, private: bool) -> Screen:
    """`private`: the menu is shown in the private chat."""
    deal, seated = table.deal_id, table.seats_user(user)
    match = match_so_far(table) if table.is_dealt else []
    own = [
        *([Leave(deal).button(_("Leave"))] if seated or table.queues_user(user) else []),
        *([return_button(table)] if table.was_left_by(user) and table.live else []),
        *([Stop(deal).button(_("End the game"))] if table.live and (seated or admin) else []),
    ]
    return Screen.of(
        [bold(table_name(table, user)), *match, _("What would you like to do?")],
        *(_set_up_rows(table) if table.in_lobby and table.is_set_up_by(user) else []),
        *in_rows(removal_buttons(table, user) if table.lets_remove(user, admin=admin) else [], 2),
        [] if table.venue.contest else own,
        [another_table()] if table.turns_away and not (seated or private) else [],
        _route_row(table) if private and seated and table.venue.group else [],
        [
            rules_button(table),
            *([ShowFingerprint(deal).button(_("🔒 Fair deal"))] if table.current.salt else []),
        ],
        *_general_rows(deal if table.venue.number else "", private=not table.venue.group),
    )


def _set_up_rows(table: Table) -> list[list[Button]]:
    """No button comes or goes, so that a double tap cannot land on its opposite."""
    deal, hints = table.deal_id, table.options.hints
    return [
        [AddComputer(deal, level).button(f"+🤖 {_(name)}") for level, name in LEVELS.items()],
        [RemoveComputer(deal).button("−🤖")],
        [
            AllowHints(deal, 1).button(ticked(_("Hints: on"), hints)),
            AllowHints(deal, 0).button(ticked(_("Hints: off"), not hints)),
        ],
    ]


def _route_row(table: Table) -> list[Button]:
    """Where hands are shown from now on."""
    return [
        SwitchRoute(table.deal_id, 0).button(_("In group")),
        SwitchRoute(table.deal_id, 1).button(_("📩 Private")),
    ]


def general_menu(*, private: bool) -> Screen:
    erase = [Forget().button(_("Erase my data"))] if private else []
    return Screen.of([_("What would you like to do?")], erase, *_general_rows(private=private))


def _general_rows(deal: str = "", *, private: bool) -> list[list[Button]]:
    where = (
        MyTables().button(_("My tables"))
        if private
        else ShowTable(deal).button(_("Show the table"))
    )
    return [
        [where, Games().button(_("Past deals"))],
        [
            close_button(),  # not on the right, where a double tap on ⋯ would land
            Stats().button(_("My record") if private else _("Standings")),
            ShowSettings().button(_("Settings")),
        ],
    ]


def confirm_leaving(table: Table, user: int) -> Screen:
    question = leave_question(table)
    return _question(table, user, question, Leave(table.deal_id, 1).button(_("Leave"), "danger"))


def confirm_ending(table: Table, user: int, *, alone: bool) -> Screen:
    question = end_question(table, user, alone=alone)
    return _question(
        table, user, question, Stop(table.deal_id, 1).button(_("End the game"), "danger")
    )


def confirm_removing(table: Table, user: int, seat: Seat) -> Screen:
    label = _("Remove {name}").format(name=seat.name)
    yes = RemovePlayer(table.deal_id, seat.user, sure=1).button(label, "danger")
    return _question(table, user, remove_question(seat.name), yes)


def _question(table: Table, user: int, question: str, yes: Button) -> Screen:
    return Screen.of(
        [bold(table_name(table, user)), question], [CloseMenu().button(_("Cancel")), yes]
    )


def fingerprint(table: Table) -> Screen:
    return Screen.of(
        [bold(_("🔒 Fair deal")), code(table.fingerprint), _(FINGERPRINT)], [close_button()]
    )
