"""A player's view, as the numbers and bit masks that the compiled search works with.

A position that was typed in may lack its turn and some captured cards, so those are guessed.
"""

from itertools import accumulate
from typing import NamedTuple

import numpy as np

from engine import View
from tutor.search.clues import Clues, read_clues
from tutor.search.jit import Ints, Rng, count, draw, inline, list_cards, shuffle
from tutor.search.lookup import Lookup, mask, numbers
from tutor.search.playout import NO_CARD


class PackedView(NamedTuple):
    """Unseen cards are kept in one list: each opponent's hand, the stock, then any surplus."""

    seat: int
    turn: int
    hand: int
    table: int
    gone: int
    bottom: int
    unseen: int
    starts: Ints  # where each seat's cards start in the list, then the stock's, then the surplus
    clues: Clues


def pack(view: View, lookup: Lookup) -> PackedView:
    rules = view.rules
    if view.board is not None and view.seat is not None:
        seat, turn = view.seat, view.board.turn
    else:
        turn = _likely_turn(view)
        seat = turn % rules.players
    hand, table, gone = (mask(rules, cards) for cards in (view.hand, view.table, view.gone))
    bottom = numbers(rules)[view.bottom] if view.bottom else NO_CARD
    unseen = (1 << len(rules.deck)) - 1 & ~mask(rules, view.seen)
    starts = np.array([0, *accumulate(_hidden_counts(view, seat, turn))])
    clues = read_clues(view, lookup)
    return PackedView(seat, turn, hand, table, gone, bottom, unseen, starts, clues)


def _hidden_counts(view: View, seat: int, turn: int) -> list[int]:
    """How many hidden cards each seat holds, and then the stock."""
    players, turns = view.rules.players, view.rules.turns
    to_play = [later % players for later in range(turn, turns)]
    hands = [0 if other == seat else to_play.count(other) for other in range(players)]
    return [*hands, turns - turn - (view.bottom is not None)]


def _likely_turn(view: View) -> int:
    """The hand's size gives the round. Guess its first seat that has enough unseen cards."""
    players, unseen = view.rules.players, len(view.unseen)
    first = view.rules.turns - players * len(view.hand)
    seats = () if view.bottom else range(players)
    fitting = (seat for seat in seats if sum(_hidden_counts(view, seat, first + seat)) <= unseen)
    return first + next(fitting, view.rules.dealer)


@inline
def set_aside(lookup: Lookup, packed: PackedView, cards: Ints, rng: Rng) -> int:
    """Guess which of the shuffled, unseen `cards` were captured, and move them to the end.

    It first picks partners for the captured cards that lack one, and then whole pairs. Returns
    all the captured cards, known and guessed.
    """
    live, gone = packed.unseen, packed.gone
    needed = packed.starts[lookup.players + 1]
    for card in cards:
        if count(live) > needed and is_missing_partner(lookup, card, gone):
            live, gone = live ^ 1 << card, gone | 1 << card
    for card in cards:
        partners = live & 15 << lookup.partners[card] & ~(1 << card)
        if count(live) >= needed + 2 and live >> card & 1 and partners:
            pair = 1 << card | draw(rng, partners, 1)
            live, gone = live ^ pair, gone | pair
    list_cards(live, cards[: count(live)])
    list_cards(packed.unseen ^ live, cards[count(live) :])
    shuffle(rng, cards, 0, count(live))
    return gone


@inline
def is_missing_partner(lookup: Lookup, card: int, gone: int) -> bool:
    """Whether a card among `gone` can only have been captured with one of this rank."""
    own, partners = card & ~3, lookup.partners[card]
    if own == partners:
        return count(gone >> own & 15) % 2 == 1
    return count(gone >> own & 15) < count(gone >> partners & 15)
