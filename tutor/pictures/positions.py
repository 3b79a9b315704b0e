"""A position: the table on felt, the hand on a tray below, and perhaps one move marked."""

from functools import cache
from itertools import pairwise

from PIL import Image

from engine import Card, Cards, Move
from tutor.pictures.cards import (
    CORNER,
    GOLD,
    HEIGHTS,
    HUGE,
    LARGE,
    MEDIUM,
    PAPER,
    RING,
    SMALL,
    TINY,
    paste_back,
    paste_face,
    row,
)
from tutor.pictures.felt import MOST_ON_TABLE, RAIL, TRAY, WIDTH, background
from tutor.pictures.sketch import Box, Sketch, as_jpeg, paste

_EMPTY_PLACE = "#125a39"
_SHAFT, _HEAD = 6, (28, 16)  # of an arrow

HEIGHT = 432  # fixed, so that the buttons below the picture never move
LANE = 270
"""The height at which arrows cross the felt, clear of every card."""
FELT = Box(0, 0, WIDTH, 288)
LIFT = 12
"""How far the marked card of a hand is raised."""
MOST_IN_HAND = 12

# The heights of the table's two rows, of its only row, and of the hand.
_FAR, _NEAR, _MIDDLE, _HAND_LEVEL = 64, 192, 136, 368
_MARGIN = 8
_PAIR_GAP = 12
_FLIP_COLUMN = 100
(STOCK,) = row(1, MEDIUM, 0, (WIDTH - _FLIP_COLUMN / 2, _FAR + 8))
(FLIP,) = row(1, MEDIUM, 0, (WIDTH - _FLIP_COLUMN / 2, _NEAR))

# Pairs of card width and gap. The first pair that fits is used.
_ONE_ROW = [(HUGE, 16), (LARGE, 16)]
_TWO_ROWS = [(MEDIUM, 24), (SMALL, 24), (SMALL, 8), (TINY, 14), (TINY, 6)]
_HAND = [(LARGE, 16), (MEDIUM, 8), (SMALL, 8), (SMALL, 7)]


def position(
    table: Cards, hand: Cards, marked: Move | None = None, *, flipped: Card | None = None
) -> bytes:
    """A JPEG of the cards before `marked` is made, with the same dimensions on every turn.

    `flipped` is drawn beside the stock, and so is a marked card that is not in the hand.
    """
    return as_jpeg(_drawn(table, hand, marked, flipped))


def pair(upper: tuple[Cards, Cards, Move | None], lower: tuple[Cards, Cards, Move | None]) -> bytes:
    """A JPEG of two positions, each a table, a hand and a move. One is above the other, as cards
    at half the width would be too small on a phone."""
    picture = Image.new("RGB", (WIDTH, 2 * HEIGHT + _PAIR_GAP), PAPER)
    picture.paste(_drawn(*upper))
    picture.paste(_drawn(*lower), (0, HEIGHT + _PAIR_GAP))
    return as_jpeg(picture)


def _drawn(
    table: Cards, hand: Cards, marked: Move | None, flipped: Card | None = None
) -> Image.Image:
    if flipped in (*table, *hand):
        raise ValueError(f"{flipped} cannot be both flipped and elsewhere")
    if marked:
        fits = marked.card not in table and set(marked.taken) <= set(table)
        if not fits or flipped not in (None, marked.card):
            raise ValueError(f"{marked} cannot be made on this table")
        flipped = None if marked.card in hand else marked.card
    laid = marked is not None and not marked.taken
    on_table = table_places(len(table) + laid, flip=flipped is not None)
    picture = background(HEIGHT, FELT).copy()

    places = dict(zip(table, on_table, strict=False))
    places.update(zip(hand, hand_places(len(hand)), strict=True))
    ringed = {marked.card, *marked.taken} if marked else set()
    if flipped:
        for depth in (0, 4, 8):
            paste_back(picture, STOCK.moved(0, -depth))
        places[flipped] = FLIP
        ringed.add(flipped)
    if marked:
        if not flipped:
            places[marked.card] = places[marked.card].moved(0, -LIFT)
        if laid:
            paste(picture, _empty_place(round(on_table[-1].width)), on_table[-1].centre)
        for target in [places[card] for card in marked.taken] or on_table[-1:]:
            _paste_arrow(picture, places[marked.card], target)

    for card, box in places.items():
        paste_face(picture, card, box, ringed=card in ringed)
    return picture


def waiting(hand: Cards) -> bytes:
    """A JPEG of the hand as `position` draws it, with an hourglass in place of the table."""
    picture = background(HEIGHT, FELT).copy()
    picture.paste(TRAY, FELT.pixels)  # bare felt would look like an empty table
    paste(picture, _hourglass(), FELT.centre)
    for card, box in zip(hand, hand_places(len(hand)), strict=True):
        paste_face(picture, card, box)
    return as_jpeg(picture)


@cache
def _hourglass() -> Image.Image:
    sketch = Sketch((96, 132))
    sketch.polygon([(31, 42), (65, 42), (48, 66)], GOLD)
    sketch.polygon([(48, 94), (82, 124), (14, 124)], GOLD)
    sketch.line([(8, 8), (88, 8), (8, 124), (88, 124), (8, 8)], RAIL, 7)
    return sketch.finish()


@cache
def _empty_place(width: int) -> Image.Image:
    """The dashed outline of the place where a card will lie."""
    sketch = Sketch((width, HEIGHTS[width]))
    box = sketch.frame.grown(-2)
    sketch.box(box, _EMPTY_PLACE, CORNER * width)
    inner = box.grown(-CORNER * width)
    for y in (box.top, box.bottom):
        sketch.dashes((inner.left, y), (inner.right, y), GOLD, 3)
    for x in (box.left, box.right):
        sketch.dashes((x, inner.top), (x, inner.bottom), GOLD, 3)
    return sketch.finish()


def _paste_arrow(picture: Image.Image, source: Box, target: Box) -> None:
    """An arrow from under the source, along `LANE`, and up to the target."""
    (start, level), end = source.centre, target.centre[0]
    head = Box.around((end, target.bottom + RING + 1 + _HEAD[1] / 2), *_HEAD)
    path = [(start, level), (start, LANE), (end, LANE), (end, head.bottom)]
    for (x0, y0), (x1, y1) in pairwise(path):
        stroke = Box(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))
        picture.paste(GOLD, stroke.grown(_SHAFT / 2).pixels)
    sketch, (width, height) = Sketch(_HEAD), _HEAD
    sketch.polygon([(width / 2, 0), (width, height), (0, height)], GOLD)
    paste(picture, sketch.finish(), head.centre)


def hand_places(count: int) -> list[Box]:
    if count > MOST_IN_HAND:
        raise ValueError(f"a hand cannot hold {count} cards")
    return row(count, *_fitting(_HAND, count, WIDTH)[0], (WIDTH / 2, _HAND_LEVEL))


def table_places(count: int, *, flip: bool = False) -> list[Box]:
    """With `flip`, room is left for the stock and the flipped card."""
    if count > MOST_ON_TABLE:
        raise ValueError(f"a table cannot hold {count} cards")
    room = WIDTH - flip * _FLIP_COLUMN
    if sizes := _fitting(_ONE_ROW, count, room):
        return row(count, *sizes[0], (room / 2, _MIDDLE))
    # The rows are staggered, so that an arrow reaches the far row through a gap in the near one.
    far, near = count - count // 2, count // 2
    width, gap = _fitting(_TWO_ROWS, (count + 1) / 2, room)[0]
    shift = (width + gap) / 4 if far == near else 0
    left = round(room / 2 - shift)
    return row(far, width, gap, (left, _FAR)) + row(near, width, gap, (left + 2 * shift, _NEAR))


def _fitting(sizes: list[tuple[int, int]], columns: float, room: int) -> list[tuple[int, int]]:
    usable = room - 2 * _MARGIN
    return [(width, gap) for width, gap in sizes if columns * (width + gap) - gap <= usable]
