"""What to play, as facts. `tutor.advice.hints` puts them into words."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from math import hypot

from engine import Move, View
from tutor.advice.deciding import lesser_gains, reason_and_cost, sources
from tutor.advice.leftovers import HINT_FLIPS, leftover_loss
from tutor.advice.odds import Choice
from tutor.advice.offers import captures
from tutor.advice.reasons import Cost, Reason
from tutor.advice.themes import Theme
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

    @property
    def theme(self) -> Theme | None:
        return self.reason.theme if self.reason else None

    def choices(self, view: View) -> tuple[Choice, Choice]:
        return Choice(view, self.better), Choice(view, self.worse)


@dataclass(frozen=True)
class Advice:
    """`comparison` is between the recommended move and the richest capture, or the next best
    move if the richest is recommended. It is None when all legal moves are interchangeable.
    """

    view: View
    evaluation: Evaluation
    recommended: Move
    comparison: Comparison | None
    reviewed: Comparison | None = None

    def with_review(self, reviewed: Comparison) -> "Advice":
        """A review measures a move more closely than a hint does, so its figure stands."""
        if reviewed.better == reviewed.worse:
            return self
        same = self.comparison and self.comparison.worse == reviewed.worse
        return replace(self, comparison=reviewed if same else self.comparison, reviewed=reviewed)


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
    richest = _richest(view, evaluation)
    rivals = [each.move for each in evaluation.options if not alike(view, each.move, move)]
    if _immediate_gain(view, richest) > _immediate_gain(view, move):
        rivals.sort(key=lambda rival: rival != richest)
    poorer = (each for each in captures(view) if view.rules.gain(each) < view.rules.gain(move))
    rival = next(iter(rivals or poorer), None)
    comparison = compare(view, evaluation, move, rival) if rival else None
    return Advice(view, evaluation, move, comparison)


def compare(view: View, evaluation: Evaluation, better: Move, worse: Move) -> Comparison:
    return explained(view, better, worse, *loss_against(view, evaluation, better, worse))


def loss_against(
    view: View, evaluation: Evaluation, best: Move, move: Move, flips: int = HINT_FLIPS
) -> tuple[Lead, dict[int, float]]:
    """How far `move` is behind `best`, in all and by family, counting a poorer capture's cost."""
    played = best if alike(view, best, move) else move
    card_loss, target_loss = evaluation.lead(best, played), leftover_loss(view, move, flips)
    split = evaluation.split(best, played)
    split[move.card.family] += target_loss.points
    error = hypot(card_loss.error, target_loss.error)
    return Lead(card_loss.points + target_loss.points, error), split


def explained(
    view: View, better: Move, worse: Move, lead: Lead, split: Mapping[int, float]
) -> Comparison:
    points = round(lead.points, 1) + 0.0
    clear = lead.points > max(CLEAR_STANDARD_ERRORS * lead.error, CLEAR_POINTS)
    if not clear or points < EITHER_IS_FINE:
        return Comparison(better, worse, points, clear, None, None, split)
    lesser = *lesser_gains(split), better.card.family, worse.card.family
    facts = reason_and_cost(view, better, worse, sources(split), lesser)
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
