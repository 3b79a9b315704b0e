"""What each part of the search is worth against greedy: `python -m benchmarks.ablation`.

Whole matches are too noisy to show a tenth of a point. So the whole search plays, each variant is
asked at each of its turns, and where they differ a judge values both cards. The judge is a larger
search, on other samples, that is told how the opponents play.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from random import Random
from unittest.mock import patch

import numpy as np

from benchmarks.strength import SEED, turns_against_greedy
from engine import Move, Rules, View
from tutor.advice.recommendation import alike
from tutor.computers.arena import Result
from tutor.search import beliefs, evaluate, planner
from tutor.search.families import families
from tutor.search.lookup import Lookup, lookup_for, mask, numbers
from tutor.search.playout import learned_choice

DEALS = {2: 60, 4: 200}
JUDGES_EFFORT = 3.0
ONLY_GREEDY = np.array([1.0, 0.0, 0.0])


def whole(view: View) -> Move:
    return evaluate(view).options[0].move


def without_search(view: View) -> Move:
    rules = view.rules
    cards = (mask(rules, cards) for cards in (view.hand, view.table, view.gone))
    choice = learned_choice(lookup_for(rules), view.board.turn, *cards)
    return view.richest(list(numbers(rules))[choice])


def without_tables(view: View) -> Move:
    with patch.object(planner, "lookup_for", greedy_lookup):
        return whole(view)


def without_evidence(view: View) -> Move:
    return whole(replace(view, board=None, seat=None))


def with_thrice_the_samples(view: View) -> Move:
    return evaluate(view, 3.0).options[0].move


def told_they_are_greedy(view: View) -> Move:
    with patch.object(beliefs, "PRIOR", ONLY_GREEDY):
        return whole(view)


VARIANTS = (
    without_search,
    without_tables,
    without_evidence,
    with_thrice_the_samples,
    told_they_are_greedy,
)


@cache
def greedy_lookup(rules: Rules) -> Lookup:
    """Tables that only break ties as greed does: against cards, and points, on the table."""
    lookup = lookup_for(rules)
    worth = np.zeros_like(lookup.worth)
    for start, family in zip(lookup.keys, families(rules), strict=True):
        keys = np.flatnonzero(family.states)
        on_table = keys >> 8 & ~keys
        costs = [(on_table >> i & 1) * (1 + rules.value(c)) for i, c in enumerate(family.cards)]
        worth[:, lookup.states[start + keys]] = -sum(costs) / 1000
    return lookup._replace(worth=worth)


def changes(view: View, chosen: Move) -> list[float]:
    """What each variant's card gains over the one chosen."""
    moves = [variant(view) for variant in VARIANTS]
    if all(alike(view, move, chosen) for move in moves):
        return [0.0] * len(moves)
    cards = tuple(move.card for move in (chosen, *moves))
    with patch.object(beliefs, "PRIOR", ONLY_GREEDY):
        judged = evaluate(view, JUDGES_EFFORT, SEED, cards)
    return [judged.lead(move, chosen).points for move in moves]


def changes_by_deal(rules: Rules, deals: int) -> Iterator[np.ndarray]:
    random = Random(SEED)
    for number in range(deals):
        turns = turns_against_greedy(rules, number % rules.players, whole, random)
        yield np.sum([changes(view, move) for view, move in turns if len(view.hand) > 1], axis=0)


def main() -> None:
    for players, deals in DEALS.items():
        by_variant = np.transpose(list(changes_by_deal(Rules(players), deals)))
        for variant, gains in zip(VARIANTS, by_variant.tolist(), strict=True):
            print(f"{players} players, {variant.__name__}: {Result(gains)}", flush=True)


if __name__ == "__main__":
    main()
