"""How often a clear departure from the richest capture comes with a reason."""

from collections import Counter
from random import Random

import typer

from engine import Deal, Rules
from tutor.advice.recommendation import advise
from tutor.computers.players import PLAYERS


def main(deals: int = 100, seed: int = 2026) -> None:
    """The tutor plays one seat against Normal computers, `deals` times for each player count."""
    random = Random(seed)
    for players in (2, 3, 4):
        kinds: Counter[str] = Counter()
        for number in range(deals):
            deal = Deal.shuffled(Rules(players), random)
            while not deal.board.over:
                view = deal.view(deal.board.seat)
                if view.seat != number % players:
                    deal = deal.take_turn(PLAYERS["normal"](view, random))
                    continue
                advice = advise(view)
                if advice.declines_richest and advice.comparison and advice.comparison.clear:
                    kinds[type(advice.comparison.reason).__name__] += 1
                deal = deal.take_turn(advice.recommended)
        explained = 1 - kinds["NoneType"] / kinds.total()
        print(f"{players} players: {explained:.1%} of {kinds.total()} departures have a reason")
        print("  ", ", ".join(f"{kind} {count}" for kind, count in kinds.most_common()))


if __name__ == "__main__":
    typer.run(main)
