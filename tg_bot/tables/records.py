"""The stored tables, standings and learners, and where each person appears in them."""

from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from tg_bot.errors import Refusal
from tg_bot.learning.learner import Learner
from tg_bot.learning.played import Played
from tg_bot.storage.documents import LONG_LIFETIME, Documents
from tg_bot.storage.store import DAY, NodeAway, Store
from tg_bot.storage.upgrading import PLAYER_LIFETIME
from tg_bot.tables import seating
from tg_bot.tables.standings import Standings
from tg_bot.tables.table import Seat, Table, table_id
from tutor.wording.language import N_

MAX_TABLES = 30
STOPPED_LIFETIME = 30 * DAY


@dataclass(frozen=True)
class Player:
    """Every table, and every group's standings, that may name this person. Newest last."""

    user: int
    tables: tuple[str, ...] = ()
    groups: tuple[int, ...] = ()

    def at_table(self, table: Table) -> Self:
        player = replace(self, tables=tuple(dict.fromkeys((*self.tables, table.id))))
        return player.in_group(table.group) if table.group else player

    def without_table(self, table: str) -> Self:
        return replace(self, tables=tuple(each for each in self.tables if each != table))

    def in_group(self, group: int) -> Self:
        return self if group in self.groups else replace(self, groups=(*self.groups, group))


class Records:
    def __init__(self, store: Store) -> None:
        self.tables = Documents(store, "table", Table, _lifetime, wakes=True, repair=Table.checked)
        self.standings = Documents(store, "standings", Standings)
        self.learners = Documents(store, "learner", Learner, repair=Learner.repaired, remembered=64)
        self._players = Documents(store, "player", Player, PLAYER_LIFETIME)

    async def tables_of(self, user: int) -> list[Table]:
        """Where this person has a seat and the game has not been ended."""
        return [table for table in await self.ties_of(user) if table.seats_user(user)]

    async def ties_of(self, user: int) -> list[Table]:
        """Those tables, and any where they wait for a seat or have left one to a computer."""
        tables = [table for table in await self._listed(user) if not table.stopped]
        return [table for table in tables if user in table.users or table.queues_user(user)]

    async def note_seat(self, user: int, table: Table) -> bool:
        """Call before seating someone, so that a crash cannot leave a seat that is in no list.
        False if their list is out of reach: the table must then keep them as `unlisted`."""
        with suppress(NodeAway):
            await self._make_room(user, table.id)
        return await self.list_table(user, table)

    async def list_table(self, user: int, table: Table) -> bool:
        return await _reached(self._players.change(user, partial(Player.at_table, table=table)))

    async def _make_room(self, user: int, table: str) -> None:
        """A full list loses its oldest finished table, which then forgets the person."""
        player = await self._players.get(user)
        if len(player.tables) >= MAX_TABLES and table not in player.tables:
            done = [t for t in await self._listed(user) if not (t.live and t.seats_user(user))]
            if not done:
                raise Refusal(N_("You are at too many tables. Leave one first: see /tables."))
            await self.tables.change(done[0].id, partial(seating.forget, user=user))
            await self._players.change(user, partial(Player.without_table, table=done[0].id))

    async def file(self, table: Table) -> bool:
        """Count a decided deal. Safe to repeat, as it must be if some record was out of reach."""
        reached = []
        for seat in table.finishers if table.finished else ():
            learn = partial(_after_deal, table=table, seat=seat)
            reached.append(await _reached(self.learners.change(seat.user, learn)))
        if table.rated:
            reached += [await self.list_table(user, table) for user in table.users]
            rate = partial(Standings.after_deal, table=table)
            reached.append(await _reached(self.standings.change(table.group, rate)))
        return all(reached)

    async def file_now(self, deal: str) -> None:
        """A busy bot can show a result, and offer its review, before the table's job files it."""
        with suppress(NodeAway):
            for table in (await self.tables.get(table_id(deal))).unfiled:
                await self.file(table)

    async def move_standings(self, old: int, new: int) -> None:
        """For a group whose id has changed. Safe to repeat."""
        standings = await self.standings.get(old)
        for user in standings.players:
            await self._players.change(user, partial(Player.in_group, group=new))
        if standings.players:
            await self.standings.change(new, lambda _: replace(standings, group=new))
            await self.standings.erase(old)

    async def forget(self, user: int) -> tuple[str, ...]:
        """Erase a person from everything here. Returns the tables that they had been at."""
        player = await self._players.get(user)
        for table in player.tables:
            await self.tables.change(table, partial(seating.forget, user=user))
        for group in player.groups:
            await self.standings.change(group, partial(Standings.without, user=user))
        await self.learners.erase(user)
        await self._players.erase(user)
        return player.tables

    async def _listed(self, user: int) -> list[Table]:
        """Less any whose node is away."""
        tables = []
        for table in (await self._players.get(user)).tables:
            with suppress(NodeAway):
                tables.append(await self.tables.get(table))
        return tables


async def _reached(change: Awaitable[object]) -> bool:
    try:
        await change
    except NodeAway:
        return False
    return True


def _after_deal(learner: Learner, table: Table, seat: Seat) -> Learner:
    index = table.seats.index(seat)
    played = Played.of(table.deal_id, table.deal, index, table.stood_in)
    learner = learner.after_deal(played).active(table.waiting_since)
    if len(table.users) == 1 and table.deal.board.winners == (index,):
        for other in table.seats:
            learner = learner.after_beating(other.computer) if other.user < 0 else learner
    return learner


def _lifetime(table: Table) -> float:
    return STOPPED_LIFETIME if table.stopped else LONG_LIFETIME
