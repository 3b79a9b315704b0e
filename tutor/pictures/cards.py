"""Card faces and backs, drawn once and then pasted. The cached images are never changed."""

from functools import cache, lru_cache

from PIL import Image, ImageDraw, ImageFilter

from engine.cards import RANK_NAMES, Card, Suit
from tutor.pictures.sketch import Box, Point, Sketch
from tutor.pictures.suits import draw_suit

PAPER, EDGE = "#fffdf8", "#b9b5aa"
RED, BLACK = "#d0182b", "#17191f"
BLUE, PALE_BLUE = "#27478a", "#7391cf"
GOLD = "#ffc933"

CORNER = 0.09
RING = 9

_SMALL = 110
_MARGIN = 16


def card_height(width: int) -> int:
    return round(width * 1.4)


def paste_face(
    image: Image.Image, card: Card, box: Box, *, covered: bool = False, ringed: bool = False
) -> None:
    """A `covered` card shows only its corner, since a half-hidden large suit looks untidy."""
    width = round(box.width)
    _paste(image, _ring(width) if ringed else _shadow(width), box)
    _paste(image, _face(card, width, covered), box)


def paste_tilted(
    image: Image.Image, card: Card, box: Box, degrees: float, *, covered: bool = False
) -> None:
    """A face turned clockwise about the centre of its box."""
    _paste(image, _tilted(card, round(box.width), degrees, covered), box)


def paste_back(image: Image.Image, box: Box) -> None:
    _paste(image, _shadow(round(box.width)), box)
    _paste(image, _back(round(box.width)), box)


def _paste(image: Image.Image, sprite: Image.Image, box: Box) -> None:
    margin = (sprite.width - round(box.width)) // 2
    image.paste(sprite, (round(box.left) - margin, round(box.top) - margin), sprite)


@lru_cache(maxsize=512)
def _face(card: Card, width: int, covered: bool) -> Image.Image:
    sketch, ink = _blank(width), RED if card.is_red else BLACK
    if width < _SMALL and not covered:
        # A corner index would be too small for a phone, so rank and suit fill the card.
        _draw_rank(sketch, card, (0.5 * width, 0.38 * width), 0.66 * width, ink)
        draw_suit(sketch, card.suit, (0.5 * width, 1.0 * width), 0.56 * width, ink)
    else:
        _draw_rank(sketch, card, (0.27 * width, 0.27 * width), 0.44 * width, ink)
        pip = 0.35 if covered else 0.27
        draw_suit(sketch, card.suit, (0.27 * width, (0.52 + pip / 2) * width), pip * width, ink)
        if not covered:
            draw_suit(sketch, card.suit, (0.64 * width, 1.03 * width), 0.56 * width, ink)
    return sketch.finish()


@lru_cache(maxsize=256)
def _tilted(card: Card, width: int, degrees: float, covered: bool) -> Image.Image:
    sprite = _shadow(width).copy()
    sprite.alpha_composite(_face(card, width, covered), (_MARGIN, _MARGIN))
    return sprite.rotate(-degrees, Image.Resampling.BICUBIC)


def _draw_rank(sketch: Sketch, card: Card, centre: Point, size: float, ink: str) -> None:
    x, y = centre
    # The digits of a ten are set close, as on real cards, to fit the width of the other ranks.
    offsets = (-0.28, 0.19) if card.rank == 10 else (0,)
    for glyph, offset in zip(RANK_NAMES[card.rank], offsets, strict=True):
        sketch.text((x + offset * size, y), glyph, size, ink, weight=0.03)


@cache
def _back(width: int) -> Image.Image:
    sketch = _blank(width)
    panel = Box(0, 0, width, card_height(width)).grown(-0.07 * width)
    sketch.box(panel, BLUE, CORNER * width / 2)
    x, y = panel.centre
    for column in range(-2, 3):
        for row in range(-3, 4):
            centre = (x + column * 0.15 * width, y + row * 0.165 * width)
            draw_suit(sketch, Suit.DIAMONDS, centre, 0.14 * width, PALE_BLUE)
    return sketch.finish()


def _blank(width: int) -> Sketch:
    sketch = Sketch((width, card_height(width)))
    outline = Box(0, 0, width, card_height(width))
    sketch.box(outline, EDGE, CORNER * width)
    sketch.box(outline.grown(-1), PAPER, CORNER * width - 1)
    return sketch


def _surround(width: int) -> tuple[tuple[int, int], Box]:
    """The size of a sprite that reaches beyond a card, and where the card lies in it."""
    box = Box(_MARGIN, _MARGIN, _MARGIN + width, _MARGIN + card_height(width))
    return (width + 2 * _MARGIN, card_height(width) + 2 * _MARGIN), box


@cache
def _shadow(width: int) -> Image.Image:
    size, box = _surround(width)
    shadow = Image.new("RGBA", size)
    ImageDraw.Draw(shadow).rounded_rectangle(box.moved(0, 3), CORNER * width, "#00000078")
    return shadow.filter(ImageFilter.GaussianBlur(4))


@cache
def _ring(width: int) -> Image.Image:
    size, box = _surround(width)
    sketch = Sketch(size)
    sketch.box(box.grown(RING), GOLD, CORNER * width + RING)
    # A thin dark line separates the gold ring from the card, which is about as light.
    sketch.box(box.grown(1.5), "#5c4300", CORNER * width + 1.5)
    return sketch.finish()
