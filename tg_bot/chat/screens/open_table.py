"""The Open table button, which Telegram allows in a different form in each kind of chat."""

from dataclasses import dataclass, replace

from telegram import Bot

from tg_bot.chat.actions.open_table import OpenTable
from tg_bot.chat.screen import Button, Screen
from tg_bot.hosting.settings import Settings
from tg_bot.tables.table import Table
from tutor.wording.language import _


@dataclass(frozen=True)
class AppButton:
    settings: Settings
    bot: Bot

    def added_to(self, screen: Screen, table: Table, *, private: bool) -> Screen:
        """Unchanged unless the host has set the app's address."""
        if not (address := self.settings.chinese_ten_app_url):
            return screen
        label = _("🃏 Open table")
        if private:
            button = Button(label, app=f"{address}?table={table.id}")
        elif self.bot.bot.has_main_web_app:
            button = Button(label, url=f"https://t.me/{self.bot.username}?startapp={table.id}")
        else:
            button = OpenTable(table.deal_id).button(label)
        return replace(screen, keyboard=(*screen.keyboard, (button,)))
