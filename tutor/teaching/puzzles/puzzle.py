"""One puzzle: a position, its best move, what each other move loses, and its rating."""

from bisect import bisect
from collections.abc import Mapping
from dataclasses import dataclass, field

from engine import GameError, Move, View
from tutor.advice.deciding import Sources, reason_and_cost
from tutor.advice.explaining import explain, explain_drawback
from tutor.advice.figures import gap
from tutor.advice.recommendation import Comparison
from tutor.advice.themes import Theme
from tutor.review.grading import equivalent

DIFFICULTY_STEPS = (1000, 1200)  # ratings at which computers solve 75% and 50% of their tries

# Solvers and puzzles are rated on one Elo scale.
START_RATING = 1000.0
SCALE = 400  # a lead of this many points means odds of ten to one
STEP = 40


@dataclass(frozen=True)
class Puzzle:
    """`losses` has what each wrong move gives up, and `sources` in which families, so that
    explaining one needs no search. `tempting` is the likeliest wrong move."""

    id: str
    view: View
    best: Move
    tempting: Move
    losses: Mapping[Move, float] = field(hash=False)
    sources: Mapping[Move, Sources] = field(hash=False)
    theme: Theme
    rating: int

    @property
    def difficulty(self) -> int:
        return difficulty_of(self.rating)

    def solved_by(self, move: Move) -> bool:
        return move in self.view.moves and equivalent(self.view, move, self.best)

    def explain(self, move: Move) -> list[str]:
        """Why `move`, which solves the puzzle, beats the tempting one. The reason comes first."""
        comparison = self.comparison(move)
        assert comparison.reason  # a lead always has one
        cost = [explain(comparison.cost)] if comparison.cost else []
        return [explain(comparison.reason), *cost, gap(comparison)]

    def drawback(self, move: Move) -> str:
        """What is wrong with `move`, without giving the answer away."""
        reason = self.comparison(move).reason
        assert reason
        return explain_drawback(move, reason)

    def comparison(self, move: Move | None = None) -> Comparison:
        """The best move against `move` if that is wrong, or else `move` against `tempting`."""
        better, worse = self.best, move or self.tempting
        if self.solved_by(worse):
            better, worse = worse, self.tempting
        if worse not in self.losses:
            raise GameError(f"{worse} is not a legal move here")
        facts = reason_and_cost(self.view, better, worse, self.sources[worse])
        return Comparison(better, worse, self.losses[worse], True, *facts)


def difficulty_of(rating: int) -> int:
    """From 1 to 3."""
    return 1 + bisect(DIFFICULTY_STEPS, rating)


def rated(rating: float, puzzle: Puzzle, solved: bool) -> float:
    """The solver's rating after a first try at `puzzle`."""
    expected: float = 1 / (1 + 10 ** ((puzzle.rating - rating) / SCALE))
    return rating + STEP * (solved - expected)
