"""A token bucket, kept as one number: the time at which it will be full again."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pace:
    """`burst` at once, then one every `interval` seconds."""

    burst: int
    interval: float

    def ready_at(self, full_at: float, cost: int = 1) -> float:
        return full_at - (self.burst - cost) * self.interval

    def spent(self, full_at: float, now: float, cost: int = 1) -> float:
        return max(full_at, now) + cost * self.interval
