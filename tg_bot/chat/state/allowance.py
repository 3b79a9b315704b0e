"""How much one person may ask of the bot."""

from dataclasses import dataclass, replace
from typing import Self

from tg_bot.chat.state.pace import Pace

ASKING = Pace(burst=30, interval=1)


class TooFast(Exception):
    pass


@dataclass(frozen=True)
class Allowance:
    user: int
    full_at: float = 0

    def spent(self, cost: int, now: float) -> Self:
        if ASKING.ready_at(self.full_at, cost) > now:
            raise TooFast
        return replace(self, full_at=ASKING.spent(self.full_at, now, cost))
