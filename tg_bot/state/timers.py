"""What happens at a table when nobody taps."""

import math
from dataclasses import replace

from tg_bot.state.room import Room

REMIND_AFTER = 40


def next_timer(room: Room) -> float:
    table = room.table
    if table and table.playing and not table.reminded:
        return table.waiting_since + REMIND_AFTER
    return math.inf


def run_timers(room: Room, now: float) -> Room:
    if room.table and next_timer(room) <= now:
        return room.with_table(replace(room.table, reminded=True))
    return room
