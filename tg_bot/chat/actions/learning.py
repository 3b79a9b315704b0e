"""The guided game, lessons, puzzles, reviews and drills."""

from tg_bot.chat.actions.base import Action


class OpenTutorial(Action, verb="tutorial", linkable=True): ...


class TutorialAgain(Action, verb="tagain"): ...


class TutorialHint(Action, verb="thint"): ...


class TutorialTap(Action, verb="t"):
    """A card by its position among the choices or, with none, Next."""

    position: int = 0
    choice: int = -1


class Lessons(Action, verb="lessons", linkable=True): ...


class LessonTask(Action, verb="lesson"):
    """Shows a task, and the reply to `choice` if there is one."""

    lesson: str = ""
    task: int = 0
    choice: int = -1


class NextPuzzle(Action, verb="puzzle", linkable=True):
    theme: str = ""


class OpenPuzzle(Action, verb="zopen", linkable=True):
    puzzle: str = ""


class PuzzleTry(Action, verb="z"):
    puzzle: str = ""
    choice: int = -1


class PuzzleAnswer(Action, verb="zshow", linkable=True):
    puzzle: str = ""


class Review(Action, verb="review", linkable=True):
    """Of the asker's own play in `deal` or, with none, in their latest."""

    deal: str = ""


class ReviewTutorial(Action, verb="treview"):
    """Of the asker's guided game that had this `Tutorial.checksum`."""

    checksum: str = ""


class TryAgain(Action, verb="retry"):
    """Shows one of a review's costliest moves, and the grade of `choice` if there is one."""

    deal: str = ""
    index: int = 0
    choice: int = -1
    give_up: int = 0


class NextDrill(Action, verb="drills", linkable=True): ...


class TryDrill(Action, verb="drill"):
    drill: str = ""
    choice: int = -1
    give_up: int = 0


class PlayOnFrom(Action, verb="from"):
    """Finish one's own past deal from `turn`, against computers."""

    deal: str = ""
    turn: int = 0


Attempt = TutorialTap | LessonTask | PuzzleTry | TryAgain | TryDrill  # each has a `choice`
