"""What happens at a table when nobody taps."""

import math
from dataclasses import replace

from engine import Move
from tg_bot.state.room import Room
from tg_bot.state.table import Table

REMIND_AFTER = 40
# Slow enough to follow. A group's table cannot be redrawn more often than this anyway.
COMPUTER_PAUSE_PRIVATE, COMPUTER_PAUSE_GROUP = 2, 4


def next_timer(room: Room) -> float:
    table = room.table
    if not (table and table.playing):
        return math.inf
    if table.to_play.computer:
        pause = COMPUTER_PAUSE_PRIVATE if room.place.private else COMPUTER_PAUSE_GROUP
        return table.waiting_since + pause
    return math.inf if table.reminded or room.place.private else table.waiting_since + REMIND_AFTER


def level_to_move(table: Table) -> str:
    """The level of the computer that must choose a move when the timer runs out, if one must."""
    return table.to_play.computer if table.playing else ""


def timer_ran_out(table: Table, move: Move | None, now: float) -> Table:
    return table.after(move, now) if move else replace(table, reminded=True)
