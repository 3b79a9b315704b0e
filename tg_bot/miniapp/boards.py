"""What the pages of contests and standings share."""

from collections.abc import Callable
from dataclasses import dataclass

from tg_bot.contests.groups import MEMBERS_ONLY, Groups
from tg_bot.errors import Refusal
from tg_bot.miniapp.members import Registrar
from tg_bot.miniapp.page import Block, Row, Rows, Text
from tg_bot.miniapp.visitor import Visitor
from tg_bot.people import Chat
from tg_bot.results.rankings import Ranked
from tg_bot.wording.result import Finish
from tutor.wording.language import _

MOST_ROWS = 50


@dataclass(frozen=True)
class OwnGroups:
    """Telegram is asked too, as the bot is not always told that someone has left."""

    visitor: Visitor
    groups: Groups
    registrar: Registrar

    async def find(self, group: int) -> Chat:
        chat = await self.groups.find(self.visitor.person, group)
        if not await self.has(chat):
            raise Refusal(MEMBERS_ONLY)
        return chat

    async def has(self, chat: Chat) -> bool:
        standing = await self.registrar.standing(chat.id, self.visitor.user)
        if standing == "unknown":
            return chat.id in (each.id for each in await self.groups.of(self.visitor.person))
        return standing != "outsider"


def group_name(chat: Chat) -> str:
    return chat.title or _("Your group")


def board(rows: list[Ranked], worded: Callable[[Ranked], Finish], own: int, if_empty: str) -> Block:
    """The top rows, and that of the person `own` wherever it is."""
    shown = [*rows[:MOST_ROWS], *(row for row in rows[MOST_ROWS:] if row.person == own)]
    if not shown:
        return Text(if_empty, "quiet")
    return Rows([Row(*worded(row), own=row.person == own) for row in shown])
