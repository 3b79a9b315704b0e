"""Solvers and puzzles on one Elo scale."""

from tutor.teaching.puzzles.puzzle import Puzzle

START_RATING = 1000.0
SCALE = 400  # a lead of this many points means odds of ten to one
STEP = 40


def rated(rating: float, puzzle: Puzzle, solved: bool) -> float:
    """The solver's rating after a first try at `puzzle`."""
    expected: float = 1 / (1 + 10 ** ((puzzle.rating - rating) / SCALE))
    return rating + STEP * (solved - expected)
