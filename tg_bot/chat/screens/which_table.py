"""Choosing one of a person's tables."""

from dataclasses import replace

from tg_bot.chat.actions.base import AtTable
from tg_bot.chat.actions.commands import description_of
from tg_bot.chat.screen import Button, Screen, bold
from tg_bot.chat.screens.buttons import close_button
from tg_bot.tables.table import Table
from tg_bot.wording.lines import table_name
from tutor.wording.language import _


def which_table(action: AtTable, tables: list[Table], user: int) -> Screen:
    question = [bold(description_of(action)), _("At which table?")]
    return Screen.of(question, *table_buttons(action, tables, user), [close_button()])


def table_buttons(action: AtTable, tables: list[Table], user: int) -> list[list[Button]]:
    return [[replace(action, deal=t.deal_id).button(table_name(t, user))] for t in tables]
