"""The chart of one player's deal: their outlook against par, and what each move gave up."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, pairwise, product

from tutor.pictures.sketch import Box, Point, Sketch, as_jpeg, between, text_width

_PAPER, _GRID, _MUTED, _INK = "#fffdf8", "#e6e2d8", "#6a6e78", "#1d2b4a"
_ABOVE, _ABOVE_TINT = "#187548", "#d3ecdc"
_BELOW, _BELOW_TINT = "#c4262f", "#fadcd8"
_MINOR_LOSS = "#e5a15c"

_WIDTH, _HEIGHT = 960, 768
_PLOT = Box(144, 52, 810, 440)
_TURNS = 494  # the height of the turns' numbers
_BARS = Box(_PLOT.left, 530, _PLOT.right, 650)
_AXIS = 62  # the middle of the scores' labels, from the left
_TEXT = 32

# The least range of each axis, so that tiny changes are not stretched to fill the chart.
_LEAST_SPAN = 20
_LEAST_FULL_BAR = 8
# The smallest loss that gets a bar, and the smallest that gets a number.
_LEAST_DRAWN = 0.05
_LEAST_LABELLED = 1


def chart(
    outlook: Sequence[float], par: float, losses: Sequence[float], costliest: Sequence[int]
) -> bytes:
    """A JPEG of the expected score before each turn, ending in the real one.

    `losses` has an entry for each turn, and `costliest` indexes those to badge, worst first.
    """
    if not losses or len(outlook) != len(losses) + 1:
        raise ValueError("the outlook needs an entry for each turn, and then the final score")
    if not all(0 <= turn < len(losses) for turn in costliest):
        raise ValueError("a costliest move is not one of the turns")
    scale = _Scale.covering([*outlook, par])
    step = _PLOT.width / len(losses)
    points = [(_PLOT.left + turn * step, scale.y(score)) for turn, score in enumerate(outlook)]
    columns = [x for x, _ in points]

    sketch = Sketch((_WIDTH, _HEIGHT), _PAPER, scale=2)  # a larger scale only uses more memory
    _shade(sketch, points, scale.y(par))
    _draw_scores(sketch, scale, par)
    _draw_turns(sketch, columns)
    sketch.line(points, _INK, 7)
    for point in points:
        sketch.disc(point, 9, _INK)
    _draw_final(sketch, points[-1], outlook[-1], par)
    _draw_losses(sketch, columns, [max(loss, 0) for loss in losses], costliest)
    for place, turn in enumerate(costliest, start=1):
        _draw_badge(sketch, points[turn], place)
    # Colour is saved at full resolution, or thin red lines and labels would blur.
    return as_jpeg(sketch.finish(), quality=90, subsampling="4:4:4")


@dataclass(frozen=True, slots=True)
class _Scale:
    low: float
    high: float

    @classmethod
    def covering(cls, scores: Sequence[float]) -> "_Scale":
        low, high = min(scores), max(scores)
        padding = max(_LEAST_SPAN - (high - low), 0) / 2
        return cls(low - padding, high + padding)

    def y(self, score: float) -> float:
        return _PLOT.bottom - _PLOT.height * (score - self.low) / (self.high - self.low)

    def ticks(self) -> range:
        steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
        step = next(step for step in steps if self.high - self.low <= 6 * step)
        return range(math.ceil(self.low / step) * step, math.floor(self.high) + 1, step)


def _shade(sketch: Sketch, points: list[Point], level: float) -> None:
    """Tint between the line and par, splitting each segment that crosses it."""
    for start, end in pairwise(points):
        stops = [start, end]
        if (start[1] - level) * (end[1] - level) < 0:
            stops.insert(1, between(start, end, (level - start[1]) / (end[1] - start[1])))
        for left, right in pairwise(stops):
            tint = _ABOVE_TINT if left[1] + right[1] < 2 * level else _BELOW_TINT
            sketch.polygon([left, right, (right[0], level), (left[0], level)], tint)


def _draw_scores(sketch: Sketch, scale: _Scale, par: float) -> None:
    level, left = scale.y(par), _PLOT.left - 24
    for tick in scale.ticks():
        y = scale.y(tick)
        sketch.line([(left, y), (_PLOT.right, y)], _GRID, 2)
        if abs(y - level) > 1.3 * _TEXT:
            sketch.text((_AXIS, y), _number(tick), _TEXT, _MUTED, weight=0.01)
    sketch.dashes((left, level), (_PLOT.right, level), _MUTED, 4)
    sketch.pill((_AXIS, level), _number(par), _TEXT, _PAPER, _MUTED)


def _draw_turns(sketch: Sketch, columns: list[float]) -> None:
    for turn, x in enumerate(columns[:-1], start=1):
        sketch.text((x, _TURNS), str(turn), _TEXT, _MUTED, weight=0.01)
    # A chequered flag stands for the end of the deal.
    square = 9
    flag = Box.around((columns[-1], _TURNS), 4 * square, 3 * square)
    sketch.box(flag.grown(2), _MUTED, 2)
    for column, row in product(range(4), range(3)):
        if (column + row) % 2:
            x, y = flag.left + column * square, flag.top + row * square
            sketch.box(Box(x, y, x + square, y + square), _PAPER)


def _draw_final(sketch: Sketch, point: Point, score: float, par: float) -> None:
    colour = _INK if score == par else _ABOVE if score > par else _BELOW
    sketch.disc(point, 17, _PAPER)
    sketch.disc(point, 13, colour)
    sketch.pill(((point[0] + _WIDTH) / 2 + 4, point[1]), _number(score), 44, _PAPER, colour)


def _draw_losses(
    sketch: Sketch, columns: list[float], losses: Sequence[float], costliest: Sequence[int]
) -> None:
    full = max(*losses, _LEAST_FULL_BAR)
    step = columns[1] - columns[0]
    half = min(0.34 * step, 28)
    for turn, (x, loss) in enumerate(zip(columns, losses, strict=False)):
        badged = turn in costliest
        bottom = _BARS.top + _BARS.height * loss / full
        if badged or loss >= _LEAST_DRAWN:
            colour = _BELOW if badged else _MINOR_LOSS
            sketch.box(Box(x - half, _BARS.top, x + half, bottom), colour)
        else:  # a check mark, so that a perfect deal does not look empty
            y = _BARS.top + 26
            sketch.line([(x - 11, y), (x - 3, y + 8), (x + 11, y - 8)], _ABOVE, 4)
        if badged or loss >= _LEAST_LABELLED:
            label = _number(-loss if loss < 10 else -round(loss))
            # Twelve turns leave narrow columns, and neighbouring labels must not touch.
            size = _TEXT * min(1, 0.9 * step / text_width(label, _TEXT))
            sketch.text((x, bottom + 24), label, size, _BELOW if badged else _INK)
        if badged:
            _draw_badge(sketch, (x, bottom + 70), costliest.index(turn) + 1)
    sketch.line([(_BARS.left - half - 6, _BARS.top), (_BARS.right, _BARS.top)], _MUTED, 2)


def _draw_badge(sketch: Sketch, centre: Point, place: int) -> None:
    sketch.disc(centre, 26, _PAPER)
    sketch.disc(centre, 23, _BELOW)
    sketch.text(centre, str(place), _TEXT, _PAPER, weight=0.03)


def _number(value: float) -> str:
    return f"{value:z.1f}".removesuffix(".0")
