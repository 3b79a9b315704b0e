"""What the home screen offers."""

from dataclasses import dataclass

from tg_bot.chat.actions.base import Action


class Home(Action, verb="home"):
    """The first screen, in a new message: for a button on one that should stay."""


@dataclass(frozen=True)
class Challenge(Action, verb="beat"):
    level: str = ""


@dataclass(frozen=True)
class Remind(Action, verb="daily"):
    wanted: int = 0
    from_home: int = 0
