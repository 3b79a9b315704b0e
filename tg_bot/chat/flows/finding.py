"""Working out which table a command means."""

from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter

from tg_bot.chat.actions.base import AtTable
from tg_bot.chat.flows.asker import Asker
from tg_bot.chat.flows.here import Here
from tg_bot.errors import Refusal
from tg_bot.tables.roster import Roster
from tg_bot.tables.table import Table
from tutor.wording.language import N_


def any_table(table: Table) -> bool:
    return True


class WhichTable(Exception):
    """A command in the private chat could mean any of these."""

    def __init__(self, action: AtTable, tables: list[Table]) -> None:
        self.action, self.tables = action, tables


@dataclass(frozen=True)
class TableFinder:
    asker: Asker
    here: Here
    roster: Roster

    async def deal_for(
        self,
        action: AtTable,
        suits: Callable[[Table], bool] = attrgetter("live"),
        *,
        returning: bool = False,
    ) -> str:
        """The deal that a button names, or that a command means: the group's or, in private, the
        asker's own. With `returning`, that is one which they have left."""
        if action.deal:
            return action.deal
        if self.asker.about.private:
            own = await self.roster.involving(self.asker.user)
            tables = [t for t in own if t.was_left_by(self.asker.user) == returning]
            tables = [table for table in tables if returning or not table.venue.group]
        else:
            tables = [await self.here.table()]
        tables = [table for table in tables if not table.stopped and suits(table)]
        tables = [table for table in tables if table.live] or tables[-1:]
        if not tables:
            raise Refusal(N_("There is no game here. Send /new to start one."))
        if len(tables) > 1:
            raise WhichTable(action, tables)
        return tables[0].deal_id
