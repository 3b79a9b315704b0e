"""Who owns the bot: CHINESE_TEN_OWNER, or else whoever followed a one-time link."""

import secrets
from dataclasses import dataclass, field
from hashlib import sha256

from tg_bot.hosting.clock import DAY
from tg_bot.hosting.settings import Settings
from tg_bot.people.person import Person
from tg_bot.storage.documents import Documents
from tg_bot.storage.opening import peek
from tg_bot.storage.store import Store


@dataclass(frozen=True)
class OwnersByBot:
    """By bot, so that the owner of a rehearsal does not own the real one."""

    key: int
    users: dict[int, int] = field(default_factory=dict)


class Owners(Documents[int, OwnersByBot], kind="owners"):
    async def forget(self, user: int) -> None:
        await self.change(
            0, lambda old: OwnersByBot(0, {b: u for b, u in old.users.items() if u != user})
        )


@dataclass(frozen=True)
class OwnerLink:
    digest: str
    expires: float = 0  # beside the lifetime, which a restored backup starts again


class OwnerLinks(Documents[str, OwnerLink], kind="ownerlink", lifetime=DAY): ...


async def has_owner(settings: Settings) -> bool:
    """Safe beside a running bot."""
    named = settings.chinese_ten_owner
    return bool(named) or settings.bot_id in (await peek(settings, Owners, 0)).users


@dataclass(frozen=True)
class Ownership:
    settings: Settings
    store: Store

    async def owner(self) -> int:
        """Their Telegram id, or 0."""
        named = self.settings.chinese_ten_owner
        return named or (await Owners(self.store).get(0)).users.get(self.settings.bot_id, 0)

    async def serves(self, person: Person) -> bool:
        """In private: the owner, and whoever is listed or has used the bot in a listed group."""
        listed = self.settings.chinese_ten_chats
        if not listed or person.listed_group in listed or person.user in listed:
            return True
        return person.user == await self.owner()

    async def new_secret(self) -> str:
        """For a link, or "" if there is an owner. Earlier links last until one is used."""
        if await self.owner():
            return ""
        secret = secrets.token_hex(16)
        link = OwnerLink(self._digest(secret), self.store.clock() + DAY)
        await OwnerLinks(self.store).create(link.digest, link)
        return secret

    async def claim(self, user: int, secret: str) -> bool:
        """Whether `user` is now the owner. Safe to repeat."""
        links, bot = OwnerLinks(self.store), self.settings.bot_id
        link = await links.get(self._digest(secret))
        if self.store.clock() < link.expires and not await self.owner():
            await Owners(self.store).change(0, lambda old: OwnersByBot(0, {bot: user} | old.users))
        if user != await self.owner():
            return False
        for name in [name async for name in self.store.names(f"{links.kind}:")]:
            await links.erase(name.partition(":")[2])
        return True

    def _digest(self, secret: str) -> str:
        return sha256(f"{self.settings.bot_id} {secret}".encode()).hexdigest()
