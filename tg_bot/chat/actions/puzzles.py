"""Asking for a puzzle, and answering it."""

from dataclasses import dataclass

from tg_bot.chat.actions.base import Action


@dataclass(frozen=True)
class NextPuzzle(Action, verb="puzzle", linkable=True):
    theme: str = ""


@dataclass(frozen=True)
class OpenPuzzle(Action, verb="zopen", linkable=True):
    puzzle: str = ""


@dataclass(frozen=True)
class PuzzleTry(Action, verb="z"):
    puzzle: str = ""
    choice: int = -1


@dataclass(frozen=True)
class PuzzleAnswer(Action, verb="zshow", linkable=True):
    puzzle: str = ""
