"""Plays candidate cards out on the same sampled deals."""

from tutor.search.beliefs import Chain, draw_guess
from tutor.search.jit import Floats, Ints, kernel
from tutor.search.lookup import Lookup
from tutor.search.packed_view import PackedView
from tutor.search.playout import Guess, play_out

# Neighbouring samples of a chain are alike, so errors are worked out from the means of batches.
BATCH = 32
SWAPS = 8  # tried between samples
BURN_IN = 64  # the first samples are discarded, as they depend on where the chain started


@kernel
def sample(
    lookup: Lookup, packed: PackedView, chain: Chain, guess: Guess, cards: Ints, sums: Floats
) -> None:
    """Add to `sums[batch, i, family]` the points from playing `cards[i]` on a batch of deals."""
    us, turn, table = packed.seat, packed.turn, packed.table
    for index in range(-BURN_IN, len(sums) * BATCH):
        gone = draw_guess(lookup, packed, chain, guess, SWAPS if index > -BURN_IN else 0)
        if index >= 0:
            for which, card in enumerate(cards):
                play_out(lookup, guess, us, turn, card, table, gone, sums[index // BATCH, which])
