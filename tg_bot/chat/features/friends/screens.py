"""The list of a person's tables."""

from tg_bot.chat.actions.play import ShowHand
from tg_bot.chat.actions.tables import Invite, MyTables, New
from tg_bot.chat.screen import Screen, bold
from tg_bot.chat.screens.prompts import table_buttons
from tg_bot.tables import Table
from tg_bot.wording.lines import status
from tutor.wording.language import _


def my_tables(tables: list[Table], user: int) -> Screen:
    if not tables:
        return Screen.of(
            [_("You are at no table right now.")],
            [Invite().button(_("Play a friend")), New().button(_("Play the computer"))],
        )
    lines = [bold(status(t, user)) if t.needs(user) else status(t, user) for t in tables]
    return Screen.of(
        [bold(_("My tables")), "", *lines],
        *table_buttons(ShowHand(), tables, user),
        [MyTables().button(_("↻ Refresh"))],
    )
