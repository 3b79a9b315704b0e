"""A group's cup, and how it is scored."""

from dataclasses import dataclass, field, replace
from datetime import date, datetime
from typing import NamedTuple, Self

from tg_bot.contests.scoresheet import Scoresheet
from tg_bot.errors import Refusal
from tg_bot.hosting.clock import DAY, HOUR
from tg_bot.results.rankings import Ranked, ranked
from tg_bot.results.set_deal import ContestDeal, SetDeal
from tg_bot.storage.documents import Documents
from tutor.wording.language import N_

MOST_PLAYERS = 50
WEEK_DEALS, EVENING_DEALS = 7, 3
EVENING = 4 * HOUR
CUP_OVER = N_("That cup is over.")


@dataclass(frozen=True)
class Cup:
    """A group's latest cup. Its times are by the clock of the tables' timers.

    Once it `closes`, its job makes the sheet `final`, then keeps and announces the result, and
    then marks it `filed`. Only after that can another take its place.
    """

    group: int  # its `Chat.results_id`
    number: int = 0  # from 1
    title: str = ""  # the group's
    starter: int = 0  # a `Person.id`, or 0 for an anonymous admin
    deals: tuple[SetDeal, ...] = ()
    evening: bool = False
    began: float = 0
    closes: float = 0
    sheet: Scoresheet = field(default_factory=Scoresheet)
    final: bool = True
    filed: bool = True
    won_before: int = 0  # how many of the group's earlier cups had a winner

    @property
    def total(self) -> int:
        return EVENING_DEALS if self.evening else WEEK_DEALS

    def running(self, now: float) -> bool:
        return not self.final and now < self.closes

    def opened(self, now: float) -> int:
        """How many of its deals have opened."""
        days = int(max(0, min(now, self.closes) - self.began) // DAY)
        return self.total if self.evening else min(self.total, days + 1)

    def next_opening(self, now: float) -> float | None:
        more = self.running(now) and self.opened(now) < self.total
        return self.began + self.opened(now) * DAY if more else None

    def which(self, number: int) -> ContestDeal:
        return ContestDeal("cup", f"{self.group}:{self.number}", number, self.total)

    def scheduled(self, now: float, *, evening: bool) -> Self:
        length = EVENING if evening else WEEK_DEALS * DAY
        return replace(self, evening=evening, began=now, closes=now + length)

    def check_running(self, now: float, number: int) -> None:
        if number != self.number or not self.running(now):
            raise Refusal(CUP_OVER)

    def check_may_enter(self, now: float, number: int, person: int) -> None:
        self.check_running(now, number)
        if person not in self.sheet.rows and len(self.sheet.rows) >= MOST_PLAYERS:
            raise Refusal(N_("This cup is full: {most} people are playing."), most=MOST_PLAYERS)

    def points(self, number: int) -> dict[int, float]:
        """For one deal: 1 for playing it, 1 for each player beaten, and a half for each tie."""
        scores = self.sheet.scores(number)
        made = [*scores.values()]
        return {
            person: 1 + sum(other < own for other in made) + (made.count(own) - 1) / 2
            for person, own in scores.items()
        }

    def standings(self, names: dict[int, str]) -> list[Ranked]:
        """Of all who have finished a deal."""
        deals = [*map(self.points, range(self.total))]
        return ranked(
            Ranked(person, names.get(person, ""), sum(d.get(person, 0) for d in deals), len(games))
            for person, games in sorted(self.sheet.rows.items())
            if games
        )

    def winners(self) -> tuple[int, ...]:
        rows = self.standings(names={}) if self.final else []
        return tuple(row.person for row in rows if row.place == 1) if len(rows) > 1 else ()

    @property
    def won_so_far(self) -> int:
        return self.won_before + bool(self.filed and self.winners())


class StoredCups(Documents[int, Cup], kind="cup", wakes=True): ...


@dataclass(frozen=True)
class WonCup:
    """Its key is the group and a count from 1, so that any page of past winners is one read."""

    key: str
    day: date = date.min
    winners: tuple[int, ...] = ()


class WonCups(Documents[str, WonCup], kind="won"): ...


class CupBoard(NamedTuple):
    """A cup as it stands, with names, and with times in the reader's zone."""

    cup: Cup
    rows: list[Ranked]
    running: bool
    opened: int
    next_opening: datetime | None
    closes: datetime

    def row_of(self, person: int) -> Ranked | None:
        return next((row for row in self.rows if row.person == person), None)
