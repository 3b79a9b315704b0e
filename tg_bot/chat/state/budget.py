"""How many messages a chat may still get, and whose turn it is when they are short."""

from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Self

from tg_bot.hosting.clock import DAY
from tg_bot.hosting.pace import Pace
from tg_bot.storage.documents import Documents

# At most 19 in any minute, against Telegram's 20, and never a long silence after a flurry.
GROUP = Pace(burst=5, interval=4.1)
PRIVATE = Pace(burst=4, interval=1.05)
# Telegram sleeps through a wait up to this long, and then carries the call out.
LONGEST_HOLD = 8
SHORT_FOR = 30 * 60
KEEP_PLACE_SECONDS = 6


class Patience(IntEnum):
    """How many seconds a message can bear to wait."""

    AWAITED = 0  # the hand on turn, or a private answer to a tap
    TABLE = 2  # less than a brisk turn, or the next hand would keep going first
    REPLY = 5
    IDLE = 600  # a hand that is not on turn, or tidying up


@dataclass(frozen=True)
class Sender:
    """`name` keeps its place in the queue from one try to the next."""

    name: str
    patience: Patience


@dataclass(frozen=True)
class Waiter:
    deadline: float
    gone_at: float  # if it has not asked again by then, it no longer wants its turn


@dataclass(frozen=True)
class Budget:
    """Telegram does not say whether ephemeral messages count. They are taken not to, until its
    refusals suggest otherwise: the budget is then `short`."""

    chat: int
    full_at: float = 0
    paused_until: float = 0
    short_until: float = 0
    waiting: dict[str, Waiter] = field(default_factory=dict)

    def short(self, now: float) -> bool:
        return now < self.short_until

    def asked(self, sender: Sender, now: float) -> tuple[Self, float]:
        """When `sender` may go. If that is now, it has been paid for. If not, it is in the queue,
        which is served by deadline, so that no message keeps another waiting for ever."""
        own = self.waiting.get(sender.name)
        deadline = min(now + sender.patience, own.deadline if own else float("inf"))
        others = {n: w for n, w in self.waiting.items() if n != sender.name and w.gone_at > now}
        ahead = sum(waiter.deadline < deadline for waiter in others.values())
        full_at = max(self.full_at, now)
        ready = max(self.paused_until, self._pace.ready_at(full_at, ahead + 1))
        if ready <= now:
            return replace(self.spent(now), waiting=others), now
        waiter = Waiter(deadline, ready + KEEP_PLACE_SECONDS)
        return replace(self, waiting=others | {sender.name: waiter}), ready

    def spent(self, now: float) -> Self:
        return replace(self, full_at=self._pace.spent(self.full_at, now))

    def refused(self, now: float, until: float) -> Self:
        """After a 429. One short one proves nothing, as it may be about the bot's overall pace."""
        again = self.paused_until <= now < self.paused_until + GROUP.interval * GROUP.burst
        budget = replace(self, paused_until=max(self.paused_until, until))
        if self.chat > 0 or not (again or until - now > LONGEST_HOLD):
            return budget
        drained = until + (GROUP.burst - 1) * GROUP.interval
        return replace(budget, short_until=until + SHORT_FOR, full_at=max(self.full_at, drained))

    @property
    def _pace(self) -> Pace:
        return PRIVATE if self.chat > 0 else GROUP


class Budgets(Documents[int, Budget], kind="budget", lifetime=DAY): ...
