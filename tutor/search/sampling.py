"""Plays candidate cards out on the same sampled deals."""

from tutor.search.beliefs import Chain, draw_world
from tutor.search.game import Game
from tutor.search.jit import Floats, Ints, kernel
from tutor.search.playout import World, play_out
from tutor.search.position import Position

# Neighbouring samples of a chain are alike, so errors are worked out from the means of batches.
BATCH = 32
SWAPS = 8  # tried between samples
SETTLING = 64  # samples thrown away while the chain forgets its start


@kernel
def sample(
    game: Game, position: Position, chain: Chain, world: World, cards: Ints, means: Floats
) -> None:
    """Add to `means[batch, i]` the mean points from playing `cards[i]` on a batch of deals."""
    has_clues = len(position.clues.played) > 0 and position.starts[game.players] > 0
    us, turn, table = position.seat, position.turn, position.table
    for index in range(-SETTLING, len(means) * BATCH):
        swaps = SWAPS if has_clues and index > -SETTLING else 0
        gone = draw_world(game, position, chain, world, swaps)
        if index >= 0:
            for which, card in enumerate(cards):
                points = play_out(game, world, us, turn, card, table, gone)
                means[index // BATCH, which] += points / BATCH
