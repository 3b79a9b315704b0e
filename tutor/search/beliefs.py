"""Draws the hidden cards, and how each opponent plays, to fit the play so far.

An opponent who passed up a richer capture probably lacks the card. How probably depends on their
style, which the same moves reveal. No move is ever ruled out, since people blunder and bluff.
"""

from typing import NamedTuple

import numpy as np

from tutor.search.clues import chances_of_move
from tutor.search.completion import set_aside
from tutor.search.game import CARDS, TURNS, Game
from tutor.search.jit import (
    Dice,
    Floats,
    Ints,
    count,
    draw,
    inline,
    lowest,
    roll,
    shuffle,
    spread,
    uniform,
)
from tutor.search.playout import LEARNED, NO_CARD, World
from tutor.search.position import Position

# Three styles of opponent: strict, loose and thoughtful.
STYLES = 3
PRIOR = np.array([0.6, 0.15, 0.25])
# How often each chooses its card in each way: greedy, careless, learned.
HABITS = np.array([[0.99, 0.01, 0.0], [0.7, 0.3, 0.0], [0.0, 0.05, 0.95]])


class Chain(NamedTuple):
    """A Markov chain over the places of the unseen cards."""

    cards: Ints  # as `Position.starts` divides them
    fits: Floats  # by seat and style: the chance of that style and of the seat's moves so far
    dice: Dice


def new_chain(position: Position, players: int, dice: Dice) -> Chain:
    cards = [card for card in range(CARDS) if position.unseen >> card & 1]
    return Chain(np.array(cards, np.int64), np.tile(PRIOR, (players, 1)), dice)


@inline
def by_habit(style: int, ways: tuple[float, float, float]) -> float:
    chance = 0.0
    for way in range(len(ways)):
        chance += HABITS[style, way] * ways[way]
    return chance


@inline
def fit(game: Game, position: Position, seat: int, hand: int) -> tuple[float, float, float]:
    """For each style, the chance of it and of the moves of `seat`, if it now holds `hand`."""
    strict, loose, thoughtful = PRIOR[0], PRIOR[1], PRIOR[2]
    for turn in range(seat, len(position.clues.played), game.players):
        ways = chances_of_move(position.clues, turn, hand)
        strict *= by_habit(0, ways)
        loose *= by_habit(1, ways)
        thoughtful *= by_habit(2, ways)
    return strict, loose, thoughtful


@inline
def total(chances: tuple[float, float, float] | Floats) -> float:
    return chances[0] + chances[1] + chances[2]


@inline
def note(chain: Chain, seat: int, fits: tuple[float, float, float]) -> None:
    for style in range(STYLES):
        chain.fits[seat, style] = fits[style]


@inline
def deal_hands(game: Game, position: Position, chain: Chain, world: World) -> None:
    for seat in range(game.players):
        hand = 0
        for index in range(position.starts[seat], min(position.starts[seat + 1], len(chain.cards))):
            hand |= 1 << chain.cards[index]
        world.hands[seat] = hand
        note(chain, seat, fit(game, position, seat, hand))
    world.hands[position.seat] = position.hand


@inline
def deal_stock(game: Game, position: Position, chain: Chain, world: World) -> None:
    for turn in range(position.turn, TURNS):
        index = position.starts[game.players] + turn - position.turn
        world.stock[turn] = chain.cards[index] if index < len(chain.cards) else NO_CARD
    if position.bottom != NO_CARD:
        world.stock[TURNS - 1] = position.bottom


@inline
def holder(game: Game, position: Position, index: int) -> int:
    """The seat that holds the card at `index`. The stock counts as one seat past the last."""
    seat = 0
    for other in range(game.players):
        seat += index >= position.starts[other + 1]
    return seat


@inline
def try_swap(game: Game, position: Position, chain: Chain, world: World) -> None:
    """One Metropolis step: an opponent's card changes places with another hidden card."""
    cards = chain.cards
    here, there = roll(chain.dice, position.starts[game.players]), roll(chain.dice, len(cards))
    seat, other = holder(game, position, here), holder(game, position, there)
    if seat == other:
        return
    both = 1 << cards[here] | 1 << cards[there]
    fits = other_fits = fit(game, position, seat, world.hands[seat] ^ both)
    odds = total(fits) / total(chain.fits[seat])
    if other < game.players:
        other_fits = fit(game, position, other, world.hands[other] ^ both)
        odds *= total(other_fits) / total(chain.fits[other])
    if uniform(chain.dice) < odds:
        cards[here], cards[there] = cards[there], cards[here]
        world.hands[seat] ^= both
        note(chain, seat, fits)
        if other < game.players:
            world.hands[other] ^= both
            note(chain, other, other_fits)


@inline
def try_leap(game: Game, position: Position, chain: Chain, world: World, seat: int) -> None:
    """A Metropolis step that redraws a whole hand from that hand and the stock.

    Swaps alone pass slowly between hands that make an opponent look greedy and hands that do not.
    So half of these draws use only the cards that a greedy opponent could still hold.
    """
    start, stop = position.starts[seat], position.starts[seat + 1]
    stock, cards, hand = position.starts[game.players], chain.cards, world.hands[seat]
    pool = hand
    for card in cards[stock:]:
        pool |= 1 << card
    plausible = pool
    for turn in range(seat, len(position.clues.played), game.players):
        plausible &= ~position.clues.richer[turn]
    if count(plausible) < stop - start:
        plausible = pool
    drawn = draw(chain.dice, plausible if roll(chain.dice, 2) else pool, stop - start)
    # How many times likelier the narrow draw is than the wide one to give a hand that it allows.
    boost = 1.0
    for taken in range(stop - start):
        boost *= (count(pool) - taken) / (count(plausible) - taken)
    there, back = 1 + boost * (drawn & ~plausible == 0), 1 + boost * (hand & ~plausible == 0)
    fits = fit(game, position, seat, drawn)
    if uniform(chain.dice) < total(fits) / total(chain.fits[seat]) * back / there:
        world.hands[seat] = drawn
        note(chain, seat, fits)
        spread(drawn, cards[start:stop])
        spread(pool ^ drawn, cards[stock:])


@inline
def pick(dice: Dice, chances: Floats) -> int:
    """One of three, in proportion to `chances`."""
    point = uniform(dice) * total(chances)
    return int(point >= chances[0]) + int(point >= chances[0] + chances[1])


@inline
def draw_ways(game: Game, us: int, start: int, chain: Chain, world: World) -> None:
    """Give each opponent a style, and by it a way of choosing on each turn to come."""
    for first in range(start, min(start + game.players, TURNS)):
        seat = first % game.players
        style = pick(chain.dice, chain.fits[seat])
        for turn in range(first, TURNS, game.players):
            world.ways[turn] = LEARNED if seat == us else pick(chain.dice, HABITS[style])
        hand = world.hands[seat]
        while hand:
            world.whims[lowest(hand)] = roll(chain.dice, 64)
            hand &= hand - 1


@inline
def draw_world(game: Game, position: Position, chain: Chain, world: World, swaps: int) -> int:
    """Fill in `world`, and return the captured cards. With no `swaps`, start the chain afresh."""
    gone, cards = position.gone, chain.cards
    if not swaps:
        shuffle(chain.dice, cards, 0, len(cards))
        if len(cards) > position.starts[game.players + 1]:
            gone = set_aside(game, position, cards, chain.dice)
        deal_hands(game, position, chain, world)
    else:
        for _ in range(swaps):
            try_swap(game, position, chain, world)
        seat = holder(game, position, roll(chain.dice, position.starts[game.players]))
        try_leap(game, position, chain, world, seat)
        shuffle(chain.dice, cards, position.starts[game.players], len(cards))
    deal_stock(game, position, chain, world)
    draw_ways(game, position.seat, position.turn, chain, world)
    return gone
