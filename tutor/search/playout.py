"""Plays a fully known deal to its end. Each player decides without seeing other hands."""

from typing import NamedTuple

import numpy as np

from tutor.search.jit import Floats, Ints, inline, lowest
from tutor.search.lookup import Lookup

NO_CARD = -1
# Policies for choosing a card: the richest capture, any card, or by the learned family values.
GREEDY, CARELESS, LEARNED = POLICIES = range(3)


class Guess(NamedTuple):
    """One guess at all that is hidden or random. Every candidate move is tried on the same one."""

    hands: Ints  # by seat; a card stays here after it is played
    stock: Ints  # by turn
    policies: Ints  # by turn
    tie_breaks: Ints  # by card: the highest goes first, among cards that a player likes equally


def empty_guess(lookup: Lookup) -> Guess:
    hands, tie_breaks = np.zeros(lookup.players, np.int64), np.zeros(len(lookup.family), np.int64)
    return Guess(hands, np.full(lookup.turns, NO_CARD), np.full(lookup.turns, LEARNED), tie_breaks)


@inline
def offer(lookup: Lookup, card: int, table: int) -> int:
    """Which of the four partners of `card` are on the table."""
    partners: int = lookup.partners[card]
    return table >> partners & 15


@inline
def place(lookup: Lookup, card: int, table: int, gone: int) -> tuple[int, int]:
    """The table and the captured cards after the richest move of `card`."""
    won = lookup.won[card, offer(lookup, card, table)]
    return (table | 1 << card) & ~won, gone | won


@inline
def state(lookup: Lookup, family: int, hand: int, table: int, gone: int) -> int:
    first, width = lookup.first[family], lookup.width[family]
    key = ((hand | gone) >> first & width) | ((table | gone) >> first & width) << 8
    column: int = lookup.states[lookup.keys[family] + key]
    return column


@inline
def merit(lookup: Lookup, turn: int, card: int, hand: int, table: int, gone: int) -> float:
    """What playing `card` wins at once, plus what it does to the worth of its family."""
    family = lookup.family[card]
    table_after, gone_after = place(lookup, card, table, gone)
    before = lookup.worth[turn, state(lookup, family, hand, table, gone)]
    after = lookup.worth[turn, state(lookup, family, hand ^ 1 << card, table_after, gone_after)]
    points: float = lookup.gain[card, offer(lookup, card, table)] + after - before
    return points


@inline
def learned_choice(lookup: Lookup, turn: int, hand: int, table: int, gone: int) -> int:
    choice, most, rest = NO_CARD, -np.inf, hand
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        points = merit(lookup, turn, card, hand, table, gone)
        if points > most:
            choice, most = card, points
    return choice


@inline
def simple_choice(lookup: Lookup, tie_breaks: Ints, hand: int, table: int, greedy: bool) -> int:
    """The card that a `greedy` player likes best, or else just the highest by tie-break."""
    best = 0
    while hand:
        card = lowest(hand)
        hand &= hand - 1
        liking = lookup.greed[card, offer(lookup, card, table)] * greedy
        best = max(best, liking << 12 | tie_breaks[card] << 6 | card)
    return best & 63


@inline
def choose(lookup: Lookup, guess: Guess, turn: int, seat: int, table: int, gone: int) -> int:
    hand = guess.hands[seat] & ~(table | gone)
    if not hand:
        return NO_CARD
    if not hand & hand - 1:
        return lowest(hand)
    if guess.policies[turn] == LEARNED:
        return learned_choice(lookup, turn, hand, table, gone)
    return simple_choice(lookup, guess.tie_breaks, hand, table, guess.policies[turn] == GREEDY)


@inline
def move(lookup: Lookup, card: int, mine: bool, table: int, gone: int) -> tuple[int, int, int]:
    """Play one card. Returns our points from it, the new table and the new captured cards."""
    if card == NO_CARD:  # a position that was typed in may run short of cards
        return 0, table, gone
    partners = offer(lookup, card, table)
    points = lookup.gain[card, partners] if mine else -lookup.bonus[card, partners]
    table, gone = place(lookup, card, table, gone)
    return points, table, gone


@inline
def play_out(
    lookup: Lookup,
    guess: Guess,
    us: int,
    start: int,
    card: int,
    table: int,
    gone: int,
    tally: Floats,
) -> int:
    """The points of seat `us` from turn `start` on, which are also added to `tally` by family.
    It opens with `card`, if one is given."""
    total, seat = 0, start % lookup.players
    for turn in range(start, lookup.turns):
        if turn > start or card == NO_CARD:
            card = choose(lookup, guess, turn, seat, table, gone)
        played, table, gone = move(lookup, card, seat == us, table, gone)
        flipped, table, gone = move(lookup, guess.stock[turn], seat == us, table, gone)
        total += played + flipped
        tally[lookup.family[card]] += played
        tally[lookup.family[guess.stock[turn]]] += flipped
        seat = seat + 1 if seat + 1 < lookup.players else 0
    return total
