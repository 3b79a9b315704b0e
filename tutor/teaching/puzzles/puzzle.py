"""One puzzle: a position, its best move, and what each other move loses."""

from bisect import bisect
from collections.abc import Mapping
from dataclasses import dataclass, field

from engine import GameError, Move, View
from tutor.advice import hints
from tutor.advice.reasons import why
from tutor.advice.recommendation import Comparison
from tutor.advice.themes import Theme
from tutor.review.grading import equivalent

DIFFICULTY_STEPS = (1000, 1200)  # ratings at which computers solve 75% and 50% of their tries


@dataclass(frozen=True)
class Puzzle:
    """`losses` has what each wrong move gives up, and `tempting` is the likeliest of them."""

    id: str
    view: View
    best: Move
    tempting: Move
    losses: Mapping[Move, float] = field(hash=False)
    theme: Theme
    rating: int

    @property
    def difficulty(self) -> int:
        return difficulty_of(self.rating)

    def solved_by(self, move: Move) -> bool:
        return move in self.view.moves and equivalent(self.view, move, self.best)

    def explain(self, move: Move) -> list[str]:
        """Why `move`, which solves the puzzle, is right."""
        reason, lead = why(self.view, move, self.tempting), self.losses[self.tempting]
        return [hints.because(Comparison(move, self.tempting, lead, True, reason))]

    def drawback(self, move: Move) -> str:
        """What is wrong with `move`, without giving the answer away."""
        return hints.gives_up(move, self.comparison(move).lead)

    def comparison(self, move: Move | None = None) -> Comparison:
        """The best move against `move` if that is wrong, or else against the tempting one."""
        if move is None or self.solved_by(move):
            move = self.tempting
        if move not in self.losses:
            raise GameError(f"{move} is not a legal move here")
        return Comparison(self.best, move, self.losses[move], True, why(self.view, self.best, move))


def difficulty_of(rating: int) -> int:
    """From 1 to 3."""
    return 1 + bisect(DIFFICULTY_STEPS, rating)
