"""What to play, as facts. `tutor.advice.hints` puts them into words."""

from dataclasses import dataclass
from functools import lru_cache

from engine import Move, View
from tutor.advice.captures import Capture, best_red_capture, captures
from tutor.advice.reasons import Reason, why
from tutor.search import Evaluation, Lead, evaluate

# A lead is clear once it exceeds both this many standard errors and this many points.
SIGMAS, LEAST_LEAD = 2.0, 0.1


@dataclass(frozen=True)
class Comparison:
    """`better` is expected to win `lead` more points than `worse`. Unless `clear`, that is within
    the search's noise, and no reason is given."""

    better: Move
    worse: Move
    lead: float
    clear: bool
    reason: Reason | None


@dataclass(frozen=True)
class Advice:
    """`comparison` is between the recommended move and the richest capture, or the second-best
    move if the richest is recommended. It is None when there is no real choice."""

    view: View
    captures: tuple[Capture, ...]
    best_red: Capture | None
    evaluation: Evaluation
    recommended: Move
    comparison: Comparison | None

    @property
    def declines_richest(self) -> bool:
        """Whether the advice is to win less now than the richest capture would."""
        return bool(self.captures) and not _as_rich(self.view, self.recommended, self.captures[0])


@lru_cache(maxsize=256)
def advise(view: View) -> Advice:
    evaluation, options = evaluate(view), captures(view)
    best = evaluation.options[0].move
    rivals = [each.move for each in evaluation.options if not alike(view, each.move, best)]
    comparison = compare(view, evaluation, best, rivals[0]) if rivals else None
    if options and not _as_rich(view, best, options[0]):
        richest = next(move for move in rivals if _as_rich(view, move, options[0]))
        comparison = compare(view, evaluation, best, richest)
    return Advice(view, options, best_red_capture(options), evaluation, best, comparison)


def compare(view: View, evaluation: Evaluation, better: Move, worse: Move) -> Comparison:
    lead = evaluation.lead(better, worse)
    reason = why(view, better, worse) if is_clear(lead) else None
    return Comparison(better, worse, lead.points, is_clear(lead), reason)


def is_clear(lead: Lead) -> bool:
    return lead.points > max(SIGMAS * lead.error, LEAST_LEAD)


def alike(view: View, one: Move, other: Move) -> bool:
    """Whether the moves play cards of one rank and value, which are interchangeable."""
    value = view.rules.value
    return one.card.rank == other.card.rank and value(one.card) == value(other.card)


def _as_rich(view: View, move: Move, richest: Capture) -> bool:
    return bool(move.taken) and view.rules.gain(move) == richest.points
