"""Rebuilds the learned worth of each family: `python -m tutor.search.learn`.

One seat plays by the tables as they stand, against opponents of every style in `beliefs`. After
each deal, the sum over its families at each turn is nudged towards what followed: TD(λ).
"""

from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine import HouseRules, Rules
from engine.rules import PLAYER_COUNTS
from tutor.search.beliefs import PRIOR, Chain, draw_ways
from tutor.search.families import LEARNED, STEPS_PER_POINT, Worth, columns
from tutor.search.game import CARDS, TURNS, Game, build_game
from tutor.search.jit import Floats, Ints, dice_for, inline, kernel, roll, shuffle, uniform
from tutor.search.playout import World, choose, empty_world, move, simple_choice, state

Tables = dict[str, NDArray[np.int16]]

# Between them these cover every way in which a family can score. Each adds the tables it lacks.
HOUSES = (
    HouseRules(),
    HouseRules(black_aces="spade", double_red_five=20),
    HouseRules(black_aces="both", double_red_five=10),
    HouseRules(black_aces="none"),
    HouseRules(scoring="thai"),
)
FAMILIES = 9
COMMON = TURNS  # the row of weights that all turns share
DEALS, EXTRA_DEALS = 36_000_000, 2_500_000
DEALS_PER_LESSON = 100_000
EXPLORES = 0.1
LAMBDA = 0.3
RATE, PATIENCE = 0.04, 50  # a weight's step starts to shrink after this many visits


class Pupil(NamedTuple):
    weights: Worth  # by turn and state, with one more row in common
    visits: Worth  # likewise, and infinite for a weight that is not to change
    # By each of our turns in the latest deal. A spare row takes what comes before our first.
    states: Ints  # of the families, once we have played from the hand
    rewards: Floats  # our points from then until we have played from the hand again
    explored: Ints  # whether that next card was picked at random


@inline
def deal(game: Game, chain: Chain, world: World) -> int:
    """Deal a fresh deck, and return the layout."""
    cards, table = chain.cards, 0
    shuffle(chain.dice, cards, 0, CARDS)
    for seat in range(game.players):
        world.hands[seat] = 0
    for turn in range(TURNS):
        world.hands[turn % game.players] |= 1 << cards[turn]
        world.stock[turn] = cards[TURNS + turn]
    for card in cards[2 * TURNS :]:
        table |= 1 << card
    return table


@inline
def play(game: Game, chain: Chain, world: World, pupil: Pupil, us: int) -> None:
    """Play a deal, noting our states and rewards.

    A random card must not count against the turn before, whose reward ends instead with the worth
    of the card that we would have chosen.
    """
    table, gone, seat, last = deal(game, chain, world), 0, 0, TURNS
    draw_ways(game, us, 0, chain, world)
    for turn in range(TURNS):
        card = choose(game, world, turn, seat, table, gone)
        if seat == us:
            hand = world.hands[us] & ~(table | gone)
            pupil.explored[last] = uniform(chain.dice) < EXPLORES
            pupil.rewards[last] += note(game, pupil, turn, card, hand, table, gone)
            if pupil.explored[last]:
                pupil.rewards[last] += estimate(pupil, turn)
                card = simple_choice(game, world.whims, hand, table, False)
                note(game, pupil, turn, card, hand, table, gone)
            last, pupil.rewards[turn], pupil.explored[turn] = turn, 0, False
        played, table, gone = move(game, card, seat == us, table, gone)
        flipped, table, gone = move(game, world.stock[turn], seat == us, table, gone)
        pupil.rewards[last] += flipped if seat == us else played + flipped
        seat = seat + 1 if seat + 1 < game.players else 0


@inline
def note(game: Game, pupil: Pupil, turn: int, card: int, hand: int, table: int, gone: int) -> int:
    """Note the states that `card` leads to, and return its points."""
    points, table, gone = move(game, card, True, table, gone)
    for family in range(FAMILIES):
        pupil.states[turn, family] = state(game, family, hand ^ 1 << card, table, gone)
    return points


@inline
def estimate(pupil: Pupil, turn: int) -> float:
    points = 0.0
    for column in pupil.states[turn]:
        points += pupil.weights[turn, column] + pupil.weights[COMMON, column]
    return points


@inline
def review(game: Game, pupil: Pupil, us: int) -> None:
    """Learn from the deal just played, last turn first."""
    later = 0.0
    for turn in range(TURNS - game.players + us, -1, -game.players):
        target = pupil.rewards[turn] + (0 if pupil.explored[turn] else later)
        expected = estimate(pupil, turn)
        for column in pupil.states[turn]:
            for row in (turn, COMMON):
                pupil.visits[row, column] += 1
                rate = RATE / (1 + pupil.visits[row, column] / PATIENCE) ** 0.5
                pupil.weights[row, column] += rate * (target - expected)
        later = LAMBDA * target + (1 - LAMBDA) * expected


@kernel
def practise(game: Game, chain: Chain, world: World, pupil: Pupil, deals: int) -> None:
    for _ in range(deals):
        us = roll(chain.dice, game.players)
        play(game, chain, world, pupil, us)
        review(game, pupil, us)


def learn(rules: Rules, known: Tables, deals: int) -> Tables:
    """The tables that `rules` need, beyond those `known`."""
    spans = columns(rules)
    if spans.keys() <= known.keys():
        return {}
    weights, visits = np.zeros((2, TURNS + 1, max(s.stop for s in spans.values())), np.float32)
    for name in spans.keys() & known.keys():
        weights[:, spans[name]], visits[:, spans[name]] = known[name] / STEPS_PER_POINT, np.inf
    states = np.zeros((TURNS, FAMILIES), np.int64)
    pupil = Pupil(weights, visits, states, np.zeros(TURNS + 1), np.zeros(TURNS + 1, np.int64))
    game = build_game(rules, weights[:TURNS].copy())
    chain = Chain(np.arange(CARDS), np.tile(PRIOR, (rules.players, 1)), dice_for("learn", *spans))
    mean, lessons = np.zeros_like(weights), deals // DEALS_PER_LESSON
    for lesson in range(lessons):
        game.worth[:] = weights[:TURNS] + weights[COMMON]
        practise(game, chain, empty_world(rules.players), pupil, DEALS_PER_LESSON)
        # Averaging over the second half takes out the jitter of single updates.
        mean += (weights - mean) / max(1, lesson - lessons // 2)
    stored = np.round(mean * STEPS_PER_POINT).astype(np.int16)
    return {name: stored[:, span] for name, span in spans.items() if name not in known}


def learn_all(players: int) -> Tables:
    tables: Tables = {}
    for house in HOUSES:
        tables |= learn(Rules(players, house), tables, EXTRA_DEALS if tables else DEALS)
    return tables


def main() -> None:
    with ThreadPoolExecutor() as pool:
        learned = list(pool.map(learn_all, PLAYER_COUNTS))
    tables = {name: table for some in learned for name, table in some.items()}
    np.savez_compressed(LEARNED, allow_pickle=False, **tables)
    print(f"wrote {len(tables)} tables to {LEARNED}")


if __name__ == "__main__":
    main()
