"""The three games, as data: what each deals, and what its jokers and black aces are worth."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import combinations

from engine.cards import BLACK_JOKER, JOKERS, RED_JOKER, Card, Cards


@dataclass(frozen=True, eq=False)
class Game:
    layout_size: int
    jokers: Mapping[Card, int]  # each joker's points
    black_aces: Mapping[int, int]  # for each allowed number of players, how many black aces score
    needs_redeal: Callable[[Cards], bool]


def _has_both_jokers(layout: Cards) -> bool:
    return set(JOKERS) <= set(layout)


def _has_a_pair(layout: Cards) -> bool:
    return any(one.pairs_with(other) for one, other in combinations(layout, 2))


STANDARD = Game(4, {}, {2: 0, 3: 1, 4: 2}, lambda layout: False)
FIVE_PLAYERS = Game(4, {RED_JOKER: 10, BLACK_JOKER: 10}, {5: 2}, _has_both_jokers)
MAINLAND = Game(6, {RED_JOKER: 30, BLACK_JOKER: 0}, {2: 0, 3: 0, 4: 0}, _has_a_pair)
