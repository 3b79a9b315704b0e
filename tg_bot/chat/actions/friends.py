"""Inviting friends, and listing one's tables."""

from dataclasses import dataclass

from tg_bot.chat.actions.base import Action, AtTable


class Invite(Action, verb="invite", linkable=True): ...


@dataclass(frozen=True)
class Accept(AtTable, verb="sit", linkable=True):
    invitation: str = ""


class MyTables(Action, verb="tables", linkable=True): ...
