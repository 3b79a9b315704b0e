"""Time, in seconds since 1970."""

import time
from collections.abc import Callable
from datetime import datetime, tzinfo

MINUTE, HOUR, DAY = 60, 3600, 86400

Clock = Callable[[], float]


class SteadyClock:
    """The time for timers and limits: the host's clock, except that it never goes back.

    It is read at least every second. So a gap of over `longest_gap` means that the host slept or
    its clock jumped forward, and nobody could have played meanwhile. Dates come from `wall`.
    """

    def __init__(self, wall: Clock = time.time, longest_gap: float = 10) -> None:
        self.wall, self._longest_gap = wall, longest_gap
        self.gap_ended = self._last = wall()
        self._ahead = 0.0  # of the host's clock

    def __call__(self) -> float:
        now = self.wall() + self._ahead
        if now < self._last:
            self._ahead += self._last - now
            return self._last
        if now - self._last > self._longest_gap:
            self.gap_ended = now
        self._last = now
        return now

    def catch_up(self, reached: float) -> None:
        """Go on from a time that an earlier run, or another process, has already reached."""
        self._ahead += max(0, reached - self())

    def local(self, zone: tzinfo, at: float | None = None) -> datetime:
        """The date and time now, or when this clock shows `at`."""
        return datetime.fromtimestamp(self.wall() if at is None else at - self._ahead, zone)
