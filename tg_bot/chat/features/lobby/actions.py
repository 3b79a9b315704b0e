"""What can be asked of a table outside its turns."""

from dataclasses import dataclass

from tg_bot.chat.actions import Action, AtTable


@dataclass(frozen=True)
class New(Action, verb="new"):
    """`over_again` gives up a game against computers that is under way."""

    over_again: int = 0


class Join(AtTable, verb="join"): ...


class Leave(AtTable, verb="leave"): ...


class DealCards(AtTable, verb="deal"): ...


class Rematch(AtTable, verb="again"): ...


class Stop(AtTable, verb="stop"): ...


class ShowTable(AtTable, verb="table"): ...


@dataclass(frozen=True)
class AddComputer(AtTable, verb="bot"):
    level: str = ""


class RemoveComputer(AtTable, verb="unbot"): ...


@dataclass(frozen=True)
class RemovePlayer(AtTable, verb="remove"):
    user: int = 0


@dataclass(frozen=True)
class AllowHints(AtTable, verb="hints"):
    allowed: int = 1
