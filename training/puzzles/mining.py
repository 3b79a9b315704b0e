"""Finds puzzles in self-play, spread over player counts, themes and difficulty."""

from collections import Counter
from collections.abc import Iterator
from math import ceil
from random import Random

from engine import Deal, Rules, View
from engine.rules import PLAYER_COUNTS
from training.puzzles.vetting import Candidate, confirm, fits_a_phone, rate, screen
from tutor.advice.odds import passed_up
from tutor.advice.themes import Theme
from tutor.computers.players import counter, greedy
from tutor.search import evaluate
from tutor.teaching.puzzles.puzzle import Puzzle, difficulty_of

# Easy puzzles are commonest, so for the first deals one difficulty may fill only part of a theme.
CAPPED_DEALS, LARGEST_SHARE = 900, 0.33


def mine(each: int, deals: int, seed: int) -> Iterator[Puzzle]:
    """Up to `each` puzzles for every theme and player count, from at most `deals` deals a count."""
    for rules in map(Rules, PLAYER_COUNTS):
        if not rules.jokers:  # puzzles teach the standard game
            yield from _mine_for(rules, each, deals, seed)


def _mine_for(rules: Rules, each: int, deals: int, seed: int) -> Iterator[Puzzle]:
    themes: Counter[Theme] = Counter()
    levels: Counter[tuple[Theme, int]] = Counter()
    for number in range(deals):
        wanted = {theme for theme in Theme if themes[theme] < each}
        if not wanted:
            return
        limit = ceil(each * LARGEST_SHARE) if number < CAPPED_DEALS else each
        views = _positions(rules, Random(f"{seed}/{rules.players}/{number}"))
        for candidate in _candidates(views, wanted):
            theme, rating = candidate.theme, rate(candidate)
            level = theme, difficulty_of(rating)
            if levels[level] < limit and (puzzle := confirm(candidate, rating)):
                themes[theme] += 1
                levels[level] += 1
                yield puzzle
                break  # other positions of the same deal would be too similar


def _positions(rules: Rules, random: Random) -> list[View]:
    """The positions of one deal between simple players, whose moves hint at what they hold."""
    deal = Deal.shuffled(rules, random)
    players = random.choices((greedy, counter), k=rules.players)
    views = []
    while not deal.board.over:
        view = deal.view(deal.board.seat)
        if deal.board.turn >= rules.players and fits_a_phone(view):
            views.append(view)
        deal = deal.take_turn(players[deal.board.seat](view, random))
    random.shuffle(views)  # otherwise most puzzles would come from the first turns
    return views


def _candidates(views: list[View], wanted: set[Theme]) -> Iterator[Candidate]:
    # READING is by far the rarest theme. Once it alone is wanted, skip views that cannot have it.
    for view in filter(_passed_up_capture, views) if wanted == {Theme.READING} else views:
        candidate = screen(view, evaluate(view))
        if candidate and candidate.theme in wanted:
            yield candidate


def _passed_up_capture(view: View) -> bool:
    return any(passed_up(view, card) for move in view.moves for card in move.taken)
