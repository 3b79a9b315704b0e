"""The path from a first game to beating the Expert."""

from dataclasses import dataclass
from typing import Literal

from tg_bot.results.learner import Learner
from tutor.teaching.lessons import LESSONS, Lesson

LEVELS = ("easy", "normal", "expert")
PUZZLES = 5
# Someone who has played this many deals needs no guided game.
SEASONED = 3


@dataclass(frozen=True)
class Stage:
    kind: Literal["tutorial", "lessons", "puzzles", "computer"]
    done: int
    total: int = 1
    level: str = ""
    helped: bool = False  # it was passed only with hints
    skipped: bool = False  # it counts as passed, but was never done

    @property
    def passed(self) -> bool:
        return self.done >= self.total


def stages(learner: Learner) -> list[Stage]:
    """Beating a computer skips the easier ones."""
    career = learner.career
    seasoned = career.finished >= SEASONED
    return [
        Stage("tutorial", career.guided or seasoned, skipped=seasoned and not career.guided),
        Stage("lessons", sum(lesson in learner.lessons for lesson in LESSONS), len(LESSONS)),
        Stage("puzzles", min(learner.solved, PUZZLES), PUZZLES),
        *(_computer_stage(level, career.beaten) for level in LEVELS),
    ]


def _computer_stage(level: str, beaten: dict[str, bool]) -> Stage:
    """`beaten` has each level that was beaten, and whether that was with no hints."""
    unhelped = [beaten[each] for each in LEVELS[LEVELS.index(level) :] if each in beaten]
    if level not in beaten:
        return Stage("computer", bool(unhelped), level=level, skipped=bool(unhelped))
    return Stage("computer", 1, level=level, helped=not any(unhelped))


def next_stage(learner: Learner) -> Stage | None:
    return next((stage for stage in stages(learner) if not stage.passed), None)


def next_lesson(learner: Learner) -> Lesson | None:
    return next((each for each in LESSONS.values() if each.id not in learner.lessons), None)


def task_after(lesson: Lesson, index: int) -> tuple[str, int] | None:
    """A lesson's id and the index of a task in it. None after the last of all."""
    if index + 1 < len(lesson.tasks):
        return lesson.id, index + 1
    later = list(LESSONS)[list(LESSONS).index(lesson.id) + 1 :]
    return (later[0], 0) if later else None
