"""Where each card of the public table lies: the layout on felt, the rest on a tray beside it."""

import math

from tutor.pictures.cards import HUGE, LARGE, MEDIUM, SMALL, TINY, card_height, row
from tutor.pictures.felt import MOST_ON_TABLE, RAIL_WIDTH, WIDTH
from tutor.pictures.sketch import Box

HEIGHT = 336
FELT = Box(0, 0, 544, HEIGHT)
SIDE = Box(FELT.right + RAIL_WIDTH, 0, WIDTH, HEIGHT)
DIVIDER_Y = 150
"""The height on the tray that separates the stock from the last capture."""
POINTS = (SIDE.centre[0], 303)

# Columns, rows, card width and gap.
_GRIDS = ((4, 2, HUGE, 16), (5, 2, LARGE, 16), (6, 3, MEDIUM, 8), (8, 3, SMALL, 8))
_STOCK_LEVEL = 88
_CAPTURE_LEVEL = 216


def spread(count: int) -> list[Box]:
    """Places for the face-up cards, as large as fit, in centred rows of nearly equal length."""
    if count > MOST_ON_TABLE:
        raise ValueError(f"a table cannot hold {count} cards")
    columns, _, width, gap = next(grid for grid in _GRIDS if count <= grid[0] * grid[1])
    rows, step = math.ceil(count / columns), card_height(width) + gap
    x, y = FELT.centre
    places = []
    for index in range(rows):
        length = count // rows + (index < count % rows)
        places += row(length, width, gap, (x, y + (index - (rows - 1) / 2) * step))
    return places


def stock_row(*, flip: bool) -> list[Box]:
    """The place of the stock's bottom card, and then of the flipped card if there is one."""
    return row(1 + flip, MEDIUM, 24, (SIDE.centre[0], _STOCK_LEVEL))


def captured(count: int) -> list[Box]:
    """Places for a capturing card, a little raised, and then for what it took."""
    width, gap = (MEDIUM, 8) if count <= 2 else (TINY, 6)
    first, *rest = row(count, width, gap, (SIDE.centre[0], _CAPTURE_LEVEL))
    return [first.moved(0, -8), *rest] if rest else [first]
