"""JPEGs that are encoded in parts, and then joined.

A JPEG is coded in squares, row by row. If its coding restarts after every square, each is
independent of the rest, and can be used in any picture of the same quality.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from io import BytesIO

from PIL import Image

SQUARE = 16  # pixels

Rows = Sequence[bytes]
"""Part of a picture. Each square is followed by a restart marker, whose number depends on where
the part is put, and so is left as a `%c` to be filled in."""

# Markers, which coded squares never contain. The scan's has a header of fixed length.
_ANY_RESTART, _BLANK_RESTART = re.compile(rb"\xff[\xd0-\xd7]"), b"\xff%c"
_SCAN, _SCAN_HEADER, _END = b"\xff\xda", 14, b"\xff\xd9"


def encode_rows(image: Image.Image, quality: int) -> Rows:
    jpeg, across = _encode(image, quality), _squares(image.width)
    scan = jpeg[jpeg.rindex(_SCAN) + _SCAN_HEADER : -len(_END)]
    squares = _ANY_RESTART.split(scan.replace(b"%", b"%%"))
    rows = (squares[first : first + across] for first in range(0, len(squares), across))
    return [_BLANK_RESTART.join(row) + _BLANK_RESTART for row in rows]


def side_by_side(parts: Iterable[Rows]) -> Rows:
    return list(map(b"".join, zip(*parts, strict=True)))


def stacked(parts: Iterable[Rows]) -> Rows:
    return [row for part in parts for row in part]


def whole(rows: Rows, size: tuple[int, int], quality: int) -> bytes:
    return _header(size, quality) + b"".join(rows) % _marker_numbers(size)


@lru_cache(maxsize=32)
def _header(size: tuple[int, int], quality: int) -> bytes:
    jpeg = _encode(Image.new("RGB", size), quality)
    return jpeg[: jpeg.rindex(_SCAN) + _SCAN_HEADER]


@lru_cache(maxsize=8)
def _marker_numbers(size: tuple[int, int]) -> tuple[int, ...]:
    """Restarts count round in eights, and the last marker ends the picture."""
    restarts = _squares(size[0]) * _squares(size[1]) - 1
    return (*(0xD0 + number % 8 for number in range(restarts)), _END[1])


def _squares(pixels: int) -> int:
    return -(-pixels // SQUARE)


def _encode(image: Image.Image, quality: int) -> bytes:
    """Colour is at half resolution: in so few bytes, full resolution leaves halos around the ranks.
    Huffman tables are the standard ones, so that every part has the same."""
    encoded = BytesIO()
    image.save(encoded, "JPEG", quality=quality, subsampling="4:2:0", restart_marker_blocks=1)
    return encoded.getvalue()
