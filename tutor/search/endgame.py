"""The last four turns, summed over every order of the hidden cards instead of sampled.

By then our later moves are forced and at most one opponent has a choice left. So the figures are
exact, given the model of the opponents in `beliefs`.
"""

from tutor.search.beliefs import HABITS, STYLES, Chain, deal_hands, deal_stock, total
from tutor.search.jit import Floats, Ints, inline, kernel
from tutor.search.lookup import TURNS, Lookup
from tutor.search.packed_view import PackedView
from tutor.search.playout import Guess, play_out

FIRST_TURN = TURNS - 4


def is_endgame(packed: PackedView) -> bool:
    return packed.turn >= FIRST_TURN and packed.surplus == 0


@inline
def next_order(cards: Ints) -> bool:
    """Step to the next permutation in dictionary order, unless this is the last."""
    pivot = len(cards) - 2
    while pivot >= 0 and cards[pivot] > cards[pivot + 1]:
        pivot -= 1
    if pivot < 0:
        return False
    larger = len(cards) - 1
    while cards[larger] < cards[pivot]:
        larger -= 1
    cards[pivot], cards[larger] = cards[larger], cards[pivot]
    for step in range(1, (len(cards) - pivot + 1) // 2):
        cards[pivot + step], cards[-step] = cards[-step], cards[pivot + step]
    return True


@inline
def chance_of(lookup: Lookup, packed: PackedView, chain: Chain, chooser: int, policy: int) -> float:
    """The relative chance of the hands as dealt, with `chooser` following this policy."""
    chance = 0.0
    for style in range(STYLES):
        chance += chain.fits[chooser, style] * HABITS[style, policy]
    for seat in range(lookup.players):
        if seat != chooser and seat != packed.seat:
            chance *= total(chain.fits[seat])
    return chance


@kernel
def solve(
    lookup: Lookup,
    packed: PackedView,
    chain: Chain,
    guess: Guess,
    cards: Ints,
    sums: Floats,
    tally: Floats,
) -> float:
    """Add to `sums[i, family]` the weighted points from playing `cards[i]`, and return the total
    weight. The chain must be new, and `tally` is a zero for each family."""
    us, start = packed.seat, packed.turn
    chooser = (us + 1) % lookup.players
    weight, more = 0.0, True
    while more:
        deal_hands(lookup, packed, chain, guess)
        deal_stock(lookup, packed, chain, guess)
        for index, hidden in enumerate(chain.cards):
            guess.tie_breaks[hidden] = index
        for policy in range(HABITS.shape[1]):
            for turn in range(start, TURNS):
                if turn % lookup.players == chooser:
                    guess.policies[turn] = policy
            chance = chance_of(lookup, packed, chain, chooser, policy)
            weight += chance
            for which, card in enumerate(cards):
                play_out(lookup, guess, us, start, card, packed.table, packed.gone, tally)
                for family in range(len(tally)):
                    sums[which, family] += chance * tally[family]
                    tally[family] = 0
        more = next_order(chain.cards)
    return weight
