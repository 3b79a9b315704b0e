"""Time, in seconds since 1970."""

from collections.abc import Callable

MINUTE, HOUR, DAY = 60, 3600, 86400

Clock = Callable[[], float]
