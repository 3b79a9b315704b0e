"""Asking for a greeting, help, the rules or the record."""

from dataclasses import dataclass
from typing import Any

from engine import HouseRules
from tg_bot.chat.actions.base import Action


class Start(Action, verb="start", linkable=True): ...


class Help(Action, verb="help", linkable=True): ...


class ShowRecord(Action, verb="record", linkable=True): ...


@dataclass(frozen=True)
class RulesPage(Action, verb="page", linkable=True):
    """A page of the rules. With no `players`, those of the table here."""

    players: int = 0
    page: int = 0
    house: str = ""


@dataclass(frozen=True)
class RulesAside(Action, verb="rules", linkable=True):
    """The rules for the one who tapped, without troubling the group."""

    players: int = 2
    house: str = ""


def write_house(house: HouseRules) -> str:
    """House rules as a field: a digit for each."""
    choices = HouseRules.choices().items()
    return "".join(str(values.index(getattr(house, name))) for name, values in choices)


def read_house(digits: str) -> HouseRules:
    """Raises `GameError` for rules that do not go together, which no button of ours names."""
    chosen: dict[str, Any] = {}
    for (name, values), digit in zip(HouseRules.choices().items(), digits, strict=False):
        chosen[name] = {str(index): value for index, value in enumerate(values)}.get(
            digit, values[0]
        )
    return HouseRules(**chosen)


class UnknownCommand(Action): ...


class OutdatedButton(Action):
    """Stands for any button whose data this version cannot read."""
