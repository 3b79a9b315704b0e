"""Plays candidate cards out on the same sampled deals."""

from tutor.search.beliefs import Chain, draw_world
from tutor.search.game import Game
from tutor.search.jit import Floats, Ints, kernel
from tutor.search.playout import World, play_out
from tutor.search.position import Position

# Neighbouring samples of a chain are alike, so errors are worked out from the means of batches.
BATCH = 16
SWAPS = 6
BURN_IN = 400


@kernel
def sample(
    game: Game, position: Position, chain: Chain, world: World, cards: Ints, means: Floats
) -> None:
    """Add to `means[batch, i]` the mean points from playing `cards[i]` on a batch of deals."""
    has_clues = len(position.held) > 0 and position.starts[game.players] > 0
    for index in range(-2, len(means) * BATCH):
        # Step -2 starts the chain, and step -1 lets it settle.
        swaps = 0 if index == -2 or not has_clues else BURN_IN if index == -1 else SWAPS
        gone = draw_world(game, position, chain, world, swaps)
        for which in range(len(cards) if index >= 0 else 0):
            points = play_out(
                game, world, position.seat, position.turn, cards[which], position.table, gone
            )
            means[index // BATCH, which] += points / BATCH
