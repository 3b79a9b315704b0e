"""Whether the visitor belongs to a group. The app is never told which chat it was opened from."""

from dataclasses import dataclass, replace
from functools import partial

from cachetools import TTLCache
from telegram import Bot, ChatMember, ChatMemberRestricted
from telegram.error import TelegramError

from tg_bot.errors import Refusal
from tg_bot.hosting.clock import Clock
from tg_bot.hosting.settings import Settings
from tg_bot.miniapp.login import Login
from tg_bot.miniapp.visitor import Visitor
from tg_bot.people import Chats, People, Person
from tg_bot.people.membership import ANSWER_KEPT, Sighting, Standing
from tg_bot.people.owner import Ownership
from tg_bot.tables import Caller, Table, Tables, table_id
from tg_bot.tables.table import is_table_id
from tutor.wording.language import N_

# The same for a table that does not exist, so that a link tells an outsider nothing.
NOT_YOURS = N_(
    "This table is for its players and its group. If that is you, open it from the group."
)


class Registrar:
    """Asks Telegram who is in a group. It need not tell a bot that is no admin.

    A watcher's page is drawn after every move, so each answer is kept for a while.
    """

    def __init__(self, bot: Bot, clock: Clock) -> None:
        self._bot = bot
        self._answers: TTLCache[tuple[int, int], Standing] = TTLCache(20_000, ANSWER_KEPT, clock)

    async def standing(self, group: int, user: int) -> Standing:
        if not (answer := self._answers.get((group, user))):
            answer = self._answers[group, user] = await self._ask(group, user)
        return answer

    async def _ask(self, group: int, user: int) -> Standing:
        try:
            member = await self._bot.get_chat_member(group, user)
        except TelegramError:
            return "unknown"
        if member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR):
            return "admin"
        restricted = isinstance(member, ChatMemberRestricted) and member.is_member
        return "member" if restricted or member.status == ChatMember.MEMBER else "outsider"


@dataclass(frozen=True)
class Members:
    visitor: Visitor
    registrar: Registrar
    tables: Tables
    people: People
    chats: Chats
    settings: Settings
    ownership: Ownership

    async def caller_in(self, group: int) -> Caller:
        """The visitor, with `group` and `admin` set only as far as they are proved."""
        visitor, listed = self.visitor, self.settings.chinese_ten_chats
        if group >= 0 or (listed and not (await self.chats.get(group)).listed_as(listed)):
            return visitor.caller
        told = await self.registrar.standing(group, visitor.user)
        if not visitor.person.sighting_in(group).proves_membership(visitor.now, told):
            return visitor.caller
        return replace(visitor.caller, group=group, admin=told == "admin")

    async def caller_at(self, deal: str) -> Caller:
        """For an operation on the table of `deal`, which they must be allowed to see."""
        return await self.caller_in((await self.table(table_id(deal))).venue.group)

    async def table(self, key: str) -> Table:
        """Raises `Refusal` unless the visitor has a place at it, or is in its group."""
        table, user = await self._table_named(key), self.visitor.user
        if table.keeps_place_for(user) or (await self.caller_in(table.venue.group)).group:
            return table
        raise Refusal(NOT_YOURS)

    async def note_arrival(self, login: Login) -> None:
        """Notes that the visitor is in a table's group, if they opened its direct link there.

        Such a link sends the bot no tap. But the login has the `chat_instance` of the chat where
        it was opened, which the bot knows from taps. A forwarded link has a different one.
        """
        if not (group := (await self._table_named(login.start)).venue.group):
            return
        chat, person, clock = await self.chats.get(group), self.visitor.person, self.visitor.clock
        if chat.instance and chat.instance == login.chat_instance:
            opened = Sighting(clock() - max(0, clock.wall() - login.signed_at))
            seen = partial(Person.sighted, group=group, sighting=opened)
            person = await self.people.change(person.user, seen)
        listed = chat.listed_as(self.settings.chinese_ten_chats)
        if listed and not await self.ownership.serves(person):
            told = await self.registrar.standing(group, person.user)
            if person.sighting_in(group).proves_membership(clock(), told):
                await self.people.change(person.user, partial(replace, listed_group=listed))

    async def _table_named(self, key: str) -> Table:
        return await self.tables.get(key if is_table_id(key) else "")
