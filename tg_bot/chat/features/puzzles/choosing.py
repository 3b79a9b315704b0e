"""Which puzzle a person gets next."""

from random import Random

from tg_bot.results.learner import Learner
from tutor.teaching import puzzles
from tutor.teaching.puzzles import Puzzle
from tutor.teaching.puzzles.collection import shipped


def puzzle_for(learner: Learner, theme: str = "") -> Puzzle:
    """The same until it has been tried, so that a doubled tap asks for only one."""
    passed_over = set(learner.puzzles)
    off_theme = {id for id, puzzle in shipped().items() if puzzle.theme != theme}
    if len(passed_over | off_theme) < len(shipped()):
        passed_over |= off_theme
    random = Random(f"{learner.user} {learner.puzzles[-1:]} {len(learner.puzzles)}")
    if len(passed_over) >= len(shipped()):  # all have been seen, so any will do
        random = Random()
    return puzzles.choose(learner.rating, learner.weaknesses, passed_over, random)
