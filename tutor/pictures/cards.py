"""Card faces and backs, drawn once and then pasted."""

from functools import cache
from itertools import product

from PIL import Image

from engine.cards import RANK_NAMES, Card, Suit
from tutor.pictures.sketch import Box, Point, Sketch, paste
from tutor.pictures.suits import CAP, MOON, SUITS, SUN, draw

PAPER, EDGE = "#fffdf8", "#b9b5aa"
RED, BLACK = "#d0182b", "#17191f"
BLUE, PALE_BLUE = "#27478a", "#7391cf"
GOLD = "#ffc933"

CORNER = 0.09
RING = 6

# Few sizes, so that every face stays cached. Narrow cards keep their height to stay readable.
HUGE, LARGE, MEDIUM, SMALL, TINY = 104, 80, 72, 56, 46
HEIGHTS = {HUGE: 144, LARGE: 112, MEDIUM: 96, SMALL: 96, TINY: 88}
# JPEG compresses blocks of 8×8 pixels. Cards aligned with them stay sharp and need fewer bytes.
_BLOCK = 8


def row(count: int, width: int, gap: int, centre: Point) -> list[Box]:
    """Places for cards side by side, aligned with JPEG's blocks if their spacing allows."""
    step, height = width + gap, HEIGHTS[width]
    first = _rounded(centre[0] - (count * step - gap) / 2, 1 if step % _BLOCK else _BLOCK)
    top = _rounded(centre[1] - height / 2, _BLOCK)
    lefts = range(first, first + count * step, step)
    return [Box(left, top, left + width, top + height) for left in lefts]


def _rounded(pixels: float, unit: int) -> int:
    return int(pixels / unit + 0.5) * unit


def paste_face(picture: Image.Image, card: Card, box: Box, *, ringed: bool = False) -> None:
    if ringed:
        paste(picture, _ring(round(box.width)), box.centre)
    paste(picture, _face(card, round(box.width)), box.centre)


def paste_back(picture: Image.Image, box: Box) -> None:
    paste(picture, _back(round(box.width)), box.centre)


@cache
def _face(card: Card, width: int) -> Image.Image:
    """Rank and suit fill the card, since a corner index would be too small for a phone."""
    sketch, ink = blank(width, PAPER), RED if card.is_red else BLACK
    height = HEIGHTS[width]
    size = min(0.82 * width, 0.52 * height)
    upper, lower = (width / 2, 0.27 * height), (width / 2, 0.72 * height)
    if card.is_joker:
        draw(sketch, CAP, upper, size, ink)
        draw(sketch, SUN if card.is_red else MOON, lower, 0.82 * size, ink)
    else:
        _draw_rank(sketch, card, upper, size, ink)
        draw(sketch, SUITS[card.suit], lower, 0.82 * size, ink)
    return sketch.finish()


def _draw_rank(sketch: Sketch, card: Card, centre: Point, size: float, ink: str) -> None:
    x, y = centre
    # The digits of a ten are set close, as on real cards, to fit the width of the other ranks.
    offsets = (-0.28, 0.19) if card.rank == 10 else (0,)
    for glyph, offset in zip(RANK_NAMES[card.rank], offsets, strict=True):
        sketch.text((x + offset * size, y), glyph, size, ink, weight=0.03)


@cache
def _back(width: int) -> Image.Image:
    sketch = blank(width, EDGE)  # a grey edge separates stacked cards
    sketch.box(sketch.frame.grown(-1), PAPER, CORNER * width - 1)
    panel = sketch.frame.grown(-0.07 * width)
    sketch.box(panel, BLUE, CORNER * width / 2)
    x, y = panel.centre
    for across, down in product(range(-1, 2), range(-2, 3)):
        centre = (x + across * 0.25 * width, y + down * 0.235 * width)
        draw(sketch, SUITS[Suit.DIAMONDS], centre, 0.2 * width, PALE_BLUE)
    return sketch.finish()


def blank(width: int, colour: str) -> Sketch:
    """The shape of a card, in one colour."""
    sketch = Sketch((width, HEIGHTS[width]))
    sketch.box(sketch.frame, colour, CORNER * width)
    return sketch


@cache
def _ring(width: int) -> Image.Image:
    sketch = Sketch((width + 2 * RING, HEIGHTS[width] + 2 * RING))
    sketch.box(sketch.frame, GOLD, CORNER * width + RING)
    # A thin dark line separates the gold ring from the card, which is about as light.
    sketch.box(sketch.frame.grown(1 - RING), "#5c4300", CORNER * width + 1)
    return sketch.finish()
