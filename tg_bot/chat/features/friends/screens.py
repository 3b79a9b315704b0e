"""The list of a person's tables."""

from tg_bot.chat.actions.play import ShowHand
from tg_bot.chat.actions.tables import Invite, MyTables, New
from tg_bot.chat.screen import Screen, bold
from tg_bot.chat.screens.prompts import table_buttons
from tg_bot.tables import Table
from tg_bot.wording.lines import table_name
from tutor.wording.language import _


def my_tables(tables: list[Table], user: int) -> Screen:
    if not tables:
        return Screen.of(
            [_("You are at no table right now.")],
            [Invite().button(_("Play a friend")), New().button(_("Play the computer"))],
        )
    tables = sorted(tables, key=lambda table: not table.waits_for(user))
    return Screen.of(
        [bold(_("My tables")), "", *(_status(table, user) for table in tables)],
        *table_buttons(ShowHand(), tables, user),
        [MyTables().button(_("↻ Refresh"))],
    )


def _status(table: Table, user: int) -> str:
    name = table_name(table, user)
    if table.was_left_by(user):
        return _("▫️ {table}: you have left, and can come back").format(table=name)
    if table.waits_for(user):
        return bold(_("▶ {table}: you are to play").format(table=name))
    if table.playing:
        waiting = _("▫️ {table}: {name} is to play")
        return waiting.format(table=name, name=table.name_of(table.to_play))
    if table.finished:
        return _("▫️ {table}: the deal is over").format(table=name)
    return _("▫️ {table}: waiting for the deal").format(table=name)
