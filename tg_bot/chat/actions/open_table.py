"""Asking for the Mini App where a button cannot open it."""

from tg_bot.chat.actions.base import AtTable


class OpenTable(AtTable, verb="app", linkable=True): ...
