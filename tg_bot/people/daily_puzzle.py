"""A person's wish for a puzzle each day."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import NamedTuple, Self

from tg_bot.storage.documents import Documents

REMEMBERED = 100  # puzzles, so that one left unanswered does not come again for months


class Sent(NamedTuple):
    puzzle: str
    at: float


@dataclass(frozen=True)
class DailyPuzzle:
    user: int
    due: float = 0  # when the next one is sent, or 0 if they want none
    asked_at: float = 0
    sent: tuple[Sent, ...] = ()  # oldest first

    def after_sending(self, puzzle: str, now: datetime) -> Self:
        sent = (*self.sent, Sent(puzzle, now.timestamp()))
        return replace(self, sent=sent[-REMEMBERED:]).after(now)

    def after(self, now: datetime) -> Self:
        """Next due at the time of day when they asked, by the clocks where they are."""
        asked = datetime.fromtimestamp(self.asked_at, now.tzinfo)
        due = datetime.combine(now.date(), asked.time(), now.tzinfo)
        return replace(self, due=(due if due > now else due + timedelta(days=1)).timestamp())


class DailyPuzzles(Documents[int, DailyPuzzle], kind="daily", wakes=True):
    async def wish(self, user: int, now: datetime, *, wanted: bool) -> None:
        """Ask for a puzzle each day at this time, or for no more of them."""
        daily = DailyPuzzle(user, asked_at=now.timestamp()).after(now)
        await self.change(user, lambda _old: daily if wanted else DailyPuzzle(user))
