"""What it costs to capture a poorer card and leave a richer one of the same rank.

The search values only a card's richest capture. A poorer one seldom costs the whole difference,
since the player may yet win the card left behind, so both are followed to the end of the turn and
their outlooks compared.
"""

from dataclasses import replace
from functools import lru_cache
from math import ceil
from statistics import fmean

from engine import Board, Card, Cards, Move, View
from tutor.advice.odds import threat
from tutor.search import Lead, outlook

# How many to try of the flips that could take the card left behind, and again of the others.
HINT_FLIPS, REVIEW_FLIPS = 1, 2
OUTLOOK_ERROR = 0.5  # the standard error of the gap between two outlooks


def shortfall(view: View, move: Move) -> int:
    """How many more points the same card could capture at once."""
    return view.rules.gain(view.richest(move.card)) - view.rules.gain(move)


def leftover_loss(view: View, move: Move, tries: int) -> Lead:
    """How far `move`, from the hand or the flip, is behind the richest move of its card."""
    most = shortfall(view, move)
    if not most:
        return Lead(0.0, 0.0)
    rich, board = view.richest(move.card), view.board
    if board is None:
        # An outlook needs a history, so just ask whether another card in hand can take it later.
        prize = rich.taken[0]
        can_take_later = any(card != move.card and card.pairs_with(prize) for card in view.hand)
        return Lead(most * threat(view, prize) if can_take_later else most, OUTLOOK_ERROR)
    after = replace(view, hand=tuple(card for card in view.hand if card != move.card))
    boards = board.after(rich), board.after(move)
    if board.flipping:
        loss = _expected_score(after, boards[0]) - _expected_score(after, boards[1])
    else:
        loss = _mean_gap_over_flips(after, *boards, rich.taken[0], tries)
    return Lead(min(max(loss, 0.0), most), OUTLOOK_ERROR)


def _mean_gap_over_flips(view: View, rich: Board, poor: Board, prize: Card, tries: int) -> float:
    """The mean gap between two boards before the flip. Only a few flips are tried, because what
    matters most about a flip is whether it takes `prize`."""
    played = rich.moves[-1].move.card
    flips = tuple(card for card in view.unseen if card != played)
    if view.bottom and rich.stock_size == 1:
        flips = (view.bottom,)
    gap = 0.0
    for takes in (True, False):
        if group := tuple(card for card in flips if card.pairs_with(prize) == takes):
            gaps = (
                _score_after_flip(view, rich, c) - _score_after_flip(view, poor, c)
                for c in _flips_to_try(group, tries)
            )
            gap += fmean(gaps) * len(group) / len(flips)
    return gap


def _flips_to_try(cards: Cards, tries: int) -> Cards:
    """At most `tries` of the cards, evenly spaced."""
    return cards[:: ceil(len(cards) / tries)]


def _score_after_flip(view: View, board: Board, card: Card) -> float:
    return _expected_score(view, board.after(view.rules.richest(card, board.table)))


@lru_cache(maxsize=64)  # a card's poorer captures are all measured against its richest
def _expected_score(view: View, board: Board) -> float:
    """The final score to expect on `board`, with the hand of `view`."""
    assert view.seat is not None
    later = View.at_board(board, view.seat, view.hand, None if board.over else view.bottom)
    return board.scores[view.seat] + outlook(later)
