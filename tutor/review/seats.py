"""One seat's deal: its moves graded, and its score split into par, luck and skill."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean

from engine import Cards, Deal, GameError, Move, Rules
from tutor.advice.leftovers import shortfall
from tutor.advice.recommendation import hint_search
from tutor.review.grades import Graded
from tutor.review.grading import grade_move, grade_target, is_forced
from tutor.search import outlook

COSTLIEST_SHOWN = 3


@dataclass(frozen=True)
class SeatReview:
    """`par + deal_luck + play_luck + skill == score`, even after rounding.

    `outlook` is the final score to expect at the start of each of the seat's turns, and then its
    real score. `losses` has one entry for each of those turns.
    """

    seat: int
    score: int
    par: float
    deal_luck: float
    moves: tuple[Graded, ...]
    outlook: tuple[float, ...]
    losses: tuple[float, ...]

    @property
    def skill(self) -> float:
        return _rounded(-sum(graded.loss for graded in self.moves))

    @property
    def play_luck(self) -> float:
        """The rest of the score: the flips, and how the others played. If the deal stopped
        early, the points that were still to come count as bad luck."""
        return _rounded(self.score - self.par - self.deal_luck - self.skill)

    @property
    def costliest(self) -> tuple[Graded, ...]:
        shown = (graded for graded in self.moves if graded.worth_showing)
        return tuple(sorted(shown, key=lambda graded: -graded.loss)[:COSTLIEST_SHOWN])


@lru_cache(maxsize=64)
def review_seat(deal: Deal, seat: int) -> SeatReview:
    rules = deal.rules
    if seat not in range(rules.players):
        raise GameError(f"a deal for {rules.players} players has no seat {seat}")
    moves: list[Graded] = []
    expected: dict[int, float] = {}  # by turn
    for before, move in _moves_of(deal, seat):
        board, view = before.board, before.view(seat)
        if not board.flipping:
            expected[board.turn] = board.scores[seat] + hint_search(view).options[0].points
            if not is_forced(view):
                moves.append(grade_move(view, move))
        elif shortfall(view, move):
            moves.append(grade_target(view, move))
    score = deal.board.scores[seat]
    return SeatReview(
        seat=seat,
        score=score,
        par=_rounded(rules.target),
        deal_luck=_deal_luck(rules, deal.deck)[seat],
        moves=tuple(moves),
        outlook=(*(round(points, 1) for points in expected.values()), score),
        losses=tuple(_rounded(sum(g.loss for g in moves if g.turn == turn)) for turn in expected),
    )


def _moves_of(deal: Deal, seat: int) -> Iterator[tuple[Deal, Move]]:
    """Each of the seat's moves, flips included, with the deal just before it."""
    before = Deal.start(deal.rules, deal.deck)
    for moved in deal.board.moves:
        if moved.seat == seat:
            yield before, moved.move
        before = before.play(moved.move)


@lru_cache(maxsize=16)
def _deal_luck(rules: Rules, deck: Cards) -> tuple[float, ...]:
    """How each seat's prospects compare before a card is played.

    Luck is measured from the seats' mean outlook, not from par. The search expects to beat par
    from any seat, so against par every hand would look lucky.
    """
    start = Deal.start(rules, deck)
    totals = [score + outlook(start.view(seat)) for seat, score in enumerate(start.board.scores)]
    return tuple(_rounded(round(total - fmean(totals), 1)) for total in totals)


def _rounded(points: float) -> float:
    """Round away floating-point error. Adding 0.0 turns -0.0 into 0.0."""
    return round(points, 2) + 0.0
