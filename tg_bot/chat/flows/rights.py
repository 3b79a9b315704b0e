"""Finding out whether the asker runs a group."""

from dataclasses import dataclass, replace

from tg_bot.chat.delivery.messenger import Messenger
from tg_bot.chat.flows.asker import Asker
from tg_bot.tables.operations import Caller


@dataclass(frozen=True)
class Rights:
    asker: Asker
    messenger: Messenger

    async def caller_in(self, group: int) -> Caller:
        """The asker, with `admin` as Telegram gives it."""
        caller = self.asker.caller_or_anonymous
        if caller.admin or not (group and caller.user):
            return caller
        return replace(caller, admin=await self.messenger.is_admin(group, caller.user))

    async def is_admin(self, group: int) -> bool:
        return (await self.caller_in(group)).admin
