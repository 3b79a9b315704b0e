"""Grades for a move, by the points it loses. `benchmarks/grading.py` counts each grade."""

from dataclasses import dataclass
from enum import IntEnum

from engine import Move, View
from tutor.advice.recommendation import Comparison
from tutor.wording.language import _


class Grade(IntEnum):
    """Best first."""

    BEST = 0
    GOOD = 1
    INACCURACY = 2
    MISTAKE = 3
    BLUNDER = 4


# The least loss, in points, that earns each bad grade.
THRESHOLDS = {Grade.BLUNDER: 7.0, Grade.MISTAKE: 3.0, Grade.INACCURACY: 1.0}
LEAST_LOSS_SHOWN = 1.5


@dataclass(frozen=True)
class Graded:
    """One move, compared with the best move that its player had in `view`."""

    view: View
    comparison: Comparison

    @property
    def turn(self) -> int:
        """The index into the deal's turns, or 0 if the view has no history."""
        return self.view.board.turn if self.view.board else 0

    @property
    def on_flip(self) -> bool:
        """Whether this was the choice of what the flipped card captures."""
        return bool(self.view.board and self.view.board.flipping)

    @property
    def played(self) -> Move:
        return self.comparison.worse

    @property
    def best(self) -> Move:
        return self.comparison.better

    @property
    def loss(self) -> float:
        """The expected points given up, to one decimal."""
        return self.comparison.lead

    @property
    def grade(self) -> Grade:
        """A loss within the search's noise never earns a bad grade."""
        if self.comparison.clear:
            for grade, least in THRESHOLDS.items():
                if self.loss >= least:
                    return grade
        return Grade.GOOD if self.loss else Grade.BEST

    @property
    def passes(self) -> bool:
        return self.grade <= Grade.GOOD

    @property
    def worth_showing(self) -> bool:
        return self.comparison.clear and self.loss >= LEAST_LOSS_SHOWN

    @property
    def worth_stopping(self) -> bool:
        """Whether the move is bad enough to warn its player before it is made."""
        return self.grade >= Grade.MISTAKE


def grade_name(grade: Grade) -> str:
    return {
        Grade.BEST: _("Best"),
        Grade.GOOD: _("Good"),
        Grade.INACCURACY: _("Inaccuracy"),
        Grade.MISTAKE: _("Mistake"),
        Grade.BLUNDER: _("Blunder"),
    }[grade]
