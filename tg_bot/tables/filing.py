"""Counting a decided deal in its players' records and its group's standings."""

from dataclasses import dataclass, replace
from functools import partial

from tg_bot.results.learner import Learner, Learners
from tg_bot.results.played import Played
from tg_bot.results.standings import GroupStandings, Placing, Standings
from tg_bot.tables.parts import Seat
from tg_bot.tables.places import deal_places
from tg_bot.tables.roster import Player, Players
from tg_bot.tables.table import StoredTables, Table, table_id


@dataclass(frozen=True)
class Filing:
    tables: StoredTables
    players: Players
    standings: GroupStandings
    learners: Learners

    async def file(self, table: Table) -> None:
        """Safe to repeat."""
        for seat in table.finishers if table.finished else ():
            await self.learners.change(seat.user, partial(_after_deal, table=table, seat=seat))
        if table.rated:
            rate = partial(Standings.after_deal, deal=table.deal_id, placings=_placings(table))
            await self.standings.change(table.venue.group, rate)

    async def file_now(self, deal: str) -> None:
        """A busy bot can show a result, and offer its review, before the table's job files it."""
        for table in (await self.tables.get(table_id(deal))).unfiled:
            await self.file(table)

    async def move_standings(self, old: int, new: int) -> None:
        """For a group whose id has changed. Safe to repeat."""
        standings = await self.standings.get(old)
        for user in standings.players:
            await self.players.change(user, partial(Player.in_group, group=new))
        if standings.players:
            await self.standings.change(new, lambda _: replace(standings, group=new))
            await self.standings.erase(old)


def _placings(table: Table) -> list[Placing]:
    """Computers are left out. Someone who missed most of the deal comes after those who played."""
    return [
        Placing(seat.user, seat.name, place + len(table.seats) * (seat not in table.finishers))
        for seat, place in zip(table.seats, deal_places(table), strict=True)
        if seat.user > 0
    ]


def _after_deal(learner: Learner, table: Table, seat: Seat) -> Learner:
    index = table.seats.index(seat)
    played = Played.of(table.deal_id, table.deal, index, table.current.stood_in)
    learner = learner.after_deal(played).active(table.wait.since)
    if len(table.users) == 1 and table.deal.board.winners == (index,):
        for other in table.seats:
            learner = learner.after_beating(other.computer) if other.user < 0 else learner
    return learner
