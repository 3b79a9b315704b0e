"""Measures what one move gives up.

The highest of several noisy estimates is too high. So the hint's search names the move to beat,
and a second search, on other samples, measures the gap. Whoever follows a hint loses nothing.
"""

from functools import lru_cache
from math import hypot

from engine import GameError, Move, View
from tutor.advice.reasons import Richest, why
from tutor.advice.recommendation import Comparison, advise, alike, is_clear
from tutor.review.grades import Graded
from tutor.review.leftovers import leftover_loss
from tutor.search import Evaluation, Lead, evaluate

EFFORT, SALT = 4.0, 1


def grade_move(view: View, move: Move) -> Graded:
    """Grade a move from the hand."""
    if move not in view.moves:
        raise GameError(f"{move} is not a legal move here")
    best, lead = advise(view).recommended, Lead(0.0, 0.0)
    if not alike(view, best, move):
        lead = _second_opinion(view).lead(best, move)
    if lead.points <= 0:
        best, lead = view.richest(move.card), Lead(0.0, 0.0)
    left = leftover_loss(view, move)
    loss, clear = _judged(Lead(lead.points + left.points, hypot(lead.error, left.error)))
    reason = why(view, best, move) if clear else None
    return Graded(view, Comparison(best if loss else move, move, loss, clear, reason))


def grade_flip(view: View, move: Move) -> Graded:
    """Grade the choice of what the flipped card captures."""
    best, gain = view.richest(move.card), view.rules.gain
    loss, clear = _judged(leftover_loss(view, move))
    reason = Richest(gain(best), gain(move), most_on_offer=True) if clear else None
    return Graded(view, Comparison(best if loss else move, move, loss, clear, reason))


def is_forced(view: View) -> bool:
    """Whether every move from the hand comes to the same thing."""
    first, *others = view.moves
    return all(equivalent(view, first, other) for other in others)


def equivalent(view: View, one: Move, other: Move) -> bool:
    return alike(view, one, other) and view.rules.gain(one) == view.rules.gain(other)


@lru_cache(maxsize=256)
def _second_opinion(view: View) -> Evaluation:
    return evaluate(view, EFFORT, SALT)


def _judged(lead: Lead) -> tuple[float, bool]:
    """The loss as it is printed, and whether it is too large to be sampling noise."""
    return round(lead.points, 1), is_clear(lead)
