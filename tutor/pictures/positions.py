"""A position: the table on felt, the hand on a tray below, and perhaps one move marked."""

import math
from functools import lru_cache

from PIL import Image

from engine import Cards, Move
from tutor.pictures.cards import CORNER, GOLD, RING, paste_back, paste_face
from tutor.pictures.felt import RAIL, RAIL_WIDTH, TRAY, VACANCY, felt
from tutor.pictures.layout import Placement, lay_out
from tutor.pictures.sketch import WIDTH, Box, Sketch, curve, encode

_LIFT = 20
_ARROW, _ARROWHEAD = 8, 26


def position(table: Cards, hand: Cards, marked: Move | None = None) -> bytes:
    """A JPEG of the cards before `marked` is made. A marked card not in the hand is a flip."""
    if marked and (marked.card in table or not set(marked.taken) <= set(table)):
        raise ValueError(f"{marked} cannot be made on this table")
    laid = marked is not None and not marked.taken
    flipped = marked is not None and marked.card not in hand
    layout = lay_out(len(table) + laid, len(hand), flip=flipped)
    image = _backdrop(layout.tray, layout.height).copy()

    places = dict(zip(table, layout.table, strict=False))
    places.update(zip(hand, layout.hand, strict=True))
    if marked:
        if flipped:
            _paste_stock(image, layout.stock)
        elif layout.fanned:
            # Shift the cards beneath it aside, or its ring would cover a neighbour's rank.
            for card in hand[: hand.index(marked.card)]:
                places[card] = places[card].moved(-RING, 0)
        source = layout.flip if flipped else places[marked.card].moved(0, -_LIFT)
        places[marked.card] = source
        targets = [places[card] for card in marked.taken] or layout.table[-1:]
        marks = _marks(layout, source, targets, vacant=laid)
        image.paste(marks, mask=marks)

    ringed = (marked.card, *marked.taken) if marked else ()
    covered = hand[:-1] if layout.fanned else ()
    for card, box in places.items():
        paste_face(image, card, box, covered=card in covered, ringed=card in ringed)
    return encode(image)


@lru_cache(maxsize=8)
def _backdrop(tray: int, height: int) -> Image.Image:
    image = Image.new("RGB", (WIDTH, height), TRAY)
    image.paste(felt(WIDTH, tray))
    image.paste(RAIL, (0, tray, WIDTH, tray + RAIL_WIDTH))
    return image


def _paste_stock(image: Image.Image, box: Box) -> None:
    for depth in (-5, 0, 5):
        paste_back(image, box.moved(0, -depth))


def _marks(layout: Placement, source: Box, targets: list[Box], *, vacant: bool) -> Image.Image:
    sketch = Sketch((WIDTH, round(source.top)))
    for target in targets:
        if vacant:
            _draw_vacancy(sketch, target)
        _draw_arrow(sketch, source, target, layout.lane)
    return sketch.finish()


def _draw_vacancy(sketch: Sketch, box: Box) -> None:
    """The dashed outline of the place where a card will lie."""
    radius = CORNER * box.width
    sketch.box(box, VACANCY, radius)
    inner = box.grown(-radius)
    for y in (box.top, box.bottom):
        sketch.dashes((inner.left, y), (inner.right, y), GOLD, 4)
    for x in (box.left, box.right):
        sketch.dashes((x, inner.top), (x, inner.bottom), GOLD, 4)


def _draw_arrow(sketch: Sketch, source: Box, target: Box, lane: float) -> None:
    """Up from the source, along the lane, and up to the target."""
    start, end = source.centre[0], target.centre[0]
    tip = target.bottom + 12
    neck = tip + _ARROWHEAD
    bend = min(20, abs(end - start) / 2)
    turn = math.copysign(bend, end - start)
    path = [
        (start, source.top),
        *curve((start, lane + bend), (start, lane), (start + turn, lane)),
        *curve((end - turn, lane), (end, lane), (end, lane - bend)),
        (end, neck),
    ]
    sketch.line(path, GOLD, _ARROW)
    wing = _ARROWHEAD * 0.75
    sketch.polygon([(end, tip), (end + wing, neck), (end - wing, neck)], GOLD)
