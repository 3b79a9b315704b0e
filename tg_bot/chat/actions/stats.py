"""Asking for standings and records."""

from tg_bot.chat.actions.base import Action


class Stats(Action, verb="stats", linkable=True): ...


class OwnStats(Action, verb="mine", linkable=True): ...
