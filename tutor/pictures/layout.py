"""Where each card of a position lies."""

import math
from dataclasses import dataclass

from tutor.pictures.cards import card_height
from tutor.pictures.sketch import WIDTH, Box

_MARGIN = 24
_GAP = 24
_TOP = 36
_ROW_GAP = 46
_ONE_ROW = 6
# Few sizes, so that cached faces are reused.
_TABLE_WIDTHS = (156, 132, 116, 100, 84, 72, 64)
_HAND_WIDTH = 132
_FAN_STEP = 76
_FLIP_WIDTH = 100
_LANE = 92
_TRAY_PADDING = 33


@dataclass(frozen=True, slots=True)
class Placement:
    table: list[Box]
    lane: float
    """The height at which arrows cross the felt, clear of every card."""
    stock: Box
    flip: Box
    tray: int
    """The height at which the felt ends and the hand's tray begins."""
    hand: list[Box]
    height: int

    @property
    def fanned(self) -> bool:
        return len(self.hand) > _ONE_ROW


def lay_out(table: int, hand: int, *, flip: bool = False) -> Placement:
    """Places for so many cards. The stock and the flip are given room only if there is a `flip`."""
    on_table = _table(table)
    bottom = round(on_table[-1].bottom) if on_table else _TOP + card_height(_TABLE_WIDTHS[0])
    stock, flipped = _row(2, _FLIP_WIDTH, _FLIP_WIDTH + _GAP, bottom + _LANE)
    clearance = _LANE if hand else _TOP
    tray = round(flipped.bottom) + _MARGIN if flip else bottom + clearance
    in_hand = _hand(hand, tray + _TRAY_PADDING)
    height = round(in_hand[0].bottom) + _TRAY_PADDING if in_hand else tray
    return Placement(on_table, bottom + _LANE * 0.72, stock, flipped, tray, in_hand, height)


def _table(count: int) -> list[Box]:
    if count <= _ONE_ROW:
        width = _widest(count)
        return _row(count, width, width + _GAP, _TOP)
    # Two rows lie like bricks, so that an arrow reaches the far row through a gap in the near one.
    far, near = math.ceil(count / 2), count // 2
    level = far == near
    width = min(_widest(far + level / 2), _HAND_WIDTH)
    step = width + _GAP
    shift = step / 4 if level else 0
    second = _TOP + card_height(width) + _ROW_GAP
    return _row(far, width, step, _TOP, -shift) + _row(near, width, step, second, shift)


def _widest(columns: float) -> int:
    room = WIDTH - 2 * _MARGIN + _GAP
    fitting = (width for width in _TABLE_WIDTHS if columns * (width + _GAP) <= room)
    return next(fitting, _TABLE_WIDTHS[-1])


def _hand(count: int, top: int) -> list[Box]:
    if count <= _ONE_ROW:
        return _row(count, _HAND_WIDTH, _HAND_WIDTH + 18, top)
    step = min(_FAN_STEP, (WIDTH - 2 * _MARGIN - _HAND_WIDTH) // (count - 1))
    return _row(count, _HAND_WIDTH, step, top)


def _row(count: int, width: int, step: int, top: int, shift: float = 0) -> list[Box]:
    first = round((WIDTH - width - step * (count - 1)) / 2 + shift)
    lefts = range(first, first + count * step, step)
    return [Box(left, top, left + width, top + card_height(width)) for left in lefts]
