"""What each part of the search is worth with two players: `python -m benchmarks.ablation`.

Every variant meets greedy on the same decks, at a fraction of the usual effort to save time.
"""

from functools import cache
from random import Random
from statistics import fmean
from unittest.mock import patch

import numpy as np

from benchmarks.speed import positions
from benchmarks.strength import SEED
from engine import Move, Rules, View
from tutor.computers.arena import Contest, Result
from tutor.computers.players import greedy
from tutor.search import evaluate, planner
from tutor.search.endgame import FIRST_TURN
from tutor.search.families import KEYS, families
from tutor.search.lookup import Lookup, lookup_for, mask, numbers
from tutor.search.playout import learned_choice

RULES = Rules(2)
DECKS = 700
EFFORT = 0.25


def whole(view: View, _random: Random) -> Move:
    return evaluate(view, EFFORT).options[0].move


def without_evidence(view: View, random: Random) -> Move:
    return whole(View.from_table(view.rules, view.hand, view.table, gone=view.gone), random)


def without_tables(view: View, random: Random) -> Move:
    with patch.object(planner, "lookup_for", greedy_lookup):
        return whole(view, random)


def without_search(view: View, _random: Random) -> Move:
    cards = (mask(RULES, cards) for cards in (view.hand, view.table, view.gone))
    choice = learned_choice(lookup_for(RULES), view.board.turn, *cards)
    return RULES.richest(list(numbers(RULES))[choice], view.table)


@cache
def greedy_lookup(rules: Rules) -> Lookup:
    """Tables that only break ties as greed does: against cards, and points, on the table."""
    lookup, keys = lookup_for(rules), np.arange(KEYS)
    worth, on_table = np.zeros_like(lookup.worth), keys >> 8 & ~keys
    for states, family in zip(lookup.states, families(rules), strict=True):
        costs = [(on_table >> i & 1) * (1 + rules.value(c)) for i, c in enumerate(family.cards)]
        used = family.states > 0
        worth[:, states[used]] = -sum(costs)[used] / 1000
    return lookup._replace(worth=worth)


def endgame_gain(deals: int = 500) -> float:
    """Points a deal that sampling would lose on the one choice that the exact endgame makes."""
    losses = []
    for view in positions(RULES, deals):
        if view.board.turn >= FIRST_TURN and len(view.hand) > 1:
            exact = evaluate(view)
            with patch.object(planner, "is_endgame", return_value=False):
                sampled = evaluate(view)
            losses.append(exact.lead(exact.options[0].move, sampled.options[0].move).points)
    return fmean(losses)


def main() -> None:
    base = np.array(list(Contest(whole, greedy, RULES, SEED).gains(DECKS)))
    print("whole:", Result.of(base.tolist()), flush=True)
    for variant in (without_tables, without_evidence, without_search):
        gains = np.array(list(Contest(variant, greedy, RULES, SEED).gains(DECKS)))
        change = Result.of((gains - base).tolist())
        print(f"{variant.__name__}: {Result.of(gains.tolist())}, a change of {change}", flush=True)
    print(f"the exact endgame gains {endgame_gain():.4f}")


if __name__ == "__main__":
    main()
