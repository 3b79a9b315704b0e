"""Tables: their seats, timers, computers' turns and standings. Nothing here knows of Telegram."""

from tg_bot.tables.operations import Caller, Tables
from tg_bot.tables.roster import Roster
from tg_bot.tables.table import Table, table_id

__all__ = ["Caller", "Roster", "Table", "Tables", "table_id"]
