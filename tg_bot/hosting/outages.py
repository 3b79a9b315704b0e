"""Noticing when Telegram or the store has been away for long enough to matter to a player."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from tg_bot.hosting.clock import Clock

SHORTEST_OUTAGE = 5


@dataclass
class Attempt:
    worked: bool = False


class Outages:
    """The start of the process counts as the end of an outage."""

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.last_ended = self._worked_at = clock()
        self._failing_since: float | None = None

    @property
    def failing(self) -> bool:
        return self._failing_since is not None

    @property
    def lasted(self) -> float:
        return 0 if self._failing_since is None else self.clock() - self._failing_since

    @contextmanager
    def attempt(self) -> Iterator[Attempt]:
        """It has failed unless the block says that it worked."""
        attempt, began = Attempt(), self.clock()
        try:
            yield attempt
        finally:
            now, since = self.clock(), self._failing_since
            if attempt.worked:
                if since is not None and now - since >= SHORTEST_OUTAGE:
                    self.last_ended = now
                self._worked_at, self._failing_since = now, None
            elif since is None:
                self._failing_since = max(began, self._worked_at)
