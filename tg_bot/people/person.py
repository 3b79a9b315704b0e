"""A person: their name, language and choices. Everything else holds only their id."""

import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import tzinfo
from typing import Self

from tg_bot.people.membership import SIGHTING_LASTS, Sighting
from tg_bot.people.options import Options
from tg_bot.people.zones import zone_for
from tg_bot.storage.documents import Documents


@dataclass(frozen=True)
class EphemeralSight:
    """Some phones show no ephemeral message, and Telegram does not say which."""

    seen: bool = False  # they have tapped one, and since then have never asked twice for one
    asked: str = ""  # the button or command that the latest one answered, until they tap one
    asked_at: float = 0


SEEN = EphemeralSight(seen=True)


@dataclass(frozen=True)
class Person:
    """`user` is Telegram's id for them. `id` is ours, given when they first play. Results hold only
    that, so once the person is erased nothing leads back to them."""

    user: int
    id: int = 0
    name: str = ""
    zone_name: str = ""  # their own choice of time zone, if they have made one
    language: str = ""  # their own choice, if they have made one
    telegram_language: str = ""  # the last that Telegram gave for them, as it often gives none
    always_private: bool = False  # their hands go to the private chat
    ephemerals: EphemeralSight = field(default_factory=EphemeralSight)
    opponents: int = 1  # how many computers they play against
    level: str = "normal"  # of those computers
    coach: bool = False
    menu_group: str = ""  # the group whose menus they were last sent to use in private
    menu_opened_at: float = 0
    after_start: str = ""  # the action for their next /start, where a link could not carry it
    listed_group: int = 0  # a group on the host's list in which they have used the bot
    blocked: bool = False  # their private chat has refused a hand since they were last heard there
    sightings: dict[int, Sighting] = field(default_factory=dict)  # by group, for the Mini App

    def sighting_in(self, group: int) -> Sighting:
        return self.sightings.get(group, Sighting())

    def sighted(self, group: int, sighting: Sighting) -> Self:
        """Keeps the group's later sighting, and drops any that have expired."""
        known = self.sighting_in(group)
        if (sighting.at, sighting.left) <= (known.at, known.left):
            return self
        kept = {g: s for g, s in self.sightings.items() if s.at + SIGHTING_LASTS > sighting.at}
        return replace(self, sightings=kept | {group: sighting})

    def opponents_under(self, options: Options) -> int:
        """How many of the computers that they chose these rules have seats for."""
        return min(self.opponents, options.most_seats - 1)

    @property
    def zone(self) -> tzinfo:
        return zone_for(self.zone_name, self.reads)

    @property
    def reads(self) -> str:
        """The language in which to write to them unasked."""
        return self.language or self.telegram_language


@dataclass(frozen=True)
class Account:
    """Leads from a person's id to their document."""

    person: int
    user: int = 0


class Accounts(Documents[int, Account], kind="account"): ...


class People(Documents[int, Person], kind="person"):
    async def enrolled(self, user: int, name: str) -> Person:
        """The person, with an id and the name that they have now. Their account is written
        second, so that a crash cannot leave one that erasing them would miss."""
        taken = 0

        def named(old: Person) -> Person:
            # Far above any of Telegram's ids, and in the order in which people first played.
            own = time.time_ns() if old.id in (0, taken) else old.id
            return replace(old, id=own, name=name or old.name)

        while True:
            person = await self.change(user, named)
            account = Account(person.id, user)
            if await Accounts(self._store).create(person.id, account) == account:
                return person
            taken = person.id

    async def with_id(self, person: int) -> Person | None:
        """None once they have been erased."""
        found = await self.get((await Accounts(self._store).get(person)).user)
        return found if found.id == person else None

    async def names(
        self, ids: Iterable[int], users: dict[int, int] | None = None
    ) -> dict[int, str]:
        """Names by id, without anyone who was erased. People with the same name are numbered.

        `users` gives their Telegram ids, if those are known, which saves a read.
        """
        wanted = sorted({each for each in ids if each > 0})
        if users is None:
            accounts = await Accounts(self._store).get_many(wanted)
            users = {account.person: account.user for account in accounts}
        names, seen = {}, Counter[str]()
        found = await self.get_many([users[each] for each in wanted])
        for each, person in zip(wanted, found, strict=True):
            if person.id == each and person.name:
                seen[person.name] += 1
                names[each] = person.name + f" ({seen[person.name]})" * (seen[person.name] > 1)
        return names

    async def close_account(self, person: Person) -> None:
        """From now on, their id leads to nobody."""
        await Accounts(self._store).erase(person.id)

    async def erase(self, key: int) -> None:
        await self.close_account(await self.get(key))
        await super().erase(key)
