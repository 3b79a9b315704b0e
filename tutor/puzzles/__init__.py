"""Positions with one clearly best move, mined from self-play and served to suit the solver."""

from tutor.puzzles.choosing import choose, daily
from tutor.puzzles.collection import get
from tutor.puzzles.puzzle import Puzzle
from tutor.puzzles.ratings import START_RATING, rated

__all__ = ["START_RATING", "Puzzle", "choose", "daily", "get", "rated"]
