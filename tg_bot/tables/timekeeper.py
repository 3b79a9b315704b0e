"""A table's job: run its timer, count its finished deals, and tell the front ends."""

from dataclasses import replace
from functools import partial
from random import Random
from typing import Protocol

from tg_bot.storage.documents import Work
from tg_bot.storage.store import Claim
from tg_bot.tables import play
from tg_bot.tables.records import Records
from tg_bot.tables.search_pool import SearchPool
from tg_bot.tables.seating import STAND_IN
from tg_bot.tables.table import Table
from tg_bot.tables.timers import DAY, HOUR, Event, Timer, next_timer, reminder_times

# After an outage a wait starts again, but no more of it than this, or a bot that is restarted
# every day would never end a slow turn.
LONGEST_GRACE = 12 * HOUR
ASK_AGAIN_SECONDS = 20
UNREACHABLE_LIMIT = DAY


class FrontEnd(Protocol):
    async def show(self, table: Table, filed: list[Table]) -> None:
        """The table may have changed, and these of its deals have just been filed. This must not
        wait for anything to be drawn."""

    async def reachable_since(self, table: Table) -> float | None:
        """Since when its players could have played without a break. None if they cannot now."""


class Timekeeper:
    def __init__(
        self, records: Records, front_end: FrontEnd, searches: SearchPool, random: Random
    ) -> None:
        self._records, self._front_end = records, front_end
        self._searches, self._random = searches, random

    async def tend(self, claim: Claim) -> None:
        tables = self._records.tables
        async with tables.working(claim, claim.key) as work:
            table, timer = work.document, next_timer(work.document)
            if timer.at > work.clock():
                work.again_at(timer.at)
            elif after := await self._after(timer, work):
                # A tap that came meanwhile wins. Either way this job runs again, and shows it.
                await tables.change(table.id, lambda now: after if now == table else now)
                return
            # Filed first, so that what follows the result finds it in the records.
            filed = [each for each in table.unfiled if await self._records.file(each)]
            listed = [
                each for each in table.unlisted if await self._records.list_table(each, table)
            ]
            await self._front_end.show(table, filed)
            if filed or listed or table.departed:
                deals = {each.deal_id for each in filed}
                work.note(partial(_settled, filed=deals, listed=listed, shown=table.departed))
            if len(filed) < len(table.unfiled) or len(listed) < len(table.unlisted):
                work.again(ASK_AGAIN_SECONDS)

    async def _after(self, timer: Timer, work: Work[Table]) -> Table | None:
        """The table once the timer has run, or None if that is put off."""
        table, now = work.document, work.clock()
        if timer.event is Event.REMIND:
            return replace(table, reminders=sum(at <= now for at in reminder_times(table)))
        if timer.event is not Event.COMPUTER_MOVES:
            # No clock runs against people who could not have played.
            since = await self._front_end.reachable_since(table)
            if since is None and now > timer.at + UNREACHABLE_LIMIT:
                return table.ended("idle")
            grace = min(timer.at - table.waiting_since, LONGEST_GRACE)
            if since is None or since + grace > now:
                work.again_at(now + ASK_AGAIN_SECONDS if since is None else since + grace)
                return None
        if timer.event is Event.EXPIRE:
            return table.ended("idle")
        deal, level = table.deal, table.to_play.computer or STAND_IN
        if deal.flipped:
            return play.computer_move(table, deal.richest(deal.flipped), now)
        if move := await self._searches.move_soon(level, deal.view(deal.board.seat), self._random):
            return play.computer_move(table, move, work.clock())
        work.again()
        return None


def _settled(table: Table, filed: set[str], listed: list[int], shown: tuple[int, ...]) -> Table:
    return replace(
        table,
        filed=table.filed or table.deal_id in filed,
        previous=table.previous and _settled(table.previous, filed, listed, shown),
        unlisted=tuple(user for user in table.unlisted if user not in listed),
        departed=tuple(user for user in table.departed if user not in shown),
    )
