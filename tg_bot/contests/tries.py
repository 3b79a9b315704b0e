"""Each person's one try at a set deal."""

from dataclasses import dataclass
from hashlib import blake2b

from tg_bot.errors import Refusal
from tg_bot.hosting.clock import DAY
from tg_bot.people import Chats, People, Person
from tg_bot.results.set_deal import ContestDeal, SetDeal
from tg_bot.storage.documents import Documents
from tg_bot.tables import Caller, Table, Tables
from tg_bot.tables.parts import Venue
from tutor.wording.language import N_

TRY_DAYS = 9
TRY_USED = N_("You have had your try at this deal.")


@dataclass(frozen=True)
class UsedTry:
    """Outlives /forget, which must not earn a second try. So its key is a digest, it leads to no
    person or result, and it expires soon after the longest contest."""

    key: str
    used: bool = False


class UsedTries(Documents[str, UsedTry], kind="try", lifetime=TRY_DAYS * DAY): ...


@dataclass(frozen=True)
class Tries:
    used: UsedTries
    tables: Tables
    people: People
    chats: Chats

    async def open(self, caller: Caller, deal: SetDeal, which: ContestDeal, closes: float) -> Table:
        """The caller's table for this deal: new, under way, or over. `closes` is by the clock of
        the tables' timers."""
        person = await self.people.enrolled(caller.user, caller.name)
        if await self.is_lost(person, deal):
            raise Refusal(TRY_USED)
        if not (table := await self.find(person.id, deal)).is_dealt:
            venue = Venue("set", contest=which, closes=closes)
            options = (await self.chats.get(caller.user)).options
            table = await self.tables.open_set(caller, table.id, venue, deal, options)
        await self.use_up(caller.user, deal)
        return table

    async def find(self, person: int, deal: SetDeal) -> Table:
        """It is not dealt if they have not begun."""
        return await self.tables.get(_digest(f"table {person}", deal, size=6))

    async def is_lost(self, person: Person, deal: SetDeal) -> bool:
        """Whether they had their try before they were erased."""
        # Read before the table, which a second tap may be creating at this moment.
        used = (await self.used.get(_mark(person.user, deal))).used
        return used and not (await self.find(person.id, deal)).is_dealt

    async def is_over(self, person: Person, deal: SetDeal) -> bool:
        """Whether their try was finished, closed or lost."""
        used = (await self.used.get(_mark(person.user, deal))).used
        return used and not (await self.find(person.id, deal)).playing

    async def use_up(self, user: int, deal: SetDeal) -> None:
        key = _mark(user, deal)
        await self.used.create(key, UsedTry(key, used=True))


def _mark(user: int, deal: SetDeal) -> str:
    return _digest(f"try {user}", deal, size=12)


def _digest(text: str, deal: SetDeal, size: int) -> str:
    return blake2b(text.encode(), key=deal.salt.encode(), digest_size=size).hexdigest()
