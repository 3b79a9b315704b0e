"""The public table: the layout on felt, with the stock and the last capture on a tray."""

import math
from functools import cache, lru_cache

from PIL import Image

from engine import Card, Cards, Move, Suit
from tutor.pictures.cards import (
    BLACK,
    BLUE,
    CORNER,
    GOLD,
    HEIGHTS,
    HUGE,
    LARGE,
    MEDIUM,
    PAPER,
    SMALL,
    TINY,
    blank,
    paste_back,
    paste_face,
    row,
)
from tutor.pictures.felt import MOST_ON_TABLE, RAIL_WIDTH, WIDTH, background
from tutor.pictures.sketch import CLEAR, Box, Sketch, as_jpeg, paste
from tutor.pictures.suits import SUITS, draw

_EMBLEM = "#4aa374"
_EMPTY_PLACE, _OUTLINE, _MUTED = "#201916", "#52423a", "#b5a596"
_CARDS_PER_LAYER, _LAYER_HEIGHT = 3, 4

HEIGHT = 336
FELT = Box(0, 0, 544, HEIGHT)
SIDE = Box(FELT.right + RAIL_WIDTH, 0, WIDTH, HEIGHT)
_DIVIDER = Box(SIDE.left + 24, 150, WIDTH - 24, 152)  # between the stock and the last capture

# Columns, rows, card width and gap.
_GRIDS = ((4, 2, HUGE, 16), (5, 2, LARGE, 16), (6, 3, MEDIUM, 8), (8, 3, SMALL, 8))
_STOCK_LEVEL, _CAPTURE_LEVEL, _POINTS_LEVEL = 88, 216, 303


def table(
    layout: Cards, stock: int, capture: Move | None, points: int, flipped: Card | None
) -> bytes:
    """A JPEG that has the same dimensions on every turn.

    `capture` is the last capture, which won `points`. `flipped` is a card from the stock whose
    player has not yet chosen what it takes.
    """
    picture = background(HEIGHT, FELT).copy()
    picture.paste(_OUTLINE, _DIVIDER.pixels)
    if not layout:
        paste(picture, _empty_table_emblem(), FELT.centre)
    for card, box in zip(layout, spread(len(layout)), strict=True):
        paste_face(picture, card, box)
    places = stock_row(flip=flipped is not None)
    _paste_stock(picture, stock, places[0])
    if flipped is not None:
        paste_face(picture, flipped, places[1], ringed=True)
    if capture and capture.taken:
        for card, box in zip(capture.won, captured(len(capture.won)), strict=True):
            paste_face(picture, card, box)
        paste(picture, _points_label(points), (SIDE.centre[0], _POINTS_LEVEL))
    else:
        paste(picture, _empty_place(), captured(1)[0].centre)
    return as_jpeg(picture)


def _paste_stock(picture: Image.Image, count: int, bottom_card: Box) -> None:
    top = bottom_card
    if not count:
        paste(picture, _empty_place(), bottom_card.centre)
    for layer in range(math.ceil(count / _CARDS_PER_LAYER)):
        top = bottom_card.moved(0, -_LAYER_HEIGHT * layer)
        paste_back(picture, top)
    paste(picture, _stock_count(count), top.centre)


@cache
def _empty_table_emblem() -> Image.Image:
    """A ten among the four suits, so that a cleared table does not look like a failed picture."""
    sketch, middle = Sketch((260, 260)), 130
    for radius, colour in ((128, _EMBLEM), (123, CLEAR), (117, _EMBLEM), (115, CLEAR)):
        sketch.disc((middle, middle), radius, colour)
    for suit, (x, y) in zip(Suit, ((0, -1), (1, 0), (-1, 0), (0, 1)), strict=True):
        draw(sketch, SUITS[suit], (middle + 80 * x, middle + 80 * y), 44, _EMBLEM)
    sketch.text((middle - 2, middle), "10", 80, _EMBLEM)
    return sketch.finish()


@cache
def _empty_place() -> Image.Image:
    """The outline of a place with no card in it."""
    sketch = blank(MEDIUM, _OUTLINE)
    sketch.box(sketch.frame.grown(-3), _EMPTY_PLACE, CORNER * MEDIUM - 3)
    return sketch.finish()


@lru_cache(maxsize=32)
def _stock_count(count: int) -> Image.Image:
    sketch, centre = Sketch((64, 64)), (32, 32)
    if count:
        sketch.disc(centre, 31, BLUE)
        sketch.disc(centre, 29, PAPER)
    sketch.text(centre, str(count), 40, BLUE if count else _MUTED, weight=0.03)
    return sketch.finish()


@lru_cache(maxsize=128)
def _points_label(points: int) -> Image.Image:
    sketch = Sketch((150, 60))
    ink, colour = (BLACK, GOLD) if points else (_MUTED, _OUTLINE)
    sketch.pill(sketch.frame.centre, f"{points:+}", 38, ink, colour)
    return sketch.finish()


def spread(count: int) -> list[Box]:
    """Places for the face-up cards, as large as fit, in centred rows of nearly equal length."""
    if count > MOST_ON_TABLE:
        raise ValueError(f"a table cannot hold {count} cards")
    columns, _, width, gap = next(grid for grid in _GRIDS if count <= grid[0] * grid[1])
    rows, step = math.ceil(count / columns), HEIGHTS[width] + gap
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
