"""The time and size of the pictures of a game: `python -m benchmarks.pictures`.

Times are CPU time on one core, so that other work on the machine counts for little.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from random import Random
from statistics import median, quantiles
from time import thread_time

from engine import DECK, Deal, Move, Rules
from engine.rules import PLAYER_COUNTS
from tutor.pictures import position, table
from tutor.pictures.felt import MOST_ON_TABLE

DEALS = 2

Drawing = Callable[[], bytes]


def played(random: Random) -> Iterator[Deal]:
    """Every half turn of some deals played at random."""
    for players, _ in product(PLAYER_COUNTS, range(DEALS)):
        deal = Deal.shuffled(Rules(players), random)
        yield deal
        while not deal.board.over:
            deal = deal.play(random.choice(deal.moves))
            yield deal


def public(deal: Deal) -> Drawing:
    board = deal.board
    last = next((moved for moved in reversed(board.moves) if moved.move.taken), None)
    capture, points = (last.move, last.points) if last else (None, 0)
    return partial(table, board.table, board.stock_size, capture, points, deal.flipped)


def private(deal: Deal) -> Iterator[Drawing]:
    """Each player's position, and that of the player on turn with a move marked."""
    board = deal.board
    for seat in range(deal.rules.players):
        yield partial(position, board.table, deal.hand(seat), flipped=deal.flipped)
    if not board.over:
        yield partial(position, board.table, deal.hand(board.seat), deal.moves[0])


def extreme_tables(random: Random) -> Iterator[Drawing]:
    """Every size of layout, beside the emptiest tray and the fullest."""
    four = Move.parse("10Cx10S+10H+10D")
    for count, colours in product(range(MOST_ON_TABLE + 1), ({True}, {False}, {True, False})):
        flipped, *layout = random.sample([c for c in DECK if c.is_red in colours], count + 1)
        yield partial(table, tuple(layout), 0, None, 0, None)
        yield partial(table, tuple(layout), 24, four, 120, flipped)


def extreme_positions(random: Random) -> Iterator[Drawing]:
    """Every size of layout above a full hand, with a capture from the hand or by the flip."""
    for count, mover in product(range(MOST_ON_TABLE + 1), (0, 12)):
        cards = tuple(random.sample(DECK, 13 + count))
        yield partial(position, cards[13:], cards[:12], Move(cards[mover], cards[13:16]))


def milliseconds(draw: Drawing) -> float:
    start = thread_time()
    draw()
    return 1000 * (thread_time() - start)


def summary(values: Sequence[float], unit: str) -> str:
    p99 = quantiles(values, n=100, method="inclusive")[-1]
    return f"median {median(values):.1f}, p99 {p99:.1f}, worst {max(values):.1f} {unit}"


def main() -> None:
    random = Random(0)
    deals = list(played(random))
    groups = {
        "played positions": [draw for deal in deals for draw in private(deal)],
        "played tables": list(map(public, deals)),
        "extreme positions": list(extreme_positions(random)),
        "extreme tables": list(extreme_tables(random)),
    }
    print(f"cold first draw: {milliseconds(groups['played positions'][0]):.1f} ms")
    for name, drawings in groups.items():
        sizes = [len(draw()) / 1000 for draw in drawings]  # this also caches the card faces
        times = list(map(milliseconds, drawings))
        print(f"{len(drawings)} {name}: {summary(times, 'ms')}; {summary(sizes, 'KB')}")


if __name__ == "__main__":
    main()
