"""A picture made of ready-drawn sprites.

Encoding is most of a picture's cost, and the same cards come up again and again. So a picture is
cut into cells, most of which hold one card or none, and each cell's encoding is kept.
"""

from functools import lru_cache
from hashlib import blake2b
from itertools import pairwise
from typing import NamedTuple

from PIL import Image

from tutor.pictures import jpeg
from tutor.pictures.jpeg import SQUARE, Rows
from tutor.pictures.sketch import Point, Sprite

_Span = tuple[int, int]
_Area = tuple[_Span, _Span]  # across, and down
_Placed = tuple[Sprite, int, int]  # by its left and top, in the area that holds it

QUALITIES = range(78, 0, -8)
"""Few, as each has its own cells."""

_ACROSS, _DOWN = 0, 1
# Pixels. A larger cell holds several cards, which will hardly come together again.
_MOST_KEPT = 160 * 160


class _Piece(NamedTuple):
    layer: int
    sprite: Sprite
    left: int
    top: int
    squares: _Area  # those that it touches


class Backdrop:
    def __init__(self, image: Image.Image) -> None:
        self.image = image
        self._by_area: dict[_Area, _Area] = {}
        self._by_look: dict[object, _Area] = {}

    def first_like(self, area: _Area) -> _Area:
        """One area to stand for all that look the same, so that their cells are shared."""
        if area not in self._by_area:
            patch = _image(self, area, ())
            look = patch.size, blake2b(patch.tobytes()).digest()
            self._by_area[area] = self._by_look.setdefault(look, area)
        return self._by_area[area]


class Collage:
    def __init__(self, backdrop: Backdrop) -> None:
        self._backdrop, self._size = backdrop, backdrop.image.size
        self._whole = (0, backdrop.image.width), (0, backdrop.image.height)
        self._pieces: list[_Piece] = []

    def stamp(self, sprite: Sprite, centre: Point) -> None:
        width, height = sprite.image.size
        left, top = round(centre[0] - width / 2), round(centre[1] - height / 2)
        squares = _widened(left, left + width), _widened(top, top + height)
        self._pieces.append(_Piece(len(self._pieces), sprite, left, top, squares))

    def image(self) -> Image.Image:
        return _image(self._backdrop, self._whole, _placed(self._pieces, self._whole))

    def jpeg(self, limit: int, quality: int) -> bytes:
        """In fewer than `limit` bytes, giving up as little of `quality` as it must."""
        for attempt in range(quality, 0, QUALITIES.step):
            bands = _strips(self._whole, self._pieces, _DOWN)
            rows = jpeg.stacked([self._rows(*band, _ACROSS, attempt) for band in bands])
            if len(encoded := jpeg.whole(rows, self._size, attempt)) < limit:
                return encoded
        raise ValueError(f"the picture does not fit in {limit} bytes")

    def _rows(self, area: _Area, pieces: list[_Piece], axis: int, quality: int) -> Rows:
        """Cut one way and then the other, for as long as that cuts no piece."""
        if pieces and len(strips := _strips(area, pieces, axis)) > 1:
            parts = [self._rows(*strip, 1 - axis, quality) for strip in strips]
            return jpeg.stacked(parts) if axis == _DOWN else jpeg.side_by_side(parts)
        (left, right), (top, bottom) = area
        placed = _placed(pieces, area)
        if pieces and (right - left) * (bottom - top) > _MOST_KEPT:
            return _cell(self._backdrop, area, placed, quality)
        return kept_cell(self._backdrop, self._backdrop.first_like(area), placed, quality)


def _widened(start: int, end: int) -> _Span:
    return start - start % SQUARE, end + -end % SQUARE


def _strips(area: _Area, pieces: list[_Piece], axis: int) -> list[tuple[_Area, list[_Piece]]]:
    """The parts of `area` and their pieces, once cut around each run that shares squares."""
    cut, end = area[axis]
    after: dict[int, list[_Piece]] = {cut: []}
    reach = cut
    for piece in sorted(pieces, key=lambda piece: piece.squares[axis]):
        start, stop = piece.squares[axis]
        if start >= reach:
            cut = start
            after[reach], after[cut] = [], []
        after[cut].append(piece)
        reach = max(reach, stop)
    if reach < end:
        after[reach] = []
    return [
        ((area[_ACROSS], span) if axis == _DOWN else (span, area[_DOWN]), after[span[0]])
        for span in pairwise([*after, end])
    ]


def _placed(pieces: list[_Piece], area: _Area) -> tuple[_Placed, ...]:
    (left, _), (top, _) = area
    return tuple([(each.sprite, each.left - left, each.top - top) for each in sorted(pieces)])


def _cell(backdrop: Backdrop, area: _Area, placed: tuple[_Placed, ...], quality: int) -> Rows:
    return jpeg.encode_rows(_image(backdrop, area, placed), quality)


kept_cell = lru_cache(maxsize=2048)(_cell)


def _image(backdrop: Backdrop, area: _Area, placed: tuple[_Placed, ...]) -> Image.Image:
    (left, right), (top, bottom) = area
    image = backdrop.image.crop((left, top, right, bottom))
    for sprite, x, y in placed:
        image.paste(sprite.image, (x, y), sprite.image)
    return image
