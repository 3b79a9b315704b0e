"""What to play, as facts. `tutor.advice.hints` puts them into words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from engine import Move, View
from tutor.advice.captures import Capture, best_red_capture, captures
from tutor.advice.deciding import reason_and_cost, sources
from tutor.advice.reasons import Cost, Reason
from tutor.search import Evaluation, Lead, evaluate

# A lead is clear once it exceeds both this many standard errors and this many points.
CLEAR_STANDARD_ERRORS, CLEAR_POINTS = 2.0, 0.1
EITHER_IS_FINE = 1.0  # a lead of less than this many points needs no reason
# The richest capture is recommended unless another move leads it by this many points.
LEAD_OVER_RICHEST = 0.5


@dataclass(frozen=True)
class Comparison:
    """`better` is expected to win `lead` more points than `worse`, and `split` has them by family.

    Unless `clear`, the lead is within the search's noise. There is no `reason` then, or when the
    lead is under a point: either move is fine.
    """

    better: Move
    worse: Move
    lead: float
    clear: bool
    reason: Reason | None
    cost: Cost | None = None
    split: Mapping[int, float] = field(default_factory=dict, compare=False)


@dataclass(frozen=True)
class Advice:
    """`comparison` is between the recommended move and the richest capture, or the next best
    move if the richest is recommended. It is None when there is no real choice.

    `lesson` is that comparison if it has a reason. Otherwise it is the comparison with the worst
    move whose own card is the reason, or None if there is no such move.
    """

    view: View
    captures: tuple[Capture, ...]
    best_red: Capture | None
    evaluation: Evaluation
    recommended: Move
    comparison: Comparison | None
    lesson: Comparison | None


@lru_cache(maxsize=256)
def advise(view: View) -> Advice:
    evaluation = hint_search(view)
    return advice_to_play(view, evaluation, recommend(view, evaluation))


@lru_cache(maxsize=64)
def hint_search(view: View) -> Evaluation:
    """The figures behind `advise`, for a caller that needs no reasons."""
    return evaluate(view)


def recommend(view: View, evaluation: Evaluation) -> Move:
    best, richest = evaluation.options[0].move, _richest(view, evaluation)
    if view.rules.gain(richest) and evaluation.lead(best, richest).points < LEAD_OVER_RICHEST:
        return richest
    return best


def advice_to_play(view: View, evaluation: Evaluation, move: Move) -> Advice:
    """The advice to play `move`, which is the recommended one or interchangeable with it."""
    options, richest = captures(view), _richest(view, evaluation)
    rivals = [each.move for each in evaluation.options if not alike(view, each.move, move)]
    if _immediate_gain(view, richest) > _immediate_gain(view, move):
        rivals.sort(key=lambda rival: rival != richest)
    comparisons = [compare(view, evaluation, move, rival) for rival in rivals]
    first = next(iter(comparisons), None)
    # After "either is fine", the lesson may only criticise a third move, not urge this one.
    worst = max(filter(_is_about_worse_move, comparisons), key=lambda each: each.lead, default=None)
    lesson = first if first and first.reason else worst
    return Advice(view, options, best_red_capture(options), evaluation, move, first, lesson)


def compare(view: View, evaluation: Evaluation, better: Move, worse: Move) -> Comparison:
    lead, split = evaluation.lead(better, worse), evaluation.split(better, worse)
    return explained(view, better, worse, lead, split)


def explained(
    view: View, better: Move, worse: Move, lead: Lead, split: Mapping[int, float]
) -> Comparison:
    points = round(lead.points, 1) + 0.0
    clear = lead.points > max(CLEAR_STANDARD_ERRORS * lead.error, CLEAR_POINTS)
    if not clear or points < EITHER_IS_FINE:
        return Comparison(better, worse, points, clear, None, None, split)
    facts = reason_and_cost(view, better, worse, sources(split))
    return Comparison(better, worse, points, clear, *facts, split)


def alike(view: View, one: Move, other: Move) -> bool:
    """Whether the moves play cards of one rank and value, which are interchangeable."""
    value = view.rules.value
    return one.card.rank == other.card.rank and value(one.card) == value(other.card)


def _richest(view: View, evaluation: Evaluation) -> Move:
    """The best of the moves that win most at once."""
    return max(
        (each.move for each in evaluation.options), key=lambda move: _immediate_gain(view, move)
    )


def _immediate_gain(view: View, move: Move) -> tuple[int, bool]:
    return view.rules.gain(move), bool(move.taken)


def _is_about_worse_move(comparison: Comparison) -> bool:
    reason, worse = comparison.reason, comparison.worse
    return reason is not None and reason.card == worse.card
