"""Asking how the bot is doing."""

from tg_bot.chat.actions.base import Action


class Status(Action, verb="status", linkable=True): ...
