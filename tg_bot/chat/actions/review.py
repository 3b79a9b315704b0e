"""Asking for a review, and trying its moves again."""

from dataclasses import dataclass

from tg_bot.chat.actions.base import Action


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
    give_up: int = 0
