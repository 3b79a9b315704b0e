"""Rebuilds the learned worth of each family: `python -m training.search_tables`.

One seat plays by the tables as they stand, against opponents of every style in `beliefs`. After
each deal, the sum over its families at each turn is nudged towards what followed: TD(λ).
"""

from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine import HouseRules, Rules
from engine.rules import PLAYER_COUNTS
from tutor.search.beliefs import Chain, draw_policies, new_chain
from tutor.search.families import LEARNED_FILE, STEPS_PER_POINT, Worth, columns
from tutor.search.jit import Floats, Ints, inline, kernel, roll, seeded_rng, shuffle, uniform
from tutor.search.lookup import Lookup, build_lookup
from tutor.search.playout import Guess, choose, empty_guess, move, simple_choice, state

Tables = dict[str, NDArray[np.int16]]

# These rules cover every way that a family can score. Each learns only the tables still missing.
HOUSES = (
    HouseRules(),
    HouseRules(black_aces="spade", double_red_five=20),
    HouseRules(black_aces="both", double_red_five=10),
    HouseRules(black_aces="none"),
    HouseRules(scoring="thai"),
    HouseRules(variant="mainland"),
)
SPARE = -1  # the index of an extra row, after the last turn's
DEALS = {2: 36_000_000, 3: 36_000_000, 4: 36_000_000, 5: 12_000_000}  # by number of players
EXTRA_DEALS = 2_500_000
DEALS_PER_EPOCH = 100_000
EXPLORES = 0.1  # the share of our cards that are picked at random
LAMBDA = 0.3
RATE, PATIENCE = 0.04, 50  # a weight's step starts to shrink after this many visits


class Model(NamedTuple):
    weights: Worth  # by turn and state, with a spare row that all turns share
    visits: Worth  # likewise, and infinite for a weight that is not to change
    # By each of our turns in the latest deal. A spare row takes what comes before our first.
    states: Ints  # of the families, once we have played from the hand
    rewards: Floats  # our points from then until we have played from the hand again
    explored: Ints  # whether that next card was picked at random


@inline
def deal(lookup: Lookup, chain: Chain, guess: Guess) -> int:
    """Deal a fresh deck, and return the layout."""
    cards, table = chain.cards, 0
    shuffle(chain.rng, cards, 0, len(cards))
    for seat in range(lookup.players):
        guess.hands[seat] = 0
    for turn in range(lookup.turns):
        guess.hands[turn % lookup.players] |= 1 << cards[turn]
        guess.stock[turn] = cards[lookup.turns + turn]
    for card in cards[2 * lookup.turns :]:
        table |= 1 << card
    return table


@inline
def play(lookup: Lookup, chain: Chain, guess: Guess, model: Model, us: int) -> None:
    """Play a deal, recording our states and rewards.

    When we explore with a random card, the turn before must not be blamed for it. Its reward ends
    instead with the estimated worth of the card that we would have chosen.
    """
    table, gone, seat, last = deal(lookup, chain, guess), 0, 0, SPARE
    draw_policies(lookup, us, 0, chain, guess)
    for turn in range(lookup.turns):
        card = choose(lookup, guess, turn, seat, table, gone)
        if seat == us:
            hand = guess.hands[us] & ~(table | gone)
            model.explored[last] = uniform(chain.rng) < EXPLORES
            model.rewards[last] += record(lookup, model, turn, card, hand, table, gone)
            if model.explored[last]:
                model.rewards[last] += estimate(model, turn)
                card = simple_choice(lookup, guess.tie_breaks, hand, table, False)
                record(lookup, model, turn, card, hand, table, gone)
            last, model.rewards[turn], model.explored[turn] = turn, 0, False
        played, table, gone = move(lookup, card, seat == us, table, gone)
        flipped, table, gone = move(lookup, guess.stock[turn], seat == us, table, gone)
        model.rewards[last] += flipped if seat == us else played + flipped
        seat = seat + 1 if seat + 1 < lookup.players else 0


@inline
def record(
    lookup: Lookup, model: Model, turn: int, card: int, hand: int, table: int, gone: int
) -> int:
    """Record the states that `card` leads to, and return its points."""
    points, table, gone = move(lookup, card, True, table, gone)
    for family in range(len(lookup.first)):
        model.states[turn, family] = state(lookup, family, hand ^ 1 << card, table, gone)
    return points


@inline
def estimate(model: Model, turn: int) -> float:
    points = 0.0
    for column in model.states[turn]:
        points += model.weights[turn, column] + model.weights[SPARE, column]
    return points


@inline
def update_weights(lookup: Lookup, model: Model, us: int) -> None:
    """Learn from the deal just played, last turn first."""
    later = 0.0
    for turn in range(lookup.turns - lookup.players + us, -1, -lookup.players):
        target = model.rewards[turn] + (0 if model.explored[turn] else later)
        expected = estimate(model, turn)
        for column in model.states[turn]:
            for row in (turn, SPARE):
                model.visits[row, column] += 1
                rate = RATE / (1 + model.visits[row, column] / PATIENCE) ** 0.5
                model.weights[row, column] += rate * (target - expected)
        later = LAMBDA * target + (1 - LAMBDA) * expected


@kernel
def train(lookup: Lookup, chain: Chain, guess: Guess, model: Model, deals: int) -> None:
    for _ in range(deals):
        us = roll(chain.rng, lookup.players)
        play(lookup, chain, guess, model, us)
        update_weights(lookup, model, us)


def learn(rules: Rules, known: Tables, deals: int) -> Tables:
    """The tables that `rules` need, beyond those `known`."""
    spans = columns(rules)
    if spans.keys() <= known.keys():
        return {}
    rows, width = rules.turns + 1, max(span.stop for span in spans.values())
    weights, visits = np.zeros((2, rows, width), np.float32)
    for name in spans.keys() & known.keys():
        weights[:, spans[name]], visits[:, spans[name]] = known[name] / STEPS_PER_POINT, np.inf
    lookup = build_lookup(rules, weights[:SPARE].copy())
    states = np.zeros((rules.turns, len(lookup.first)), np.int64)
    model = Model(weights, visits, states, np.zeros(rows), np.zeros(rows, np.int64))
    chain = new_chain((1 << len(rules.deck)) - 1, rules.players, seeded_rng("learn", *spans))
    mean, epochs = np.zeros_like(weights), deals // DEALS_PER_EPOCH
    for epoch in range(epochs):
        lookup.worth[:] = weights[:SPARE] + weights[SPARE]
        train(lookup, chain, empty_guess(lookup), model, DEALS_PER_EPOCH)
        # Averaging over the second half takes out the jitter of single updates.
        mean += (weights - mean) / max(1, epoch - epochs // 2)
    stored = np.round(mean * STEPS_PER_POINT).astype(np.int16)
    return {name: stored[:, span] for name, span in spans.items() if name not in known}


def learn_all(players: int) -> Tables:
    tables: Tables = {}
    for house in HOUSES:
        if players in house.player_counts:
            deals = EXTRA_DEALS if tables else DEALS[players]
            tables |= learn(Rules(players, house), tables, deals)
    return tables


def main() -> None:
    with ThreadPoolExecutor() as pool:
        learned = list(pool.map(learn_all, PLAYER_COUNTS))
    tables = {name: table for some in learned for name, table in some.items()}
    np.savez_compressed(LEARNED_FILE, allow_pickle=False, **tables)
    print(f"wrote {len(tables)} tables to {LEARNED_FILE}")


if __name__ == "__main__":
    main()
