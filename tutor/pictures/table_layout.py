"""Where each card of the public table lies: the layout on felt, the rest on a tray beside it."""

import math

from tutor.pictures.cards import card_height
from tutor.pictures.felt import RAIL_WIDTH
from tutor.pictures.sketch import WIDTH, Box

HEIGHT = 480
FELT = Box(0, 0, 672, HEIGHT)
SIDE = Box(FELT.right + RAIL_WIDTH, 0, WIDTH, HEIGHT)
DIVIDE = 216
"""The height on the tray that separates the stock from the last capture."""
POINTS = (SIDE.centre[0], 430)

# Columns, rows and card width. Few sizes, so that cached faces are reused.
_GRIDS = ((4, 2, 132), (5, 2, 108), (4, 3, 96), (6, 3, 96))
_GAP = 12
_STOCK_WIDTH = 100
_STOCK_LEVEL = 124
_FAN_LEVEL = 308


def spread(count: int) -> list[Box]:
    """Places for the face-up cards, as large as fit, in centred rows of nearly equal length."""
    fitting = (grid for grid in _GRIDS if count <= grid[0] * grid[1])
    if not (grid := next(fitting, None)):
        raise ValueError(f"a layout cannot hold {count} cards")
    columns, _, width = grid
    rows = math.ceil(count / columns)
    x, y = FELT.centre
    return [
        _card(x + across, y + down, width)
        for row, down in enumerate(_offsets(rows, card_height(width) + _GAP))
        for across in _offsets(count // rows + (row < count % rows), width + _GAP)
    ]


def stock_row(*, flip: bool) -> list[Box]:
    """The place of the stock's bottom card, and then of the flipped card if there is one."""
    offsets = _offsets(1 + flip, _STOCK_WIDTH + 24)
    return [_card(SIDE.centre[0] + across, _STOCK_LEVEL, _STOCK_WIDTH) for across in offsets]


def fan(count: int) -> list[tuple[Box, float]]:
    """The place and tilt of each card of a capture, from the bottom one to the top."""
    step, tilt = (92, 12) if count <= 2 else (46, 5)
    return [
        (_card(SIDE.centre[0] + place * step, _FAN_LEVEL + 3 * place**2, 96), place * tilt)
        for place in _offsets(count, 1)
    ]


def _offsets(count: int, step: float) -> list[float]:
    return [(index - (count - 1) / 2) * step for index in range(count)]


def _card(x: float, y: float, width: int) -> Box:
    left, top = round(x - width / 2), round(y - card_height(width) / 2)
    return Box(left, top, left + width, top + card_height(width))
