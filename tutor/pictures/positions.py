"""A position: the table on felt, the hand on a tray below, and perhaps one move marked."""

from functools import lru_cache
from itertools import pairwise

from PIL import Image

from engine import Card, Cards, Move
from tutor.pictures.cards import CORNER, GOLD, RING, paste_back, paste_face
from tutor.pictures.felt import EMPTY_PLACE, RAIL, RAIL_WIDTH, TRAY, WIDTH, felt
from tutor.pictures.layout import FELT, FLIP, HEIGHT, LANE, LIFT, STOCK, lay_out
from tutor.pictures.sketch import Box, Sketch, as_jpeg, paste

_SHAFT, _HEAD = 6, (28, 16)


def position(
    table: Cards, hand: Cards, marked: Move | None = None, *, flipped: Card | None = None
) -> bytes:
    """A JPEG of the cards before `marked` is made, with the same dimensions on every turn.

    `flipped` is drawn beside the stock, and so is a marked card that is not in the hand.
    """
    if flipped in (*table, *hand):
        raise ValueError(f"{flipped} cannot be both flipped and elsewhere")
    if marked:
        fits = marked.card not in table and set(marked.taken) <= set(table)
        if not fits or flipped not in (None, marked.card):
            raise ValueError(f"{marked} cannot be made on this table")
        flipped = None if marked.card in hand else marked.card
    laid = marked is not None and not marked.taken
    layout = lay_out(len(table) + laid, len(hand), flip=flipped is not None)
    picture = _background().copy()

    places = dict(zip(table, layout.table, strict=False))
    places.update(zip(hand, layout.hand, strict=True))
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
            vacant = layout.table[-1]
            paste(picture, _empty_place(round(vacant.width), round(vacant.height)), vacant.centre)
        for target in [places[card] for card in marked.taken] or layout.table[-1:]:
            _paste_arrow(picture, places[marked.card], target)

    for card, box in places.items():
        paste_face(picture, card, box, ringed=card in ringed)
    return as_jpeg(picture)


@lru_cache(maxsize=1)
def _background() -> Image.Image:
    image, edge = Image.new("RGB", (WIDTH, HEIGHT), TRAY), round(FELT.bottom)
    image.paste(felt(WIDTH, edge))
    image.paste(RAIL, (0, edge, WIDTH, edge + RAIL_WIDTH))
    return image


@lru_cache(maxsize=8)
def _empty_place(width: int, height: int) -> Image.Image:
    """The dashed outline of the place where a card will lie."""
    sketch, box = Sketch((width, height)), Box(0, 0, width, height).grown(-2)
    sketch.box(box, EMPTY_PLACE, CORNER * width)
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
    for (x0, y0), (x1, y1) in pairwise(
        [(start, level), (start, LANE), (end, LANE), (end, head.bottom)]
    ):
        stroke = Box(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)).grown(_SHAFT / 2)
        left, top, right, bottom = map(round, stroke)
        picture.paste(GOLD, (left, top, right, bottom))
    paste(picture, _arrowhead(), head.centre)


@lru_cache(maxsize=1)
def _arrowhead() -> Image.Image:
    sketch, (width, height) = Sketch(_HEAD), _HEAD
    sketch.polygon([(width / 2, 0), (width, height), (0, height)], GOLD)
    return sketch.finish()
