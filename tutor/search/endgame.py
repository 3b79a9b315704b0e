"""The last four turns, summed over every order of the hidden cards instead of sampled.

By then our later moves are forced and at most one opponent has a choice left. So the figures are
exact, given what `beliefs` makes of the opponents.
"""

from tutor.search.beliefs import HABITS, STYLES, Chain, deal_hands, deal_stock, total
from tutor.search.game import TURNS, Game
from tutor.search.jit import Floats, Ints, inline, kernel
from tutor.search.playout import World, play_out
from tutor.search.position import Position

FIRST_TURN = TURNS - 4


def is_endgame(position: Position) -> bool:
    return position.turn >= FIRST_TURN and position.surplus == 0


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
def chance_of(game: Game, position: Position, chain: Chain, chooser: int, way: int) -> float:
    """In proportion, the chance of the hands as dealt and of `chooser` choosing in this way."""
    chance = 0.0
    for style in range(STYLES):
        chance += chain.fits[chooser, style] * HABITS[style, way]
    for seat in range(game.players):
        if seat != chooser and seat != position.seat:
            chance *= total(chain.fits[seat])
    return chance


@kernel
def solve(
    game: Game, position: Position, chain: Chain, world: World, cards: Ints, means: Floats
) -> None:
    """Set `means[i]` to the expected points from playing `cards[i]`. The chain must be new."""
    us, start = position.seat, position.turn
    chooser = (us + 1) % game.players
    weight, more = 0.0, True
    while more:
        deal_hands(game, position, chain, world)
        deal_stock(game, position, chain, world)
        for index, hidden in enumerate(chain.cards):
            world.whims[hidden] = index
        for way in range(HABITS.shape[1]):
            for turn in range(start, TURNS):
                if turn % game.players == chooser:
                    world.ways[turn] = way
            chance = chance_of(game, position, chain, chooser, way)
            weight += chance
            for which, card in enumerate(cards):
                points = play_out(game, world, us, start, card, position.table, position.gone)
                means[which] += chance * points
        more = next_order(chain.cards)
    for which in range(len(cards)):
        means[which] /= weight
