"""Solvers and puzzles on one Elo scale."""

from math import log10

from tutor.teaching.puzzles.puzzle import Puzzle

START_RATING = 1000.0
PANEL_RATING = 1200  # of the computer solvers that rate the puzzles, taken together
SCALE = 400  # this many points ahead, the odds are ten to one
STEP = 40


def rated(rating: float, puzzle: Puzzle, solved: bool) -> float:
    """The solver's rating after a first try at `puzzle`."""
    expected: float = 1 / (1 + 10 ** ((puzzle.rating - rating) / SCALE))
    return rating + STEP * (solved - expected)


def puzzle_rating(solved: int, tries: int) -> int:
    """The rating at which the panel would be expected to do as well as it did.

    >>> puzzle_rating(20, 40), puzzle_rating(39, 40)
    (1200, 680)
    """
    # One more of each keeps the odds finite.
    return round(PANEL_RATING + SCALE * log10((tries - solved + 1) / (solved + 1)))
