"""Changing settings and languages."""

from dataclasses import dataclass

from tg_bot.chat.actions import Action


@dataclass(frozen=True)
class ShowSettings(Action, verb="set"):
    """The menu, the choices for the setting `name`, or the making of one of them."""

    name: str = ""
    choice: int = -1


class OpenSettings(Action, verb="options"): ...


@dataclass(frozen=True)
class Language(Action, verb="lang"):
    code: str = ""
