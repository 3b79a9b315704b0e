"""Telling the chat which tables a page has open, so that it calls only those who are away."""

from dataclasses import dataclass, field

from tg_bot.hosting.clock import Clock
from tg_bot.miniapp.chat_side import ChatSide
from tg_bot.tables import Tables

# Attendance expires, in case the process dies. An open page renews it shortly before then.
ATTENDANCE_SECONDS, RENEW_BEFORE = 120, 15


@dataclass(frozen=True)
class Attendance:
    """For one page. Watchers are never called, so the chat is not told about them."""

    chat: ChatSide
    tables: Tables
    clock: Clock
    _until: dict[str, float] = field(default_factory=dict)

    async def note(self, user: int, shown: frozenset[str]) -> None:
        for key in self._until.keys() - shown:
            await self.chat.absent(key, user, self._until.pop(key))
        for key in shown:
            if self.clock() < self._until.get(key, 0) - RENEW_BEFORE:
                continue
            table = await self.tables.get(key)
            if not table.stopped and user in (*table.users, *table.asked_back):
                self._until[key] = self.clock() + ATTENDANCE_SECONDS
                await self.chat.attend(table, user, self._until[key])
