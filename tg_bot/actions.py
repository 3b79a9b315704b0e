"""What a button, a command or a deep link asks for.

An action is written as its verb and fields joined by `_`, which suits both callback data and a
`?start=` link. Old messages keep their buttons, so a verb's fields are only ever added to.
"""

import re
from dataclasses import dataclass, fields
from typing import Any, ClassVar, Self

from engine import HouseRules
from tg_bot.chat.screen import Button, Style
from tg_bot.state.place import Place

_VERBS: dict[str, type["Action"]] = {}


@dataclass(frozen=True)
class Action:
    verb: ClassVar[str]
    # Anyone can be sent a link, so only an action that just shows something may come by one.
    linkable: ClassVar[bool]

    def __init_subclass__(cls, verb: str = "", linkable: bool = False) -> None:
        cls.verb, cls.linkable = verb, linkable
        if verb:
            _VERBS[verb] = cls

    def __str__(self) -> str:
        return "_".join([self.verb, *(str(getattr(self, each.name)) for each in fields(self))])

    def button(self, label: str, style: Style | None = None) -> Button:
        return Button(label, str(self), style=style)


def parse(text: str) -> Action | None:
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", text):
        return None
    verb, *values = text.split("_")
    try:
        kind = _VERBS[verb]
        types = [int if each.type is int else str for each in fields(kind)]
        return kind(*(types[index](value) for index, value in enumerate(values)))
    except (LookupError, ValueError):
        return None


def write_house(house: HouseRules) -> str:
    """House rules as a field: a digit for each."""
    choices = HouseRules.choices().items()
    return "".join(str(values.index(getattr(house, name))) for name, values in choices)


def read_house(digits: str) -> HouseRules:
    chosen: dict[str, Any] = {}
    for (name, values), digit in zip(HouseRules.choices().items(), digits, strict=False):
        chosen[name] = {str(index): value for index, value in enumerate(values)}.get(
            digit, values[0]
        )
    return HouseRules(**chosen)


@dataclass(frozen=True)
class AtTable(Action):
    """Aimed at one table or, from a command, at whichever is in progress here."""

    chat: int = 0
    topic: int = 0
    table: str = ""

    @classmethod
    def at(cls, place: Place, table: str, **more: int | str) -> Self:
        return cls(place.chat, place.topic, table, **more)


class Join(AtTable, verb="join"): ...


class Leave(AtTable, verb="leave"): ...


class DealCards(AtTable, verb="deal"): ...


class Rematch(AtTable, verb="again"): ...


class Stop(AtTable, verb="stop"): ...


class ShowTable(AtTable, verb="table"): ...


class ShowHand(AtTable, verb="hand", linkable=True): ...


class ShowHint(AtTable, verb="hint", linkable=True): ...


class ShowOptions(AtTable, verb="opts"): ...


class ShowCounter(AtTable, verb="count"): ...


@dataclass(frozen=True)
class SwitchRoute(AtTable, verb="route"):
    always_private: int = 1


@dataclass(frozen=True)
class Play(AtTable, verb="p"):
    """`choice` is a position in the list of legal moves, so the data names no card."""

    step: int = -1
    choice: int = 0
    despite_coach: int = 0


class AskCoachWhy(AtTable, verb="why"): ...


@dataclass(frozen=True)
class AddComputer(AtTable, verb="bot"):
    level: str = ""


class RemoveComputer(AtTable, verb="unbot"): ...


@dataclass(frozen=True)
class AllowHints(AtTable, verb="hints"):
    allowed: int = 1


@dataclass(frozen=True)
class New(Action, verb="new"):
    """`over_again` gives up a game against computers that is under way."""

    over_again: int = 0


@dataclass(frozen=True)
class Opponents(Action, verb="foes"):
    """Shows the choice of computer opponents, after setting whichever field is given."""

    count: int = 0
    level: str = ""
    coach: int = -1


class Start(Action, verb="start", linkable=True): ...


class Help(Action, verb="help", linkable=True): ...


class More(Action, verb="more"): ...


class ShowRecord(Action, verb="record"): ...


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


@dataclass(frozen=True)
class Settings(Action, verb="set"):
    """The menu, the choices for the setting `name`, or the making of one of them."""

    name: str = ""
    choice: int = -1


class OpenSettings(Action, verb="options"): ...


@dataclass(frozen=True)
class Language(Action, verb="lang"):
    code: str = ""


class Stats(Action, verb="stats"): ...


class OwnStats(Action, verb="mine", linkable=True): ...


@dataclass(frozen=True)
class Forget(Action, verb="forget", linkable=True):
    """`sure` counts only when tapped, never from a link."""

    sure: int = 0


class CoachedGame(Action, verb="coached"): ...


class OpenTutorial(Action, verb="tutorial", linkable=True): ...


class TutorialAgain(Action, verb="tagain"): ...


class TutorialHint(Action, verb="thint"): ...


@dataclass(frozen=True)
class TutorialTap(Action, verb="t"):
    """A card by its position among the choices or, with none, Next."""

    position: int = 0
    choice: int = -1


class Lessons(Action, verb="lessons", linkable=True): ...


@dataclass(frozen=True)
class LessonTask(Action, verb="lesson"):
    """Shows a task, and the reply to `choice` if there is one."""

    lesson: str = ""
    task: int = 0
    choice: int = -1


class NextPuzzle(Action, verb="puzzle", linkable=True): ...


@dataclass(frozen=True)
class OpenPuzzle(Action, verb="zopen", linkable=True):
    puzzle: str = ""


@dataclass(frozen=True)
class PuzzleTry(Action, verb="z"):
    puzzle: str = ""
    choice: int = -1


@dataclass(frozen=True)
class PuzzleAnswer(Action, verb="zshow"):
    puzzle: str = ""


@dataclass(frozen=True)
class Review(Action, verb="review", linkable=True):
    """Of the asker's own play in `deal` or, with none, in their latest."""

    deal: str = ""


@dataclass(frozen=True)
class TryAgain(Action, verb="retry"):
    """Shows one of a review's costliest moves, and the grade of `choice` if there is one."""

    deal: str = ""
    index: int = 0
    choice: int = -1
