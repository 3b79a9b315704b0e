"""Changing settings and languages."""

from dataclasses import dataclass

from tg_bot.chat.actions.base import Action


@dataclass(frozen=True)
class ShowSettings(Action, verb="set", linkable=True):
    """The menu, the choices for the setting `name`, or the making of one of them. A link
    makes no choice."""

    name: str = ""
    choice: int = -1


class OpenSettings(Action, verb="options", linkable=True): ...


@dataclass(frozen=True)
class Language(Action, verb="lang", linkable=True):
    code: str = ""
