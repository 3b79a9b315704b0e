"""The daily deal's boards. Each costs the same to read, however many have played."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple, Self

from tg_bot.contests.contestants import Contestant, monday
from tg_bot.hosting.clock import DAY
from tg_bot.storage.documents import Documents

REMEMBERED = 100


class Place(NamedTuple):
    """From 1. Equal scores share a place."""

    place: int
    of: int


@dataclass(frozen=True)
class Spread:
    """How many people made each score on one day. It has no names, as they are strangers."""

    day: date
    counts: dict[int, int] = field(default_factory=dict)
    latest: tuple[int, ...] = ()  # the people counted last, so that a repeat counts nothing

    def counting(self, person: int, score: int, forgetting: Collection[int]) -> Self:
        if person in self.latest:
            return self
        counts = self.counts | {score: self.counts.get(score, 0) + 1}
        kept = (each for each in self.latest if each not in forgetting)
        return replace(self, counts=counts, latest=(*kept, person))

    def place_of(self, score: int) -> Place:
        better = sum(count for other, count in self.counts.items() if other > score)
        return Place(better + 1, sum(self.counts.values()))


class Spreads(Documents[date, Spread], kind="spread"): ...


@dataclass(frozen=True)
class Leaders:
    """A group's best scores of one day, or totals of one week, best first, by `Person.id`."""

    key: str
    scores: dict[int, int] = field(default_factory=dict)

    def with_score(self, person: int, score: int) -> Self:
        """A week's total only grows, so the greater of two is the later."""
        scores = self.scores | {person: max(score, self.scores.get(person, score))}
        best = sorted(scores.items(), key=lambda pair: -pair[1])[:REMEMBERED]
        return replace(self, scores=dict(best))


class GroupLeaders(Documents[str, Leaders], kind="leaders", lifetime=30 * DAY):
    """Only this week's are shown, and the scores themselves stay in each person's history."""

    async def of_day(self, group: int, day: date) -> Leaders:
        return await self.get(f"{group}:{day}")

    async def of_week(self, group: int, day: date) -> Leaders:
        return await self.get(f"{group}:week-{monday(day)}")

    async def enter(self, group: int, own: Contestant, day: date) -> None:
        score, total = own.daily[day], own.week_total(day)
        await self.change(f"{group}:{day}", lambda each: each.with_score(own.person, score))
        week = f"{group}:week-{monday(day)}"
        await self.change(week, lambda each: each.with_score(own.person, total))
