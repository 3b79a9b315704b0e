"""One day's counts, for the host."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Self

from tg_bot.hosting.clock import DAY
from tg_bot.storage.documents import Documents


@dataclass(frozen=True)
class Tally:
    day: int
    deals: int = 0
    hands: dict[str, int] = field(default_factory=dict)  # in finished deals, by their route

    def after_deal(self, routes: list[str]) -> Self:
        hands = Counter(self.hands) + Counter(routes)
        return replace(self, deals=self.deals + 1, hands=dict(hands))


def day_of(time: float) -> int:
    """In UTC."""
    return int(time // DAY)


class Tallies(Documents[int, Tally], kind="tally", lifetime=2 * DAY): ...
