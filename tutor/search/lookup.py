"""The rules as look-up tables. A card is a number below 64, and a set of cards is a bit mask.

Cards are numbered by family, then by rank, then richest first. So four bits of the table say what
a card can capture, and a few more give the state of its family. Jokers come last: there are only
two, so the other two of their four bits are always clear.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine import Card, Rules
from engine.cards import partner_rank
from tutor.search.families import Worth, families, learned_worth, state_index
from tutor.search.jit import Ints

# Above any card's value, so that a greedy player prefers any capture to any discard.
CAPTURE = 128


class Lookup(NamedTuple):
    players: int
    turns: int
    # By card.
    partners: Ints  # the first card of the rank that it captures
    family: Ints
    # By card, and by which of its four partners are on the table.
    won: Ints  # the cards that its richest move wins
    gain: Ints
    bonus: Ints  # what each opponent pays for that move (the double red five)
    greed: Ints  # how much a greedy player likes it
    # By family.
    first: Ints
    width: Ints  # a mask with a bit for each of its cards
    keys: Ints  # where its keys start in `states`
    states: NDArray[np.uint16]
    worth: Worth


@cache
def numbers(rules: Rules) -> dict[Card, int]:
    cards = (card for family in families(rules) for card in family.cards)
    return {card: number for number, card in enumerate(cards)}


def mask(rules: Rules, cards: Iterable[Card]) -> int:
    number = numbers(rules)
    return sum(1 << number[card] for card in cards)


@lru_cache(maxsize=16)
def lookup_for(rules: Rules) -> Lookup:
    return build_lookup(rules, learned_worth(rules))


def build_lookup(rules: Rules, worth: Worth) -> Lookup:
    """Tabulate the engine's own answers, so that house rules need no code here."""
    cards, groups = tuple(numbers(rules)), families(rules)
    ranks = [card.rank for card in cards]
    partners = [ranks.index(partner_rank(rank)) for rank in ranks]
    won, gain, bonus, greed = np.zeros((4, len(cards), 16), np.int64)
    for number, (card, start) in enumerate(zip(cards, partners, strict=True)):
        rank = cards[start : start + 4]
        for offer in range(1 << len(rank)):
            table = tuple(partner for bit, partner in enumerate(rank) if offer >> bit & 1)
            if card not in table:
                move, at = rules.richest(card, table), (number, offer)
                won[at] = mask(rules, move.won)
                gain[at], bonus[at] = rules.gain(move), rules.bonus(move)
                greed[at] = CAPTURE + gain[at] if move.taken else CAPTURE - 1 - rules.value(card)
    return Lookup(
        players=rules.players,
        turns=rules.turns,
        partners=np.array(partners),
        family=np.array([index for index, group in enumerate(groups) for _ in group.cards]),
        won=won,
        gain=gain,
        bonus=bonus,
        greed=greed,
        first=np.array([cards.index(group.cards[0]) for group in groups]),
        width=np.array([(1 << len(group.cards)) - 1 for group in groups]),
        keys=np.cumsum([0, *(len(group.states) for group in groups[:-1])]),
        states=state_index(rules),
        worth=worth,
    )
