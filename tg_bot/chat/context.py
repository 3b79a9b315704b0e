"""What a handler works with."""

from collections.abc import Callable
from dataclasses import replace
from operator import attrgetter

from tg_bot.chat.actions import AtTable
from tg_bot.chat.replies import Replies
from tg_bot.chat.request import Request
from tg_bot.chat.services import Services
from tg_bot.chat.state.allowance import Allowance
from tg_bot.chat.state.hand import Hand, HandKey
from tg_bot.chat.state.person import Person
from tg_bot.errors import Refusal
from tg_bot.tables.operations import Caller
from tg_bot.tables.table import Table
from tutor.wording.language import ENGLISH, N_, nearest


def any_table(table: Table) -> bool:
    return True


class WhichTable(Exception):
    """A command in the private chat could mean any of these."""

    def __init__(self, action: AtTable, tables: list[Table]) -> None:
        self.action, self.tables = action, tables


class Context(Replies):
    """One request: who is asking, and about which table."""

    def __init__(self, request: Request, person: Person, services: Services) -> None:
        super().__init__(request, person, services)
        self.services, self.random, self.searches = services, services.random, services.searches
        self.learners = services.tables.records.learners
        known = person.language or request.language or person.heard
        self.language = known and nearest(known)  # empty if Telegram has never said

    @property
    def caller(self) -> Caller:
        if self.request.anonymous:
            raise Refusal(N_("I cannot tell who you are while you are anonymous. Tap a button."))
        return self.anyone

    @property
    def anyone(self) -> Caller:
        """The caller, for what an anonymous admin may do too."""
        request = self.request
        user, group = 0 if request.anonymous else self.user, min(self.place.chat, 0)
        return Caller(user, self.name, str(request.id), group, request.admin)

    async def with_rights(self, group: int) -> Caller:
        """`anyone`, having asked Telegram whether they run `group`."""
        caller = self.anyone
        if caller.admin or not (group and caller.user):
            return caller
        return replace(caller, admin=await self.messenger.is_admin(group, caller.user))

    async def charge(self, cost: int) -> None:
        """Raises `TooFast` if this person has asked too much lately."""
        if cost:
            await self.change_allowance(lambda each: each.spent(cost, self.now))

    async def change_allowance(self, change: Callable[[Allowance], Allowance]) -> None:
        # Anonymous admins all have one user id, so they share their chat's allowance.
        who = self.place.chat if self.request.anonymous else self.user
        await self.stored.allowances.change(who, change)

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
        if self.about.private:
            own = await self.tables.records.ties_of(self.user)
            tables = [t for t in own if t.was_left_by(self.user) == returning]
            tables = [table for table in tables if returning or not table.group]
        else:
            tables = [await self.table_here()]
        tables = [table for table in tables if not table.stopped and suits(table)]
        tables = [table for table in tables if table.live] or tables[-1:]
        if not tables:
            raise Refusal(N_("There is no game here. Send /new to start one."))
        if len(tables) > 1:
            raise WhichTable(action, tables)
        return tables[0].deal_id

    async def change_hand(self, table: Table, change: Callable[[Hand], Hand]) -> None:
        def changed(hand: Hand) -> Hand:
            if not (hand := change(hand)).chat:
                return hand
            language = self.language or hand.language
            return replace(hand, always_private=self.person.always_private, language=language)

        await self.stored.hands.change(HandKey(table.id, self.user), changed)

    async def send_hand(self, table: Table) -> None:
        """Show the asker this table in a new message in their private chat."""
        await self.change_hand(table, lambda hand: hand.moved_to(self.user))

    async def chat_language(self) -> str:
        """A group speaks as its first user did, until it chooses. A private chat, as its person."""
        if self.about.private:
            return self.language or ENGLISH
        chat = await self.stored.chats.change(
            self.about.chat, lambda chat: replace(chat, language=chat.language or self.language)
        )
        return chat.language or ENGLISH
