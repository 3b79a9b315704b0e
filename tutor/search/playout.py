"""Plays a fully known deal to its end. Each player in it decides on its own cards alone."""

from typing import NamedTuple

import numpy as np

from tutor.search.game import CARDS, TURNS, Game
from tutor.search.jit import Ints, inline, lowest

NO_CARD = -1
# The ways of choosing a card.
GREEDY, CARELESS, LEARNED = WAYS = range(3)


class World(NamedTuple):
    """All that chance decides, so that every candidate move meets the same luck."""

    hands: Ints  # by seat; a card stays here after it is played
    stock: Ints  # by turn
    ways: Ints  # by turn
    whims: Ints  # by card: the highest goes first, among cards that a player likes equally


def empty_world(players: int) -> World:
    hands, stock = np.zeros(players, np.int64), np.full(TURNS, NO_CARD)
    return World(hands, stock, np.full(TURNS, LEARNED), np.zeros(CARDS, np.int64))


@inline
def offer(game: Game, card: int, table: int) -> int:
    """Which of the four partners of `card` are on the table."""
    partners: int = game.partners[card]
    return table >> partners & 15


@inline
def place(game: Game, card: int, table: int, gone: int) -> tuple[int, int]:
    """The table and the captured cards after the richest move of `card`."""
    won = game.won[card, offer(game, card, table)]
    return (table | 1 << card) & ~won, gone | won


@inline
def state(game: Game, family: int, hand: int, table: int, gone: int) -> int:
    first, width = game.first[family], game.width[family]
    key = ((hand | gone) >> first & width) | ((table | gone) >> first & width) << 8
    column: int = game.states[family, key]
    return column


@inline
def merit(game: Game, turn: int, card: int, hand: int, table: int, gone: int) -> float:
    """What playing `card` wins at once, plus what it does to the worth of its family."""
    family = game.family[card]
    table_after, gone_after = place(game, card, table, gone)
    before = game.worth[turn, state(game, family, hand, table, gone)]
    after = game.worth[turn, state(game, family, hand ^ 1 << card, table_after, gone_after)]
    points: float = game.gain[card, offer(game, card, table)] + after - before
    return points


@inline
def learned_choice(game: Game, turn: int, hand: int, table: int, gone: int) -> int:
    choice, most, rest = NO_CARD, -np.inf, hand
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        points = merit(game, turn, card, hand, table, gone)
        if points > most:
            choice, most = card, points
    return choice


@inline
def simple_choice(game: Game, whims: Ints, hand: int, table: int, greedy: bool) -> int:
    """The card that greed picks, or else that whim alone does."""
    best = 0
    while hand:
        card = lowest(hand)
        hand &= hand - 1
        liking = game.greed[card, offer(game, card, table)] * greedy
        best = max(best, liking << 12 | whims[card] << 6 | card)
    return best & 63


@inline
def choose(game: Game, world: World, turn: int, seat: int, table: int, gone: int) -> int:
    hand = world.hands[seat] & ~(table | gone)
    if not hand:
        return NO_CARD
    if not hand & hand - 1:
        return lowest(hand)
    if world.ways[turn] == LEARNED:
        return learned_choice(game, turn, hand, table, gone)
    return simple_choice(game, world.whims, hand, table, world.ways[turn] == GREEDY)


@inline
def move(game: Game, card: int, mine: bool, table: int, gone: int) -> tuple[int, int, int]:
    """Our points from one card, then the table and the captured cards."""
    if card == NO_CARD:  # a position that was typed in may run short of cards
        return 0, table, gone
    partners = offer(game, card, table)
    points = game.gain[card, partners] if mine else -game.toll[card, partners]
    table, gone = place(game, card, table, gone)
    return points, table, gone


@inline
def play_out(
    game: Game, world: World, us: int, start: int, card: int, table: int, gone: int
) -> int:
    """The points of seat `us` from turn `start` on. It opens with `card`, if one is given."""
    total, seat = 0, start % game.players
    for turn in range(start, TURNS):
        if turn > start or card == NO_CARD:
            card = choose(game, world, turn, seat, table, gone)
        played, table, gone = move(game, card, seat == us, table, gone)
        flipped, table, gone = move(game, world.stock[turn], seat == us, table, gone)
        total += played + flipped
        seat = seat + 1 if seat + 1 < game.players else 0
    return total
