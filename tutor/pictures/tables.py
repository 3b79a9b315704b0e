"""The public table: the layout on felt, with the stock and the last capture on a tray."""

import math
from functools import lru_cache

from PIL import Image

from engine import Card, Cards, Move, Suit
from tutor.pictures.cards import (
    BLACK,
    BLUE,
    CORNER,
    GOLD,
    PAPER,
    paste_back,
    paste_face,
)
from tutor.pictures.felt import RAIL, TRAY, WIDTH, felt
from tutor.pictures.sketch import CLEAR, Box, Sketch, as_jpeg, paste
from tutor.pictures.suits import draw_suit
from tutor.pictures.table_layout import (
    DIVIDER_Y,
    FELT,
    HEIGHT,
    POINTS,
    SIDE,
    captured,
    spread,
    stock_row,
)

_EMBLEM = "#4aa374"
_EMPTY_PLACE, _OUTLINE, _MUTED = "#201916", "#52423a", "#b5a596"
_CARDS_PER_LAYER, _LAYER_HEIGHT = 3, 4
_LABEL = (150, 60)


def table(
    layout: Cards, stock: int, capture: Move | None, points: int, flipped: Card | None
) -> bytes:
    """A JPEG that has the same dimensions on every turn.

    `capture` is the last capture, which won `points`. `flipped` is a card from the stock whose
    player has not yet chosen what it takes.
    """
    picture = _background().copy()
    if not layout:
        paste(picture, _empty_table_emblem(), FELT.centre)
    for card, box in zip(layout, spread(len(layout)), strict=True):
        paste_face(picture, card, box)
    places = stock_row(flip=flipped is not None)
    _paste_stock(picture, stock, places[0])
    if flipped is not None:
        paste_face(picture, flipped, places[1], ringed=True)
    if capture and capture.taken:
        _paste_capture(picture, capture, points)
    else:
        for box in captured(1):
            paste(picture, _empty_place(round(box.width), round(box.height)), box.centre)
    return as_jpeg(picture)


def _paste_stock(picture: Image.Image, count: int, bottom_card: Box) -> None:
    top = bottom_card
    if not count:
        paste(
            picture,
            _empty_place(round(bottom_card.width), round(bottom_card.height)),
            bottom_card.centre,
        )
    for layer in range(math.ceil(count / _CARDS_PER_LAYER)):
        top = bottom_card.moved(0, -_LAYER_HEIGHT * layer)
        paste_back(picture, top)
    paste(picture, _stock_count(count), top.centre)


def _paste_capture(picture: Image.Image, capture: Move, points: int) -> None:
    cards = (capture.card, *capture.taken)
    for card, box in zip(cards, captured(len(cards)), strict=True):
        paste_face(picture, card, box)
    paste(picture, _points_label(points), POINTS)


@lru_cache(maxsize=1)
def _background() -> Image.Image:
    image = Image.new("RGB", (WIDTH, HEIGHT), TRAY)
    image.paste(felt(round(FELT.width), HEIGHT))
    image.paste(RAIL, (round(FELT.right), 0, round(SIDE.left), HEIGHT))
    image.paste(_OUTLINE, (round(SIDE.left) + 24, DIVIDER_Y, WIDTH - 24, DIVIDER_Y + 2))
    return image


@lru_cache(maxsize=1)
def _empty_table_emblem() -> Image.Image:
    """A ten among the four suits, so that a cleared table does not look like a failed picture."""
    sketch, middle = Sketch((260, 260)), 130
    for radius, colour in ((128, _EMBLEM), (123, CLEAR), (117, _EMBLEM), (115, CLEAR)):
        sketch.disc((middle, middle), radius, colour)
    for suit, (x, y) in zip(Suit, ((0, -1), (1, 0), (-1, 0), (0, 1)), strict=True):
        draw_suit(sketch, suit, (middle + 80 * x, middle + 80 * y), 44, _EMBLEM)
    sketch.text((middle - 2, middle), "10", 80, _EMBLEM)
    return sketch.finish()


@lru_cache(maxsize=2)
def _empty_place(width: int, height: int) -> Image.Image:
    """The outline of a place with no card in it."""
    sketch, box = Sketch((width, height)), Box(0, 0, width, height)
    sketch.box(box, _OUTLINE, CORNER * width)
    sketch.box(box.grown(-3), _EMPTY_PLACE, CORNER * width - 3)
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
    sketch = Sketch(_LABEL)
    ink, colour = (BLACK, GOLD) if points else (_MUTED, _OUTLINE)
    sketch.pill(Box(0, 0, *_LABEL).centre, f"{points:+}", 38, ink, colour)
    return sketch.finish()
