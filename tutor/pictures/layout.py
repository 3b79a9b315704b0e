"""Where each card of a position lies. The frame is fixed, so buttons below it never move."""

from dataclasses import dataclass

from tutor.pictures.cards import HUGE, LARGE, MEDIUM, SMALL, TINY, row
from tutor.pictures.felt import MOST_ON_TABLE, WIDTH
from tutor.pictures.sketch import Box

HEIGHT = 432
LANE = 270
"""The height at which arrows cross the felt, clear of every card."""
FELT = Box(0, 0, WIDTH, 288)
LIFT = 12
"""How far the marked card of a hand is raised."""
MOST_IN_HAND = 12

_FAR, _NEAR, _MIDDLE, _HAND_LEVEL = 64, 192, 136, 368
_MARGIN = 8
_FLIP_COLUMN = 100
(STOCK,) = row(1, MEDIUM, 0, (WIDTH - _FLIP_COLUMN / 2, _FAR + 8))
(FLIP,) = row(1, MEDIUM, 0, (WIDTH - _FLIP_COLUMN / 2, _NEAR))

# Pairs of card width and gap. The first pair that fits is used.
_ONE_ROW = ((HUGE, 16), (LARGE, 16))
_TWO_ROWS = ((MEDIUM, 24), (SMALL, 24), (SMALL, 8), (TINY, 14), (TINY, 6))
_HAND = ((LARGE, 16), (MEDIUM, 8), (SMALL, 8), (SMALL, 7))


@dataclass(frozen=True, slots=True)
class Placement:
    table: list[Box]
    hand: list[Box]


def lay_out(table: int, hand: int, *, flip: bool = False) -> Placement:
    """Places for these numbers of cards. With `flip`, room is left for the stock and the flip."""
    if table > MOST_ON_TABLE:
        raise ValueError(f"a table cannot hold {table} cards")
    if hand > MOST_IN_HAND:
        raise ValueError(f"a hand cannot hold {hand} cards")
    in_hand = row(hand, *_fitting(_HAND, hand, WIDTH)[0], (WIDTH / 2, _HAND_LEVEL))
    return Placement(_table(table, WIDTH - flip * _FLIP_COLUMN), in_hand)


def _table(count: int, room: int) -> list[Box]:
    if sizes := _fitting(_ONE_ROW, count, room):
        return row(count, *sizes[0], (room / 2, _MIDDLE))
    # The rows are staggered, so that an arrow reaches the far row through a gap in the near one.
    far, near = count - count // 2, count // 2
    width, gap = _fitting(_TWO_ROWS, (count + 1) / 2, room)[0]
    shift = (width + gap) / 4 if far == near else 0
    left = round(room / 2 - shift)
    return row(far, width, gap, (left, _FAR)) + row(near, width, gap, (left + 2 * shift, _NEAR))


def _fitting(
    sizes: tuple[tuple[int, int], ...], columns: float, room: int
) -> list[tuple[int, int]]:
    return [size for size in sizes if columns * sum(size) - size[1] <= room - 2 * _MARGIN]
