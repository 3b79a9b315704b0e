"""How much one person may ask of the bot. It is meant to stop floods, and nothing less."""

from dataclasses import dataclass, replace
from typing import Self

from tg_bot.hosting.pace import Pace
from tg_bot.storage.documents import Documents

ASKING = Pace(burst=40, interval=0.5)
WARN_EVERY = 60


class TooFast(Exception):
    pass


@dataclass(frozen=True)
class Allowance:
    user: int
    full_at: float = 0
    warned_at: float = 0

    def spent(self, cost: int, now: float) -> Self:
        if ASKING.ready_at(self.full_at, cost) > now:
            raise TooFast
        return replace(self, full_at=ASKING.spent(self.full_at, now, cost))

    def warned(self, now: float) -> Self:
        """Raises `TooFast` if they have been warned already."""
        if now < self.warned_at + WARN_EVERY:
            raise TooFast
        return replace(self, warned_at=now)


class Allowances(Documents[int, Allowance], kind="allowance", lifetime=600): ...
