"""Smooth shapes and lettering. Pillow's are jagged, so these are drawn large and then shrunk."""

import math
from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

Point = tuple[float, float]

SUPERSAMPLING = 3
CURVE_STEPS = 24
CLEAR = "#00000000"


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def around(centre: Point, width: float, height: float) -> "Box":
        x, y = centre
        return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def pixels(self) -> tuple[int, int, int, int]:
        return round(self.left), round(self.top), round(self.right), round(self.bottom)

    def moved(self, x: float, y: float) -> "Box":
        return Box(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)


class Sketch:
    """A drawing in progress, measured in the pixels of the finished image."""

    def __init__(
        self, size: tuple[int, int], background: str = CLEAR, scale: int = SUPERSAMPLING
    ) -> None:
        self.frame, self._scale = Box(0, 0, *size), scale
        large = (size[0] * scale, size[1] * scale)
        self._image = Image.new("RGBA" if background == CLEAR else "RGB", large, background)
        self._draw = ImageDraw.Draw(self._image)

    def polygon(self, points: Sequence[Point], colour: str) -> None:
        self._draw.polygon(list(map(self._large, points)), colour)

    def box(self, box: Box, colour: str, radius: float = 0) -> None:
        self._draw.rounded_rectangle(self._large(box), round(radius * self._scale), colour)

    def disc(self, centre: Point, radius: float, colour: str) -> None:
        self._draw.ellipse(self._large(Box.around(centre, 2 * radius, 2 * radius)), colour)

    def line(self, points: Sequence[Point], colour: str, width: float) -> None:
        """A line with round joints and ends."""
        self._draw.line(list(map(self._large, points)), colour, round(width * self._scale))
        for point in points:
            self.disc(point, (width - 1 / self._scale) / 2, colour)

    def dashes(self, start: Point, end: Point, colour: str, width: float) -> None:
        pieces = 2 * round(math.dist(start, end) / (7 * width)) + 1
        stops = [between(start, end, index / pieces) for index in range(pieces + 1)]
        for dash in list(pairwise(stops))[::2]:
            self.line(dash, colour, width)

    def text(self, at: Point, text: str, size: float, colour: str, weight: float = 0.02) -> None:
        """Text centred on `at`. The font has one weight, so bold is a stroke around it."""
        # The baseline lies half a digit's height below the centre.
        x, baseline = self._large((at[0], at[1] + size * 0.35))
        font, stroke = _font(round(size * self._scale)), round(size * weight * self._scale)
        self._draw.text((x, baseline), text, colour, font, anchor="ms", stroke_width=stroke)

    def pill(self, centre: Point, text: str, size: float, ink: str, colour: str) -> None:
        """Text on a rounded label."""
        self.box(Box.around(centre, text_width(text, size) + 26, size * 1.4), colour, size * 0.35)
        self.text(centre, text, size, ink, weight=0.025)

    def finish(self) -> Image.Image:
        """The image at its real size. Transparency is premultiplied, which pastes faster."""
        image = self._image.convert("RGBa") if self._image.mode == "RGBA" else self._image
        return image.reduce(self._scale)

    def _large(self, coordinates: Sequence[float]) -> list[int]:
        return [round(coordinate * self._scale) for coordinate in coordinates]


def text_width(text: str, size: float) -> float:
    return _font(round(size * SUPERSAMPLING)).getlength(text) / SUPERSAMPLING


def can_draw(char: str) -> bool:
    """The font draws the same box for every character that it lacks."""
    drawn, lacking = (bytes(_font(24).getmask(each)) for each in (char, "\uffff"))
    return bool(drawn) and drawn != lacking


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def curve(*controls: Point) -> list[Point]:
    """Points along a Bézier curve."""

    def at(share: float) -> Point:
        points = list(controls)
        while len(points) > 1:
            points = [between(start, end, share) for start, end in pairwise(points)]
        return points[0]

    return [at(step / CURVE_STEPS) for step in range(CURVE_STEPS + 1)]


def paste(picture: Image.Image, part: Image.Image, centre: Point) -> None:
    corner = round(centre[0] - part.width / 2), round(centre[1] - part.height / 2)
    picture.paste(part, corner, part)


def as_jpeg(picture: Image.Image, quality: int = 78, subsampling: str = "4:2:0") -> bytes:
    file = BytesIO()
    picture.save(file, "JPEG", quality=quality, subsampling=subsampling, optimize=True)
    return file.getvalue()


@lru_cache(maxsize=64)
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)
