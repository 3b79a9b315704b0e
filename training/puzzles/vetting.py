"""Decides whether a position makes a fair puzzle, and how hard a one."""

from dataclasses import replace
from hashlib import blake2s
from math import log10
from random import Random
from typing import NamedTuple

from engine import Move, View, write_cards
from tutor.advice.deciding import sources
from tutor.advice.leftovers import REVIEW_FLIPS
from tutor.advice.offers import captures
from tutor.advice.recommendation import compare, loss_against
from tutor.advice.themes import Theme
from tutor.computers.players import at_random, counter, easy, greedy
from tutor.review.grading import equivalent
from tutor.search import Evaluation, Lead, evaluate
from tutor.teaching.puzzles.puzzle import SCALE, Puzzle

HAND_SIZES = range(3, 8)
LARGEST_TABLE = 10
LEAST_CHOICES = 3

# The answer must lead every other move by this many points, and this many standard errors.
MARGIN, CLEAR_STANDARD_ERRORS = 2.0, 4.0
BLIND_MARGIN = 1.5  # the lead needed in a blind search, which is one without the deal's history
DEEP, BLIND, QUICK = 30.0, 12.0, 0.05  # the effort of each search, where a hint's is 1
DEEP_SALT, BLIND_SALT, PANEL_SALT = 101, 102, 200

PANEL = (at_random, easy, greedy, counter)  # the computer solvers that rate a puzzle
PANEL_RATING = 1200  # of those solvers together
TRIES = 12


class Candidate(NamedTuple):
    """A position that looks like a puzzle to the hint's search."""

    view: View
    best: Move
    tempting: Move
    theme: Theme


def screen(view: View, evaluation: Evaluation) -> Candidate | None:
    best = evaluation.options[0].move
    rivals = [each.move for each in evaluation.options if not equivalent(view, each.move, best)]
    choices = {(card.rank, view.rules.value(card)) for card in view.hand}
    if len(choices) < LEAST_CHOICES or evaluation.lead(best, rivals[0]).points < MARGIN:
        return None
    tempting = _tempting(view, best, rivals)
    theme = compare(view, evaluation, best, tempting).theme
    return Candidate(view, best, tempting, theme) if theme else None


def fits_a_phone(view: View) -> bool:
    return len(view.hand) in HAND_SIZES and 0 < len(view.table) <= LARGEST_TABLE


def rate(candidate: Candidate) -> int:
    """A rating from how often four simple players and a quick search find the answer."""
    view, random = candidate.view, Random(_id(candidate.view))
    answers = [player(view, random) for player in PANEL for _ in range(TRIES)]
    answers += [evaluate(view, QUICK, PANEL_SALT + n).options[0].move for n in range(TRIES)]
    solved = sum(equivalent(view, answer, candidate.best) for answer in answers)
    return puzzle_rating(solved, len(answers))


def puzzle_rating(solved: int, tries: int) -> int:
    """The rating at which the panel would be expected to do as well as it did.

    >>> puzzle_rating(20, 40), puzzle_rating(39, 40)
    (1200, 680)
    """
    # One extra success and one extra failure keep the odds finite.
    return round(PANEL_RATING + SCALE * log10((tries - solved + 1) / (solved + 1)))


def confirm(candidate: Candidate, rating: int) -> Puzzle | None:
    """The puzzle, if deeper searches on fresh samples agree, with the history and without it."""
    view, best, tempting, theme = candidate
    wrong = [move for move in view.moves if not equivalent(view, move, best)]
    # A solver is shown only the last round, so the answer must also win without the history.
    # The exception is a capture that can wait because the opponents just passed it up.
    waits = tempting.taken[0].rank if theme is Theme.READING else None
    blind = evaluate(without_history(view), BLIND, BLIND_SALT)
    for move in wrong:
        excused = bool(move.taken) and move.taken[0].rank == waits
        if not excused and not _decisive(loss_against(view, blind, best, move)[0], BLIND_MARGIN):
            return None
    deep = evaluate(view, DEEP, DEEP_SALT)
    gaps = {move: loss_against(view, deep, best, move, REVIEW_FLIPS) for move in wrong}
    if not all(_decisive(lead, MARGIN) for lead, _ in gaps.values()):
        return None
    losses = {move: round(lead.points, 1) for move, (lead, _) in gaps.items()}
    families = {move: sources(split) for move, (_, split) in gaps.items()}
    puzzle = Puzzle(_id(view), view, best, tempting, losses, families, theme, rating)
    return puzzle if puzzle.comparison().theme is theme else None


def without_history(view: View) -> View:
    return replace(view, board=None, seat=None)


def _tempting(view: View, best: Move, rivals: list[Move]) -> Move:
    """The richest capture that is wrong, if it is no poorer than the answer; else the runner-up."""
    richest = next((move for move in captures(view) if move in rivals), None)
    return richest if richest and view.rules.gain(richest) >= view.rules.gain(best) else rivals[0]


def _decisive(lead: Lead, margin: float) -> bool:
    return lead.points >= max(margin, CLEAR_STANDARD_ERRORS * lead.error)


def _id(view: View) -> str:
    """A hash of the position alone, so that mining again gives the puzzle the same id."""
    cards = (write_cards(sorted(cards)) for cards in (view.hand, view.table, view.gone))
    return blake2s(f"{view.rules.players}|{'|'.join(cards)}".encode(), digest_size=4).hexdigest()
