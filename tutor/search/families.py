"""What each family of cards is worth to a player, as learned by `training.search_tables`.

A family is the ranks that capture each other, such as 3s and 7s, so a position is valued as a sum
over them. A family's state says where each card is: unseen, in hand, on the table or gone.
"""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine import Card, Cards, Move, Rules
from engine.rules import RED_FIVES

LEARNED_FILE = Path(__file__).with_name("families.npz")
STEPS_PER_POINT = 8  # the file holds whole numbers
GONE = 3

Worth = NDArray[np.float32]


class Family(NamedTuple):
    """`name` is the key of its learned table. Families that score alike share a table."""

    cards: Cards
    name: str
    states: NDArray[np.uint16]

    @property
    def size(self) -> int:
        return int(self.states.max()) + 1


@cache
def families(rules: Rules) -> tuple[Family, ...]:
    # Red nines worth 9 use the tables for 10: one point makes too little difference.
    rules = Rules(rules.players, replace(rules.house, red_nine=10))
    ordered = sorted(rules.deck, key=lambda card: (card.rank, -rules.value(card), card.suit))
    return tuple(
        _family(rules, tuple(card for card in ordered if card.family == family))
        for family in sorted({card.family for card in rules.deck})
    )


def _family(rules: Rules, cards: Cards) -> Family:
    name = f"{rules.players}p-" + "-".join(str(rules.value(card)) for card in cards)
    five, other = RED_FIVES
    if five in cards and (bonus := rules.bonus(Move(five, (other,)))):
        name += f"+{bonus}"
    kinds = [kind(rules, card) for card in cards]
    return Family(cards, name, _number_states(tuple(map(kinds.index, kinds))))


def kind(rules: Rules, card: Card) -> tuple[int, int]:
    """Cards of one kind are interchangeable."""
    return card.rank, rules.value(card)


@cache
def _number_states(kinds: tuple[int, ...]) -> NDArray[np.uint16]:
    """The state for each key. Bits `i` and `8 + i` of a key give the place of card `i`.

    Keys that differ by interchangeable cards share a state. State 0 stands for the impossible
    ones, in which the cards that are gone do not pair off.
    """
    half = np.arange(1 << len(kinds))
    low, high = half[None, :], half[:, None]
    places = [(low >> card & 1) + 2 * (high >> card & 1) for card in range(len(kinds))]
    # Each kind gets three digits in base five, which count its cards in each seen place.
    digits = np.array([0, 1, 5, 25])
    codes = sum(digits[place] * 125**kind for place, kind in zip(places, kinds, strict=True))
    gone = np.array(places) == GONE
    paired = gone[:4].sum(0) == gone[4:].sum(0) if len(kinds) == 8 else gone.sum(0) % 2 == 0
    states = np.zeros((len(half), 256), np.uint16)
    possible = np.unique(np.asarray(codes)[paired], return_inverse=True)[1]
    states[:, : len(half)][paired] = possible + 1
    return states.ravel()


def columns(rules: Rules) -> dict[str, slice]:
    """Where each table's states lie in the array of worths."""
    spans, start = {}, 0
    for name, size in {family.name: family.size for family in families(rules)}.items():
        spans[name] = slice(start, start + size)
        start += size
    return spans


def state_index(rules: Rules) -> NDArray[np.uint16]:
    """The column of the array of worths for each key, one family after another."""
    spans = columns(rules)
    return np.concatenate([family.states + spans[family.name].start for family in families(rules)])


def learned_worth(rules: Rules) -> Worth:
    """Points still to come, by turn and state, once that turn's player has played from the hand.

    Only sums over all the families, and differences within one, have a meaning.
    """
    with np.load(LEARNED_FILE) as tables:
        stored = np.concatenate([tables[name] for name in columns(rules)], axis=1)
    # The last row is common to all turns, which leaves the others small and easy to compress.
    return np.ascontiguousarray((stored[:-1] + stored[-1]) / STEPS_PER_POINT, np.float32)
