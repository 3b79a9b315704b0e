"""The matches behind docs/figures.md: `python -m benchmarks.strength [SECTION ...]`."""

import sys
from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from engine import Deal, HouseRules, Move, Rules, View
from tutor.advice.recommendation import advise
from tutor.computers.arena import Contest, Result
from tutor.computers.players import PLAYERS, greedy
from tutor.search import evaluate

SEED = 2027  # never used for tuning
STANDARD, TAIWAN, THAI, MAINLAND = (
    Rules.PRESETS[name] for name in ("standard", "taiwan", "thai", "mainland")
)


class Match(NamedTuple):
    player: str
    opponent: str
    rules: Rules
    decks: int


def at_each_table(
    player: str, opponent: str, *decks: int, house: HouseRules = STANDARD
) -> list[Match]:
    """Matches for two players, three and so on, with this many decks each."""
    return [Match(player, opponent, Rules(n, house), size) for n, size in enumerate(decks, 2)]


SECTIONS = {
    "greedy": at_each_table("expert", "greedy", 1800, 2000, 3000),
    "others": [
        *at_each_table("expert", "counter", 300, 300, 500),
        *at_each_table("expert", "noisy", 150, 150, 200),
    ],
    "levels": [
        *at_each_table("easy", "greedy", 1000, 1000, 1000),
        *at_each_table("normal", "greedy", 1000, 1000, 1000),
        *at_each_table("normal", "easy", 400, 400, 400),
        *at_each_table("greedy", "noisy", 1000, 1000, 1000),
    ],
    "jokers": [
        *at_each_table("expert", "greedy", 400, 400, 600, house=MAINLAND),
        Match("expert", "greedy", Rules(5), 800),
    ],
    "house": [
        *at_each_table("expert", "greedy", 120, 150, 200, house=TAIWAN),
        *at_each_table("expert", "greedy", 120, 150, 200, house=THAI),
    ],
}


def turns_against_greedy(
    rules: Rules, seat: int, choose: Callable[[View], Move], random: Random
) -> Iterator[tuple[View, Move]]:
    """What `seat` sees and plays at each of its turns in one deal."""
    deal = Deal.shuffled(rules, random)
    while not deal.board.over:
        view = deal.view(deal.board.seat)
        move = choose(view) if view.seat == seat else greedy(view, random)
        if view.seat == seat:
            yield view, move
        deal = deal.take_turn(move)


def against_expert(view: View, hinted: Move) -> float:
    """What a hint gains by preferring the richest capture to the search's choice. A larger
    search, on other samples, measures the gap."""
    best = advise(view).evaluation.options[0].move
    if best == hinted:
        return 0.0
    return evaluate(view, 4.0, SEED, (best.card, hinted.card)).lead(hinted, best).points


def hints(deals: int = 300) -> None:
    for players in (2, 3, 4):
        rules, random, gains = Rules(players), Random(SEED), []
        for number in range(deals):
            turns = turns_against_greedy(
                rules, number % players, lambda view: advise(view).recommended, random
            )
            gains.append(sum(against_expert(*turn) for turn in turns))
        print(f"hints, {players} players: {Result(gains)} ({deals} deals)")


def main(*sections: str) -> None:
    for section in sections or (*SECTIONS, "hints"):
        if section == "hints":
            hints()
            continue
        for player, opponent, rules, decks in SECTIONS[section]:
            result = Contest(PLAYERS[player], PLAYERS[opponent], rules, SEED).play(decks)
            table = f"{rules.players} players {rules.house.changes() or ''}".strip()
            print(f"{player} against {opponent}, {table}: {result} ({decks} decks)", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
