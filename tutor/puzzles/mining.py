"""Finds puzzles in self-play, spread over player counts, themes and difficulty."""

from collections import Counter
from collections.abc import Iterator
from math import ceil
from random import Random

from engine import Deal, Rules
from engine.rules import PLAYER_COUNTS
from tutor.players import counter, greedy
from tutor.puzzles.puzzle import Puzzle, difficulty_of
from tutor.puzzles.vetting import Candidate, confirm, fits_a_phone, rate, screen
from tutor.search import evaluate
from tutor.themes import Theme

# No difficulty may fill more of a theme than this, until this share of the deals has been played.
LARGEST_SHARE, PATIENCE = 0.5, 0.5


def mine(each: int, deals: int, seed: int) -> Iterator[Puzzle]:
    """Up to `each` puzzles for every theme and player count, from at most `deals` deals a count."""
    for players in PLAYER_COUNTS:
        yield from _mine_for(Rules(players), each, deals, seed)


def _mine_for(rules: Rules, each: int, deals: int, seed: int) -> Iterator[Puzzle]:
    themes: Counter[Theme] = Counter()
    levels: Counter[tuple[Theme, int]] = Counter()
    for number in range(deals):
        if themes.total() == each * len(Theme):
            return
        room = ceil(each * LARGEST_SHARE) if number < deals * PATIENCE else each
        for candidate in _candidates(rules, Random(f"{seed} {rules.players} {number}")):
            theme = candidate.theme
            if themes[theme] == each:
                continue
            rating = rate(candidate)
            level = theme, difficulty_of(rating)
            if levels[level] < room and (puzzle := confirm(candidate, rating)):
                themes[theme] += 1
                levels[level] += 1
                yield puzzle
                break  # a deal's next positions would be much the same


def _candidates(rules: Rules, random: Random) -> Iterator[Candidate]:
    """From one deal between simple players, whose moves a solver can read."""
    deal = Deal.shuffled(rules, random)
    players = random.choices((greedy, counter), k=rules.players)
    views = []
    while not deal.board.over:
        view = deal.view(deal.board.seat)
        if deal.board.turn >= rules.players and fits_a_phone(view):
            views.append(view)
        deal = deal.take_turn(players[deal.board.seat](view, random))
    random.shuffle(views)  # or the larger hands, which come first, would crowd out the others
    for view in views:
        if candidate := screen(view, evaluate(view)):
            yield candidate
