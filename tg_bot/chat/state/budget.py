"""How many messages a chat may still get, so that Telegram never has to refuse one."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Self

from tg_bot.chat.state.pace import Pace

# At most 19 in any minute, against Telegram's 20, and never a long silence after a flurry.
GROUP = Pace(burst=5, interval=4.1)
PRIVATE = Pace(burst=4, interval=1.05)
# While a game is on, replies to commands get about a third of the group's budget.
CHATTER = Pace(burst=3, interval=10)
# Telegram does not say whether ephemeral messages count. After a 429, assume so for this long.
CAUTION = 600


class Traffic(Enum):
    GAME = auto()
    CHATTER = auto()
    EPHEMERAL = auto()


@dataclass(frozen=True)
class Budget:
    chat: int
    full_at: float = 0
    chatter_full_at: float = 0
    paused_until: float = 0

    def ready_at(self, traffic: Traffic, now: float) -> float:
        ready = self.paused_until
        if self.counts(traffic, now):
            ready = max(ready, self._pace.ready_at(self.full_at))
        if traffic is Traffic.CHATTER:
            ready = max(ready, CHATTER.ready_at(self.chatter_full_at))
        return ready

    def spent(self, traffic: Traffic, now: float) -> Self:
        if not self.counts(traffic, now):
            return self
        budget = replace(self, full_at=self._pace.spent(self.full_at, now))
        if traffic is Traffic.CHATTER:
            return replace(budget, chatter_full_at=CHATTER.spent(self.chatter_full_at, now))
        return budget

    def paused(self, until: float) -> Self:
        return replace(self, paused_until=max(self.paused_until, until))

    @property
    def _pace(self) -> Pace:
        return PRIVATE if self.chat > 0 else GROUP

    def counts(self, traffic: Traffic, now: float) -> bool:
        return traffic is not Traffic.EPHEMERAL or now < self.paused_until + CAUTION
