"""Positions with one clearly best move, mined from self-play and served to suit the solver."""

from tutor.teaching.puzzles.choosing import choose, daily
from tutor.teaching.puzzles.collection import get
from tutor.teaching.puzzles.puzzle import START_RATING, Puzzle, rated

__all__ = ["START_RATING", "Puzzle", "choose", "daily", "get", "rated"]
