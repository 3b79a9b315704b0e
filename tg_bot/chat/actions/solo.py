"""Setting up a game against computers."""

from dataclasses import dataclass

from tg_bot.chat.actions.base import Action


@dataclass(frozen=True)
class Opponents(Action, verb="foes"):
    """Shows the choice of computer opponents, after setting whichever field is given."""

    count: int = 0
    level: str = ""
    coach: int = -1


class CoachedGame(Action, verb="coached"): ...
