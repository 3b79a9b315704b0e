"""The matches behind docs/strength.md: `python -m benchmarks.strength [SECTION ...]`."""

import sys
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from engine import Deal, Rules
from tutor.advice.recommendation import advise
from tutor.computers.arena import Contest
from tutor.computers.players import PLAYERS, greedy
from tutor.search import evaluate

SEED = 2027  # never used for tuning
TAIWAN, THAI = Rules.PRESETS["taiwan"], Rules.PRESETS["thai"]


class Match(NamedTuple):
    player: str
    opponent: str
    rules: Rules
    decks: int


def at_each_table(player: str, opponent: str, *decks: int) -> list[Match]:
    """Matches for two, three and four players, with this many decks each."""
    return [Match(player, opponent, Rules(seats), size) for seats, size in enumerate(decks, 2)]


SECTIONS = {
    "greedy": at_each_table("expert", "greedy", 3000, 2000, 3000),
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
    "house": [
        Match("expert", "greedy", Rules(2, TAIWAN), 120),
        Match("expert", "greedy", Rules(3, TAIWAN), 150),
        Match("expert", "greedy", Rules(4, TAIWAN), 200),
        Match("expert", "greedy", Rules(2, THAI), 120),
        Match("expert", "greedy", Rules(3, THAI), 150),
        Match("expert", "greedy", Rules(4, THAI), 200),
    ],
}


def forgone(rules: Rules, seat: int, random: Random) -> float:
    """The points that following hints gives up in one deal against greedy, by preferring the
    richest capture to the search's choice. A larger search, on other samples, measures each gap."""
    deal, points = Deal.shuffled(rules, random), 0.0
    while not deal.board.over:
        view = deal.view(deal.board.seat)
        if view.seat != seat:
            deal = deal.take_turn(greedy(view, random))
            continue
        advice = advise(view)
        best, hinted = advice.evaluation.options[0].move, advice.recommended
        if best != hinted:
            points += evaluate(view, 4.0, SEED, (best.card, hinted.card)).lead(best, hinted).points
        deal = deal.take_turn(hinted)
    return points


def hints(deals: int = 300) -> None:
    for players in (2, 3, 4):
        random = Random(SEED)
        costs = [forgone(Rules(players), number % players, random) for number in range(deals)]
        margin = 1.96 * stdev(costs) / sqrt(deals)
        print(f"hints, {players} players: {-fmean(costs):+.2f} ± {margin:.2f} ({deals} deals)")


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
