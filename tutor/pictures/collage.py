"""A picture made of ready-drawn sprites, and encoded a band at a time.

Encoding is most of a picture's cost, and the hands at one table differ only along the bottom. A
JPEG may restart its coding at each row of blocks, so rows that were encoded apart can be joined.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO
from itertools import cycle, pairwise, starmap
from typing import NamedTuple

from PIL import Image

from tutor.pictures.sketch import Point, Sprite

_ROW = 16  # pixels, in a row of blocks
# JPEG's markers, which its coded rows never contain. The scan's has a header of fixed length.
_RESTARTS = [bytes([0xFF, 0xD0 + number]) for number in range(8)]
_ANY_RESTART = re.compile(rb"\xff[\xd0-\xd7]")
_SCAN, _SCAN_HEADER, _END = b"\xff\xda", 14, b"\xff\xd9"


class _Piece(NamedTuple):
    sprite: Sprite
    left: int
    top: int
    bottom: int


class _Band(NamedTuple):
    """A stretch of the picture's full width, with the pieces that lie in it."""

    backdrop: Sprite
    top: int
    bottom: int
    pieces: tuple[_Piece, ...]

    def image(self) -> Image.Image:
        whole = self.backdrop.image
        image = whole.crop((0, self.top, whole.width, self.bottom))
        for piece in self.pieces:
            image.paste(piece.sprite.image, (piece.left, piece.top - self.top), piece.sprite.image)
        return image


class Collage:
    def __init__(self, backdrop: Sprite) -> None:
        self._backdrop, self._size = backdrop, backdrop.image.size
        self._pieces: list[_Piece] = []

    def stamp(self, sprite: Sprite, centre: Point) -> None:
        width, height = sprite.image.size
        left, top = round(centre[0] - width / 2), round(centre[1] - height / 2)
        self._pieces.append(_Piece(sprite, left, top, top + height))

    def image(self) -> Image.Image:
        return self._band(0, self._size[1]).image()

    def jpeg(self, limit: int, quality: int) -> bytes:
        """In fewer than `limit` bytes, giving up as little of `quality` as it must."""
        for attempt in range(quality, 0, -8):
            *rows, last = (row for band in self._bands() for row in encoded_rows(band, attempt))
            parts = (part for pair in zip(rows, cycle(_RESTARTS)) for part in pair)
            jpeg = b"".join([_header(self._size, attempt), *parts, last, _END])
            if len(jpeg) < limit:
                return jpeg
        raise ValueError(f"the picture does not fit in {limit} bytes")

    def _bands(self) -> Iterator[_Band]:
        """Cut above and below the pieces, wherever that cuts none of them."""
        height = self._size[1]
        spans = {(p.top - p.top % _ROW, p.bottom + -p.bottom % _ROW) for p in self._pieces}
        edges = {edge for span in spans for edge in span if 0 < edge < height}
        cuts = [edge for edge in edges if not any(top < edge < bottom for top, bottom in spans)]
        return starmap(self._band, pairwise([0, *sorted(cuts), height]))

    def _band(self, top: int, bottom: int) -> _Band:
        pieces = (piece for piece in self._pieces if piece.top < bottom and piece.bottom > top)
        return _Band(self._backdrop, top, bottom, tuple(pieces))


@lru_cache(maxsize=256)
def encoded_rows(band: _Band, quality: int) -> list[bytes]:
    jpeg = _encode(band.image(), quality)
    return _ANY_RESTART.split(jpeg[jpeg.rindex(_SCAN) + _SCAN_HEADER : -len(_END)])


@lru_cache(maxsize=128)
def _header(size: tuple[int, int], quality: int) -> bytes:
    jpeg = _encode(Image.new("RGB", size), quality)
    return jpeg[: jpeg.rindex(_SCAN) + _SCAN_HEADER]


def _encode(image: Image.Image, quality: int) -> bytes:
    """Colour is at half resolution: in so few bytes, full resolution leaves halos around the ranks.
    Huffman tables are the standard ones, so that every band has the same."""
    encoded = BytesIO()
    image.save(encoded, "JPEG", quality=quality, subsampling="4:2:0", restart_marker_rows=1)
    return encoded.getvalue()
