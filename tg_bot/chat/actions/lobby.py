"""What can be asked of a table outside its turns."""

from dataclasses import dataclass

from tg_bot.chat.actions.base import Action, AtTable


@dataclass(frozen=True)
class New(Action, verb="new"):
    """`over_again` gives up `deal`, a game against computers that is under way."""

    over_again: int = 0
    deal: str = ""
    from_menu: int = 0  # which has then served its purpose


class Join(AtTable, verb="join"): ...


class DealCards(AtTable, verb="deal"): ...


class Rematch(AtTable, verb="again"): ...


class QueueUp(AtTable, verb="next"): ...


@dataclass(frozen=True)
class UseRules(AtTable, verb="use"):
    preset: str = ""


@dataclass(frozen=True)
class AddComputer(AtTable, verb="bot"):
    level: str = ""


class RemoveComputer(AtTable, verb="unbot"): ...


@dataclass(frozen=True)
class AllowHints(AtTable, verb="hints"):
    allowed: int = 1
