"""Which puzzle to serve."""

from collections.abc import Collection, Mapping
from datetime import date
from random import Random

from tutor.advice.themes import Theme
from tutor.teaching.puzzles.collection import Listing, shipped
from tutor.teaching.puzzles.puzzle import Puzzle, difficulty_of

RATING_SPREAD = 150  # a puzzle this much further from the solver's rating is half as likely
FOCUS = 3  # the solver's weakest theme is 1 + FOCUS times as likely as a theme with no weakness


def daily(day: date) -> Puzzle:
    """The same for everyone, never one of the easiest, and not repeated until all are used."""
    pool = sorted(id for id, each in shipped().items() if difficulty_of(each.rating) > 1)
    id = pool[day.toordinal() % len(pool)]  # ids are hashes, so this is a shuffle
    return shipped()[id].puzzle


def choose(
    rating: float, weaknesses: Mapping[str, float], seen: Collection[str], random: Random
) -> Puzzle:
    """An unseen puzzle while there is one, most likely near `rating` and on a weak theme.

    `weaknesses` is by theme and on any scale: only the proportions count.
    """
    done, everything = set(seen), list(shipped().values())
    pool = [puzzle for id, puzzle in shipped().items() if id not in done] or everything
    worst = max(weaknesses.get(theme, 0) for theme in Theme)
    nearest = min(abs(puzzle.rating - rating) for puzzle in pool)

    def weight(puzzle: Listing) -> float:
        weakness = max(weaknesses.get(puzzle.theme, 0), 0) / worst if worst > 0 else 0
        distance = (abs(puzzle.rating - rating) - nearest) / RATING_SPREAD
        closeness: float = 0.5 ** (distance**2)
        return closeness * (1 + FOCUS * weakness)

    return random.choices(pool, list(map(weight, pool)))[0].puzzle
