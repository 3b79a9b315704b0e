"""Measures what one move gives up.

The highest of several noisy estimates is too high. So the hint's search names the move to beat,
and a second search, on other samples, measures the gap. Whoever follows a hint loses nothing.
"""

from math import hypot

from engine import GameError, Move, View
from tutor.advice.recommendation import alike, explained, hint_search, recommend
from tutor.review.grades import Graded
from tutor.review.leftovers import leftover_loss
from tutor.search import Evaluation, Lead, evaluate

EFFORT, SALT = 4.0, 1


def grade_move(view: View, move: Move) -> Graded:
    """Grade a move from the hand."""
    if move not in view.moves:
        raise GameError(f"{move} is not a legal move here")
    best = recommend(view, hint_search(view))
    if not alike(view, best, move):
        evaluation = evaluate(view, EFFORT, SALT, among=(best.card, move.card))
        if evaluation.lead(best, move).points > 0:
            return _graded(view, best, move, *loss_against(view, evaluation, best, move))
    return grade_target(view, move)


def grade_target(view: View, move: Move) -> Graded:
    """Grade only the choice of what a card captures, which is the only choice in a flip."""
    loss = leftover_loss(view, move)
    return _graded(view, view.richest(move.card), move, loss, {move.card.family: loss.points})


def loss_against(
    view: View, evaluation: Evaluation, best: Move, move: Move
) -> tuple[Lead, dict[int, float]]:
    """How far `move` is behind `best`, in all and by family, counting a poorer capture's cost."""
    card_loss, target_loss = evaluation.lead(best, move), leftover_loss(view, move)
    split = evaluation.split(best, move)
    split[move.card.family] += target_loss.points
    error = hypot(card_loss.error, target_loss.error)
    return Lead(card_loss.points + target_loss.points, error), split


def is_forced(view: View) -> bool:
    """Whether all moves from the hand are equivalent."""
    first, *others = view.moves
    return all(equivalent(view, first, other) for other in others)


def equivalent(view: View, one: Move, other: Move) -> bool:
    return alike(view, one, other) and view.rules.gain(one) == view.rules.gain(other)


def _graded(view: View, best: Move, move: Move, loss: Lead, split: dict[int, float]) -> Graded:
    return Graded(view, explained(view, best if round(loss.points, 1) else move, move, loss, split))
