"""A table's job: run its timer, count its finished deals, and tell the front ends."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

from tg_bot.hosting.clock import DAY, HOUR
from tg_bot.results.history import History
from tg_bot.searches import SearchPool
from tg_bot.storage.documents import Work
from tg_bot.storage.store import Claim
from tg_bot.tables import play
from tg_bot.tables.parts import Wait
from tg_bot.tables.rematch import without_stale_queue
from tg_bot.tables.seating import STAND_IN
from tg_bot.tables.stored import StoredTables
from tg_bot.tables.table import Table
from tg_bot.tables.timers import Event, Timer, next_timer, reminder_times

# After an outage a wait starts again, but no more of it than this, or a bot that is restarted
# every day would never end a slow turn.
LONGEST_GRACE = 12 * HOUR
ASK_AGAIN_SECONDS = 20
UNREACHABLE_LIMIT = DAY


class FrontEnd(Protocol):
    async def show(self, table: Table) -> None:
        """The table may have changed, and its `unfiled` deals have just been filed. This must not
        wait for anything to be drawn."""

    async def reachable_since(self, table: Table) -> float | None:
        """Since when its players could have played without a break. None if they cannot now."""


@dataclass(frozen=True)
class Timekeeper:
    tables: StoredTables
    history: History
    front_end: FrontEnd
    searches: SearchPool

    async def run(self, claim: Claim) -> None:
        async with self.tables.working(claim) as work:
            table, timer = work.document, next_timer(work.document)
            if timer.at > work.clock():
                work.again_at(timer.at)
            elif after := await self._after(timer, work):
                # A tap that came meanwhile wins. Either way this job runs again, and shows it.
                await self.tables.change(table.id, lambda now: after if now == table else now)
                return
            # Filed first, so that whatever follows the result finds it in the history.
            for result in table.unfiled:
                await self.history.file(result)
            await self.front_end.show(table)
            work.note(partial(_settled, shown=table))

    async def _after(self, timer: Timer, work: Work[Table]) -> Table | None:
        """The table once the timer has run, or None if that is put off."""
        table, now = work.document, work.clock()
        if timer.event is Event.QUEUE_LAPSES:
            return without_stale_queue(table, now)
        if timer.event is Event.CLOSE:
            return table.ended("closed")
        if timer.event is Event.REMIND:
            return replace(
                table, wait=Wait(table.wait.since, sum(at <= now for at in reminder_times(table)))
            )
        if timer.event is not Event.COMPUTER_MOVES:
            # No clock runs against people who could not have played.
            since = await self.front_end.reachable_since(table)
            if since is None and now > timer.at + UNREACHABLE_LIMIT:
                return table.ended("idle")
            grace = min(timer.at - table.wait.since, LONGEST_GRACE)
            if since is None or since + grace > now:
                work.again_at(now + ASK_AGAIN_SECONDS if since is None else since + grace)
                return None
        if timer.event is Event.EXPIRE:
            return table.ended("idle")
        deal, level = table.deal, table.to_play.computer or STAND_IN
        if deal.flipped:
            return play.computer_move(table, deal.richest(deal.flipped), now)
        view = deal.view(deal.board.seat)
        if move := await self.searches.move_soon(level, view, table.current.salt):
            return play.computer_move(table, move, work.clock())
        work.again()
        return None


def _settled(table: Table, shown: Table) -> Table:
    return replace(
        table,
        unfiled=tuple(result for result in table.unfiled if result not in shown.unfiled),
        departed=tuple(user for user in table.departed if user not in shown.departed),
    )
