"""What the bot keeps about a person."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from tg_bot.state.place import Place

MAX_PLACES = 20


@dataclass(frozen=True)
class Person:
    """`places` is where they sat down lately, newest last. Each room says if they still sit."""

    user: int
    format: Literal[1] = 1
    language: str = ""  # if not the one that they use Telegram in
    always_private: bool = False
    places: tuple[Place, ...] = ()
    opponents: int = 1
    level: str = "normal"
    coach: bool = False

    def sitting_at(self, place: Place) -> Self:
        others = tuple(each for each in self.places if each != place)
        return replace(self, places=(*others, place)[-MAX_PLACES:])
