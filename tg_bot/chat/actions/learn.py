"""Taps in the guided game and the lessons."""

from dataclasses import dataclass

from tg_bot.chat.actions.base import Action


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
