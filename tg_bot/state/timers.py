"""What happens at a table when nobody taps.

Each wait is counted from the event before it, not from the start of the turn. So after the bot has
been down, a player is still reminded first, and still gets the rest of their time.
"""

import math
from enum import Enum, auto
from typing import NamedTuple

from tg_bot.state.room import Room

MINUTE, HOUR = 60, 3600

REMIND_AFTER = 40
# Slow enough to follow. A group's table cannot be redrawn more often than this anyway.
COMPUTER_PAUSE_PRIVATE, COMPUTER_PAUSE_GROUP = 2, 4
IDLE_TABLE, IDLE_MATCH = 30 * MINUTE, 24 * HOUR
# With no turn limit: a reminder, another the next day, and the end.
SECOND_REMINDER, LAST_CHANCE = 23 * HOUR, HOUR
BARRED_TABLE = 24 * HOUR


class Event(Enum):
    NOTHING = auto()
    REMIND = auto()
    COMPUTER_MOVES = auto()
    EXPIRE = auto()


class Timer(NamedTuple):
    event: Event
    at: float


NEVER = Timer(Event.NOTHING, math.inf)


def next_timer(room: Room) -> Timer:
    table = room.table
    if not (table and table.live) or room.moved_to:
        return NEVER
    since, private = table.waiting_since, room.place.private
    if table.between_deals:
        return NEVER if private else Timer(Event.EXPIRE, since + IDLE_MATCH)
    if table.in_lobby or table.deserted:
        return Timer(Event.EXPIRE, since + IDLE_TABLE)
    if table.to_play.computer:
        pause = COMPUTER_PAUSE_PRIVATE if private else COMPUTER_PAUSE_GROUP
        return Timer(Event.COMPUTER_MOVES, since + pause)
    if private:
        return NEVER
    if room.barred:  # nobody is timed out by a bot that cannot remind them
        return Timer(Event.EXPIRE, since + BARRED_TABLE)
    limit = table.options.turn_seconds
    patience = min(REMIND_AFTER, limit / 2) if limit else REMIND_AFTER
    if table.reminders == 0:
        return Timer(Event.REMIND, since + patience)
    if limit:
        return Timer(Event.COMPUTER_MOVES, since + limit - patience)
    if table.reminders == 1:
        return Timer(Event.REMIND, since + SECOND_REMINDER)
    return Timer(Event.EXPIRE, since + LAST_CHANCE)
