"""The rows of any board, and a group's standings as such rows."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from tg_bot.people import Chat, People
from tg_bot.results.standings import GroupStandings, Standing


class Ranked(NamedTuple):
    """One person's row. The `score` is whatever orders the board, and `ranked` sets the `place`."""

    person: int
    name: str  # empty for someone who has been erased
    score: float
    deals: int = 0
    wins: int = 0
    place: int = 0


def ranked(rows: Iterable[Ranked]) -> list[Ranked]:
    """Best first, from place 1. Equal scores share a place, and stay in the order given."""
    best = sorted(rows, key=lambda row: -row.score)
    places: dict[float, int] = {}
    for place, row in enumerate(best, 1):
        places.setdefault(row.score, place)
    return [row._replace(place=places[row.score]) for row in best]


@dataclass(frozen=True)
class Rankings:
    """Each is best first, without anyone who has left the group or been erased."""

    standings: GroupStandings
    people: People

    async def week(self, chat: Chat, today: datetime, weeks_ago: int = 0) -> list[Ranked]:
        players = (await self.standings.get(chat.results_id)).week(today, weeks_ago)
        return await self._ranked(chat, players, lambda each: each.wins)

    async def champions(self, chat: Chat, today: datetime) -> list[str]:
        """Who won last week."""
        rows = await self.week(chat, today, weeks_ago=1)
        return [row.name for row in rows if row.place == 1 and row.wins]

    async def all_time(self, chat: Chat) -> list[Ranked]:
        players = (await self.standings.get(chat.results_id)).players
        return await self._ranked(chat, players, lambda each: each.rating)

    async def _ranked(
        self, chat: Chat, players: dict[int, Standing], score: Callable[[Standing], int]
    ) -> list[Ranked]:
        names = await self.people.names(each for each in players if each not in chat.departed)
        shown = ((person, name, players[person]) for person, name in names.items())
        rows = (Ranked(person, name, score(s), s.deals, s.wins) for person, name, s in shown)
        return ranked(sorted(rows, key=lambda row: row.deals))
