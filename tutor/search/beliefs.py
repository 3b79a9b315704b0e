"""Draws the hidden cards, and how each opponent plays, to fit the play so far.

An opponent who passed up a richer capture probably lacks the card. How likely that is depends on
their style, which the same moves reveal. No move is ruled out, since people blunder and bluff.
"""

from typing import NamedTuple

import numpy as np

from tutor.search.clues import chances_of_move
from tutor.search.jit import (
    Floats,
    Ints,
    Rng,
    count,
    draw,
    inline,
    list_cards,
    lowest,
    roll,
    shuffle,
    uniform,
)
from tutor.search.lookup import Lookup
from tutor.search.packed_view import PackedView, set_aside
from tutor.search.playout import LEARNED, NO_CARD, Guess

# Three styles of opponent, and how common each is: strictly greedy, loosely greedy, thoughtful.
STYLES = 3
PRIOR = np.array([0.6, 0.15, 0.25])
# By style: how often it follows each policy of `playout` (greedy, careless, learned).
HABITS = np.array([[0.99, 0.01, 0.0], [0.7, 0.3, 0.0], [0.0, 0.05, 0.95]])

ByStyle = tuple[float, float, float]


class Chain(NamedTuple):
    """The state of a Markov chain that samples where each unseen card is."""

    cards: Ints  # the unseen cards, divided into hands and stock by `PackedView.starts`
    fits: Floats  # by seat and style: the chance of that style and of the seat's moves so far
    prior: Floats
    rng: Rng


def new_chain(unseen: int, players: int, rng: Rng) -> Chain:
    cards = [card for card in range(unseen.bit_length()) if unseen >> card & 1]
    return Chain(np.array(cards, np.int64), np.tile(PRIOR, (players, 1)), PRIOR, rng)


@inline
def chance_for_style(style: int, policies: tuple[float, float, float]) -> float:
    chance = 0.0
    for policy in range(len(policies)):
        chance += HABITS[style, policy] * policies[policy]
    return chance


@inline
def fit(lookup: Lookup, packed: PackedView, chain: Chain, seat: int, hand: int) -> ByStyle:
    """For each style, the chance of it and of the moves of `seat`, if it now holds `hand`."""
    strict, loose, thoughtful = chain.prior[0], chain.prior[1], chain.prior[2]
    for turn in range(seat, len(packed.clues.played), lookup.players):
        policies = chances_of_move(packed.clues, turn, hand)
        strict *= chance_for_style(0, policies)
        loose *= chance_for_style(1, policies)
        thoughtful *= chance_for_style(2, policies)
    return strict, loose, thoughtful


@inline
def total(chances: ByStyle | Floats) -> float:
    return chances[0] + chances[1] + chances[2]


@inline
def store_fits(chain: Chain, seat: int, fits: ByStyle) -> None:
    for style in range(STYLES):
        chain.fits[seat, style] = fits[style]


@inline
def deal_hands(lookup: Lookup, packed: PackedView, chain: Chain, guess: Guess) -> None:
    for seat in range(lookup.players):
        hand = 0
        for index in range(packed.starts[seat], min(packed.starts[seat + 1], len(chain.cards))):
            hand |= 1 << chain.cards[index]
        guess.hands[seat] = hand
        store_fits(chain, seat, fit(lookup, packed, chain, seat, hand))
    guess.hands[packed.seat] = packed.hand


@inline
def deal_stock(lookup: Lookup, packed: PackedView, chain: Chain, guess: Guess) -> None:
    for turn in range(packed.turn, lookup.turns):
        index = packed.starts[lookup.players] + turn - packed.turn
        guess.stock[turn] = chain.cards[index] if index < len(chain.cards) else NO_CARD
    if packed.bottom != NO_CARD:
        guess.stock[lookup.turns - 1] = packed.bottom


@inline
def holder(lookup: Lookup, packed: PackedView, index: int) -> int:
    """The seat that holds the card at `index`. The stock counts as one seat past the last."""
    seat = 0
    for other in range(lookup.players):
        seat += index >= packed.starts[other + 1]
    return seat


@inline
def try_swap(lookup: Lookup, packed: PackedView, chain: Chain, guess: Guess) -> None:
    """One Metropolis step: an opponent's card changes places with another hidden card."""
    cards = chain.cards
    here, there = roll(chain.rng, packed.starts[lookup.players]), roll(chain.rng, len(cards))
    seat, other = holder(lookup, packed, here), holder(lookup, packed, there)
    if seat == other:
        return
    both = 1 << cards[here] | 1 << cards[there]
    fits = other_fits = fit(lookup, packed, chain, seat, guess.hands[seat] ^ both)
    odds = total(fits) / total(chain.fits[seat])
    if other < lookup.players:
        other_fits = fit(lookup, packed, chain, other, guess.hands[other] ^ both)
        odds *= total(other_fits) / total(chain.fits[other])
    if uniform(chain.rng) < odds:
        cards[here], cards[there] = cards[there], cards[here]
        guess.hands[seat] ^= both
        store_fits(chain, seat, fits)
        if other < lookup.players:
            guess.hands[other] ^= both
            store_fits(chain, other, other_fits)


@inline
def try_new_hand(lookup: Lookup, packed: PackedView, chain: Chain, guess: Guess, seat: int) -> None:
    """A Metropolis step that redraws a whole hand from that hand and the stock.

    Swaps alone move slowly between hands that make an opponent look greedy and hands that do not.
    So half of these draws use only the cards that a greedy opponent could still hold.
    """
    start, stop = packed.starts[seat], packed.starts[seat + 1]
    stock, cards, hand = packed.starts[lookup.players], chain.cards, guess.hands[seat]
    pool = hand
    for card in cards[stock:]:
        pool |= 1 << card
    plausible = pool
    for turn in range(seat, len(packed.clues.played), lookup.players):
        plausible &= ~packed.clues.richer[turn]
    if count(plausible) < stop - start:
        plausible = pool
    drawn = draw(chain.rng, plausible if roll(chain.rng, 2) else pool, stop - start)
    # How many times likelier a plausible hand is when drawn from `plausible` than from `pool`.
    boost = 1.0
    for taken in range(stop - start):
        boost *= (count(pool) - taken) / (count(plausible) - taken)
    forward = 1 + boost * (drawn & ~plausible == 0)
    backward = 1 + boost * (hand & ~plausible == 0)
    fits = fit(lookup, packed, chain, seat, drawn)
    if uniform(chain.rng) < total(fits) / total(chain.fits[seat]) * backward / forward:
        guess.hands[seat] = drawn
        store_fits(chain, seat, fits)
        list_cards(drawn, cards[start:stop])
        list_cards(pool ^ drawn, cards[stock:])


@inline
def pick(rng: Rng, chances: Floats) -> int:
    """0, 1 or 2, at random in proportion to `chances`."""
    point = uniform(rng) * total(chances)
    return int(point >= chances[0]) + int(point >= chances[0] + chances[1])


@inline
def draw_policies(lookup: Lookup, us: int, start: int, chain: Chain, guess: Guess) -> None:
    """Draw a style for each opponent, and from it a policy for each turn to come."""
    for first in range(start, min(start + lookup.players, lookup.turns)):
        seat = first % lookup.players
        style = pick(chain.rng, chain.fits[seat])
        for turn in range(first, lookup.turns, lookup.players):
            guess.policies[turn] = LEARNED if seat == us else pick(chain.rng, HABITS[style])
        hand = guess.hands[seat]
        while hand:
            guess.tie_breaks[lowest(hand)] = roll(chain.rng, 64)
            hand &= hand - 1


@inline
def draw_guess(lookup: Lookup, packed: PackedView, chain: Chain, guess: Guess, swaps: int) -> int:
    """Fill in `guess`, and return the captured cards. With no `swaps`, restart the chain."""
    gone, cards = packed.gone, chain.cards
    has_clues = len(packed.clues.played) > 0 and packed.starts[lookup.players] > 0
    if not swaps or not has_clues:
        shuffle(chain.rng, cards, 0, len(cards))
        if len(cards) > packed.starts[lookup.players + 1]:
            gone = set_aside(lookup, packed, cards, chain.rng)
        deal_hands(lookup, packed, chain, guess)
    else:
        for _ in range(swaps):
            try_swap(lookup, packed, chain, guess)
        seat = holder(lookup, packed, roll(chain.rng, packed.starts[lookup.players]))
        try_new_hand(lookup, packed, chain, guess, seat)
        shuffle(chain.rng, cards, packed.starts[lookup.players], len(cards))
    deal_stock(lookup, packed, chain, guess)
    draw_policies(lookup, packed.seat, packed.turn, chain, guess)
    return gone
