"""Measures what one move gives up.

The highest of several noisy estimates is too high. So the hint's search names the move to beat,
and a second search, on other samples, measures the gap. Whoever follows a hint loses nothing.
During play the hint's own figures are used, so that a move has one cost on every screen.
"""

from engine import GameError, Move, View
from tutor.advice.leftovers import HINT_FLIPS, REVIEW_FLIPS, leftover_loss
from tutor.advice.recommendation import alike, explained, hint_search, loss_against, recommend
from tutor.review.grades import Graded
from tutor.search import Lead, evaluate

EFFORT, SALT = 4.0, 1  # of the second search, where a hint's are 1 and 0


def grade_move(view: View, move: Move, *, as_hinted: bool = False) -> Graded:
    """Grade a move from the hand. `as_hinted` uses the hint's figures, with no second search."""
    if move not in view.moves:
        raise GameError(f"{move} is not a legal move here")
    best = recommend(view, hint_search(view))
    flips = HINT_FLIPS if as_hinted else REVIEW_FLIPS
    if not alike(view, best, move):
        cards = best.card, move.card
        evaluation = hint_search(view) if as_hinted else evaluate(view, EFFORT, SALT, cards)
        if evaluation.lead(best, move).points > 0:
            return _graded(view, best, move, *loss_against(view, evaluation, best, move, flips))
    return grade_target(view, move, flips)


def grade_target(view: View, move: Move, flips: int = REVIEW_FLIPS) -> Graded:
    """Grade only the choice of what a card captures, which is the only choice in a flip."""
    loss = leftover_loss(view, move, flips)
    return _graded(view, view.richest(move.card), move, loss, {move.card.family: loss.points})


def is_forced(view: View) -> bool:
    """Whether all moves from the hand are equivalent."""
    first, *others = view.moves
    return all(equivalent(view, first, other) for other in others)


def equivalent(view: View, one: Move, other: Move) -> bool:
    return alike(view, one, other) and view.rules.gain(one) == view.rules.gain(other)


def _graded(view: View, best: Move, move: Move, loss: Lead, split: dict[int, float]) -> Graded:
    return Graded(view, explained(view, best if round(loss.points, 1) else move, move, loss, split))
