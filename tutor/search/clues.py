"""What each past move says about the hand that it came from."""

from typing import NamedTuple

import numpy as np

from engine import View
from tutor.search.jit import Floats, Ints, count, inline, kernel, lowest
from tutor.search.lookup import Lookup, mask, numbers
from tutor.search.playout import merit, offer

# A thoughtful player picks a card with a chance proportional to exp(its merit / TOLERANCE).
TOLERANCE = 2.0


class Clues(NamedTuple):
    """Each array has an entry for each past turn, and is empty if the history is unknown."""

    played: Ints
    held: Ints  # the cards that its player is known to have held
    richer: Ints  # the cards that a greedy player would have played instead
    as_rich: Ints  # the cards that a greedy player would have liked as much
    appeal: Floats  # by turn and card: the relative chance that a thoughtful player plays it


def read_clues(view: View, lookup: Lookup) -> Clues:
    rules, number = view.rules, numbers(view.rules)
    turns = view.board.turns if view.board else ()
    played = [number[turn.play.card] for turn in turns]
    held, richer, as_rich, table_by_turn, gone_by_turn = np.zeros((5, len(turns)), np.int64)
    table, gone = mask(rules, view.board.opening if view.board else ()), 0
    for index, turn in enumerate(turns):
        held[index] = sum(1 << card for card in played[index :: rules.players])
        table_by_turn[index], gone_by_turn[index] = table, gone
        gone |= mask(rules, turn.play.won + turn.flip.won)
        table = (table | mask(rules, (turn.play.card, turn.flip.card))) & ~gone
    appeal = np.zeros((len(turns), len(rules.deck)))
    clues = Clues(np.array(played, np.int64), held, richer, as_rich, appeal)
    weigh_alternatives(lookup, clues, table_by_turn, gone_by_turn)
    return clues


@kernel
def weigh_alternatives(
    lookup: Lookup, clues: Clues, table_by_turn: Ints, gone_by_turn: Ints
) -> None:
    """Fill in how each card would have compared with the one played, if the player held it."""
    for turn, played in enumerate(clues.played):
        table, gone = table_by_turn[turn], gone_by_turn[turn]
        chosen = lookup.greed[played, offer(lookup, played, table)]
        for card in range(len(lookup.family)):
            if not (table | gone) >> card & 1:
                greed = lookup.greed[card, offer(lookup, card, table)]
                clues.richer[turn] |= (greed > chosen) << card
                clues.as_rich[turn] |= (greed == chosen) << card
                points = merit(lookup, turn, card, clues.held[turn] | 1 << card, table, gone)
                clues.appeal[turn, card] = np.exp(points / TOLERANCE)


@inline
def chances_of_move(clues: Clues, turn: int, hand: int) -> tuple[float, float, float]:
    """The chance of that turn's card under each policy, if its player now holds `hand`."""
    held = hand | clues.held[turn]
    greedy = (held & clues.richer[turn] == 0) / count(held & clues.as_rich[turn])
    careless, appeal = 1 / count(held), 0.0
    while held:
        appeal += clues.appeal[turn, lowest(held)]
        held &= held - 1
    return greedy, careless, clues.appeal[turn, clues.played[turn]] / appeal
