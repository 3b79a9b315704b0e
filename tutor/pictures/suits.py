"""The symbols of the suits and the jokers, as outlines one unit tall around the origin."""

import math

from engine import Suit
from tutor.pictures.sketch import Point, Sketch, curve

Outline = list[Point]


def _mirrored(right_half: Outline) -> Outline:
    return right_half + [(-x, y) for x, y in reversed(right_half)]


def _circle(x: float, y: float, radius: float) -> Outline:
    rim = (_on_circle(step / 64, radius) for step in range(64))
    return [(x + across, y + down) for across, down in rim]


def _on_circle(share: float, radius: float) -> Point:
    return radius * math.cos(math.tau * share), radius * math.sin(math.tau * share)


_HEART = _mirrored(
    curve((0, -0.25), (0.07, -0.55), (0.48, -0.54), (0.48, -0.19))
    + curve((0.48, -0.19), (0.48, 0.06), (0.16, 0.24), (0, 0.5))
)
_DIAMOND = _mirrored(
    curve((0, -0.52), (0.17, -0.23), (0.41, 0)) + curve((0.41, 0), (0.17, 0.23), (0, 0.52))
)
_BLADE = _mirrored(
    curve((0, -0.52), (0.14, -0.28), (0.45, -0.14), (0.45, 0.1))
    + curve((0.45, 0.1), (0.45, 0.36), (0.1, 0.39), (0, 0.14))
)
_STEM = _mirrored([(0.03, -0.1), *curve((0.03, 0.1), (0.04, 0.4), (0.18, 0.5))])
_LEAVES = [_circle(0, -0.275, 0.225), _circle(-0.265, 0.1, 0.225), _circle(0.265, 0.1, 0.225)]

SUITS = {
    Suit.SPADES: [_BLADE, _STEM],
    Suit.HEARTS: [_HEART],
    Suit.DIAMONDS: [_DIAMOND],
    Suit.CLUBS: [*_LEAVES, _circle(0, 0, 0.11), _STEM],
}

CAP = [
    _mirrored(
        curve((0, -0.32), (0.13, -0.15), (0.12, 0.05))
        + curve((0.12, 0.05), (0.25, -0.25), (0.44, -0.1))
        + curve((0.44, -0.1), (0.28, 0), (0.3, 0.38))
    ),
    *(_circle(x, y, 0.075) for x, y in ((-0.43, -0.05), (0, -0.33), (0.43, -0.05))),
]
# The big joker is the sun and the small one the moon, so that more than colour tells them apart.
SUN = [[_on_circle(ray / 20, 0.32 if ray % 2 else 0.5) for ray in range(20)]]
MOON = [
    curve((0.2, -0.46), (-0.6, -0.5), (-0.6, 0.5), (0.2, 0.46))
    + curve((0.2, 0.46), (-0.2, 0.3), (-0.2, -0.3), (0.2, -0.46))
]


def draw(sketch: Sketch, symbol: list[Outline], centre: Point, size: float, colour: str) -> None:
    for outline in symbol:
        sketch.polygon([(centre[0] + x * size, centre[1] + y * size) for x, y in outline], colour)
