"""The Open table button, which Telegram allows in a different form in each kind of chat."""

from dataclasses import replace

from tg_bot.chat.features.open_table.actions import OpenTable
from tg_bot.chat.screen import Button, Screen
from tg_bot.chat.services import Services
from tg_bot.tables.table import Table
from tutor.wording.language import _


def with_open_table(screen: Screen, services: Services, table: Table, *, private: bool) -> Screen:
    """Unchanged unless the host has set the app's address."""
    if not (address := services.settings.chinese_ten_app_url):
        return screen
    label, bot = _("🃏 Open table"), services.messenger.bot
    if private:
        button = Button(label, app=f"{address}?table={table.id}")
    elif bot.bot.has_main_web_app:
        button = Button(label, url=f"https://t.me/{bot.username}?startapp={table.id}")
    else:
        button = OpenTable(table.deal_id).button(label)
    return replace(screen, keyboard=(*screen.keyboard, (button,)))
