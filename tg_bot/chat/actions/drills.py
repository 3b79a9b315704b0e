"""Asking for a drill, and answering it."""

from dataclasses import dataclass

from tg_bot.chat.actions.base import Action


class NextDrill(Action, verb="drills", linkable=True): ...


@dataclass(frozen=True)
class TryDrill(Action, verb="drill"):
    drill: str = ""
    choice: int = -1
    give_up: int = 0
