"""The path from a first game to beating the Expert."""

from dataclasses import dataclass
from typing import Literal

from tg_bot.results.learner import Learner
from tutor.teaching.lessons import LESSONS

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

    @property
    def passed(self) -> bool:
        return self.done >= self.total


def stages(learner: Learner) -> list[Stage]:
    """Beating a computer counts for the easier ones too."""
    guided = learner.tutorial.over or any(deal.id.startswith("t") for deal in learner.deals)
    return [
        Stage("tutorial", guided or learner.deal_count >= SEASONED),
        Stage("lessons", sum(lesson in learner.lessons for lesson in LESSONS), len(LESSONS)),
        Stage("puzzles", min(learner.solved, PUZZLES), PUZZLES),
        *(
            Stage("computer", any(each in learner.beaten for each in LEVELS[index:]), level=level)
            for index, level in enumerate(LEVELS)
        ),
    ]


def next_stage(learner: Learner) -> Stage | None:
    return next((stage for stage in stages(learner) if not stage.passed), None)
