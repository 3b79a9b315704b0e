"""The question put to someone who starts a game against computers in the middle of one."""

from tg_bot.chat.actions.lobby import New, Rematch
from tg_bot.chat.actions.play import ShowHand
from tg_bot.chat.screen import Screen
from tg_bot.tables.table import Table
from tutor.wording.language import _


def game_is_on(table: Table) -> Screen:
    go_on = Rematch(table.deal_id) if table.between_deals else ShowHand(table.deal_id)
    return Screen.of(
        [_("You are in the middle of a game.")],
        [
            go_on.button(_("Go on"), "primary"),
            New(1, table.deal_id, from_menu=1).button(_("Start over")),
        ],
    )
