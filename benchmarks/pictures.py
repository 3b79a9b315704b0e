"""The time and size of the table's picture: `python -m benchmarks.pictures`.

Times are CPU time on one core, so that other work on the machine counts for little.
The exit status is 1 if any table misses a target with the caches warm.
"""

import sys
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from statistics import median, quantiles
from time import thread_time
from typing import NamedTuple

from engine import DECK, Card, Cards, Deal, Move, Rules
from engine.rules import PLAYER_COUNTS
from tutor.pictures import table

TARGET_MS, TARGET_KB = 15, 60
DEALS = 4
REPEATS = 3


class Scene(NamedTuple):
    layout: Cards
    stock: int
    capture: Move | None
    points: int
    flipped: Card | None


def scene(deal: Deal) -> Scene:
    board = deal.board
    last = next((moved for moved in reversed(board.moves) if moved.move.taken), None)
    capture, points = (last.move, last.points) if last else (None, 0)
    return Scene(board.table, board.stock_size, capture, points, deal.flipped)


def played(random: Random) -> Iterator[Scene]:
    """The table at every half turn of some deals played at random."""
    for players, _ in product(PLAYER_COUNTS, range(DEALS)):
        deal = Deal.shuffled(Rules(players), random)
        yield scene(deal)
        while not deal.board.over:
            deal = deal.play(random.choice(deal.moves))
            yield scene(deal)


def extremes(random: Random) -> Iterator[Scene]:
    """Every size of layout, beside the emptiest tray and the fullest."""
    four = Move.parse("10Cx10S+10H+10D")
    for count, colours in product(range(19), ({True}, {False}, {True, False})):
        flipped, *layout = random.sample([c for c in DECK if c.is_red in colours], count + 1)
        yield Scene(tuple(layout), 0, None, 0, None)
        yield Scene(tuple(layout), 24, four, 120, flipped)


def milliseconds(shown: Scene) -> float:
    start = thread_time()
    table(*shown)
    return 1000 * (thread_time() - start)


def summary(values: Sequence[float], unit: str) -> str:
    p99 = quantiles(values, n=100, method="inclusive")[-1]
    return f"median {median(values):.1f}, p99 {p99:.1f}, worst {max(values):.1f} {unit}"


def main() -> int:
    random, missed = Random(0), False
    groups = {"played": list(played(random)), "extremes": list(extremes(random))}
    print(f"cold first draw: {milliseconds(groups['played'][0]):.1f} ms")
    for name, scenes in groups.items():
        # Taking the sizes also warms the caches.
        sizes = [len(table(*shown)) / 1000 for shown in scenes]
        # A median over separate passes tells a slow table from a disturbed moment.
        passes = [[milliseconds(shown) for shown in scenes] for _ in range(REPEATS)]
        times = [median(draws) for draws in zip(*passes, strict=True)]
        print(f"{name}, {len(scenes)} tables: {summary(times, 'ms')}; {summary(sizes, 'KB')}")
        missed |= max(times) >= TARGET_MS or max(sizes) >= TARGET_KB
    print(f"under {TARGET_MS} ms and {TARGET_KB} KB:", "missed" if missed else "met")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
