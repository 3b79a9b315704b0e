"""The podium at the end of a cup."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from tutor.pictures.felt import WIDTH, background
from tutor.pictures.sketch import Box, Point, Sketch, as_jpeg, can_draw, curve, paste, text_width

_HEIGHT, _FLOOR, _STEP_WIDTH = 600, 560, 232
_WHITE, _INK = "#fffdf8", "#2a211d"
_METALS = {1: "#f2c544", 2: "#d5dae0", 3: "#d9965b"}
_TOPS = {1: 330, 2: 385, 3: 425}
_COLUMNS = {1: 0, 2: -1, 3: 1}
_NAME_SIZE, _LINE, _MOST_LINES = 34, 42, 3


@dataclass(frozen=True)
class PodiumStep:
    place: int  # 1, 2 or 3
    names: tuple[str, ...]
    points: str


def podium(steps: Sequence[PodiumStep]) -> bytes:
    """A JPEG. The font has only Latin letters, so unless it can write every name, each player is
    a figure instead, and the caption says who they are."""
    sketch = Sketch((WIDTH, _HEIGHT), scale=2)
    named = all(_written(name) for step in steps for name in step.names[:_MOST_LINES])
    for step in steps:
        place = step.place
        x, top = WIDTH / 2 + _COLUMNS[place] * (_STEP_WIDTH + 8), _TOPS[place]
        sketch.box(Box(x - _STEP_WIDTH / 2, top, x + _STEP_WIDTH / 2, _FLOOR), _METALS[place], 6)
        sketch.text((x, top + 44), str(place), 64, _INK, weight=0.03)
        sketch.pill((x, _FLOOR - 32), step.points, 30, _WHITE, _INK)
        above = (_draw_names if named else _draw_figures)(sketch, (x, top), step.names)
        if place == 1:
            _draw_trophy(sketch, (x, above - 14))
    picture = background(_HEIGHT, Box(0, 0, WIDTH, _FLOOR)).copy()
    paste(picture, sketch.finish(), sketch.frame.centre)
    return as_jpeg(picture, quality=88)


def _written(name: str) -> str:
    """The name without its emoji, or nothing if the font lacks one of its letters."""
    if any(unicodedata.category(char)[0] in "LN" and not can_draw(char) for char in name):
        return ""
    return " ".join("".join(char for char in name if char == " " or can_draw(char)).split())


def _draw_names(sketch: Sketch, foot: Point, names: Sequence[str]) -> float:
    """Returns how high they reach."""
    lines = [_written(name) for name in names[:_MOST_LINES]]
    if len(names) > _MOST_LINES:
        lines[-1] = f"+{len(names) - _MOST_LINES + 1}"
    for index, line in enumerate(reversed(lines)):
        kept = line
        while text_width(line, _NAME_SIZE) > _STEP_WIDTH - 8:
            kept = kept[:-1].rstrip()
            line = f"{kept}..."
        sketch.text((foot[0], foot[1] - 28 - index * _LINE), line, _NAME_SIZE, _WHITE)
    return foot[1] - 8 - len(lines) * _LINE


def _draw_figures(sketch: Sketch, foot: Point, names: Sequence[str]) -> float:
    """Returns how high they reach."""
    count, y = min(len(names), _MOST_LINES), foot[1]
    for index in range(count):
        x = foot[0] + (index - (count - 1) / 2) * 70
        sketch.polygon(curve((x - 30, y), (x - 28, y - 72), (x + 28, y - 72), (x + 30, y)), _WHITE)
        sketch.disc((x, y - 76), 19, _WHITE)
    return y - 96


def _draw_trophy(sketch: Sketch, foot: Point) -> None:
    (x, y), gold = foot, _METALS[1]
    rim = y - 150
    for side in (-1, 1):
        handle = (56, 16), (112, 6), (92, 76), (34, 78)
        sketch.line(curve(*((x + side * dx, rim + dy) for dx, dy in handle)), gold, 9)
    sketch.polygon(curve((x - 60, rim), (x - 60, y - 10), (x + 60, y - 10), (x + 60, rim)), gold)
    sketch.box(Box(x - 9, y - 54, x + 9, y - 12), gold)
    sketch.box(Box(x - 42, y - 18, x + 42, y), gold, 6)
